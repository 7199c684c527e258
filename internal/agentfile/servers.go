package agentfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// Servers reads a parsed MCP configuration file: servers under mcpServers, servers or mcp.servers, or a bare map of them.
// It returns part of a configuration, with the file's other keys in extra.
func Servers(settings *data.Value) (*data.Value, finding.List) {
	im := newImporter(settings.At.File)
	im.start(settings)
	keyed := false
	for _, keys := range [][]string{{"mcpServers"}, {"servers"}, {"mcp", "servers"}} {
		keyed = keyed || settings.Get(keys...) != nil
		im.servers(keys...)
	}
	if !keyed {
		im.rest.Members = slices.DeleteFunc(im.rest.Members, func(m data.Member) bool {
			keyed = keyed || isServer(m.Value)
			return isServer(m.Value) && im.namedServer(m)
		})
	}
	if !keyed {
		im.found.Add(finding.Source, im.top, "this file lists no MCP servers", "put them under mcpServers, each with a command or a url")
	}
	im.handles(im.rest)
	im.put(im.rest, "extra")
	return im.Value, im.found
}

var urlKeys = []string{"url", "serverUrl", "httpUrl", "endpoint", "azure_endpoint", "base_url"}

func isServer(v *data.Value) bool {
	return v.Get("command") != nil || slices.ContainsFunc(urlKeys, func(key string) bool { return v.Get(key) != nil })
}

// servers reads a map of servers, or a list of their names and of such maps.
func (im *importer) servers(keys ...string) {
	read := func(written *data.Value) bool {
		if name := textOf(written); name != nil {
			return im.server(name, data.NewMap(name.At)) != nil
		}
		if name := takeText(written, "name"); name != nil {
			im.server(name, written.Clone())
			written.Members = nil
		}
		written.Members = slices.DeleteFunc(written.Members, im.namedServer)
		return written.Is(data.Map) && len(written.Members) == 0
	}
	if written := im.rest.Get(keys...); written.Is(data.Map) && read(written) {
		take(im.rest, keys...)
	}
	drain(im.rest, "", read, keys...)
	im.handles(im.rest.Get(keys...))
	if left := im.rest.Get(keys...); !left.Is(data.Map) || slices.ContainsFunc(left.Members, func(m data.Member) bool { return !isOff(m.Value) }) {
		im.unread(left, "not all of this is a server", "give each server a name, and under it a command or a url")
	}
}

// namedServer adds a member of a map as a server, and reports whether it is one that the agent connects to.
func (im *importer) namedServer(m data.Member) bool {
	return m.Key != "" && m.Value.Is(data.Map) && !isOff(m.Value) && im.server(data.NewString(m.Key, m.At), m.Value) != nil
}

func isOff(server *data.Value) bool {
	return server.Get("disabled").String() == "true" || server.Get("enabled").String() == "false"
}

// server adds a server, which takes over its settings, and returns the name that it got.
func (im *importer) server(name, settings *data.Value) *data.Value {
	credentials := im.handles(settings)
	server := im.newServer(name)
	server.Set("transport", im.transport(settings))
	for _, key := range urlKeys {
		if server.Get("url") == nil {
			server.Set("url", takeText(settings, key))
		}
	}
	if program := takeText(settings, "command"); program != nil {
		server.Set("command", data.NewList(program.At, append([]*data.Value{program}, takeTexts(settings, "args").Elements()...)...))
	}
	server.Set("command", takeTexts(settings, "command"))
	put(server, settings, "settings")
	put(server, credentials, "credentials")
	return server.Get("name").Clone()
}

func (im *importer) newServer(name *data.Value) *data.Value {
	unique := name.Text
	for n := 2; named(im.Value.Get("servers"), "name", unique) != nil; n++ {
		unique = fmt.Sprintf("%s-%d", name.Text, n)
	}
	server := object("name", data.NewString(unique, name.At))
	im.add(server, "servers")
	return server
}

var transports = map[string]string{
	"stdio": "stdio", "local": "stdio", "sse": "sse", "ws": "websocket", "websocket": "websocket",
	"http": "http", "streamable-http": "http", "streamable_http": "http", "streamablehttp": "http",
}

// transport returns how a server is reached. A bare URL does not say, and clients guess differently.
func (im *importer) transport(settings *data.Value) *data.Value {
	for _, key := range []string{"type", "transport"} {
		if transport, ok := transports[strings.ToLower(settings.Get(key).String())]; ok {
			return data.NewString(transport, settings.Take(key).At)
		}
	}
	if command := settings.Get("command"); command != nil && cmp.Or(settings.Get("type"), settings.Get("transport")) == nil {
		return data.NewString("stdio", command.At)
	}
	return nil
}

// serverTools grants some of a server's tools or, with none named, all of them.
func (im *importer) serverTools(server, names *data.Value) {
	if names = toolNames(cmp.Or(names, data.NewList(server.At))); len(names.Items) == 0 {
		names = data.NewStrings(server.At, []string{server.Text + "/*"})
	}
	for _, name := range names.Items {
		tool := object("name", name)
		tool.Set("server", server.Clone())
		im.add(tool, "tools")
	}
}

// Package drift compares the tools that configurations grant with what an MCP server lists today.
package drift

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
)

// A Listing is a saved answer to tools/list.
type Listing struct {
	File    string
	Server  string // the name by which configurations know the server; empty for tools that name none
	tools   []*data.Value
	partial bool // it is one page of several
}

// Parse reads the result of tools/list: by itself, in its JSON-RPC response, or as a bare list of tools.
func Parse(file string, raw []byte) (*Listing, error) {
	v, found := data.Parse(file, raw)
	if found.Failed() {
		return nil, found.Err()
	}
	result := cmp.Or(v.Get("result"), v)
	tools := cmp.Or(result.Get("tools"), result)
	if !tools.Is(data.List) || slices.ContainsFunc(tools.Items, func(t *data.Value) bool { return t.Get("name").String() == "" || !t.Get("inputSchema").Is(data.Map) }) {
		found.Add(finding.Schema, tools.At, "this is not a list of MCP tools, each with a name and an inputSchema", "save the server's answer to tools/list")
		return nil, found.Err()
	}
	return &Listing{File: file, tools: tools.Items, partial: result.Get("nextCursor").String() != ""}, nil
}

func (l *Listing) find(name string) *data.Value {
	if i := slices.IndexFunc(l.tools, func(t *data.Value) bool { return t.Get("name").String() == name }); i >= 0 {
		return l.tools[i]
	}
	return nil
}

// Identify settles which server the listing is of, which it does not say: the one named, or else the one with the most of its tools.
// A listing that concerns no configuration is an error, lest a check pass for having compared nothing.
func (l *Listing) Identify(named string, configurations []*model.Configuration) error {
	shared := map[string][]string{}
	for _, c := range configurations {
		for _, tool := range served(c) {
			if named != "" && tool.Server == named {
				l.Server = named
				return nil
			}
			if l.find(tool.Name) != nil && !slices.Contains(shared[tool.Server], tool.Name) {
				shared[tool.Server] = append(shared[tool.Server], tool.Name)
			}
		}
	}
	servers := slices.SortedFunc(maps.Keys(shared), func(a, b string) int { return cmp.Or(len(shared[b])-len(shared[a]), cmp.Compare(a, b)) })
	switch {
	case named != "":
		return fmt.Errorf("no configuration has a tool of the server %q", named)
	case len(servers) == 0:
		return fmt.Errorf("no configuration has any tool that %s lists; name its server, as in --tools SERVER=%[1]s", l.File)
	case len(servers) > 1 && len(shared[servers[0]]) == len(shared[servers[1]]):
		return fmt.Errorf("%s could be of the server %q or %q; name it, as in --tools SERVER=%[1]s", l.File, servers[0], servers[1])
	}
	l.Server = servers[0]
	return nil
}

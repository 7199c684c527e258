package agentfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lazy"
)

var promptyTag = lazy.Regexp(`(?im)^[ \t]*#?[ \t]*(system|developer|user|assistant|function|\{\{[^}\n]*role[^}\n]*\}\})(\[.*\])?[ \t]*:[ \t]*$` +
	`|\{#(?s:.*?)#\}|\{%[-+]?\s*(end)?(?:if|for|macro)\b(?s:.*?)%\}|\{\{([#^/])[^}]*\}\}`)

// prompty reads either generation of the format. The first has model.configuration and model.parameters where the
// second has model.connection and model.options.
func (im *importer) prompty() {
	if !im.frontmatter(0) {
		return
	}
	im.identity("template")
	im.put(takeText(im.rest, "displayName"), "title")
	im.blocks(im.promptyFirstRole(), im.promptyOutline())
	im.promptyModel()
	im.promptyTools()
	im.promptyTemplate()
	if outputs := properties(im.rest.Get("outputs")); len(outputs) > 0 {
		im.put(objectSchema(outputs, im.rest.Get("outputs").At), "output", "schema")
	}
	im.put(takeKind(data.Map, im.rest, "model", "parameters", "response_format", "json_schema", "schema"), "output", "schema")
	im.Settings.Walk(func(v *data.Value) {
		if strings.HasPrefix(v.Text, "${file:") || v == im.Settings.Get("base") {
			im.found.Add(finding.AgentField, v.At, "the file that this names is not read, so the digest does not cover it", "write the settings in this file")
		}
	})
}

// promptyFirstRole returns the role of text before any marker. Only a chat has roles.
func (im *importer) promptyFirstRole() string {
	switch cmp.Or(im.rest.Get("model", "apiType"), im.rest.Get("model", "api")).String() {
	case "", "chat", "responses", "agent":
		return "system"
	}
	return ""
}

func (im *importer) promptyOutline() (o outline) {
	body := im.source[im.body:]
	for _, m := range promptyTag().FindAllSubmatchIndex(body, -1) {
		start, end := im.body+m[0], im.body+m[1]
		switch {
		case m[2] >= 0:
			o.turns = append(o.turns, im.promptyTurn(strings.ToLower(string(body[m[2]:m[3]])), start, end, m[4] >= 0))
		case m[6] >= 0 || m[8] >= 0 && body[m[8]] == '/':
			o.close(end)
		case body[m[0]+1] != '#':
			o.open(start, len(im.source))
		}
	}
	return o
}

func (im *importer) promptyTurn(role string, start, end int, attributes bool) turn {
	switch {
	case !slices.Contains([]string{"system", "developer", "user", "assistant"}, role):
		return turn{start, start, ""}
	case attributes: // they have no field, so the line stays in the text
		return turn{start, start, role}
	}
	return turn{start, im.pastLineEnd(end), role}
}

func (im *importer) promptyModel() {
	for _, keys := range [][]string{{"model"}, {"model", "id"}, {"model", "configuration", "azure_deployment"}, {"model", "configuration", "name"}} {
		if im.Value.Get("model", "id") == nil {
			im.put(takeText(im.rest, keys...), "model", "id")
		}
	}
	provider := takeText(im.rest, "model", "provider")
	if provider == nil {
		provider = takeText(im.rest, "model", "configuration", "type")
	}
	im.put(provider, "model", "provider")
	im.generation("model", "options")
	im.generation("model", "parameters")
	for _, key := range []string{"connection", "configuration"} {
		if connection := takeKind(data.Map, im.rest, "model", key); connection != nil {
			im.server(data.NewString("model-connection", connection.At), connection)
		}
	}
	im.handles(im.rest.Get("model"))
}

func (im *importer) promptyTemplate() {
	var engine *data.Value
	for _, keys := range [][]string{{"template"}, {"template", "format"}, {"template", "format", "kind"}, {"template", "type"}} {
		if engine == nil {
			engine = takeText(im.rest, keys...)
		}
	}
	im.put(cmp.Or(engine, im.word("jinja2")), "template", "engine")
	for _, p := range properties(im.rest.Get("inputs")) {
		argument := object("name", data.NewString(p.Key, p.At))
		argument.Set("description", textOf(p.Value.Get("description")))
		argument.Set("default", p.Value.Get("default").Clone())
		if required, stated := p.Value.Get("required").Truth(); stated || p.Value.Get("kind") != nil {
			argument.Set("required", data.NewBool(required, p.At))
		}
		put(argument, typeSchema(p.Value), "schema")
		im.add(argument, "template", "arguments")
	}
}

// promptyTools reads the tools, which are all that the prompt offers, unless another file may hold more.
func (im *importer) promptyTools() {
	tools := cmp.Or(im.rest.Get("tools"), im.rest.Get("model", "parameters", "tools"))
	if tools.Is(data.List) || tools.Is(data.Map) || tools == nil && im.rest.Get("base") == nil {
		im.listed(cmp.Or(tools, im.rest).At)
	}
	if tools.Is(data.Map) {
		*tools = *asList(tools)
	}
	drain(im.rest, "name", im.promptyTool, "tools")
	drain(im.rest, "type", im.promptyTool, "model", "parameters", "tools")
}

func (im *importer) promptyTool(written *data.Value) bool {
	name := textOf(cmp.Or(written.Get("name"), written.Get("function", "name"), written.Get("id")))
	if name == nil {
		im.unread(written, "this tool has no name", "add name")
		im.Value.Take("tool_access")
		return false
	}
	var server *data.Value
	if connection := takeKind(data.Map, written, "connection"); connection != nil || written.Get("kind").String() == "mcp" {
		server = im.server(cmp.Or(takeText(written, "serverName"), name), cmp.Or(connection, data.NewMap(name.At)))
	}
	im.handles(written.Get("options"), written.Get("headers"))
	if written.Get("kind").String() == "mcp" {
		im.serverTools(server, takeTexts(written, "allowedTools"))
		return true
	}
	tool := object("name", name)
	tool.Set("server", server)
	tool.Set("description", cmp.Or(takeText(written, "description"), takeText(written, "function", "description")))
	tool.Set("input_schema", takeKind(data.Map, written, "function", "parameters"))
	if parameters := written.Get("parameters"); parameters.Get("type").String() == "object" {
		tool.Set("input_schema", written.Take("parameters"))
	} else if list := properties(parameters); len(list) > 0 {
		tool.Set("input_schema", objectSchema(list, parameters.At))
	}
	im.add(tool, "tools")
	return true
}

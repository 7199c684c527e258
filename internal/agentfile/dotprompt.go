package agentfile

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lazy"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/text"
)

var (
	leadingComments = lazy.Regexp(`\A(?:(?:#.*|[ \t]*)\n)*`)
	schemaBlock     = lazy.Regexp(`(?m)^  schema:[ \t]*\n(?:(?:   .*)?\n)+`)
	bracketedType   = lazy.Regexp(`(?m)^( +[\w?]+: +)([{"].*)$`)
)

// dotprompt reads a prompt, which has the tools that it lists and no others. Text before any role marker is the user's.
func (im *importer) dotprompt() {
	comments := leadingComments().Find(im.source)
	im.quoteTypes(len(comments))
	if !im.frontmatter(len(comments)) {
		return
	}
	if im.body > 0 {
		im.rest.Set("#", textOf(im.word(string(comments))))
	}
	im.identity("template")
	im.put(takeText(im.rest, "model"), "model", "id")
	im.generation("config")
	im.handles(im.rest.Get("config"))
	im.put(im.word("handlebars"), "template", "engine")
	im.blocks("user", im.handlebars())
	im.unsentComments()
	im.dotpromptTools()
	im.dotpromptInput()
	im.put(im.convert("output"), "output", "schema")
	if mode, ok := map[string]string{"json": "application/json", "text": "text/plain"}[im.rest.Get("output", "format").String()]; ok {
		im.put(data.NewStrings(take(im.rest, "output", "format").At, []string{mode}), "output", "modes")
	}
}

// quoteTypes mends frontmatter that fails only because a schema has types in TypeScript's style, such as { id: string }[].
func (im *importer) quoteTypes(offset int) {
	from, to, _, _ := text.SplitFrontmatter(im.source[offset:]) // an unclosed one is reported when it is read
	from, to = offset+from, offset+to
	var found finding.List
	mended := schemaBlock().ReplaceAllFunc(im.source[from:to], func(block []byte) []byte {
		return bracketedType().ReplaceAllFunc(block, func(line []byte) []byte {
			if v, _ := data.ParseYAML(im.top, line); v != nil || bytes.Contains(line, []byte("proofleaf-")) {
				return line
			}
			parts := bracketedType().FindSubmatch(line)
			found.Add(finding.Unquoted, im.at(from+bytes.Index(im.source[from:], line)+len(parts[1])),
				"this type is not valid YAML, so Dotprompt itself cannot read the frontmatter; it is read as text", "write it in Picoschema, such as items(array): string")
			return fmt.Appendf(nil, "%s%s", parts[1], strconv.Quote(string(parts[2])))
		})
	})
	if len(found) == 0 {
		return
	}
	if v, _ := data.ParseYAML(im.top, im.source[from:to]); v == nil {
		im.source = bytes.Join([][]byte{im.source[:from], mended, im.source[to:]}, nil)
		im.found.Join(found)
	}
}

func (im *importer) dotpromptTools() {
	written := im.rest.Get("tools")
	switch {
	case written == nil || written.Is(data.Null):
		im.listed(im.top)
	case isTexts(written) || written.Scalar():
		im.grantNames(toolNames(im.rest.Take("tools")))
	default:
		im.unread(written, "tools is not a list of names", "list the tools by name, and define them under toolDefs")
	}
	drain(im.rest, "name", im.dotpromptTool, "toolDefs")
}

func (im *importer) dotpromptTool(written *data.Value) bool {
	name := textOf(written.Get("name"))
	if name == nil {
		return false
	}
	tool := named(im.Value.Get("tools"), "name", name.Text)
	if tool == nil {
		tool = object("name", name)
		im.add(tool, "tools")
	}
	tool.Set("description", takeText(written, "description"))
	tool.Set("input_schema", takeKind(data.Map, written, "inputSchema"))
	tool.Set("output_schema", takeKind(data.Map, written, "outputSchema"))
	return true
}

// convert returns the JSON Schema of the input or the output. The schema as written stays in extra.
func (im *importer) convert(key string) *data.Value {
	written := im.rest.Get(key, "schema")
	if written == nil || written.Is(data.Null) {
		return nil
	}
	var p picoschema
	s := p.root(written)
	if len(p.unknown) > 0 {
		im.unread(p.unknown[0], "Picoschema has no such type, so none is shown", "use a scalar type, (array), (object) or (enum), unless the application registers this one")
		return s
	}
	if _, err := schema.Compile(s); err != nil {
		im.unread(written, "this is not a valid JSON Schema", "give each property a map, such as {type: string}, or write all of it in Picoschema")
		return namesOnly(s)
	}
	return s
}

func namesOnly(s *data.Value) *data.Value {
	names := data.NewMap(s.At)
	for _, m := range s.Get("properties").Entries() {
		names.Set(m.Key, data.NewMap(m.At))
	}
	bare := data.NewMap(s.At)
	put(bare, names, "properties")
	if required := s.Get("required"); isTexts(required) {
		bare.Set("required", required.AsWritten())
	}
	return bare
}

func (im *importer) dotpromptInput() {
	s := im.convert("input")
	for _, m := range s.Get("properties").Entries() {
		argument := object("name", data.NewString(m.Key, m.At))
		argument.Set("description", takeText(m.Value, "description"))
		argument.Set("default", take(im.rest, "input", "default", m.Key))
		argument.Set("required", data.NewBool(holds(s.Get("required"), m.Key) && argument.Get("default") == nil, m.At))
		if encoded, _ := m.Value.MarshalJSON(); m.Value.Is(data.Map) && !strings.Contains(string(encoded), `"$ref"`) {
			put(argument, m.Value, "schema")
		}
		im.add(argument, "template", "arguments")
	}
}

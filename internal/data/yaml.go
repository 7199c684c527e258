package data

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
)

// ParseYAML reads one YAML document from canonical text whose first line is at start. An empty document is an empty map.
func ParseYAML(start finding.Position, source []byte) (*Value, finding.List) {
	if len(source) > MaxDocument {
		return nil, tooLarge(start)
	}
	r := yamlReader{start: start, source: source}
	root := NewMap(start)
	decoder := yaml.NewDecoder(bytes.NewReader(source))
	for read := false; ; {
		var document yaml.Node
		if err := decoder.Decode(&document); err != nil {
			r.fail(err)
			return r.finish(root)
		}
		if len(document.Content) == 0 {
			continue
		}
		switch v := r.value(document.Content[0], 0); {
		case v.Is(Null):
		case read:
			r.found.Add(finding.Syntax, v.At, "a second YAML document starts here", "remove the --- line above, or give the document a file of its own")
		default:
			root, read = v, true
		}
	}
}

type yamlReader struct {
	builder
	start  finding.Position
	source []byte
}

func (r *yamlReader) at(line, column int) finding.Position {
	return finding.Position{File: r.start.File, Line: r.start.Line + max(line, 1) - 1, Column: max(column, 1)}
}

func (r *yamlReader) fail(err error) {
	if errors.Is(err, io.EOF) {
		return
	}
	at, problem := r.start, err.Error()
	if load, ok := errors.AsType[*yaml.LoadError](err); ok {
		at, problem = r.at(load.Mark.Line, load.Mark.Column), load.Message
	}
	fix := `quote a value that holds ": " or starts with a bracket or a symbol, and check the indentation`
	if i := bytes.IndexFunc(r.source, isControl); i >= 0 { // the parser does not say where
		r.found.Add(finding.Syntax, r.start.After(r.source[:i]), fmt.Sprintf("this is not valid YAML: it has the control character U+%04X here", r.source[i]),
			"remove it; text copied from a terminal may hold colour codes")
		return
	}
	line := r.start
	for written := range bytes.Lines(r.source) {
		// The parser notices some faults a line or two late.
		if cause, mend := mistyped(string(written)); cause != "" && line.Line <= at.Line && line.Line >= at.Line-2 {
			at, problem, fix = line, cause, mend
			break
		}
		line.Line++
	}
	r.found.Add(finding.Syntax, at, "this is not valid YAML: "+problem, fix)
}

func isControl(r rune) bool { return r < ' ' && r != '\t' && r != '\n' }

// mistyped names the faults that editors and pasting leave, and that nobody can see in the parser's message.
func mistyped(line string) (cause, fix string) {
	indented := strings.TrimLeft(line, " ")
	switch {
	case strings.HasPrefix(indented, "\t"):
		return "the line is indented with a tab", "indent with spaces"
	case strings.HasPrefix(indented, "\u00a0") || strings.Contains(line, ":\u00a0"):
		return "the line has a no-break space where a space belongs", "type the spaces again"
	case strings.HasPrefix(line, "```"):
		return "this is a Markdown code fence", "remove the ``` lines"
	}
	return "", ""
}

func (r *yamlReader) value(n *yaml.Node, depth int) *Value {
	v := &Value{At: r.at(n.Line, n.Column)}
	if !r.admit(v.At, depth) {
		return v
	}
	switch n.Kind {
	case yaml.AliasNode:
		return r.value(n.Alias, depth+1)
	case yaml.MappingNode:
		v.Kind = Map
		r.members(v, n, depth)
	case yaml.SequenceNode:
		v.Kind = List
		for _, item := range n.Content {
			v.Items = append(v.Items, r.value(item, depth+1))
		}
	default:
		v.Kind, v.Text = scalarKind(n), text.String(n.Value)
		r.values += len(n.Value) / 64 // or aliases could repeat a long string without bound
		if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
			v.At = r.at(n.Line+1, 1) // so that lines within the text count true
		}
	}
	return v
}

func (r *yamlReader) members(v *Value, n *yaml.Node, depth int) {
	var merged []Member
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := r.value(n.Content[i], depth+1), r.value(n.Content[i+1], depth+1)
		switch {
		case key.Is(Map) || key.Is(List):
			r.found.Add(finding.Syntax, key.At, "this is not valid YAML: a key must be text", "quote a value that starts with a brace")
		case n.Content[i].Style == 0 && strings.TrimSpace(key.Text) != key.Text: // or the key would leave the map that it seems to be in
			r.found.Add(finding.Syntax, key.At, "this key has a no-break or a wide space where a space belongs", "type the spaces again")
		case n.Content[i].ShortTag() == "!!merge":
			merged = append(merged, value.Members...)
			for _, item := range value.Items {
				merged = append(merged, item.Members...)
			}
		default:
			v.Members = append(v.Members, Member{key.Text, key.At, value})
		}
	}
	lines := r.unique(v.Members)
	for _, m := range merged {
		if _, set := lines[m.Key]; !set {
			v.Members, lines[m.Key] = append(v.Members, m), m.At.Line
		}
	}
}

func scalarKind(n *yaml.Node) Kind {
	switch tag := n.ShortTag(); {
	case tag == "!!null":
		return Null
	case tag == "!!bool":
		return Bool
	case (tag == "!!int" || tag == "!!float") && IsNumber(n.Value):
		return Number
	}
	return String
}

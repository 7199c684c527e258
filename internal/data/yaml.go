package data

import (
	"bytes"
	"errors"
	"io"

	"go.yaml.in/yaml/v4"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
)

// ParseYAML reads one YAML document from canonical text whose first line is at start. An empty document is an empty map.
func ParseYAML(start finding.Position, source []byte) (*Value, finding.List) {
	r := yamlReader{start: start}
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
	start finding.Position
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
	r.found.Add(finding.Syntax, at, "this is not valid YAML: "+problem,
		`indent with spaces, and quote a value that holds ": " or starts with a bracket or a symbol`)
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
		case n.Content[i].ShortTag() == "!!merge":
			merged = append(merged, value.Members...)
			for _, item := range value.Items {
				merged = append(merged, item.Members...)
			}
		default:
			v.Members = append(v.Members, Member{key.Text, key.At, value})
		}
	}
	r.unique(v.Members)
	for _, m := range merged {
		if v.Get(m.Key) == nil {
			v.Members = append(v.Members, m)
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

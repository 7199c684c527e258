package agentfile

import (
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
)

var jsonTypes = []string{"object", "array", "string", "number", "integer", "boolean", "null"}

// A picoschema turns Dotprompt's short schemas into JSON Schema. A type that it does not know, such as one that the
// application registers, constrains nothing and is noted.
type picoschema struct{ unknown []*data.Value }

func (p *picoschema) root(written *data.Value) *data.Value {
	if slices.Contains(jsonTypes, written.Get("type").String()) {
		return written.Clone()
	}
	if written.Get("properties").Is(data.Map) {
		s := written.Clone()
		s.Set("type", data.NewString("object", s.At))
		return s
	}
	return p.value(written)
}

func (p *picoschema) value(written *data.Value) *data.Value {
	if written.Is(data.Map) {
		return p.object(written)
	}
	s := data.NewMap(written.At)
	kind, description, _ := strings.Cut(written.String(), ",")
	if slices.Contains(jsonTypes[2:], kind) {
		s.Set("type", data.NewString(kind, written.At))
	} else if kind != "any" {
		p.unknown = append(p.unknown, written)
	}
	if !strings.ContainsAny(kind, "{\"") {
		describe(s, description)
	}
	return s
}

func (p *picoschema) object(written *data.Value) *data.Value {
	s, fields, required := object("type", data.NewString("object", written.At)), data.NewMap(written.At), data.NewList(written.At)
	s.Set("properties", fields)
	s.Set("additionalProperties", data.NewBool(false, written.At))
	for _, m := range written.Members {
		if m.Key == "(*)" {
			s.Set("additionalProperties", p.value(m.Value))
			continue
		}
		name, shape, _ := strings.Cut(m.Key, "(")
		name, optional := strings.CutSuffix(name, "?")
		field := p.field(strings.TrimSuffix(shape, ")"), m.Value)
		if optional {
			allowNull(field)
		} else {
			required.Items = append(required.Items, data.NewString(name, m.At))
		}
		fields.Set(name, field)
	}
	if len(required.Items) > 0 {
		s.Set("required", required)
	}
	return s
}

func (p *picoschema) field(shape string, written *data.Value) *data.Value {
	s := data.NewMap(written.At)
	kind, description, _ := strings.Cut(shape, ",")
	switch {
	case kind == "" || kind == "object":
		s = p.value(written)
	case kind == "array":
		s.Set("type", data.NewString(kind, written.At))
		s.Set("items", p.value(written))
	case kind == "enum" && written.Is(data.List):
		s.Set("enum", written.Clone())
	default:
		p.unknown = append(p.unknown, written)
	}
	describe(s, description)
	return s
}

func describe(s *data.Value, description string) {
	s.Set("description", textOf(data.NewString(strings.TrimSpace(description), s.At)))
}

func allowNull(s *data.Value) {
	if kind := s.Get("type"); kind.Scalar() && kind.Text != "null" {
		s.Set("type", data.NewStrings(kind.At, []string{kind.Text, "null"}))
	}
	if values := s.Get("enum"); values != nil && !slices.ContainsFunc(values.Items, func(v *data.Value) bool { return v.Is(data.Null) }) {
		values.Items = append(values.Items, &data.Value{At: values.At})
	}
}

package agentfile

import (
	"cmp"
	"slices"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// properties returns Prompty's named properties, which come as a list or a map, or as one of those under "properties".
func properties(written *data.Value) (all []data.Member) {
	if inner := written.Get("properties"); inner.Is(data.List) {
		written = inner
	}
	for _, item := range asList(written).Elements() {
		if name := textOf(item.Get("name")); name != nil {
			all = append(all, data.Member{Key: name.Text, At: name.At, Value: item})
		}
	}
	return all
}

// asList returns a map of named things as a list. A bare value is its property's default.
func asList(written *data.Value) *data.Value {
	if !written.Is(data.Map) {
		return written
	}
	list := data.NewList(written.At)
	for _, m := range written.Members {
		item := m.Value.Clone()
		if item.Is(data.Null) {
			item = data.NewMap(m.At)
		} else if !item.Is(data.Map) {
			item = object("default", item)
		}
		item.Set("name", data.NewString(m.Key, m.At))
		list.Items = append(list.Items, item)
	}
	return list
}

// typeSchema returns the JSON Schema of a property. Kinds that JSON lacks, such as thread and image, constrain nothing.
func typeSchema(property *data.Value) *data.Value {
	s := data.NewMap(property.At)
	kind := cmp.Or(property.Get("kind"), property.Get("type"), property).String()
	if kind == "float" {
		kind = "number"
	}
	if inner := properties(property.Get("properties")); kind == "object" && len(inner) > 0 {
		s = objectSchema(inner, property.At)
	} else if slices.Contains(jsonTypes, kind) {
		s.Set("type", data.NewString(kind, property.At))
	}
	if items := property.Get("items"); items != nil {
		put(s, typeSchema(items), "items")
	}
	if values := property.Get("enumValues"); len(values.Elements()) > 0 {
		s.Set("enum", values.Clone())
	}
	if nullable, _ := property.Get("nullable").Truth(); nullable {
		allowNull(s)
	}
	return s
}

func objectSchema(list []data.Member, at finding.Position) *data.Value {
	s, fields, required := object("type", data.NewString("object", at)), data.NewMap(at), data.NewList(at)
	for _, p := range list {
		field := typeSchema(p.Value)
		field.Set("description", textOf(p.Value.Get("description")))
		fields.Set(p.Key, field)
		if must, _ := p.Value.Get("required").Truth(); must && !holds(required, p.Key) {
			required.Items = append(required.Items, data.NewString(p.Key, p.At))
		}
	}
	s.Set("properties", fields)
	if len(required.Items) > 0 {
		s.Set("required", required)
	}
	return s
}

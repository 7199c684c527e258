// Package schema defines each field of each document once. Validation, redaction, page labels, diffs and the
// field reference all read these definitions.
//
// The files in schemas/ are JSON Schema 2020-12, written as YAML, with these annotations:
//
//	x-audience   the lowest rung that sees the field, or "confidentiality" to follow the package's class
//	x-reason     why it is withheld below that (inherited)
//	x-change     the class of a change to it: major, minor or patch (inherited)
//	x-topics     the topics of the configuration model that it covers
//	x-seal       text: Markdown, sealed as blobs; file: a bundled file; excluded: outside the digest;
//	             always: sealed as empty when absent; stated: sealed as null when absent, since silence is not "none"
//	x-shorthand  the key that a lone scalar stands for
//	x-restates   the value also stands in the package's main file, so the two are shown and withheld together
//	x-binds      each item names another package by its digest, and is as hidden as that package
//	x-mirrors    the properties are the root's own, and follow the same policy
//
// To keep the files short, expand fills in types, closes objects, and gives list items their visibility key.
package schema

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

//go:embed schemas/*.yaml
var files embed.FS

// A Schema describes one kind of document.
type Schema struct {
	Name     string
	Root     *Field
	source   *data.Value
	compiled func() *jsonschema.Schema
}

var schemas = sync.OnceValue(func() map[string]func() *Schema {
	entries, _ := files.ReadDir("schemas") // embedded, so it cannot fail
	all := map[string]func() *Schema{}
	for _, entry := range entries {
		name := strings.TrimSuffix(entry.Name(), ".yaml")
		all[name] = sync.OnceValue(func() *Schema { return load(name) })
	}
	return all
})

// Names returns the name of every schema.
func Names() []string { return slices.Sorted(maps.Keys(schemas())) }

// Get returns the schema with a name, or nil.
func Get(name string) *Schema {
	if get, ok := schemas()[name]; ok {
		return get()
	}
	return nil
}

// ForFormat returns the schema of documents with a format such as "proofleaf/skill/v1", or nil.
func ForFormat(format string) *Schema {
	if s := Get(strings.TrimSuffix(strings.TrimPrefix(format, "proofleaf/"), "/v1")); s != nil && s.Format() == format {
		return s
	}
	return nil
}

// Format returns the value of the format field of the schema's documents.
func (s *Schema) Format() string { return "proofleaf/" + s.Name + "/v1" }

// JSON returns the schema as editors and other validators read it.
func (s *Schema) JSON() []byte {
	var b bytes.Buffer
	compact, _ := s.source.MarshalJSON()   // a Value always marshals
	_ = json.Indent(&b, compact, "", "  ") // and is valid JSON
	return append(b.Bytes(), '\n')
}

// load panics on a faulty schema, which is a fault in this program that any test shows.
func load(name string) *Schema {
	source := read(name)
	if base := source.Take("x-extends"); base != nil {
		extend(source, read(base.Text))
	}
	source.Members = slices.Insert(source.Members, 0, data.Member{Key: "$schema", Value: data.NewString(jsonschema.Draft2020.URL(), source.At)})
	expand(source, source, source.Get("properties", "visibility") != nil)
	s := &Schema{Name: name, source: source}
	s.Root = newField(source, source, "", "", &Field{})
	s.compiled = sync.OnceValue(s.compile)
	return s
}

func read(name string) *data.Value {
	raw, err := files.ReadFile("schemas/" + name + ".yaml")
	source, found := data.ParseYAML(finding.Top(name+".yaml"), raw)
	if err != nil || source == nil {
		panic(fmt.Sprint("schema ", name, ": ", err, found))
	}
	return source
}

// extend gives a schema the properties of a base, which its own replace.
func extend(source, base *data.Value) {
	properties := base.Get("properties")
	for _, m := range source.Get("properties").Entries() {
		properties.Set(m.Key, m.Value)
	}
	source.Set("properties", properties)
	source.Set("required", data.NewList(source.At, slices.Concat(base.Get("required").Elements(), source.Get("required").Elements())...))
}

func expand(root, s *data.Value, hideable bool) {
	if s.Get("$ref") != nil {
		return
	}
	kind := "string"
	if items := s.Get("items"); items != nil {
		kind = "array"
		if properties := items.Get("properties"); hideable && properties != nil {
			properties.Set("visibility", itemVisibility(root, s))
		}
		expand(root, items, hideable)
	}
	if s.Get("properties") != nil {
		kind = "object"
		s.Set("additionalProperties", data.NewBool(false, s.At))
	}
	for _, m := range slices.Concat(s.Get("properties").Entries(), s.Get("$defs").Entries()) {
		expand(root, m.Value, hideable)
	}
	switch {
	case s.Get("x-shorthand") != nil:
		s.Set("type", data.NewStrings(s.At, []string{kind, "string"}))
	case s.Get("type") == nil:
		s.Set("type", data.NewString(kind, s.At))
	}
}

func itemVisibility(root, list *data.Value) *data.Value {
	v := root.Get("properties", "visibility").Clone()
	v.Take("x-topics")
	v.Take("x-restates")
	v.Set("description", data.NewString("The lowest audience that learns of this item.", v.At))
	v.Set("x-audience", list.Get("x-audience"))
	return v
}

package model

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// DefaultDialect is the dialect of a schema that names none, as in MCP.
const DefaultDialect = "https://json-schema.org/draft/2020-12/schema"

// Layers returns the configuration itself, then what each overlay and variant sets.
func Layers(v *data.Value) []*data.Value {
	layers := []*data.Value{v}
	for _, layer := range slices.Concat(v.Get("overlays").Elements(), v.Get("variants").Elements()) {
		layers = append(layers, layer.Get("set"))
	}
	return layers
}

// Schemas returns every JSON Schema that a configuration embeds.
func Schemas(v *data.Value) (all []*data.Value) {
	for _, layer := range Layers(v) {
		all = append(all, layer.Get("output", "schema"))
		for _, tool := range layer.Get("tools").Elements() {
			all = append(all, tool.Get("input_schema"), tool.Get("output_schema"))
		}
		for _, argument := range layer.Get("template", "arguments").Elements() {
			all = append(all, argument.Get("schema"))
		}
	}
	return slices.DeleteFunc(all, func(s *data.Value) bool { return s == nil })
}

// RecordDialect writes the assumed dialect into a configuration. It always does, lest the field tell of a hidden tool's schema.
func RecordDialect(v *data.Value) { v.Set("schema_dialect", data.NewString(DefaultDialect, v.At)) }

// SchemaDigest returns the digest that pins a schema: SHA-256 of its RFC 8785 form.
func SchemaDigest(s *data.Value) string {
	canonical, _ := seal.Canonical(s) // a parsed value has one
	return seal.Digest(seal.Sum(canonical)).String()
}

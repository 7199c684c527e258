package schema

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// Compile prepares a JSON Schema for validation. It asserts formats, and never reads a file or a URL that a $ref names.
func Compile(source *data.Value) (*jsonschema.Schema, error) {
	const name = "urn:proofleaf:schema"
	c := jsonschema.NewCompiler()
	c.Draft, c.AssertFormat = jsonschema.Draft2020, true
	c.LoadURL = func(ref string) (io.ReadCloser, error) {
		return nil, fmt.Errorf("%s is outside the schema, and is not fetched", ref)
	}
	encoded, _ := source.MarshalJSON() // a Value always marshals
	if err := c.AddResource(name, bytes.NewReader(encoded)); err != nil {
		return nil, err
	}
	return c.Compile(name)
}

func (s *Schema) compile() *jsonschema.Schema {
	compiled, err := Compile(s.source)
	if err != nil {
		panic(fmt.Sprintf("schema %s: %#v", s.Name, err))
	}
	return compiled
}

// A Violation is one way in which a value fails a JSON Schema.
type Violation struct{ Pointer, Keyword, Message string }

// Violations validates v against a compiled schema.
func Violations(compiled *jsonschema.Schema, v *data.Value) []Violation {
	err := compiled.Validate(instance(v))
	if invalid, ok := errors.AsType[*jsonschema.ValidationError](err); ok {
		return leaves(invalid)
	} else if err != nil {
		return []Violation{{Message: err.Error()}}
	}
	return nil
}

func leaves(err *jsonschema.ValidationError) (all []Violation) {
	if len(err.Causes) == 0 {
		pointer, _ := url.PathUnescape(err.InstanceLocation) // the library escaped it
		return []Violation{{pointer, path.Base(err.KeywordLocation), err.Message}}
	}
	for _, cause := range err.Causes {
		all = append(all, leaves(cause)...)
	}
	return all
}

// Validate reports every way in which a whole document fails the schema.
func (s *Schema) Validate(v *data.Value) (found finding.List) {
	for _, violation := range Violations(s.compiled(), v) {
		f := s.Root.At(violation.Pointer)
		subject := strings.ReplaceAll(strings.TrimPrefix(violation.Pointer, "/"), "/", ".")
		if subject == "" {
			subject = "this " + s.Name
		}
		found.Add(finding.Schema, v.Position(violation.Pointer), subject+": "+violation.Message, fix(f, violation))
	}
	return found
}

func fix(f *Field, v Violation) string {
	switch {
	case v.Keyword == "required":
		return "add " + strings.TrimPrefix(v.Message, "missing properties: ")
	case strings.HasSuffix(v.Message, "got null"):
		return "give it a value, or remove the key"
	case v.Keyword == "enum" && f.Enum != nil:
		return "use one of: " + strings.Join(f.Enum, ", ")
	case f.Type == "string" && strings.HasSuffix(v.Message, "got object"):
		return `quote text that holds ": "`
	case f.Format == "date":
		return "write the date as year-month-day, like 2026-03-04"
	case v.Keyword == "type" && (f.Type == "number" || f.Type == "integer"):
		return "write plain digits, with a point for decimals and no separators, units or leading zeros"
	case f.Help != "":
		return "write it as the field asks: " + f.Help
	}
	return "change the value as the message says"
}

// instance converts v to the form that the validator takes.
func instance(v *data.Value) any {
	switch v.Kind {
	case data.String:
		return v.Text
	case data.Bool:
		truth, _ := v.Truth()
		return truth
	case data.Number:
		encoded, _ := v.MarshalJSON() // a Value always marshals
		return json.Number(encoded)
	case data.List:
		list := make([]any, len(v.Items))
		for i, item := range v.Items {
			list[i] = instance(item)
		}
		return list
	case data.Map:
		object := make(map[string]any, len(v.Members))
		for _, m := range v.Members {
			object[m.Key] = instance(m.Value)
		}
		return object
	}
	return nil
}

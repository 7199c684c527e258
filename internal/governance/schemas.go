package governance

import (
	"errors"
	"fmt"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/template"
)

func (j judge) schemas() {
	for _, s := range model.Schemas(j.Value) {
		if _, err := schema.Compile(s); err != nil {
			j.invalid(s, err)
		}
	}
	for _, tool := range j.everyTool {
		if input := tool.Value.Get("input_schema"); input != nil && input.Get("type").String() != "object" {
			j.Add(finding.EmbeddedSchema, tool.At("input_schema", "type"), fmt.Sprintf("the input of the tool %q is not an object", tool.Name), "write type: object, with a property for each argument")
		}
	}
	for _, argument := range j.Template.Arguments {
		if value := argument.Value.Get("default"); value != nil {
			for _, problem := range template.Problems(argument, value) {
				j.Add(finding.EmbeddedSchema, value.At, fmt.Sprintf("the default of %q does not fit its schema: %s", argument.Name, problem), "change the default or the schema")
			}
		}
	}
}

func (j judge) invalid(s *data.Value, err error) {
	at, problem := s.At, err.Error()
	if cause, ok := errors.AsType[*jsonschema.ValidationError](err); ok {
		for len(cause.Causes) > 0 {
			cause = first(cause.Causes)
		}
		at, problem = s.Position(cause.InstanceLocation), cause.InstanceLocation+": "+cause.Message
	} else if cause := errors.Unwrap(err); cause != nil {
		problem = strings.TrimPrefix(cause.Error(), "jsonschema: ")
	}
	j.Add(finding.EmbeddedSchema, at, "this is not a valid JSON Schema: "+problem,
		"correct it; name its dialect in $schema if that is not 2020-12, and keep what it refers to under its own $defs")
}

// first picks one cause, the same on every run, whatever order the library gives them in.
func first(causes []*jsonschema.ValidationError) *jsonschema.ValidationError {
	best := causes[0]
	for _, c := range causes[1:] {
		if c.InstanceLocation+"\x00"+c.KeywordLocation < best.InstanceLocation+"\x00"+best.KeywordLocation {
			best = c
		}
	}
	return best
}

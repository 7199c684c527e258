package template

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// Problems returns the ways in which a value fails an argument's schema, in a fixed order.
func Problems(argument model.Argument, value *data.Value) (problems []string) {
	if !argument.Has("schema") {
		return nil
	}
	compiled, err := schema.Compile(argument.Value.Get("schema"))
	if err != nil {
		return []string{"the schema is not valid"}
	}
	for _, v := range schema.Violations(compiled, value) {
		problems = append(problems, strings.TrimPrefix(v.Pointer+": "+v.Message, ": "))
	}
	slices.Sort(problems)
	return problems
}

// read takes a value as the argument's schema means it: 1.10 is text where text is wanted, and "3" a number where a number is.
func read(argument model.Argument, value *data.Value) *data.Value {
	if !value.Scalar() || Problems(argument, value) == nil {
		return value
	}
	readings := []*data.Value{value.AsWritten()}
	if parsed, _ := data.ParseJSON(value.At.File, []byte(value.Text)); parsed != nil { // what is not JSON stays text
		readings = append(readings, parsed)
	}
	for _, reading := range readings {
		if Problems(argument, reading) == nil {
			return reading
		}
	}
	if argument.Value.Get("schema", "type").String() == "string" {
		return readings[0]
	}
	return readings[len(readings)-1]
}

// bind returns each argument's value, which is nil for an optional one that is left out.
func bind(arguments []model.Argument, given *data.Value, found *finding.List) map[string]*data.Value {
	for _, m := range given.Entries() {
		if declared := names(arguments); !slices.Contains(declared, m.Key) {
			fix := "leave it out: this configuration takes no arguments"
			if declared != nil {
				fix = finding.Suggest(m.Key, declared)
			}
			found.Add(finding.Argument, m.At, fmt.Sprintf("the template has no argument %q", m.Key), fix)
		}
	}
	values := map[string]*data.Value{}
	for _, a := range arguments {
		value := cmp.Or(given.Get(a.Name), a.Value.Get("default"))
		if value == nil || value.Is(data.Null) && !a.Has("schema") {
			if required := a.Required == nil && !a.Has("default") || a.Required != nil && *a.Required; required {
				found.Add(finding.Argument, a.At(), fmt.Sprintf("the argument %q is required", a.Name), "give it with --arg "+a.Name+"=VALUE")
			}
			continue
		}
		values[a.Name] = read(a, value)
		for _, problem := range Problems(a, values[a.Name]) {
			found.Add(finding.Argument, a.At("schema"), fmt.Sprintf("the value of %q does not fit this schema: %s", a.Name, problem), "give a value that does")
		}
	}
	return values
}

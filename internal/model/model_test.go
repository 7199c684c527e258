package model

import (
	"reflect"
	"testing"

	"github.com/proofleaf/proofleaf/internal/schema"
)

func TestEveryKeyIsInTheSchema(t *testing.T) {
	kinds := map[reflect.Kind]string{reflect.String: "string", reflect.Bool: "boolean", reflect.Slice: "array", reflect.Struct: "object"}
	var check func(typed reflect.Type, f *schema.Field)
	check = func(typed reflect.Type, f *schema.Field) {
		if typed.Kind() == reflect.Pointer {
			typed = typed.Elem()
		}
		switch {
		case kinds[typed.Kind()] != f.Type:
			t.Errorf("%s is %s in the schema, and %s here", f.Path, f.Type, typed)
		case typed.Kind() == reflect.Slice:
			check(typed.Elem(), f.Item)
		case typed.Kind() == reflect.Struct:
			for field := range typed.Fields() {
				if child := f.Get(field.Tag.Get("json")); child != nil {
					check(field.Type, child)
				} else if !field.Anonymous {
					t.Errorf("%s has no field for %s", f.Path, field.Name)
				}
			}
		}
	}
	check(reflect.TypeFor[Configuration](), schema.Get("configuration").Root)
}

func TestListed(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"Bash", "Bash(git log *)"}: true, {"Bash(git *)", "Bash(git log *)"}: true, {"Bash(git:*)", "Bash(git log:*)"}: true,
		{"mcp__crm", "mcp__crm__find"}: true, {"*", "Read"}: true, {"a*b*c", "a-b-c"}: true,
		{"Bash(git *)", "Bash"}: false, {"Bash", "BashOutput"}: false, {"mcp__crm", "mcp__crm2__find"}: false, {"ab*ba", "aba"}: false,
	} {
		if Listed(pair[:1], pair[1]) != want {
			t.Errorf("%q covers %q: want %t", pair[0], pair[1], want)
		}
	}
}

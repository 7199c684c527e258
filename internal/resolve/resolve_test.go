package resolve

import (
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

func read(t *testing.T, name, written string) *data.Value {
	t.Helper()
	v, found := data.Parse(name, []byte(written))
	if found.Failed() || schema.Get("configuration").Adapt(v).Failed() {
		t.Fatal(written, found)
	}
	return v
}

// flow writes a value without quotes, to keep the cases readable.
func flow(v *data.Value) string {
	encoded, _ := v.MarshalJSON()
	return strings.ReplaceAll(string(encoded), `"`, "")
}

func TestEffective(t *testing.T) {
	const scopes = "refusal: base\noverlays: [{scope: a/b, set: {refusal: near}}, {scope: a, set: {refusal: far}}]\nvariants: [{locale: de, set: {refusal: de}}]"
	overlay := func(base, set string) string { return base + "\noverlays: [{scope: a, set: {" + set + "}}]" }
	a := Selector{Scope: "a"}
	for _, c := range []struct {
		written string
		when    Selector
		want    string
	}{
		{scopes, Selector{}, "{refusal:base}"},
		{scopes, Selector{Scope: "ab"}, "{refusal:base}"},
		{scopes, Selector{Scope: "a/bc"}, "{refusal:far}"},
		{scopes, Selector{Scope: `./a\b\c/`}, "{refusal:near}"},
		{scopes, Selector{Scope: "a/b", Locale: "DE_ch"}, "{refusal:de}"},
		{scopes, Selector{Locale: "den"}, "{refusal:base}"},
		{overlay("tools: [{name: t, server: x, risk: low}]", "tools: [{name: t, risk: high}, u]"), a, "{tools:[{name:t,server:x,risk:high},{name:u}]}"},
		{overlay("tools: [t, u]\ndenied_tools: [v]", "denied_tools: [t, v]"), a, "{tools:[{name:u}],denied_tools:[v,t]}"},
		{overlay("tools: [t]", "tools: []"), a, "{tools:[]}"},
		{overlay("model: {id: m, build: m-1, hints: [a]}", "model: {id: n, hints: [b]}"), a, "{model:{id:n,hints:[b]}}"},
		{overlay("tools: [{name: t, visibility: owner}]", "tools: [{name: t, visibility: public}]"), a, "{tools:[{name:t,visibility:owner}]}"},
	} {
		v := read(t, "c.yaml", c.written)
		before := flow(v)
		r, found := Effective(v, c.when)
		if got := flow(r.Value); got != c.want || len(found) > 0 || flow(v) != before {
			t.Errorf("%s for %s: got %s and %v, want %s", c.written, c.when, got, found, c.want)
		}
	}
}

func inherit(t *testing.T, written string, bases ...*data.Value) (*data.Value, error) {
	t.Helper()
	v := read(t, "derived.yaml", written)
	v.Set("extends", data.NewList(v.At))
	for _, base := range bases {
		item := data.NewMap(v.At)
		item.Set("name", base.Get("name"))
		v.Get("extends").Items = append(v.Get("extends").Items, item)
	}
	merged, found := Inherit(v, bases)
	return merged, found.Err()
}

func TestInheritRecordsWhatEachBaseSupplied(t *testing.T) {
	far := read(t, "far.yaml", "name: far\nvisibility: owner\nrefusal: r\ndenied_tools: [x]\ntools: [{name: t, risk: low, visibility: owner}, u]")
	near, _ := inherit(t, "name: near\npurpose: p\ntools: [{name: t, risk: high}]", far)
	got, err := inherit(t, "name: own\ndenied_tools: [y]\ntools: [v]", near)
	const want = "{name:own,purpose:p,extends:[{name:near,inherited:[/purpose,/tools/0,/tools/1,/denied_tools,/refusal]}," +
		"{name:far,inherited:[/tools/0/visibility,/tools/1,/denied_tools,/refusal]}]," +
		"tools:[{name:t,risk:high,visibility:owner},{name:u},{name:v}],denied_tools:[x,y],refusal:r}"
	if flow(got) != want || err != nil {
		t.Errorf("got %s and %v\nwant %s", flow(got), err, want)
	}
}

func TestBasesThatDisagreeTie(t *testing.T) {
	a, b := read(t, "a.yaml", "name: a\nmodel: m\ninstructions: [same]"), read(t, "b.yaml", "name: b\nmodel: n\ninstructions: [same]")
	if _, err := inherit(t, "name: own", a, b); err == nil || !strings.Contains(err.Error(), "b.yaml:2:8: error tie: base b and base a (a.yaml:2)") {
		t.Errorf("got %v", err)
	}
	if v, err := inherit(t, "name: own\nmodel: o", a, b); err != nil || len(v.Get("instructions").Items) != 1 {
		t.Errorf("got %s and %v", flow(v), err)
	}
}

func TestConceal(t *testing.T) {
	for set, want := range map[string]string{
		"tools: [{name: h, limit: one}, t]":             "{locale:de,set:{tools:[{name:h,limit:one,visibility:owner},{name:t}]}}",
		"denied_tools: [h]":                             "{locale:de,set:{denied_tools:[h]},visibility:owner}",
		"denied_tools: [t]":                             "{locale:de,set:{denied_tools:[t]}}",
		"denied_tools: ['*']":                           "{locale:de,set:{denied_tools:[*]}}",
		"oversight: {gates: [{action: a, tools: [h]}]}": "{locale:de,set:{oversight:{gates:[{action:a,tools:[h],visibility:owner}]}}}",
	} {
		v := read(t, "c.yaml", "tools: [{name: t, visibility: public}, {name: h, server: x, visibility: owner}]\nvariants: [{locale: de, set: {"+set+"}}]")
		if Conceal(v); flow(v.Get("variants").Items[0]) != want {
			t.Errorf("%s: got %s", set, flow(v.Get("variants").Items[0]))
		}
	}
}

func TestWithNothingToResolveTheDigestIsTheRevisions(t *testing.T) {
	v := read(t, "c.yaml", `{name: a, generation: {temperature: 0.20}, model: {build: b}, instructions: ["a\n<!-- proofleaf:only owner -->\nb\n<!-- proofleaf:end -->\n"]}`)
	files, _ := data.Parse("c.yaml", []byte("[{path: a.md, content: a.md}, {path: b.bin, content: b.bin}]"))
	v.Set("files", files)
	revision, _ := document.Seal(schema.Get("configuration"), v, map[string][]byte{"a.md": []byte("text"), "b.bin": {0, 1}}, seal.Salt{1})
	effective, err := Sealed(revision, Selector{Locale: "de"}, seal.Salt{1})
	if err != nil || effective.Digest() != revision.Digest() {
		t.Errorf("the digests differ: %v", err)
	}
}

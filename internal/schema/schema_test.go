package schema

import (
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
)

func TestEveryFieldIsDefined(t *testing.T) {
	for _, name := range Names() {
		s := Get(name)
		s.compiled()
		s.Root.Walk(func(f *Field) {
			if f.Audience != ByClass && !slices.Contains(audience.Rungs, f.Audience) {
				t.Errorf("%s %s: the audience is %q", name, f.Path, f.Audience)
			}
			if !slices.Contains(audience.Reasons, string(f.Reason)) || !slices.Contains([]string{"major", "minor", "patch"}, f.Change) {
				t.Errorf("%s %s: the reason is %q and the change class %q", name, f.Path, f.Reason, f.Change)
			}
			if f.Title == "" || f.Help == "" && f.Name != "*" {
				t.Errorf("%s %s has no title or no help", name, f.Path)
			}
		})
	}
}

func TestAdapt(t *testing.T) {
	for written, want := range map[string]string{
		"provenance: {started_at: 2026-03-04 10:30:00 +0100}": `{"provenance":{"started_at":"2026-03-04T09:30:00Z"}}`,
		"title: 1.10":                     `{"title":"1.10"}`,
		"limitations: slow":               `{"limitations":["slow"]}`,
		"tools: [Read]":                   `{"tools":[{"name":"Read"}]}`,
		"visibility: Owner":               `{"visibility":"owner"}`,
		"card: {streaming: yes}":          `{"card":{"streaming":true}}`,
		"generation: {temperature: '.5'}": `{"generation":{"temperature":0.5}}`,
		"provenance: {started_at: 2026-03-04 10:30:00+01:00}": `{"provenance":{"started_at":"2026-03-04T09:30:00Z"}}`,
	} {
		v, _ := data.Parse("c.yaml", []byte(written))
		found := Get("configuration").Adapt(v)
		if got, _ := v.MarshalJSON(); string(got) != want || len(found) > 0 {
			t.Errorf("%s: got %s and %v, want %s", written, got, found, want)
		}
	}
}

func TestFindingsNameTheLineAndTheFix(t *testing.T) {
	for written, want := range map[string]string{
		"purpse: x":                            `c.yaml:3:1: error unknown-key: "purpse" is not a key here` + "\n" + `  fix: did you mean "purpose"?`,
		"model:\n  visibility: owner":          "c.yaml:4:3: error policy",
		"tools:\n- name: a\n  risk: huge":      "c.yaml:5:9: error schema: tools.0.risk",
		"runtime: adk":                         "c.yaml:3:1: error schema",
		"provenance: {started_at: 2026-03-04}": "c.yaml:3:26: error timestamp",
		"budgets: {steps: 010}":                "no separators, units or leading zeros",
	} {
		s := Get("configuration")
		v, _ := data.Parse("c.yaml", []byte("format: proofleaf/configuration/v1\nname: a\n"+written))
		err := append(s.Adapt(v), s.Validate(v)...).Err()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", written, err, want)
		}
	}
}

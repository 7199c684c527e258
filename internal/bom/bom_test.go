package bom

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	cdx "github.com/CycloneDX/cyclonedx-go"

	"github.com/proofleaf/proofleaf/internal/bom/bomtest"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

const configuration = `
format: proofleaf/configuration/v1
name: triage
provider: {name: Fernhollow Mutual}
model: {id: large-2, provider: Example Models}
skills: [{name: policy-lookup, digest: "sha256:1111111111111111111111111111111111111111111111111111111111111111"}]
tools: [{name: search, server: claims, risk: low, confirmation: false}, {name: fraud-score}]
servers: [{name: claims, transport: http, url: "https://${HOST}/mcp"}]
handoffs: [{agent: payouts}]
dependencies: [{name: claims-2025, type: dataset, version: "3"}, {name: geocoder, type: service, supplier: Example Maps}]
variants: [{locale: de, set: {model: {id: large-2-de}}}]
`

type files map[string][]byte

func (f files) Write(path string, content []byte) error {
	f[path] = content
	return nil
}

func withhold(n *seal.Node, at string, pointers []string) *seal.Node {
	if slices.Contains(pointers, at) {
		return n.Withhold()
	}
	return n.MapChildren(func(step string, child *seal.Node) *seal.Node { return withhold(child, at+"/"+step, pointers) })
}

func write(t *testing.T, source string, withheld ...string) []byte {
	t.Helper()
	value, _ := data.Parse("configuration.yaml", []byte(source))
	d, _ := document.Seal(schema.Get("configuration"), value, nil, seal.Salt{})
	shown, p := &view.Document{Schema: d.Schema, Tree: withhold(d.Root, "", withheld)}, &view.Package{Kind: view.Agent, Slug: "triage"}
	p.Revisions = []*view.Revision{{Document: shown, Package: p}, {Document: shown, Package: p, Version: "1.0.0", State: view.Released, ReleasedAt: time.Unix(0, 0)}}
	out := files{}
	if err := Write(&view.Site{Audience: "auditor", Packages: []*view.Package{p}}, out); err != nil || len(out) != 1 {
		t.Fatalf("want a bill for the release and none for the draft: %d files, %v", len(out), err)
	}
	return out["agents/triage/1.0.0/bom.cdx.json"]
}

func summary(b cdx.BOM) string {
	var words []string
	if b.Dependencies != nil {
		for _, c := range *b.Components {
			words = append(words, c.Name)
		}
		for _, s := range *b.Services {
			words = append(words, s.Name)
		}
	}
	words = append(words, string((*b.Compositions)[0].Aggregate)+":")
	for _, p := range (*b.Metadata.Properties)[1:] {
		words = append(words, p.Value)
	}
	return strings.Join(words, " ")
}

func TestBillsAreValidAndSayWhatTheyLack(t *testing.T) {
	for want, content := range map[string][]byte{
		"large-2 policy-lookup claims-2025 large-2-de search fraud-score claims geocoder payouts complete:": write(t, configuration),
		"large-2 claims-2025 search geocoder payouts incomplete: /tools/1 /skills/0/name /servers /variants/0/set": write(t, configuration,
			"/tools/1", "/skills/0/name", "/servers", "/variants/0/set"),
		"incomplete: the configuration names no model the agent has every tool that its runtime offers": write(t, "{name: bare, tool_access: all}"),
	} {
		var b cdx.BOM
		if json.Unmarshal(content, &b) != nil {
			t.Fatalf("not JSON: %s", content)
		}
		if err := bomtest.Validate(content); err != nil {
			t.Errorf("%#v", err)
		}
		if got := summary(b); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestBillsRepeat(t *testing.T) {
	if !bytes.Equal(write(t, configuration), write(t, configuration)) {
		t.Error("two builds differ")
	}
}

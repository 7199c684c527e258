package discovery

import (
	"encoding/xml"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// lineage returns a site with one agent. Each of its revisions is "version state content", newest first, with - for no version.
func lineage(t *testing.T, revisions ...string) *view.Site {
	p := &view.Package{Kind: view.Agent, Name: "desk", Slug: "desk"}
	for i, line := range revisions {
		words := strings.Fields(line)
		purpose, err := seal.NewValue(words[2])
		if err != nil {
			t.Fatal(err)
		}
		tree := seal.NewFields(seal.Field{Key: "purpose", Node: purpose})
		seal.Seal(tree, seal.Salt{})
		p.Revisions = append(p.Revisions, &view.Revision{Package: p, Version: strings.Trim(words[0], "-"), State: view.State(words[1]),
			ReleasedAt: time.Date(2026, 3, 20-i, 0, 0, 0, 0, time.UTC), Document: &view.Document{Schema: schema.Get("configuration"), Tree: tree}})
	}
	return &view.Site{Title: "Desk & co", Audience: "public", BaseURL: "https://example.com/x/", Packages: []*view.Package{p}}
}

func TestCurrent(t *testing.T) {
	for want, revisions := range map[string][]string{
		"the-release":        {"- draft a", "1.1.0 released the-release", "1.0.0 released b"},
		"the-one-before":     {"1.1.0 withdrawn a", "1.0.0 released the-one-before"},
		"deprecated-but-on":  {"1.0.0 deprecated deprecated-but-on"},
		"the-working-tree":   {"- unreleased the-working-tree", "1.0.0 released a"},
		"not-the-recalled":   {"- unreleased a", "1.1.0 withdrawn a", "1.0.0 released not-the-recalled"},
		"":                   {"- draft a", "1.0.0 withdrawn b"},
		"not-a-strange-kind": {"1.1.0 suspended a", "1.0.0 released not-a-strange-kind"},
	} {
		site, got := lineage(t, revisions...), ""
		if r := Current(site, site.Packages[0]); r != nil {
			got = summary(r)
		}
		if got != want {
			t.Errorf("%v: got %q, want %q", revisions, got, want)
		}
	}
}

type memory struct{ sync.Map }

func (m *memory) Write(path string, content []byte) error {
	m.Store(path, string(content))
	return nil
}

func (m *memory) read(path string) string {
	content, _ := m.Load(path)
	s, _ := content.(string)
	return s
}

func TestAWithdrawalIsNewsButNotListed(t *testing.T) {
	var out memory
	if err := Write(lineage(t, "1.1.0 withdrawn <a>", "1.0.0 released b"), nil, &out); err != nil {
		t.Fatal(err)
	}
	var f feed
	if err := xml.Unmarshal([]byte(out.read(FeedPath)), &f); err != nil || len(f.Entries) != 2 {
		t.Fatalf("%v in %s", err, out.read(FeedPath))
	}
	if e := f.Entries[0]; !strings.HasSuffix(e.Title, "1.1.0 (withdrawn)") || !strings.HasPrefix(e.Summary, "<a>") || !e.Updated.Equal(f.Updated) {
		t.Errorf("the first entry is %+v", e)
	}
	for _, name := range []string{SitemapPath, outlinePath} {
		if s := out.read(name); strings.Contains(s, "1.1.0") || !strings.Contains(s, "https://example.com/x/agents/desk/1.0.0/index.html") {
			t.Errorf("%s is\n%s", name, s)
		}
	}
}

func TestShorten(t *testing.T) {
	for s, want := range map[string]string{"abcd": "abcd", "abcde": "abc…", "ab🔑": "ab🔑", "ab🔑c": "ab…", "abc🔑": "abc…", "éééé": "éééé"} {
		if got := shorten(s, 4); got != want {
			t.Errorf("%q gives %q, want %q", s, got, want)
		}
	}
}

func TestTheShortcutAgreesWithTheParser(t *testing.T) {
	piece := rapid.SampledFrom([]string{"some words", "some words", " ", ":", ": ", " #", `"`, "'", `\`, "\n", "\n  ", "|", ">", "[", "é", "\t", "true", "12", "`", "\nkey: "})
	value := rapid.Map(rapid.SliceOfN(piece, 0, 4), func(pieces []string) string { return strings.Join(pieces, "") })
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			yaml := "name: pdf-tools\ndescription: " + value.Draw(t, "description")
			loaded, _, _ := data.ParseFrontmatter(finding.Position{}, []byte("---\n"+yaml+"\n---\n"))
			if loaded != nil && plainFrontmatter(yaml) && !parsedFrontmatter([]byte(yaml)) {
				t.Fatalf("%q is not plain", yaml)
			}
		}
	})
}

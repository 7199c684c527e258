package render

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/prose"
	"github.com/proofleaf/proofleaf/internal/view"
)

func plainSkill(t testing.TB, name string, withhold ...string) *view.Package {
	return skill(t, name, []string{"SKILL.md", "# " + name + "\n\nText.\n", "notes.md", "More.\n"}, withhold...)
}

func TestCatalogueGroupsByKindAndCollection(t *testing.T) {
	a, b, c := plainSkill(t, "a"), plainSkill(t, "b"), plainSkill(t, "c")
	a.Collection, c.Collection = "fruit", "fruit"
	page := build(t, siteFor(audience.Owner, agent(t, "name: z\ntitle: Zed\n"), a, b, c)).open("index.html")
	page.want("main h2, main h3, .entries a", "Agents", "Zed", "Skills", "b", "fruit", "a", "c")
	page.want(".entries a @href", "agents/z/index.html", "skills/b.html", "skills/a.html", "skills/c.html")
	page.want(".filters select @name", "kind", "collection")
	page.want(".pager, .empty")
}

func TestEmptySite(t *testing.T) {
	site := build(t, siteFor(audience.Public))
	site.open("index.html").want(".empty h2", "Nothing is published here yet")
	site.open("index.html").want(".filters, .entries")
	site.open("redactions.html").want(".pattern")
}

func TestOnlyPublicPagesMayBeIndexed(t *testing.T) {
	for _, rung := range []audience.Rung{audience.Public, audience.Auditor} {
		v := siteFor(rung, agent(t, "name: z\n"), plainSkill(t, "a"))
		v.Preview = true
		site := build(t, v)
		for path := range site.files {
			if !strings.HasSuffix(path, ".html") || path == "404.html" { // which has no layout, and a test of its own
				continue
			}
			page := site.open(path)
			page.want("[style], style, script:not([src]), [href^='/'], [src^='/'], [src*=':'], [href='findings.html']")
			page.want("head meta[http-equiv=Content-Security-Policy]:not([content*=unsafe]) @http-equiv", "Content-Security-Policy")
			if rung == audience.Public {
				page.want("meta[name=robots]")
				page.want(".copy-of b", "Preview")
			} else {
				page.want("meta[name=robots] @content", "noindex, nofollow")
				page.want(".copy-of b", "Auditor copy", "Preview")
			}
		}
	}
}

func TestRedactionsSayAPatternOnce(t *testing.T) {
	z := agent(t, "name: z\ntools: [{name: a, server: s}, {name: b, server: s}, {name: c}]\n", "/tools/0/server", "/tools/1/server", "/tools/2")
	page := build(t, siteFor(audience.Public, z, plainSkill(t, "a", "/files"), plainSkill(t, "open"), plainSkill(t, "b", "/files"))).open("redactions.html")
	page.want(".pattern h2", "z", "a, b The same in 2 documents")
	page.want(".pattern td li", "Tools › A tool", "Tools › Server 2 times", "Instructions and files")
	page.want(".pattern td a @href", "agents/z/index.html#_-tools-2", "agents/z/index.html#_-tools-0-server")
	page.want(".subjects a", "a", "b")
	if lede := page.all(".lede")[0]; !strings.HasPrefix(lede, "5 parts") {
		t.Errorf("the lede is %q", lede)
	}
}

func TestLongListsArePaged(t *testing.T) {
	v := siteFor(audience.Public)
	for i := range perPage + 1 {
		v.Packages = append(v.Packages, plainSkill(t, fmt.Sprintf("s%04d", i), "/files"))
	}
	site := build(t, v)
	site.open("index.html").want(".pager a @href", "index.html", "catalogue-2.html")
	site.open("catalogue-2.html").want(".entries a", "s1000")
	site.open("redactions.html").want(".pattern h2", "s0000, s0001, s0002, and 997 more The same in 1000 documents")
	site.open("redactions-2.html").want(".pattern h2", "s1000")
}

func TestFindingsOfTheSiteAndOfItsPackages(t *testing.T) {
	p := plainSkill(t, "a")
	p.Findings.Add(finding.Unquoted, finding.Top("a/SKILL.md"), "<i>bare</i>", "quote it")
	v := siteFor(audience.Owner, p)
	v.Findings.Add(finding.Encoding, finding.Top("b/SKILL.md"), "not text", "save it again")
	site := build(t, v)
	site.open("findings.html").want(".findings li > *", "b/SKILL.md:1:1", "not text", "Fix: save it again", "a/SKILL.md:1:1", "<i>bare</i>", "Fix: quote it")
	site.open(p.Page()).want(".findings code", "a/SKILL.md:1:1")
}

func TestVersions(t *testing.T) {
	var documents []*view.Document
	for _, purpose := range []string{"third", "second", "first"} {
		documents = append(documents, agent(t, "name: z\npurpose: "+purpose).Latest().Document)
	}
	p := packaged(view.Agent, documents...)
	for i, state := range []view.State{view.Released, view.Deprecated, view.Withdrawn} {
		p.Revisions[i].State, p.Revisions[i].Version = state, fmt.Sprintf("%d.0.0", 3-i)
	}
	site := build(t, siteFor(audience.Deployer, p))
	for _, path := range []string{"agents/z/index.html", "agents/z/3.0.0/index.html"} {
		site.open(path).want(".lede", "third")
		site.open(path).want(".masthead .notice")
	}
	site.open("agents/z/2.0.0/index.html").want(".masthead .notice @class", "notice deprecated")
	first := site.open("agents/z/1.0.0/index.html")
	first.want(".masthead .notice", "This version is withdrawn. Do not use it. Go to version 3.0.0")
	first.want(".versions a @href", "../../../agents/z/3.0.0/index.html", "../../../agents/z/2.0.0/index.html", "index.html")
	first.want(".versions [aria-current]", "Version 1.0.0")
	site.open(view.DigestPage(documents[2].Digest())).want("meta[http-equiv=refresh] @content", "0; url=../agents/z/1.0.0/index.html")
}

func TestADigestLeadsToItsReleaseAndNotToADraft(t *testing.T) {
	d := plainSkill(t, "a").Latest().Document
	p, draft := packaged(view.Skill, d, d), plainSkill(t, "b")
	p.Revisions[1].State, p.Revisions[1].Version = view.Released, "1.0.0"
	site := build(t, siteFor(audience.Owner, p, draft))
	site.open(view.DigestPage(d.Digest())).want(".lede a @href", "../skills/a--1.0.0.html")
	site.open("skills/a--file-notes.html").want(".notice.draft a @href", "a--1.0.0.html")
	if site.files[view.DigestPage(draft.Latest().Digest())] != nil {
		t.Error("a skill with no release has a permanent page")
	}
}

func TestHiddenThingsChangeOnlyHashes(t *testing.T) {
	hashes := regexp.MustCompile(`[0-9a-f]{64}`)
	pages := func(hidden string) map[string]string {
		z := agent(t, "name: z\ntools: [{name: "+hidden+"}, {name: open}]\n", "/tools/0")
		a := skill(t, "a", []string{"SKILL.md", "[x](m.md) `m.md`\n", hidden + ".md", hidden}, "/files/1")
		all := map[string]string{}
		for path, content := range build(t, siteFor(audience.Public, z, a)).files {
			all[hashes.ReplaceAllString(path, "H")] = string(hashes.ReplaceAll(content, []byte("H")))
		}
		return all
	}
	if !maps.Equal(pages("m"), pages("something-longer")) {
		t.Error("the pages differ")
	}
}

type discard struct{}

func (discard) Write(string, []byte) error { return nil }

func BenchmarkSite(b *testing.B) {
	body := string(bytes.Repeat([]byte("## Step\n\nSee [the notes](notes.md), and run `make`.\n\n"), 30))
	for name, withhold := range map[string][]string{"shown": nil, "withheld": {"/files", "/metadata", "/extra"}} {
		v := siteFor(audience.Deployer)
		for i := range 600 {
			v.Packages = append(v.Packages, skill(b, fmt.Sprint("s", i), []string{"SKILL.md", body, "notes.md", body}, withhold...))
		}
		theme, _ := LoadTheme(nil)
		texts := new(prose.Cache)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := Site(v, theme, texts, discard{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

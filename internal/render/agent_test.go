package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

// example fills in a field and all within it. Each free text is its own pointer.
func example(f *schema.Field, pointer string) *data.Value {
	var at finding.Position
	switch {
	case f.Fields != nil:
		v := data.NewMap(at)
		for _, child := range f.Fields {
			v.Set(child.Name, example(child, pointer+"/"+child.Name))
		}
		return v
	case f.Item != nil:
		return data.NewList(at, example(f.Item, pointer+"/0"))
	case f.Enum != nil:
		return data.NewString(f.Enum[0], at)
	case f.Type == "boolean":
		return data.NewBool(true, at)
	}
	return data.NewString("«"+pointer+"»", at)
}

func everyField(t *testing.T, name string, withhold ...string) *view.Document {
	source, _ := example(schema.Get(name).Root, "").MarshalJSON()
	return sealed(t, name, string(source), map[string][]byte{"«/files/0/content»": []byte("text\n")}, withhold...)
}

func TestEveryFieldAppearsUnderItsAnchor(t *testing.T) {
	for kind, name := range map[view.Kind]string{view.Agent: "configuration", view.Skill: "skill"} {
		p := packaged(kind, everyField(t, name))
		page := build(t, siteFor(audience.Owner, p)).open(p.Page())
		ids, text := page.all("[id] @id"), page.all("main")[0]
		p.Latest().Root().Walk(func(n view.Node) {
			if n.Pointer != "" && n.Pointer != "/files/0/path" && !slices.Contains(ids, view.Anchor(n.Pointer)) {
				t.Errorf("%s: no anchor for %s", name, n.Pointer)
			}
			for _, value := range append(n.Strings(), n.Text()) {
				if strings.HasPrefix(value, "«") && !strings.Contains(text, value) {
					t.Errorf("%s: %s is not shown", name, value)
				}
			}
		})
	}
}

func TestEveryWithheldFieldShowsInPlace(t *testing.T) {
	byDepth := map[int][]string{}
	everyField(t, "configuration").Root().Walk(func(n view.Node) {
		if depth := strings.Count(n.Pointer, "/"); n.Pointer != "/name" {
			byDepth[depth] = append(byDepth[depth], n.Pointer)
		}
	})
	for depth := 1; byDepth[depth] != nil; depth++ {
		p := packaged(view.Agent, everyField(t, "configuration", byDepth[depth]...))
		page := build(t, siteFor(audience.Deployer, p)).open(p.Page())
		for _, pointer := range byDepth[depth] {
			if len(page.all(fmt.Sprintf("#%[1]s .withheld, dt#%[1]s ~ dd .withheld", view.Anchor(pointer)))) == 0 {
				t.Errorf("%s is not marked as withheld", pointer)
			}
		}
	}
}

func TestWithheldEmptyAndMissingDiffer(t *testing.T) {
	p := agent(t, "name: a\nlimitations: []\nprohibited_uses: [hush]\n", "/prohibited_uses")
	page := build(t, siteFor(audience.Public, p)).open(p.Page())
	page.want("#_-limitations > span @class", "none")
	page.want("#_-prohibited_uses dd > span @class", "withheld")
	page.want("#_-users dd > span @class", "missing")
}

func TestTools(t *testing.T) {
	p := agent(t, "name: a\ntools: [{name: pay, risk: high, confirmation: true}, {name: hush}, {name: read}]\n", "/tools/1")
	page := build(t, siteFor(audience.Deployer, p)).open(p.Page())
	page.want("#_-tools-0 td", "pay", "High", "Yes")
	page.want("#_-tools-1 td", "Withheld A tool Trade secret · reserved for auditors and above")
	page.want("#_-tools-2 td", "read", "Not stated", "Not stated")
	page.want(".all-tools, .end-users")

	p = agent(t, "name: a\ntool_access: all\n")
	page = build(t, siteFor(audience.Deployer, p)).open(p.Page())
	page.want("#_-tool_access dd", "All tools of its runtime")
	page.want(".all-tools @class", "notice all-tools")
	page.want("#_-tools")
}

func TestPublicAgentPageSpeaksToEndUsers(t *testing.T) {
	p := agent(t, "name: a\ntitle: Gardener\nprovider: {contact: help@example.com, url: 'javascript:alert(1)'}\n")
	page := build(t, siteFor(audience.Public, p)).open(p.Page())
	page.want(".end-users p", "Gardener is an AI system, not a person. It can make mistakes.", "To reach its provider: help@example.com")
	page.want("#_-provider-url a")
}

func TestBoundSkillsLinkByDigest(t *testing.T) {
	bound, changed := skill(t, "rows", []string{"SKILL.md", "one\n"}), skill(t, "rows", []string{"SKILL.md", "two\n"})
	p := agent(t, fmt.Sprintf("name: a\nskills: [{name: rows, digest: %q}, {name: rows, digest: %q}]\n", bound.Latest().Digest(), changed.Latest().Digest()))
	page := build(t, siteFor(audience.Deployer, p, bound)).open(p.Page())
	page.want("#_-skills-0-name a @href", "../../skills/rows.html")
	page.want("#_-skills-1 a")
	page.want("#_-skills-1 .digest", changed.Latest().Digest().String())
}

func TestBlocksKeepTheirHeadingsApart(t *testing.T) {
	p := agent(t, "name: a\ninstructions: [{text: \"# Role\\n[x](#role)\"}, {text: \"# Role\\n\"}]\n")
	page := build(t, siteFor(audience.Owner, p)).open(p.Page())
	page.want(".block h3 @id", "_-instructions-0-text--role", "_-instructions-1-text--role")
	page.want(".block a @href", "#_-instructions-0-text--role")
}

package change_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/change"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

func sealed(t *testing.T, written string, salt byte) *seal.Node {
	t.Helper()
	v, found := data.Parse("c.yaml", []byte(written))
	if found.Failed() {
		t.Fatal(found.Err())
	}
	d, found := document.Seal(schema.Get("configuration"), v, nil, seal.Salt{salt})
	if found.Failed() {
		t.Fatal(found.Err())
	}
	return d.Root
}

func between(before, after *seal.Node) string {
	var lines []string
	for _, c := range change.Between(schema.Get("configuration").Root, before, after) {
		lines = append(lines, fmt.Sprint(c.Class, " ", c.Kind, " ", c.Pointer, " ", c.Subject))
	}
	return strings.Join(lines, "; ")
}

func TestBetween(t *testing.T) {
	for _, c := range [][3]string{
		{"title: a", "title: a", ""},
		{"title: a", "title: b", "patch changed /title title"},
		{"tools: [{name: a}]", "tools: [{name: b}, {name: a}]", "major added /tools/0 tools[b]"},
		{"tools: [{name: b}, {name: a}]", "tools: [{name: a, description: x}]", "major removed /tools/0 tools[b]; patch added /tools/0/description tools[a].description"},
		{"tools: [{name: a, server: x}, {name: a, server: y}]", "tools: [{name: a, server: y, risk: low}]", "major removed /tools/0 tools[a]; major added /tools/0/risk tools[a].risk"},
		{"tools: [{name: a}, {name: b}]", "tools: [{name: b}, {name: a}]", "minor changed /tools tools"},
		{"{}", "tools: []", "major added /tools tools"},
		{"instructions: [{text: a}]", "instructions: [{text: b}]", "patch changed /instructions/0/text instructions[0].text"},
		{"instructions: [{text: a}]", "instructions: [{text: b}, {text: a}]", "minor added /instructions/0 instructions[0]"},
		{"instructions: [{id: a, authority: user}]", "instructions: [{id: a, authority: developer}]", "major changed /instructions/0/authority instructions[a].authority"},
		{"{}", "skills: [{name: s, grants: []}]", "minor added /skills/0 skills[s]"},
		{"{}", "skills: [{name: s, grants: [Bash]}]", "major added /skills/0 skills[s]"},
		{"budgets: {steps: 9}", "budgets: {steps: 10}", "major changed /budgets/steps budgets.steps"},
		{"budgets: {steps: 10}", "budgets: {steps: 9}", "minor changed /budgets/steps budgets.steps"},
		{"budgets: {steps: 10}", "{}", "major removed /budgets/steps budgets.steps"},
		{"{}", "budgets: {steps: 10}", "minor added /budgets/steps budgets.steps"},
		{"overlays: [{scope: s, set: {}}]", "overlays: [{scope: s, set: {budgets: {steps: 1}}}]", "major added /overlays/0/set/budgets/steps overlays[s].set.budgets.steps"},
	} {
		if got := between(sealed(t, c[0], 1), sealed(t, c[1], 2)); got != c[2] {
			t.Errorf("%s to %s:\n got %s\nwant %s", c[0], c[1], got, c[2])
		}
	}
}

func withhold(n *seal.Node, at string, pointers []string) *seal.Node {
	if slices.Contains(pointers, at) {
		return n.Withhold()
	}
	return n.MapChildren(func(step string, child *seal.Node) *seal.Node { return withhold(child, at+"/"+step, pointers) })
}

func TestWhatIsWithheldIsSkipped(t *testing.T) {
	passage := func(open, restricted string) string {
		return `instructions: [{text: "` + open + `\n<!-- proofleaf:only owner -->\n` + restricted + `\n<!-- proofleaf:end -->\n"}]`
	}
	for _, c := range []struct{ before, hideBefore, after, hideAfter, want string }{
		{"title: a", "/title", "title: b", "", ""},
		{"{}", "", "title: b", "/title", ""},
		{"tools: [{name: a}]", "", "tools: [{name: a}]", "/tools/0", ""},
		{"tools: [{name: a}]", "/tools/0", "tools: [{name: a}]", "", ""},
		{"tools: [{name: a}]", "", "tools: [{name: h}, {name: a, risk: low}]", "/tools/0", "major added /tools/1/risk tools[a].risk"},
		{"{}", "", "skills: [{name: s, grants: [Bash]}]", "/skills/0/grants", "minor added /skills/0 skills[s]"},
		{passage("a", "x"), "/instructions/0/text/1", passage("a", "y"), "/instructions/0/text/1", ""},
		{passage("a", "x"), "/instructions/0/text/1", passage("b", "x"), "/instructions/0/text/1", "patch changed /instructions/0/text instructions[0].text"},
	} {
		before := withhold(sealed(t, c.before, 1), "", strings.Fields(c.hideBefore))
		after := withhold(sealed(t, c.after, 2), "", strings.Fields(c.hideAfter))
		if got := between(before, after); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestClasses(t *testing.T) {
	if got := change.Highest([]change.Change{{Class: change.Patch}, {Class: change.Major}, {Class: change.Minor}}); got != change.Major {
		t.Errorf("the highest class is %s", got)
	}
	if class, err := change.ParseClass("minor"); class != change.Minor || err != nil {
		t.Errorf("minor reads as %s, %v", class, err)
	}
	if _, err := change.ParseClass("none"); err == nil {
		t.Error("none reads as the class of a change")
	}
}

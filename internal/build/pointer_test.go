package build

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

const pointedAt = `format: proofleaf/configuration/v1
name: tides
purpose: Reads tide tables.
model: {id: lumen}
instructions:
  - {id: role, role: system, authority: developer, text: You read tide tables.}
tools:
  - {name: forecast, risk: low}
  - {name: sluice, risk: low, visibility: owner}
`

const pointedSettings = "publish: working-tree\ndefaults: {visibility: public}\n"

// surveyWith returns the survey of a workspace with more settings, or nil if they are refused.
func surveyWith(t testing.TB, dir, settings string) *Survey {
	for name, content := range map[string]string{
		workspace.SettingsFile: pointedSettings + settings, workspace.SaltFile: strings.Repeat("0a", 32), "configuration.yaml": pointedAt,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	w, err := workspace.Open(dir)
	if err != nil {
		return nil
	}
	s, err := Check(w, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// leaves returns the pointers of the leaves that an order's site shows, or nil if it is refused.
func leaves(s *Survey, o Order) (pointers []string) {
	site, _, _, err := s.viewFor(o)
	if err != nil {
		return nil
	}
	site.Packages[0].Latest().Tree.Walk(func(pointer string, n *seal.Node) {
		if n.Is(seal.Value) || n.Is(seal.Blob) {
			pointers = append(pointers, pointer)
		}
	})
	return pointers
}

// FuzzPointer gives one pointer to all that read them. It names one node or none, opens nothing outside that node,
// and in a policy is either refused or hides all that it names.
func FuzzPointer(f *testing.F) {
	dir := f.TempDir()
	plain := surveyWith(f, dir, "")
	public, auditor := Order{Audience: audience.Audience{Name: "public"}}, Order{Audience: audience.Audience{Name: "auditor", Rung: audience.Auditor}}
	shown, audited, tree := leaves(plain, public), leaves(plain, auditor), plain.Tree.Packages[0].Document.Root
	nodes := map[string]*seal.Node{}
	tree.Walk(func(pointer string, n *seal.Node) { nodes[pointer] = n })
	for _, seed := range []string{"", "/", "tools", "/tools", "/tools/1", "/tools/01", "/tools/+1", "/tools/-0/name", "/tools/*/risk", "/model/id", "/model/", "/name",
		"/instructions/0/text", "/Model", "release:/changes", "configuration:/model", "skill:/name", "/~0~1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, pointer string) {
		if tree.At(pointer) != nodes[pointer] {
			t.Errorf("%q is not read as it would be written", pointer)
		}
		revealing := public
		revealing.Reveal = []string{pointer}
		if open := leaves(plain, revealing); open != nil {
			_, within, _ := strings.Cut(pointer, "/")
			open = slices.DeleteFunc(open, func(leaf string) bool { return slices.Contains(shown, leaf) })
			if len(open) == 0 || slices.ContainsFunc(open, func(leaf string) bool { return !seal.Within(leaf, "/"+within) }) {
				t.Errorf("revealing %q opens %q", pointer, open)
			}
		}
		s := surveyWith(t, dir, fmt.Sprintf("audiences: [{name: partner, extends: auditor, withhold: {fields: [%+q]}}]", pointer))
		if s == nil {
			return
		}
		got := leaves(s, Order{Audience: s.Workspace.Policy.Audiences[0]})
		want := slices.DeleteFunc(slices.Clone(audited), func(leaf string) bool {
			return seal.Within(schema.Get("configuration").Root.At(leaf).Path, strings.TrimPrefix(strings.TrimSpace(pointer), "configuration:"))
		})
		if slices.ContainsFunc(got, func(leaf string) bool { return !slices.Contains(want, leaf) }) || !slices.Contains(got, "/name") {
			t.Errorf("withholding %q leaves %q, want %q", pointer, got, want)
		}
	})
}

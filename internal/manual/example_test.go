package manual

import (
	"testing"

	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

func TestTheExampleUsesEveryTopicOfAConfiguration(t *testing.T) {
	t.Setenv("PROOFLEAF_SALT", "")
	w, err := workspace.Open("../../content")
	if err != nil {
		t.Fatal(err)
	}
	tree, err := load.Load(w, load.Options{})
	if err != nil {
		t.Fatal(err)
	}
	root, used := schema.Get("configuration").Root, map[string]bool{}
	for _, p := range tree.Packages {
		if !p.IsSkill() {
			p.Document.Root.Walk(func(pointer string, _ *seal.Node) {
				for _, use := range append([]string{pointer}, root.At(pointer).Topics...) {
					used[use] = true
				}
			})
		}
	}
	wanted := []string{"/overlays", "/variants", "/template", "/extends", "/source"}
	root.Walk(func(f *schema.Field) { wanted = append(wanted, f.Topics...) })
	for _, want := range wanted {
		if !used[want] {
			t.Errorf("the example does not use %s", want)
		}
	}
}

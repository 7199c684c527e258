package manual

import (
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/proofleaf/proofleaf/internal/schema"
)

var update = flag.Bool("update", false, "rewrite the generated pages")

func TestPagesAreCurrent(t *testing.T) {
	for name, want := range map[string]string{"../../docs/fields.md": Fields(), "../../docs/rules.md": Rules()} {
		if *update {
			if err := os.WriteFile(name, []byte(want), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := os.ReadFile(name); err != nil || string(got) != want {
			t.Errorf("%s is not current (%v); run go test ./internal/manual -update", name, err)
		}
	}
}

func TestEveryTopicHasAHome(t *testing.T) {
	if distinct := slices.Compact(slices.Sorted(slices.Values(Topics))); len(distinct) != 32 {
		t.Errorf("there are %d topics", len(distinct))
	}
	for _, topic := range Topics {
		if Homes(topic) == nil {
			t.Errorf("no field covers %s", topic)
		}
	}
	for _, name := range schema.Names() {
		schema.Get(name).Root.Walk(func(f *schema.Field) {
			for _, topic := range f.Topics {
				if !slices.Contains(Topics, topic) {
					t.Errorf("%s %s has the unknown topic %s", name, f.Path, topic)
				}
			}
		})
	}
}

package regime

import (
	"io/fs"
	"testing"

	"github.com/proofleaf/proofleaf/internal/data"
)

func TestShippedRegimesAreValidAndTranslated(t *testing.T) {
	names, _ := fs.Glob(files, "regimes/*")
	var known []*Regime
	for _, name := range names {
		raw, _ := files.ReadFile(name)
		v, _ := data.Parse(name, raw)
		r, found := Read(v, known)
		if r == nil {
			t.Fatal(found.Err())
		}
		known = append(known, r)
		for _, item := range r.Items {
			for _, text := range []Text{r.Title, item.Title, item.Group, item.Beyond} {
				if len(text) > 0 && (text["de"] == "" || text["fr"] == "") {
					t.Errorf("%s: %q lacks a translation", item.ID, text["en"])
				}
			}
		}
	}
	if len(known) != 1+len(Dossiers()) {
		t.Errorf("%d regimes are embedded, and %d used", len(known), 1+len(Dossiers()))
	}
}

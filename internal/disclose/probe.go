package disclose

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Access returns the lowest rungs that know of a revision and that read its text, as the last call of New settled them.
func (r *Revision) Access() (visibility, readers audience.Rung) {
	return r.access.visibility, r.access.readers
}

// Lowest returns a function that gives the lowest rung from which every audience of a revision sees all that is at a
// pointer. What a custom audience withholds by field is left out, since the same can be said of any other field.
func (c *Catalogue) Lowest(p *Package, revision *Revision) func(pointer string) audience.Rung {
	var withheld [audience.Owner][]view.Redaction
	for _, a := range c.policy.All() {
		if a.Withhold.Fields = nil; a.Rung < audience.Owner && revision.access.admits(a) {
			r := redactor{Catalogue: c, audience: a, path: p.Path, limits: c.carried()[p], access: revision.access}
			withheld[a.Rung] = append(withheld[a.Rung], r.document(revision.Document).Redactions...)
		}
	}
	return func(pointer string) (lowest audience.Rung) {
		for rung, redactions := range withheld {
			if slices.ContainsFunc(redactions, func(r view.Redaction) bool { return seal.Overlap(pointer, r.Pointer) }) {
				lowest = audience.Rung(rung) + 1
			}
		}
		return lowest
	}
}

package disclose

import (
	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Only returns a catalogue whose Views hold one package. The others' settings still bind it.
func (c *Catalogue) Only(p *Package) *Catalogue {
	narrowed := *c
	narrowed.only = p
	return &narrowed
}

// Revealing returns a catalogue whose Views also show some withheld nodes.
func (c *Catalogue) Revealing(nodes []view.Reveal) *Catalogue {
	widened := *c
	widened.revealed = nodes
	return &widened
}

// reveal shows a node as the lowest rung that sees any of it does. So what is restricted further within it, such as a
// passage or a hidden item, stays withheld until it is asked for by its own pointer.
func (r *redactor) reveal(n *seal.Node, at place) (*seal.Node, place) {
	defer func(own audience.Rung) { r.audience.Rung = own }(r.audience.Rung)
	at.cut = false
	for r.audience.Rung < audience.Owner && !r.sees(n, at) {
		r.audience.Rung++
	}
	return r.redact(n, at)
}

// sees reports whether the audience sees any of a node, with nothing in it revealed.
func (r *redactor) sees(n *seal.Node, at place) bool {
	trial := *r
	trial.Catalogue, trial.redactions = r.Revealing(nil), nil
	seen, _ := trial.redact(n, at)
	return !seen.Is(seal.Withheld)
}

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
func (r *redactor) reveal(n *seal.Node, at place) (seen *seal.Node, why place) {
	own, mark := r.audience.Rung, len(r.redactions)
	defer func() { r.audience.Rung = own }()
	for at.cut = false; ; r.audience.Rung++ {
		r.redactions = r.redactions[:mark]
		if seen, why = r.redact(n, at); !seen.Is(seal.Withheld) || r.audience.Rung == audience.Owner {
			return seen, why
		}
	}
}

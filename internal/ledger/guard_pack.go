package ledger

import (
	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// judgePack asks for no right unless the pack reveals something, since whoever has the source can build any site.
func (p Past) judgePack(r record.Record, rules *authority.Rules) *stop.Stop {
	pack, ok := r.(*record.Pack)
	switch {
	case !ok || p.ID != record.Packs:
		return malformed("the history of packs holds packs and their stops, and no other does")
	case pack.Key != nil:
		return unless(pack.Actor == "" && len(pack.Revealed)+len(pack.Answers) == 0, "a key that no principal holds can neither speak for one nor reveal anything")
	}
	return Authorise(r, rules)
}

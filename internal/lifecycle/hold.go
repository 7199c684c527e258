package lifecycle

import (
	"path"
	"slices"

	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// A claim is a legal hold that stands on a package. It reaches the copies that other packages' revisions have frozen.
type claim struct {
	*record.Hold
	on    Target
	paths map[string]bool // where the package stands or stood; nil if that is not known, so that it may be any
}

// frozenPaths returns the path of every package that a revision has frozen, in order.
func (r *Reader) frozenPaths() (paths []string) {
	seen := map[string]bool{}
	for _, c := range r.Ledger.Packages() {
		for _, p := range c.Proposals() {
			for _, f := range p.Frozen {
				if !seen[f.Path] {
					seen[f.Path], paths = true, append(paths, f.Path)
				}
			}
		}
	}
	return paths
}

// heldParts returns the packages under a hold that are no known target, and live on only within others' revisions.
func (r *Reader) heldParts(known []Target) (parts []Target) {
	for _, place := range vacant(r.frozenPaths(), known) {
		if c := r.newChain(place); len(c.Now().Holds()) > 0 {
			parts = append(parts, Target{Chain: c})
		}
	}
	return parts
}

// vacant leaves those of some paths at which no target stands.
func vacant(paths []string, targets []Target) []string {
	taken := map[string]bool{}
	for _, t := range targets {
		taken[t.Path] = true
	}
	return slices.DeleteFunc(paths, func(place string) bool { return taken[place] })
}

func (r *Reader) claims() (claims []claim, err error) {
	targets, err := r.Targets()
	left := vacant(r.frozenPaths(), targets)
	for _, t := range targets {
		for _, h := range t.Now().Holds() {
			paths := map[string]bool{t.Path: true}
			for _, p := range t.Proposals() {
				paths[p.Path] = true
			}
			// A package that was only ever frozen moves without a record.
			for _, place := range left {
				paths[place] = paths[place] || path.Base(place) == path.Base(t.Path)
			}
			claims = append(claims, claim{h, t, paths})
		}
	}
	return append(claims, r.strays(targets)...), err
}

// strays returns the holds on packages that were never proposed, and whose path cannot be told: it or the salt has changed.
func (r *Reader) strays(targets []Target) (claims []claim) {
	for _, c := range r.Ledger.Packages() {
		for _, h := range c.Now().Holds() {
			if !slices.ContainsFunc(targets, func(t Target) bool { return t.Chain == c }) {
				claims = append(claims, claim{Hold: h, on: Target{Chain: c}})
			}
		}
	}
	return claims
}

// refusal returns the stop for disposing of another package's revision that the hold needs.
func (h claim) refusal() *stop.Stop {
	s := h.on.Held(h.Hold, "a legal hold covers a package that is frozen in the revision")
	if s.Evidence = nil; h.paths == nil { // the hold is no part of the history that records the stop
		s.Summary = "a legal hold may cover a package that is frozen in the revision"
		s.Unblock = "the hold " + h.Reference + " is on a package that cannot be found; put back its folder and the salt that it had, and lift the hold once it has ended"
	}
	return s
}

// needs reports whether disposing of a chain's proposal would take away content that the hold covers.
func (h claim) needs(c *ledger.Chain, p *record.Proposal) bool {
	if c == h.on.Chain {
		return h.Covers(p.Revision)
	}
	own := h.on.Now()
	return slices.ContainsFunc(p.Frozen, func(f record.Frozen) bool {
		return (h.paths == nil || h.paths[f.Path]) && h.Covers(f.Revision) && (own.Proposed(f.Revision) == nil || own.Disposition(f.Revision) != nil)
	})
}

// claimOn returns a hold that needs some proposal of a revision, or nil.
func claimOn(claims []claim, c *ledger.Chain, revision seal.Digest) *claim {
	for i, h := range claims {
		if slices.ContainsFunc(c.ProposalsOf(revision), func(p *record.Proposal) bool { return h.needs(c, p) }) {
			return &claims[i]
		}
	}
	return nil
}

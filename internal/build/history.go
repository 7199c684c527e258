package build

import (
	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// history is what there is to disclose, and under which policy.
type history struct {
	policy       *audience.Policy
	policyDigest seal.Digest
	packages     []*disclose.Package
}

func (s *Survey) readHistory() (*history, error) {
	h := &history{policy: &s.Workspace.Policy}
	state := view.Unreleased
	if s.Workspace.Preview {
		state = view.Draft
	}
	for _, p := range s.Tree.Packages {
		known := &disclose.Package{Path: p.Path, Collection: p.Collection, Findings: p.Findings}
		if p.Document != nil {
			known.Revisions = []*disclose.Revision{{Document: p.Document, Documentation: p.Documentation, State: state}}
		}
		h.packages = append(h.packages, known)
	}
	// The policy names hidden things, so its digest is salted like any other.
	policy, err := seal.NewValue(h.policy)
	if err == nil {
		h.policyDigest = seal.Seal(seal.NewFields(seal.Field{Key: "policy", Node: policy}), s.Workspace.Salt)
	}
	return h, err
}

// omit keeps a package with errors out of every site.
func (h *history) omit(p *disclose.Package) {
	for _, r := range p.Revisions {
		r.Omitted = true
	}
}

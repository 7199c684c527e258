package build

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

// governance returns the policy's own records, for a site that has signatures to check against them. Any other gets none.
func (s *Survey) governance(site *view.Site, a audience.Audience) ([]*view.Record, error) {
	signed := func(p *view.Package) bool {
		return slices.ContainsFunc(p.Records, func(r *view.Record) bool { return r.Signatures != nil })
	}
	if !slices.ContainsFunc(site.Packages, signed) {
		return nil, nil
	}
	screen, policy := &recordScreen{history: s.history, catalogue: s.catalogue, schemas: map[string]*schema.Schema{}}, new(disclose.Package)
	if err := screen.indexRestricted(); err != nil {
		return nil, err
	}
	if err := screen.add(policy, s.Ledger().Chain(record.Governance)); err != nil {
		return nil, err
	}
	if site.Pack != nil && site.Pack.Partial && a.IsOwner() {
		a = s.history.policy.All()[audience.Regulator] // the owner's part of the policy tells of other packages
	}
	return s.catalogue.Governance(policy.Records, a)
}

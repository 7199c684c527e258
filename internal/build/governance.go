package build

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

// site returns the View with all that an audience's root holds.
func (s *Survey) site(a audience.Audience) (*view.Site, disclose.Tally, error) {
	site, tally, err := s.View(a)
	if err == nil {
		err = s.addGovernance(site, &tally, a)
	}
	return site, tally, err
}

// addGovernance adds the policy's own records to a site that has signatures to check against them.
func (s *Survey) addGovernance(site *view.Site, tally *disclose.Tally, a audience.Audience) error {
	signed := func(p *view.Package) bool {
		return slices.ContainsFunc(p.Records, func(r *view.Record) bool { return r.Signatures != nil })
	}
	if !slices.ContainsFunc(site.Packages, signed) {
		return nil
	}
	screen, policy := &recordScreen{history: s.history, catalogue: s.catalogue, schemas: map[string]*schema.Schema{}}, new(disclose.Package)
	if err := screen.indexRestricted(); err != nil {
		return err
	}
	if err := screen.add(policy, s.Ledger().Chain(record.Governance)); err != nil {
		return err
	}
	if s.partial && a.IsOwner() {
		a = s.history.policy.All()[audience.Regulator] // the owner's part of the policy tells of other packages
	}
	records, err := s.catalogue.Governance(policy.Records, a)
	for _, r := range records {
		tally.Redactions += len(r.Redactions)
	}
	site.Governance = &view.Package{Records: records, Heads: s.Ledger().Chain(record.Governance).Heads()}
	return err
}

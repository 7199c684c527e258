package build

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/exposure"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/ledger/store"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Opened says what each audience would newly see of a ledger's releases, were proofleaf.yaml the policy in force.
// The caller holds the ledger's lock.
func (s *Survey) Opened(l *ledger.Ledger) (opened authority.Differences, err error) {
	today := &s.Workspace.Policy
	audiences := slices.DeleteFunc(today.All(), audience.Audience.IsOwner)
	before, err1 := s.releasesUnder(l, &l.Policy().Disclosure, audiences)
	after, err2 := s.releasesUnder(l, today, audiences)
	if err := cmp.Or(err1, err2); err != nil {
		return nil, err
	}
	for i, a := range audiences {
		news, err := exposure.Between(before[i], after[i])
		if err != nil {
			return nil, err
		}
		for _, p := range news {
			opened = append(opened, authority.Difference{Widens: true, Text: fmt.Sprintf("%s would see, in releases of %s: %s", a.Name, p.Name, gains(p))})
		}
	}
	return opened, nil
}

// releasesUnder returns the releases as each audience would see them under a policy. One that it lacks sees nothing.
func (s *Survey) releasesUnder(l *ledger.Ledger, policy *audience.Policy, audiences []audience.Audience) ([]*view.Site, error) {
	h := &history{ledger: l, store: store.At(s.Workspace.Dir), chains: map[*disclose.Package]*ledger.Chain{}}
	if err := h.addReleases(policy, s.Tree); err != nil {
		return nil, err
	}
	catalogue := disclose.New(policy, slices.DeleteFunc(h.packages, isEmpty))
	var sites []*view.Site
	for _, a := range audiences {
		site := new(view.Site)
		if a, known := policy.Find(a.Name); known {
			var err error
			if site, _, err = catalogue.View(view.Site{}, a, ""); err != nil {
				return nil, err
			}
		}
		sites = append(sites, site)
	}
	return sites, nil
}

func gains(p exposure.Package) string {
	var all []string
	if p.New {
		all = append(all, "the package itself")
	}
	for _, g := range p.Gains {
		if !slices.Contains(all, g.Subject) {
			all = append(all, g.Subject)
		}
	}
	return strings.Join(all, ", ")
}

package build

import (
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// pasts tells stored revisions what has become of the patterns and the files of their time.
type pasts struct {
	policies []*record.Policy
	dropped  []*audience.Policy // for each policy, the patterns of it and of later ones that today's lacks
	files    map[string]bool    // in lower case, since a sealed tree does not keep the case of all names
}

func newPasts(l *ledger.Ledger, today *audience.Policy, tree *load.Tree) *pasts {
	p := &pasts{policies: l.Policies, dropped: make([]*audience.Policy, len(l.Policies)), files: map[string]bool{}}
	var dropped audience.Policy
	for i, policy := range slices.Backward(l.Policies) {
		addDropped(&dropped, &policy.Disclosure, today)
		p.dropped[i] = &audience.Policy{Rules: dropped.Rules, Audiences: dropped.Audiences}
	}
	for _, name := range tree.Paths {
		p.files[strings.ToLower(name)] = true
	}
	return p
}

func addDropped(dropped, then, today *audience.Policy) {
	for _, rule := range then.Rules {
		if !slices.ContainsFunc(today.Rules, rule.Equal) && !slices.ContainsFunc(dropped.Rules, rule.Equal) {
			dropped.Rules = append(dropped.Rules, rule)
		}
	}
	for _, a := range then.Audiences {
		if now, _ := today.Find(a.Name); !slices.Equal(now.Withhold.Packages, a.Withhold.Packages) {
			dropped.Audiences = append(dropped.Audiences, a)
		}
	}
}

func (p *pasts) present(file string) bool { return p.files[strings.ToLower(file)] }

func (p *pasts) index(policy seal.Digest) int {
	return max(0, slices.IndexFunc(p.policies, func(known *record.Policy) bool { return known.Digest() == policy }))
}

// at returns the past of a revision that was stored at a path under a policy. An unknown policy counts as the first.
func (p *pasts) at(path string, policy seal.Digest) *disclose.Past {
	i := p.index(policy)
	return &disclose.Past{Places: []disclose.Place{{Path: path, Policy: &p.policies[i].Disclosure}}, Dropped: p.dropped[i], Present: p.present}
}

func (p *pasts) of(c *ledger.Chain, release *ledger.Release) *disclose.Past {
	past := p.at(c.ProposalOf(release.Publications[0]).Path, release.Policy)
	for _, edition := range release.Publications[1:] {
		if path := c.ProposalOf(edition).Path; path != past.Places[len(past.Places)-1].Path {
			past.Places = append(past.Places, p.at(path, edition.Policy).Places...)
		}
	}
	return past
}

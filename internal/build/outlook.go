package build

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/diff"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/exposure"
	"github.com/proofleaf/proofleaf/internal/view"
)

// An Outlook is what would follow if a working tree and its policy were released.
type Outlook struct {
	Audiences []Exposure // all but the owner
	Policy    authority.Differences
	Changes   *diff.Report
	Sensitive map[string]bool // paths of changed packages that hold or held something like a secret, waived or not
}

// An Exposure is what one audience would newly see.
type Exposure struct {
	Audience string
	News     []exposure.Package
}

// HasLastRelease reports whether the workspace itself knows what its audiences were last given.
func (s *Survey) HasLastRelease() bool {
	return s.Ledger() != nil && (s.Ledger().Policy().Publish == authority.Released || !s.Workspace.PublishesWorkingTree())
}

// Outlook compares the working tree with what base publishes, which may be s itself.
func (s *Survey) Outlook(base *Survey) (o *Outlook, err error) {
	switch {
	case base.Workspace.Preview && !s.Workspace.Preview:
		base = base.emptied() // a folder that was no workspace had no readers
	case base.Ledger() == nil && s.Ledger() == nil && !s.Workspace.PublishesWorkingTree():
		base = base.released() // neither publishes anything yet, so drafts are all there is to compare
	}
	next := s.released()
	o = &Outlook{Policy: authority.Between(base.rulesInForce(), s.Workspace.Rules())}
	if o.Changes, err = diff.Compare(base.published(), next.published()); err != nil {
		return nil, err
	}
	for _, a := range slices.DeleteFunc(next.history.policy.All(), audience.Audience.IsOwner) {
		news, err := next.news(base, a)
		if err != nil {
			return nil, err
		}
		o.Audiences = append(o.Audiences, Exposure{a.Name, news})
	}
	o.Sensitive = map[string]bool{}
	for _, p := range o.Changes.Packages {
		o.Sensitive[p.Path] = base.holdsSecret(p.Path) || s.holdsSecret(p.Path)
	}
	return o, nil
}

func (s *Survey) rulesInForce() *authority.Rules {
	if s.Ledger() != nil {
		return &s.Ledger().Policy().Rules
	}
	return s.Workspace.Rules()
}

// released returns the survey as it would be with every draft published, under the policy of proofleaf.yaml.
func (s *Survey) released() *Survey {
	next, h := *s, *s.history
	next.history, h.policy, h.packages = &h, &s.Workspace.Policy, nil
	for _, p := range s.history.packages {
		copied := *p
		copied.Revisions = nil
		for _, r := range p.Revisions {
			published := *r
			published.OwnerOnly = false
			copied.Revisions = append(copied.Revisions, &published)
		}
		h.packages = append(h.packages, &copied)
	}
	next.catalogue = disclose.New(h.policy, h.packages)
	return &next
}

// emptied returns the survey with no packages.
func (s *Survey) emptied() *Survey {
	empty := *s
	empty.history, empty.catalogue = &history{policy: s.history.policy}, disclose.New(s.history.policy, nil)
	return &empty
}

// published returns the newest revision of each package that is not for the owner alone.
func (s *Survey) published() diff.Side {
	side := diff.Side{Packages: map[string]*document.Document{}}
	for _, p := range s.history.packages {
		for _, r := range slices.Backward(p.Revisions) {
			if side.Bound = append(side.Bound, r.Document); !r.OwnerOnly && !r.Omitted {
				side.Packages[p.Path] = r.Document
			}
		}
	}
	return side
}

func (s *Survey) news(base *Survey, a audience.Audience) ([]exposure.Package, error) {
	after, _, err := s.View(a)
	if err != nil {
		return nil, err
	}
	before := &view.Site{Title: after.Title, Description: after.Description}
	if was, known := base.history.policy.Find(a.Name); known {
		if before, _, err = base.View(was); err != nil {
			return nil, err
		}
	}
	return exposure.Between(before, after)
}

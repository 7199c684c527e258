package build

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/ledger/store"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/parallel"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// history is what there is to disclose, and under which policy.
type history struct {
	policy       *audience.Policy
	policyDigest seal.Digest
	packages     []*disclose.Package

	ledger *ledger.Ledger // nil where no policy is recorded
	store  *store.Store
	chains map[*disclose.Package]*ledger.Chain
	pasts  *pasts
	due    []string // paths of the drafts that count as published, in a forecast
}

// Ledger returns the workspace's ledger as the survey found it, or nil if no policy is recorded.
func (s *Survey) Ledger() *ledger.Ledger { return s.history.ledger }

// A replay is the workspace's ledger, which no command can change until it is unlocked.
type replay struct {
	store  *store.Store
	ledger *ledger.Ledger // nil where none is read
	found  finding.List
	unlock func()
}

// replay starts to read the ledger, which needs nothing of the working tree. Its result waits for the end.
func (s *Survey) replay() func() replay {
	w := s.Workspace
	result := sync.OnceValue(func() replay {
		r := replay{store: store.At(w.Dir), unlock: func() {}}
		if !w.Preview && !w.Settings.Rehearsal {
			r.unlock = r.store.Share()
			r.ledger, r.found = r.store.Replay()
		}
		return r
	})
	go result()
	return result
}

func (s *Survey) readHistory(r replay) (*history, error) {
	w := s.Workspace
	h := &history{policy: &w.Policy, store: r.store, chains: map[*disclose.Package]*ledger.Chain{}}
	if r.found.Failed() {
		return nil, w.Locate(r.found).Err()
	}
	if r.ledger != nil && r.ledger.Policy() != nil {
		h.ledger = r.ledger
		if err := s.readLedger(h, s.Tree); err != nil {
			return nil, s.locate(err)
		}
		return h, s.locate(h.addRecords())
	}
	s.addDrafts(h, w.PublishesWorkingTree())
	// The policy names hidden things, so its digest is salted like any other.
	policy, err := seal.NewValue(h.policy)
	if err == nil {
		h.policyDigest = seal.Seal(seal.NewFields(seal.Field{Key: "policy", Node: policy}), w.Salt)
	}
	return h, err
}

func (s *Survey) locate(err error) error {
	if failure, ok := errors.AsType[*finding.Failure](err); ok {
		return s.Workspace.Locate(failure.Findings).Err()
	}
	return err
}

const pending = "run proofleaf policy, and have the change approved"

// readLedger gives outside audiences what was released, under the recorded policy as far as today's does not narrow it.
// files is the whole working tree, of which the survey may hold a part.
func (s *Survey) readLedger(h *history, files *load.Tree) error {
	recorded, today := h.ledger.Policy(), s.Workspace.Rules()
	h.policyDigest = recorded.Digest()
	if class := s.options.Confidentiality; class != "" && class.Readers() < recorded.Disclosure.Confidentiality.Readers() {
		return errors.New("--confidentiality cannot show more than the recorded policy; set it under defaults in proofleaf.yaml, " + pending)
	}
	for _, d := range authority.Between(&recorded.Rules, today) {
		switch {
		case d.Widens && d.Audience:
			s.general.Add(finding.Policy, s.Workspace.Source.Position("/audiences"), "this is not approved: "+d.Text, pending)
		case d.Widens:
			s.general.Add(finding.PolicyPending, s.Workspace.Source.At, "this has no effect yet: "+d.Text, pending)
		}
	}
	if err := h.addReleases(&s.Workspace.Policy, files); err != nil {
		return err
	}
	limits := limits{}
	limits.observe(&recorded.Disclosure, slices.DeleteFunc(slices.Clone(h.packages), isEmpty))
	s.addDrafts(h, recorded.Publish == authority.WorkingTree && s.Workspace.PublishesWorkingTree())
	// A history with nothing left to show would hide the packages within it, as a package that cannot be read does.
	h.packages = slices.DeleteFunc(h.packages, func(p *disclose.Package) bool { return isEmpty(p) && s.Tree.Find(p.Path) == nil })
	limits.observe(&recorded.Disclosure, h.packages)
	limits.observe(&today.Disclosure, h.packages)
	h.policy = limits.enforce(stricter(&recorded.Disclosure, &s.Workspace.Policy), h.packages)
	h.markDisabled()
	return nil
}

func isEmpty(p *disclose.Package) bool { return len(p.Revisions) == 0 }

func (h *history) addReleases(today *audience.Policy, files *load.Tree) error {
	h.pasts = newPasts(h.ledger, today, files)
	chains := h.ledger.Packages()
	failures := make([]error, len(chains))
	h.packages = make([]*disclose.Package, len(chains))
	parallel.Each(len(chains), func(i int) { h.packages[i], failures[i] = h.releasesOf(chains[i]) })
	if err := cmp.Or(failures...); err != nil {
		return err
	}
	for i, p := range h.packages {
		h.chains[p] = chains[i]
	}
	err := h.addFrozen()
	for _, p := range h.packages {
		p.Gone = files.Find(p.Path) == nil
	}
	return err
}

func (h *history) releasesOf(c *ledger.Chain) (*disclose.Package, error) {
	p := &disclose.Package{Path: c.Path, Heads: c.Heads()}
	for _, release := range slices.Backward(c.Releases) {
		if err := h.addRelease(p, c, release); err != nil {
			return nil, err
		}
	}
	// A move, like any other change, has effect once it is published.
	if latest := c.Now().Latest(); latest != nil && !slices.Contains(h.due, c.Path) {
		p.Path, p.Collection = c.ProposalOf(latest.Edition()).Path, c.ProposalOf(latest.Edition()).Collection
	}
	return p, nil
}

func (h *history) addRelease(p *disclose.Package, c *ledger.Chain, release *ledger.Release) (err error) {
	if c.Now().Disposition(release.Revision) != nil {
		return nil
	}
	r := &disclose.Revision{Version: release.Version, State: view.State(c.Now().State(release)), ReleasedAt: release.At, Past: h.pasts.of(c, release)}
	if r.Document, err = h.store.Revision(release.Revision); err != nil {
		return err
	}
	p.Revisions = append(p.Revisions, r)
	r.Documentation, err = h.store.Documentation(h.ledger, release.Edition())
	return err
}

// addFrozen adds what releases bind or lie within. No site shows it, but its settings still hold for them.
func (h *history) addFrozen() error {
	byPath, held := h.byPath(), map[record.Frozen]bool{}
	for path, p := range byPath {
		for _, r := range p.Revisions {
			held[record.Frozen{Path: path, Revision: r.Document.Digest()}] = true
		}
	}
	for _, c := range h.ledger.Packages() {
		for _, frozen := range c.Now().Frozen() {
			if held[frozen] {
				continue
			}
			held[frozen] = true
			p := h.at(byPath, frozen.Path)
			d, err := h.store.Revision(frozen.Revision)
			if err != nil {
				return err
			}
			p.Revisions = append(p.Revisions, &disclose.Revision{Document: d, Omitted: true, Past: h.pasts.at(frozen.Path, c.Records[0].Head().Policy)})
		}
	}
	return nil
}

func (h *history) byPath() map[string]*disclose.Package {
	byPath := map[string]*disclose.Package{}
	for _, p := range h.packages {
		if byPath[p.Path] == nil || h.chains[p] != nil && h.chains[p].Path == p.Path && len(p.Revisions) > 0 {
			byPath[p.Path] = p
		}
	}
	return byPath
}

func (h *history) at(byPath map[string]*disclose.Package, path string) *disclose.Package {
	if byPath[path] == nil {
		byPath[path] = &disclose.Package{Path: path}
		h.packages = append(h.packages, byPath[path])
	}
	return byPath[path]
}

// addDrafts puts each package of the working tree before its releases, unless it is the same as the latest.
func (s *Survey) addDrafts(h *history, published bool) {
	state := view.Draft
	if published && !s.Workspace.Preview {
		state = view.Unreleased
	}
	byPath := h.byPath()
	for _, source := range s.Tree.Packages {
		p, published := h.at(byPath, source.Path), published || slices.Contains(h.due, source.Path)
		p.Findings, p.Remains = source.Findings, remainsOf(source)
		if c := h.chains[p]; published || c == nil || c.Now().Latest() == nil {
			p.Collection = source.Collection
		}
		if source.Document != nil && !h.isReleased(p, source) {
			p.Revisions = slices.Insert(p.Revisions, 0, &disclose.Revision{Document: source.Document, Documentation: source.Documentation, State: state, OwnerOnly: !published})
		}
	}
}

func (h *history) isReleased(p *disclose.Package, source *load.Package) bool {
	if len(p.Revisions) == 0 || p.Revisions[0].Version == "" {
		return false
	}
	c := h.chains[p]
	proposal := c.ProposalOf(c.Release(p.Revisions[0].Version).Edition())
	return proposal.Revision == source.Document.Digest() && proposal.Documentation == document.DigestOf(source.Documentation)
}

// omit keeps a draft with errors out of every site. Its releases stay, unless one of them may be what gives something away.
func (h *history) omit(p *disclose.Package) {
	echoes := p.Findings.Has(finding.Echo)
	for _, r := range p.Revisions {
		r.Omitted = r.Omitted || r.Version == "" || echoes
	}
}

// remainsOf returns what could be read of a package, if it could not be sealed.
func remainsOf(p *load.Package) *disclose.Remains {
	if p.Document != nil {
		return nil
	}
	m := &disclose.Remains{Main: p.Main, Schema: p.Schema, Value: p.Value, Files: map[string][]byte{}, Hidden: p.SeemsHidden()}
	for _, f := range p.Files {
		m.Files[f.Path] = f.Content
	}
	return m
}

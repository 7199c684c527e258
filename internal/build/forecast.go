package build

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/ledger/store"
	"github.com/proofleaf/proofleaf/internal/load"
)

// Forecast returns the echoes that a build would find if some packages were published beside all that a ledger has
// released. A release cannot be reworded, so they must be found first. Of the other drafts, only the dependencies count.
// The caller holds the ledger's lock.
func (s *Survey) Forecast(l *ledger.Ledger, due, dependencies []*load.Package) (finding.List, error) {
	w := *s.Workspace
	w.Settings.Rehearsal = false
	h := &history{ledger: l, store: store.At(w.Dir), chains: map[*disclose.Package]*ledger.Chain{}}
	next := &Survey{Workspace: &w, Tree: &load.Tree{}, history: h}
	for _, p := range s.Tree.Packages {
		if slices.Contains(due, p) {
			h.due = append(h.due, p.Path)
		} else if !slices.Contains(dependencies, p) {
			continue
		}
		draft := *p
		draft.Findings = nil
		next.Tree.Packages = append(next.Tree.Packages, &draft)
	}
	if err := next.readLedger(h, s.Tree); err != nil {
		return nil, err
	}
	next.general, next.overrides, next.catalogue = nil, s.overrides, disclose.New(h.policy, h.packages)
	err := next.checkEchoes()
	for _, p := range h.packages {
		next.general.Join(p.Findings)
	}
	return w.Waive(next.general).Sorted(), err
}

package store

import (
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// Replay reads the records and returns their state, or what is wrong with them. The caller holds a lock.
func (s *Store) Replay() (*ledger.Ledger, finding.List) {
	records, found := s.Records()
	if found.Failed() {
		return nil, found
	}
	return ledger.Replay(records)
}

// Documentation returns the record of the prose that a release or an edition published, or nil if it has none.
// It fails unless the record holds the very prose that was approved.
func (s *Store) Documentation(l *ledger.Ledger, p *record.Publication) (*document.Document, error) {
	r, ok := l.Find(p.Documentation).(*record.Documentation)
	if !ok {
		return nil, nil
	}
	approved, err := s.Revision(r.Proposed)
	if err != nil {
		return nil, err
	}
	if !seal.Same(record.Prose(approved.Root), record.Prose(r.Tree)) {
		var found finding.List
		found.Add(finding.LedgerAuthority, finding.Top(r.File), "this prose is not what was approved", "restore the ledger from git")
		return nil, found.Err()
	}
	return s.Document(r.Tree)
}

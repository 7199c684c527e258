package lifecycle

import (
	"fmt"
	"slices"

	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// An Origin says where a package that has no history comes from.
type Origin struct {
	MovedFrom string // the path of the history that it continues
	New       bool   // it continues none, although it has the name of a package that is gone
}

// continued returns the chain of a package whose files are gone from one path, and stand at the target's.
func (s *Session) continued(t Target, from string) (*ledger.Chain, error) {
	all, err := s.Targets()
	if err != nil {
		return nil, err
	}
	old, err := s.resolve(slices.DeleteFunc(all, func(t Target) bool { return t.Source != nil }), from)
	switch {
	case err != nil:
		return nil, fmt.Errorf("--moved-from names no package that the ledger has and the working tree lacks: %w", err)
	case len(t.Proposals()) > 0:
		return nil, fmt.Errorf("%s has a history of its own", t.Path)
	}
	return old.Chain, nil
}

// namesake returns the released package that is gone, and whose kind and name one with no history has. Targets has been called.
func (r *Reader) namesake(t Target) (old Target, found bool) {
	if len(t.Proposals()) > 0 || t.Source == nil || t.Source.Document == nil {
		return old, false
	}
	for _, old := range r.gone {
		latest := old.Now().Latest()
		if old.Path == t.Path || old.ProposalOf(&latest.Publication).PackageName != t.Name() {
			continue
		}
		if d, err := r.Store.Revision(latest.Revision); err != nil || d.Schema.Name == t.Source.Document.Schema.Name {
			return old, true
		}
	}
	return old, false
}

func moveCommand(t, old Target) string {
	return t.Command("propose", "--moved-from", ledger.Quote(old.Path))
}

// declare stops a package that may have moved, unless it is said to be new. The old history records either.
func (s *Session) declare(t Target, isNew bool) error {
	old, found := s.namesake(t)
	if !found {
		return nil
	}
	if !isNew {
		return s.Refuse(old, &record.Proposal{}, &stop.Stop{Reason: stop.HumanDecisionRequired, Disposition: stop.HumanDecision, Packet: t.Source.Document.Digest().String(),
			Summary: "the files of a released package are gone, and one with no history has its name", FailedCondition: "a package is declared either moved or new",
			Unblock: fmt.Sprintf("if it moved, run `%s`; if it is another package, run `%s`", moveCommand(t, old), t.Command("propose", "--new"))})
	}
	note := &record.Annotation{Text: "Another package has taken this name. It was declared new, and does not continue this history."}
	for _, stopped := range old.OpenStops() {
		if stopped.Command == s.Command {
			note.Answers = append(note.Answers, stopped.Digest())
		}
	}
	return s.Append(old, note)
}

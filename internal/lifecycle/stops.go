package lifecycle

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// A Refusal is a stop on its way to being recorded.
type Refusal struct {
	target Target
	record *record.Stop
}

func (r *Refusal) Error() string { return r.record.Error() }
func (r *Refusal) Unwrap() error { return &r.record.Stop }

// Refuse returns the error by which a verb stops, or nil if stopped is nil. request is the record that was asked for.
func (s *Session) Refuse(t Target, request record.Record, stopped *stop.Stop) error {
	if stopped == nil {
		return nil
	}
	r := &record.Stop{Stop: *stopped, Command: s.Command, Awaits: stopped.AnsweredBy, Path: t.Path}
	if r.Revision = request.Head().Revision; r.Revision == (seal.Digest{}) {
		r.Revision = t.newest()
	}
	if b, ok := request.(*record.Binding); ok {
		r.Environment = b.Environment
	}
	if r.Packet == "" && r.Revision != (seal.Digest{}) {
		r.Packet = r.Revision.String()
	} else if r.Packet == "" {
		r.Packet = s.rulesDigest().String()
	}
	return &Refusal{t, r}
}

// recordStop drops what the command had staged, and writes the stop unless the same one is the chain's last word.
func (s *Session) recordStop(refusal *Refusal) error {
	staged := len(s.Records) > 0
	s.Records, s.objects, s.after = nil, nil, nil
	if staged {
		if err := s.replay(); err != nil {
			return err
		}
	}
	if s.Ledger.Policy() == nil {
		return refusal // there is no ledger to hold it
	}
	c, r := s.Ledger.Chain(refusal.target.ID), refusal.record
	if s.draft(c, r); r.Actor == "" {
		r.Key = &r.Signer
	}
	if len(c.Records) > 0 && repeats(r, c.Records[len(c.Records)-1]) {
		return refusal
	}
	if err := cmp.Or(s.stage(r), s.commit()); err != nil {
		return fmt.Errorf("the command stopped (%s), and the stop could not be recorded: %w", refusal.Error(), err)
	}
	return refusal
}

func repeats(r *record.Stop, last record.Record) bool {
	before, ok := last.(*record.Stop)
	return ok && before.Signer == r.Signer && before.Command == r.Command && before.Packet == r.Packet && before.Summary == r.Summary &&
		before.Unblock == r.Unblock && before.Decision == r.Decision && slices.Equal(before.Evidence, r.Evidence)
}

// answers reports whether a new record is what an open stop waited for, or is the same request going through.
func (s *Session) answers(t Target, r record.Record, stopped *record.Stop) bool {
	same := r.Head().Revision == stopped.Revision
	switch r := r.(type) {
	case *record.Attestation, *record.Documentation, *record.Annotation:
		return false
	case *record.Proposal:
		return stopped.Awaits == "proposal" || stopped.Command == s.Command
	case *record.Release:
		return stopped.Command == s.Command || stopped.Command == "approve" // what was left of earlier proposals is over
	case *record.Approval:
		covers := stopped.Environment == "" || len(r.Environments) == 0 || slices.Contains(r.Environments, stopped.Environment) || r.Decision == record.Rejected
		accepts := slices.ContainsFunc(r.Accepts, func(d seal.Digest) bool { return slices.Contains(stopped.Evidence, d.String()) })
		return accepts || same && covers && (stopped.Awaits == "approval" && s.decisive(t, r, stopped.Environment) || stopped.Command == s.Command)
	case *record.Evidence:
		return same && stopped.Awaits == "evaluation" || same && stopped.Command == s.Command && stopped.Awaits == ""
	case *record.Binding:
		return stopped.Command == s.Command && stopped.Environment == r.Environment
	case *record.Hold:
		return r.Action == record.Lift && stopped.Awaits == "hold" || stopped.Command == s.Command
	case *record.Pack:
		return len(r.Revealed) > 0
	case *record.Policy:
		return r.Status == record.Enacted
	}
	return stopped.Command == s.Command
}

// decisive reports whether a decision leaves no approval outstanding for an environment or, without one, for a release.
func (s *Session) decisive(t Target, a *record.Approval, environment string) bool {
	proposal, ok := s.Ledger.Find(a.Proposal).(*record.Proposal)
	if !ok || a.Decision == record.Rejected {
		return true
	}
	approvals, _ := t.Now().Decisions(proposal, s.Rules())
	needed := s.Rules().ApprovalsNeeded
	for _, release := range t.Releases {
		if release.Proposal == a.Proposal && environment != "" {
			approvals, _ = t.Now().Standing(release, s.Rules())
			approvals, needed = ledger.Covering(approvals, environment), release.ApprovalsNeeded
		}
	}
	return len(ledger.Actors(append(approvals, a))) >= needed
}

// conflict turns branches that contradict each other into a stop. It cannot be recorded, since the ledger has no state.
func conflict(found finding.List) error {
	if f := found[0]; f.Rule == finding.LedgerConflict.ID {
		return &stop.Stop{Reason: stop.HumanDecisionRequired, Disposition: stop.HumanDecision, Packet: f.File, Summary: f.File + ": " + f.Message,
			FailedCondition: "a version has one digest, and a policy one successor", Unblock: "decide which stands; " + f.Fix}
	}
	return found.Err()
}

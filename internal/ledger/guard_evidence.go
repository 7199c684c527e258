package ledger

import (
	"fmt"
	"slices"
	"time"

	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// Untested returns the stop for the first declared suite whose newest result does not count, or nil.
func (p Past) Untested(proposal *record.Proposal, approvals []*record.Approval) *stop.Stop {
	results := p.Results(proposal.Revision)
	for _, suite := range proposal.Suites {
		var s *stop.Stop
		if i := slices.IndexFunc(results, func(e *record.Evidence) bool { return e.Suite == suite }); i >= 0 {
			s = p.discounted(results[i], approvals)
		} else {
			s = p.missing(proposal, suite)
		}
		if s != nil {
			s.Decision, s.Suite = decision(approvals), suite
			return s
		}
	}
	return nil
}

func (p Past) evaluate(suite string) string {
	return fmt.Sprintf("run `%s`", p.Command("evaluate", "--suite", Quote(suite)))
}

func (p Past) missing(proposal *record.Proposal, suite string) *stop.Stop {
	s := &stop.Stop{Reason: stop.UnverifiedAssumption, Disposition: stop.Retryable, AnsweredBy: "evaluation", Unblock: p.evaluate(suite),
		Summary: "a declared suite has no result for this digest", FailedCondition: "each declared suite has a result for this very digest"}
	other := last(p, p.Records, func(r record.Record) bool {
		e, ok := r.(*record.Evidence)
		return ok && e.Suite == suite && e.Revision != proposal.Revision
	})
	if other != nil {
		s.Reason, s.Summary, s.Evidence = stop.StalePacket, "a declared suite has a result only for another digest", References(other)
	}
	return s
}

// discounted returns why a result does not count, or nil.
func (p Past) discounted(e *record.Evidence, approvals []*record.Approval) *stop.Stop {
	s := stop.Stop{Disposition: stop.Retryable, AnsweredBy: "evaluation"}
	switch {
	case e.Verdict != record.Pass:
		s.Reason, s.Disposition = stop.HumanDecisionRequired, stop.HumanDecision
		s.Summary, s.FailedCondition = "a suite failed on this digest", "the newest result of each suite passes"
		s.Unblock = "mend the package and propose it again, or " + p.evaluate(e.Suite)
	case p.Lapsed(e):
		s.Reason, s.Unblock = stop.MissingAuthority, p.evaluate(e.Suite)
		s.Summary, s.FailedCondition = "a suite's result was signed by a key that had lost its right", "the newest result of each suite is a principal's"
	case e.RecordedAt.After(p.moment.AddDate(0, 0, 1)):
		s.Reason, s.Unblock = stop.StalePacket, p.evaluate(e.Suite)
		s.Summary, s.FailedCondition = "a suite's result is dated in the future, at "+e.RecordedAt.Format(time.RFC3339), "the newest result of each suite has a true date"
	case !p.moment.Before(e.ExpiresAt):
		s.Reason, s.Unblock = stop.StalePacket, p.evaluate(e.Suite)
		s.Summary, s.FailedCondition = "a suite's result expired at "+e.ExpiresAt.Format(time.RFC3339), "the newest result of each suite is unexpired"
	case !p.NeedsAcceptance(e) || accepted(e, approvals):
		return nil
	case e.Asserted:
		s.Reason, s.Disposition = stop.UnverifiedAssumption, stop.HumanDecision
		s.Summary, s.FailedCondition = "a result was imported, so that it is for this digest is only asserted", "each result was run against this digest, or an approver has accepted it"
		s.Unblock = fmt.Sprintf("%s with the harness, or have an approver other than %s run `%s`", p.evaluate(e.Suite), e.Actor, p.Command("approve", "--accept-evidence"))
	default:
		s.Reason, s.Disposition = stop.HumanDecisionRequired, stop.HumanDecision
		s.Summary, s.FailedCondition = "a result has an open finding that nobody has accepted", "someone has accepted each open finding"
		s.Unblock = fmt.Sprintf("have an approver other than %s run `%s`", e.Actor, p.Command("approve", "--accept-evidence"))
	}
	s.Evidence = References(e)
	return &s
}

// NeedsAcceptance reports whether a result counts only once an approver has accepted it.
func (p Past) NeedsAcceptance(e *record.Evidence) bool {
	return e.Asserted || slices.ContainsFunc(e.Findings, func(f record.Finding) bool {
		return f.AcceptedBy == "" || !f.ReviewBy.IsZero() && !p.moment.Before(f.ReviewBy)
	})
}

func accepted(e *record.Evidence, approvals []*record.Approval) bool {
	return slices.ContainsFunc(approvals, func(a *record.Approval) bool {
		return slices.Contains(a.Accepts, e.Digest()) && !madeAny(a, []*record.Evidence{e})
	})
}

// unfitForProduction returns the stop for a revision that lacks one of the two kinds of evidence, or nil.
func (p Past) unfitForProduction(release *Release, approvals []*record.Approval) *stop.Stop {
	for _, kind := range []string{record.Functional, record.Adversarial} {
		results := slices.DeleteFunc(p.Results(release.Revision), func(e *record.Evidence) bool { return e.SuiteKind != kind })
		if len(results) == 0 {
			return &stop.Stop{Reason: stop.UnverifiedAssumption, Disposition: stop.Retryable, AnsweredBy: "evaluation", Decision: decision(approvals),
				Summary: fmt.Sprintf("%s has no %s result", release.Version, kind), FailedCondition: "a revision in production has both functional and adversarial evidence",
				Unblock: fmt.Sprintf("declare a suite of the kind %s, and run `%s`", kind, p.Command("evaluate"))}
		}
		for _, e := range results {
			if s := p.discounted(e, approvals); s != nil {
				s.Decision, s.Suite = decision(approvals), e.Suite
				return s
			}
		}
	}
	return nil
}

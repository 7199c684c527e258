package lifecycle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// A Decision is what an approver says.
type Decision struct {
	Reject         bool
	Rationale      string
	Digests        []string // whole or their start; if any is given, only a revision among them is decided
	Environments   []string // none for all
	AcceptEvidence bool
}

func (d Decision) record() *record.Approval {
	a := &record.Approval{Decision: record.Approved, Environments: d.Environments, Rationale: d.Rationale}
	if d.Reject {
		a.Decision = record.Rejected
	}
	return a
}

// Approve decides each package's open proposal or, where there is none or a version is named, a release.
// It returns what the approver is shown.
func (s *Session) Approve(selection Selection, d Decision) (reviews []*Review, err error) {
	err = s.Each(selection, d.record(), func(t Target) error {
		proposal, err := s.toDecide(t)
		if proposal == nil {
			return err
		}
		if decided, err := s.decide(t, proposal, d); !decided {
			return err
		}
		review, err := s.review(t, proposal)
		reviews = append(reviews, review)
		return err
	})
	return reviews, err
}

func (s *Session) toDecide(t Target) (*record.Proposal, error) {
	past := s.Past(t.Chain)
	candidate := past.Candidate()
	// A proposal is abandoned once the files are those of the release again.
	if candidate != nil && t.Version == "" && (t.Differs() || t.Source == nil && t.Named) {
		if me := s.Rules().Holder(s.Key.Public()); !t.Named && slices.Contains(ledger.Actors(past.Authors(candidate)), me.ID) {
			s.Notes = append(s.Notes, t.Path+" is your own proposal, and waits for someone else")
			return nil, nil
		}
		return candidate, nil
	}
	if !t.Named {
		return nil, nil
	}
	if t.Version == "" && t.Differs() {
		return nil, s.Refuse(t, &record.Approval{}, s.unproposed(t, nil))
	}
	release, err := t.release()
	if err != nil {
		return nil, err
	}
	return t.ProposalOf(&release.Publication), nil
}

func (s *Session) decide(t Target, proposal *record.Proposal, d Decision) (decided bool, err error) {
	past, a := s.Past(t.Chain), d.record()
	a.Revision, a.Proposal = proposal.Revision, proposal.Digest()
	if err := s.Judge(t, a); err != nil {
		return false, err
	}
	if err := s.Refuse(t, a, s.misdirected(t, proposal, d)); err != nil {
		return false, err
	}
	for _, e := range past.Results(proposal.Revision) {
		if d.AcceptEvidence && past.NeedsAcceptance(e) && e.Actor != a.Actor {
			a.Accepts = append(a.Accepts, e.Digest())
		}
	}
	approvals, rejections := past.Decisions(proposal, s.Rules())
	if slices.ContainsFunc(append(approvals, rejections...), func(b *record.Approval) bool { return sameDecision(a, b) }) {
		return false, s.pass(t, "already has that decision from %s", a.Actor)
	}
	return true, s.Append(t, a)
}

func sameDecision(a, b *record.Approval) bool {
	return a.Actor == b.Actor && a.Proposal == b.Proposal && a.Decision == b.Decision && slices.Equal(a.Environments, b.Environments) &&
		slices.Equal(a.Accepts, b.Accepts) && a.Rationale == b.Rationale
}

// misdirected stops an approver who may have looked at something other than the proposal.
func (s *Session) misdirected(t Target, proposal *record.Proposal, d Decision) *stop.Stop {
	stated := slices.ContainsFunc(d.Digests, func(digest string) bool { return strings.HasPrefix(proposal.Revision.String(), digest) })
	switch {
	case len(d.Digests) > 0 && !stated:
		return &stop.Stop{Reason: stop.StalePacket, Disposition: stop.HumanDecision, Evidence: ledger.References(proposal),
			Summary:         fmt.Sprintf("the proposal is of %s, which is not the digest that was stated", record.Short(proposal.Revision)),
			FailedCondition: "the decision is for the digest that its maker reviewed",
			Unblock:         fmt.Sprintf("review the proposal with `%s`", t.Command("approve", "--dry-run"))}
	case !stated && proposal == t.Now().Candidate() && !t.Is(proposal):
		return s.unproposed(t, proposal)
	}
	return nil
}

// unproposed is the stop for files that are not what was last proposed.
func (r *Reader) unproposed(t Target, proposal *record.Proposal) *stop.Stop {
	stopped := &stop.Stop{Reason: stop.MissingAuthority, Disposition: stop.HumanDecision, AnsweredBy: "proposal",
		Summary: "nobody has proposed the package as it stands", FailedCondition: "the package's files are what was proposed",
		Unblock: fmt.Sprintf("have %s run `%s`, and have that approved", ledger.Anyone(r.Rules().Who(ledger.Rights(&record.Proposal{})...)), t.Command("propose"))}
	if t.Source != nil && t.Source.Document != nil {
		stopped.Packet = t.Source.Document.Digest().String()
	}
	if proposal != nil {
		stopped.Reason, stopped.Summary, stopped.Evidence = stop.StalePacket, "the package has changed since it was proposed", ledger.References(proposal)
		if approvals, _ := t.Now().Decisions(proposal, r.Rules()); len(approvals) > 0 {
			stopped.Summary, stopped.Decision = "the package has changed since it was approved", approvals[len(approvals)-1].Digest().String()
		}
	}
	return stopped
}

package lifecycle

import (
	"errors"
	"fmt"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/check"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// PolicyChanges returns how proofleaf.yaml differs from the recorded policy, or from nothing.
func (r *Reader) PolicyChanges() authority.Differences {
	old := &authority.Rules{}
	if p := r.Ledger.Policy(); p != nil {
		old = &p.Rules
	}
	return authority.Between(old, r.Workspace.Rules())
}

// ReviewPolicy returns the changes to the recorded policy, and then what they would open of past releases.
func (r *Reader) ReviewPolicy() (authority.Differences, error) {
	changes := r.PolicyChanges()
	if r.Ledger.Policy() == nil || !changes.Widen() {
		return changes, nil
	}
	survey, err := r.Survey()
	if err != nil {
		return nil, err
	}
	opened, err := survey.Opened(r.Ledger)
	return append(changes, opened...), err
}

// Policy takes the next step to put proofleaf.yaml in force. The first policy, and one that only narrows, needs no approval.
func (s *Session) Policy(rationale string) error {
	t, current, rules := s.Governance(), s.Ledger.Policy(), s.Workspace.Rules()
	if current != nil {
		if err := s.Authorise(t, &record.Policy{}); err != nil {
			return err
		}
	}
	if err := s.checkRules(); err != nil {
		return err
	}
	next, changes := &record.Policy{Rules: *rules, Status: record.Proposed, Rationale: rationale}, s.PolicyChanges()
	switch {
	case len(changes) == 0:
		s.Notes = append(s.Notes, "proofleaf.yaml is the policy in force")
		return nil
	case current == nil:
		s.Notes = append(s.Notes, fmt.Sprintf("It names %s. From now on a release, or a wider policy, needs %s",
			finding.Plural(len(rules.Principals), "principal"), finding.Plural(rules.ApprovalsNeeded, "approval")))
		return s.enact(next)
	case !changes.Widen():
		return s.enact(next)
	}
	if proposal := t.Now().PolicyProposal(current, rules); proposal != nil {
		return s.enactProposal(proposal)
	}
	return s.Append(t, next)
}

func (s *Session) checkRules() error {
	found := s.Workspace.Waive(check.Content(nil, s.Workspace.Source, nil))
	if err := s.Workspace.Rules().Check(); err != nil {
		found.Add(finding.Policy, s.Workspace.Source.Position("/principals"), err.Error(),
			"list under principals an administrator and as many approvers as a release needs, each with an id, a key of their own and rights")
	}
	return found.Err()
}

func (s *Session) enact(p *record.Policy) error {
	p.Status, p.Heads = record.Enacted, s.Ledger.Heads()
	return s.Append(s.Governance(), p)
}

func (s *Session) enactProposal(proposal *record.Policy) error {
	approvals, _ := s.Governance().Now().PolicyDecisions(proposal, &s.Ledger.Policy().Rules)
	return s.enact(&record.Policy{Rules: proposal.Rules, Proposal: proposal.Digest(), Approvals: record.Digests(approvals), Rationale: proposal.Rationale})
}

// ApprovePolicy decides the proposal of what proofleaf.yaml says. The last approval that it needs puts it in force.
func (s *Session) ApprovePolicy(d Decision) error {
	t, current, a := s.Governance(), s.Ledger.Policy(), d.record()
	if current == nil {
		return errors.New("the first policy needs no approval; run proofleaf policy")
	}
	if err := s.Authorise(t, a); err != nil {
		return err
	}
	if len(s.PolicyChanges()) == 0 {
		s.Notes = append(s.Notes, "proofleaf.yaml is the policy in force")
		return nil
	}
	proposal := t.Now().PolicyProposal(current, s.Workspace.Rules())
	if proposal == nil {
		return s.Refuse(t, a, &stop.Stop{Reason: stop.StalePacket, Disposition: stop.HumanDecision, Packet: s.rulesDigest().String(),
			Summary: "nobody has proposed the policy as it stands", FailedCondition: "the settings are what was proposed",
			Unblock: fmt.Sprintf("have %s run `proofleaf policy`", ledger.Anyone(current.Who(authority.Administer)))})
	}
	a.Proposal = proposal.Digest()
	if err := s.Append(t, a); err != nil || t.Now().PolicyReady(proposal, &current.Rules) != nil {
		return err
	}
	return s.enactProposal(proposal)
}

// rulesDigest names what proofleaf.yaml says. That names hidden things, so the digest is salted like any other.
func (r *Reader) rulesDigest() seal.Digest {
	rules, _ := seal.NewValue(r.Workspace.Rules()) // it was read from YAML, so it has a canonical form
	return seal.Seal(seal.NewFields(seal.Field{Key: "policy", Node: rules}), r.Workspace.Salt)
}

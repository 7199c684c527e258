package ledger

import (
	"fmt"
	"slices"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// PolicyProposal returns the newest proposal to follow a policy with the given rules, or nil.
func (p Past) PolicyProposal(after *record.Policy, rules *authority.Rules) *record.Policy {
	return last(p, about[*record.Policy](p, "policy", seal.Digest{}), func(q *record.Policy) bool {
		return q.Status == record.Proposed && q.Policy == after.Digest() && len(authority.Between(&q.Rules, rules)) == 0
	})
}

// PolicyDecisions returns the approvals that stand for a proposed policy, and the rejections.
func (p Past) PolicyDecisions(proposal *record.Policy, rules *authority.Rules) (approvals, rejections []*record.Approval) {
	for _, a := range about[*record.Approval](p, "approval", seal.Digest{}) {
		if a.Proposal == proposal.Digest() && holds(rules, a, Rights(a)...) {
			approvals, rejections = decide(approvals, rejections, a)
		}
	}
	return approvals, rejections
}

// PolicyApprovers returns who could add an approval to those that a proposed policy has.
func PolicyApprovers(proposal *record.Policy, approvals []*record.Approval, rules *authority.Rules) []string {
	done := append(Actors(approvals), proposal.Actor)
	return slices.DeleteFunc(rules.Who(authority.Approve, authority.Administer), func(id string) bool { return slices.Contains(done, id) })
}

func (p Past) judgeGovernance(r record.Record, rules *authority.Rules) *stop.Stop {
	switch r := r.(type) {
	case *record.Stop, *record.Annotation:
		return nil
	case *record.Policy:
		return p.judgePolicy(r, rules)
	case *record.Approval:
		proposal, ok := find[*record.Policy](p, r.Proposal)
		if !ok || proposal.Status != record.Proposed || r.Decision != record.Approved && r.Decision != record.Rejected {
			return malformed("it decides no proposed policy")
		}
		if madeAny(r, []*record.Policy{proposal}) {
			return &stop.Stop{Reason: stop.MissingAuthority, Disposition: stop.HumanDecision, AnsweredBy: "approval", Evidence: References(proposal),
				Summary: r.Actor + " proposed this policy, and so cannot decide on it", FailedCondition: "the approver is not the author",
				Unblock: fmt.Sprintf("have %s run `proofleaf approve --policy`", Anyone(PolicyApprovers(proposal, nil, rules)))}
		}
		return nil
	}
	return malformed("a package's record stands in the policy's history")
}

func (p Past) judgePolicy(r *record.Policy, rules *authority.Rules) *stop.Stop {
	if err := r.Check(); err != nil {
		return malformed(err.Error())
	}
	if r.Proposal == (seal.Digest{}) {
		return unless(r.Status == record.Proposed || r.Status == record.Enacted && !authority.Between(rules, &r.Rules).Widen(),
			"it widens authority or an audience on one person's word")
	}
	proposal, ok := find[*record.Policy](p, r.Proposal)
	if !ok || r.Status != record.Enacted || proposal.Status != record.Proposed || proposal.Policy != r.Policy || len(authority.Between(&proposal.Rules, &r.Rules)) > 0 {
		return malformed("it puts in force something other than what was proposed")
	}
	if s := p.PolicyReady(proposal, rules); s != nil {
		return s
	}
	approvals, _ := p.PolicyDecisions(proposal, rules)
	return unless(names(r.Approvals, approvals), "it does not name the approvals that it rests on")
}

// PolicyReady returns what keeps a proposed policy from being put in force, or nil.
func (p Past) PolicyReady(proposal *record.Policy, rules *authority.Rules) *stop.Stop {
	approvals, rejections := p.PolicyDecisions(proposal, rules)
	if s := p.rejected(rejections); s != nil {
		s.Summary = rejections[len(rejections)-1].Actor + " has rejected this policy"
		s.Unblock = "change proofleaf.yaml and run `proofleaf policy` again, or have them run `proofleaf approve --policy`"
		return s
	}
	if have := len(Actors(approvals)); have < rules.ApprovalsNeeded {
		return &stop.Stop{Reason: stop.MissingAuthority, Disposition: stop.HumanDecision, AnsweredBy: "approval", Decision: decision(approvals), Evidence: References(approvals...),
			Summary:         fmt.Sprintf("the policy has %d of the %s that it needs", have, finding.Plural(rules.ApprovalsNeeded, "approval")),
			FailedCondition: "others have approved a wider policy, under the rules before it",
			Unblock:         fmt.Sprintf("have %s run `proofleaf approve --policy`", Anyone(PolicyApprovers(proposal, approvals, rules)))}
	}
	return nil
}

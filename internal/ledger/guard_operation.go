package ledger

import (
	"fmt"
	"slices"
	"time"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// Standing returns the decisions that stand for a release. Those that it was released on outlast their makers' rights.
func (p Past) Standing(release *Release, rules *authority.Rules) (approvals, rejections []*record.Approval) {
	for _, a := range about[*record.Approval](p, "approval", release.Revision) {
		if a.Proposal == release.Proposal && (slices.Contains(release.Approvals, a.Digest()) || holds(rules, a, authority.Approve)) {
			approvals, rejections = decide(approvals, rejections, a)
		}
	}
	return approvals, rejections
}

// Covering returns those of some approvals whose scope includes an environment.
func Covering(approvals []*record.Approval, environment string) []*record.Approval {
	return slices.DeleteFunc(slices.Clone(approvals), func(a *record.Approval) bool {
		return len(a.Environments) > 0 && !slices.Contains(a.Environments, environment)
	})
}

// Cleared returns what keeps a release from running in an environment, evidence apart, or nil.
func (p Past) Cleared(release *Release, environment string, rules *authority.Rules) *stop.Stop {
	if s := p.Retired(release.Revision); s != nil {
		return s
	}
	approvals, rejections := p.Standing(release, rules)
	if s := p.rejected(rejections); s != nil {
		return s
	}
	covering := Covering(approvals, environment)
	if len(Actors(covering)) >= release.ApprovalsNeeded {
		return nil
	}
	return &stop.Stop{Reason: stop.ScopeConflict, Disposition: stop.HumanDecision, AnsweredBy: "approval", Decision: decision(approvals), Evidence: References(approvals...),
		Summary:         fmt.Sprintf("%s is approved, but not for %s", release.Version, environment),
		FailedCondition: "the scope of enough approvals includes the environment",
		Unblock: fmt.Sprintf("have %s run `%s`", Anyone(p.Approvers(p.ProposalOf(&release.Publication), covering, rules)),
			p.Command("approve", "--version", release.Version, "--env", environment))}
}

func (p Past) judgeBinding(r *record.Binding, rules *authority.Rules) *stop.Stop {
	switch r.Action {
	case record.Disable:
		return nil
	case record.Rollback:
		return p.judgeRollback(r)
	}
	release := p.released(r.Version)
	if r.Action != record.Bind || release == nil || release.Revision != r.Revision {
		return malformed("it binds no release")
	}
	if s := p.Cleared(release, r.Environment, rules); s != nil {
		return s
	}
	approvals, _ := p.Standing(release, rules)
	if s := p.Untested(p.ProposalOf(&release.Publication), approvals); s != nil {
		return s
	}
	production := rules.IsProduction(r.Environment)
	if production {
		if s := p.unfitForProduction(release, approvals); s != nil {
			return s
		}
	}
	return p.judgeTarget(r, release, rules, production)
}

// Fallback returns the highest earlier release that is fit to serve in place of one, or nil.
func (c *Chain) Fallback(release *Release, fit func(*Release) bool) *Release {
	for _, r := range slices.Backward(c.Releases) {
		if r.number.LessThan(release.number) && r.Revision != release.Revision && fit(r) {
			return r
		}
	}
	return nil
}

// NoTarget is the rollback target of a binding whose operator accepts that the only way back is to disable it.
const NoTarget = "none"

func (p Past) judgeTarget(r *record.Binding, release *Release, rules *authority.Rules, production bool) *stop.Stop {
	s := &stop.Stop{Reason: stop.EnvironmentBlocked, Disposition: stop.HumanDecision, FailedCondition: "after the first release, production has a retained and approved rollback target"}
	target := p.released(r.RollbackTo)
	switch {
	case target != nil && target.Revision != release.Revision:
		return p.Cleared(target, r.Environment, rules)
	case r.RollbackTo != "" && r.RollbackTo != NoTarget:
		s.Summary, s.Unblock = "the rollback target is not another release", "name one with --rollback-to"
	case !production || release.Supersedes == "" || r.RollbackTo == NoTarget:
		return nil
	default:
		s.Summary = fmt.Sprintf("no release before %s is retained, in service and approved for %s", release.Version, r.Environment)
		s.Unblock = "have an earlier release approved for it or, if the only way back is to disable the agent, say so with --rollback-to none"
	}
	return s
}

// judgeRollback asks for no fresh evidence: the target was cleared when it was named, and an incident cannot wait.
func (p Past) judgeRollback(r *record.Binding) *stop.Stop {
	current := p.RolledOut(r.Environment, r.Tenant)
	if current == nil || p.released(current.RollbackTo) == nil {
		return &stop.Stop{Reason: stop.EnvironmentBlocked, Disposition: stop.HumanDecision,
			Summary: "nothing that is bound in " + r.Environment + " has a rollback target", FailedCondition: "a rollback target was named when the revision was bound",
			Unblock: p.NoWayBack(r)}
	}
	target := p.released(current.RollbackTo)
	if s := p.Retired(target.Revision); s != nil {
		s.Unblock = p.NoWayBack(r)
		return s
	}
	return unless(r.Version == target.Version && r.Revision == target.Revision && r.Traffic == 100, "it restores something other than the rollback target")
}

// NoWayBack words what is left to do when a rollback is refused.
func (c *Chain) NoWayBack(rollback *record.Binding) string {
	return fmt.Sprintf("run `%s`, or bind another release", c.Disable(rollback, Quote(rollback.Incident)))
}

// Disable words the command that takes the package out of a binding's place.
func (c *Chain) Disable(b *record.Binding, incident string) string {
	arguments := []string{"--env", b.Environment, "--incident", incident}
	if b.Tenant != "" {
		arguments = append(arguments, "--tenant", Quote(b.Tenant))
	}
	return c.Command("disable", arguments...)
}

// Held returns the stop for disposing of what one of the chain's holds covers.
func (c *Chain) Held(h *record.Hold, summary string) *stop.Stop {
	return &stop.Stop{Reason: stop.HumanDecisionRequired, Disposition: stop.HumanDecision, AnsweredBy: "hold", Evidence: References(h),
		Summary: summary, FailedCondition: "no hold stands",
		Unblock: fmt.Sprintf("once the hold has ended, run `%s`", c.Command("hold", "--lift", "--reference", Quote(h.Reference)))}
}

func (p Past) judgeDisposition(r *record.Disposition, rules *authority.Rules) *stop.Stop {
	if p.Proposed(r.Revision) == nil {
		return malformed("it names no revision of this package")
	}
	for _, h := range p.Holds() {
		if h.Covers(r.Revision) {
			return p.Held(h, "a legal hold covers the revision")
		}
	}
	if user, use := p.inUse(r.Revision); user != nil {
		return Referenced(user, use)
	}
	if until := p.RetainedUntil(r.Revision, rules); p.moment.Before(until) {
		return &stop.Stop{Reason: stop.EnvironmentBlocked, Disposition: stop.Retryable,
			Summary: "the revision must be kept until " + until.Format(time.RFC3339), FailedCondition: "the retention period has ended", Unblock: "run it again after that time"}
	}
	return nil
}

// Referenced returns the stop for disposing of a revision that a record still has a use for.
func Referenced(user record.Record, use string) *stop.Stop {
	s := &stop.Stop{Reason: stop.EnvironmentBlocked, Disposition: stop.Retryable, Summary: "the revision is " + use,
		FailedCondition: "nothing live refers to the revision", Unblock: "supersede or withdraw it, and end what refers to it"}
	if user != nil {
		s.Evidence = References(user)
	}
	return s
}

func (p Past) inUse(revision seal.Digest) (user record.Record, use string) {
	if latest := p.Latest(); latest != nil && latest.Revision == revision && p.Serviceable(latest) {
		return latest.Release, "the latest release"
	}
	for _, w := range p.Windows {
		if !p.Has(w) || w.ClosedBy != nil && p.Has(w.ClosedBy) {
			continue
		}
		if w.Revision == revision {
			return w.Binding, "bound in " + w.Environment
		}
		if target := p.Release(w.RollbackTo); target != nil && target.Revision == revision {
			return w.Binding, "the rollback target in " + w.Environment
		}
	}
	return nil, ""
}

// RetainedUntil returns when a revision's retention ends. It runs from the last time that the revision was proposed,
// superseded, withdrawn or in service, for the longer of today's period and the one that it was released under.
func (p Past) RetainedUntil(revision seal.Digest, rules *authority.Rules) time.Time {
	period, since := rules.Retention, p.ledger.Moment(p.Proposed(revision))
	for _, r := range p.Releases {
		if p.Has(r) && (r.Revision == revision || r.DerivedFrom == revision) {
			since = later(since, p.ledger.Moment(r))
		}
		if p.Has(r) && r.Revision == revision && period.Shorter(r.Retention) {
			period = r.Retention
		}
	}
	for _, t := range about[*record.Transition](p, "transition", revision) {
		since = later(since, p.ledger.Moment(t))
	}
	for _, w := range p.Windows {
		if w.Revision == revision && w.ClosedBy != nil && p.Has(w.ClosedBy) {
			since = later(since, w.closed.moment)
		}
	}
	return period.After(since)
}

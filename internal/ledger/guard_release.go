package ledger

import (
	"fmt"
	"slices"

	"github.com/Masterminds/semver/v3"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/change"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/stop"
)

func (p Past) judgeProposal(r *record.Proposal) *stop.Stop {
	if s := p.Retired(r.Revision); s != nil {
		return s
	}
	return unless(r.Base == p.Base(), "its base was not the newest release")
}

// Retired refuses content that was withdrawn or disposed of.
func (p Past) Retired(revision seal.Digest) *stop.Stop {
	var by record.Record
	for _, t := range about[*record.Transition](p, "transition", revision) {
		if t.State == record.Withdrawn {
			by = t
		}
	}
	state := "withdrawn"
	if d := p.Disposition(revision); d != nil {
		by, state = d, "disposed of"
	}
	if by == nil {
		return nil
	}
	return &stop.Stop{Reason: stop.ContextMismatch, Disposition: stop.Terminal, Evidence: References(by),
		Summary:         fmt.Sprintf("the revision %s has been %s", record.Short(revision), state),
		FailedCondition: "the revision is neither withdrawn nor disposed of",
		Unblock:         fmt.Sprintf("use another release, or mend the package and run `%s`", p.Command("propose"))}
}

func (p Past) judgeApproval(r *record.Approval) *stop.Stop {
	proposal, ok := find[*record.Proposal](p, r.Proposal)
	switch {
	case !ok || proposal.Revision != r.Revision || r.Decision != record.Approved && r.Decision != record.Rejected:
		return malformed("it decides no proposal of this package")
	case madeAny(r, p.Authors(proposal)):
		return &stop.Stop{Reason: stop.MissingAuthority, Disposition: stop.HumanDecision, AnsweredBy: "approval", Evidence: References(proposal),
			Summary:         fmt.Sprintf("%s proposed this revision, and so cannot decide on it", r.Actor),
			FailedCondition: "the approver is not an author",
			Unblock:         fmt.Sprintf("have someone else run `%s`", p.Command("approve"))}
	}
	return nil
}

// Ready returns what keeps a proposal from being published, or nil.
func (p Past) Ready(proposal *record.Proposal, rules *authority.Rules) *stop.Stop {
	approvals, rejections := p.Decisions(proposal, rules)
	if p.Lapsed(proposal) {
		return &stop.Stop{Reason: stop.MissingAuthority, Disposition: stop.HumanDecision, AnsweredBy: "proposal", Evidence: References(proposal),
			Summary: "the proposal was signed by a key that had lost its right", FailedCondition: "the proposal is a principal's",
			Unblock: fmt.Sprintf("run `%s` again, and have that approved", p.Command("propose"))}
	}
	if proposal.Base != p.Base() || proposal != p.Candidate() {
		return &stop.Stop{Reason: stop.StalePacket, Disposition: stop.HumanDecision, AnsweredBy: "proposal", Decision: decision(approvals), Evidence: References(proposal),
			Summary: "something else has been released or proposed since this was proposed", FailedCondition: "the proposal is the newest, and its base is the head",
			Unblock: fmt.Sprintf("run `%s` on the new base, and have that approved", p.Command("propose"))}
	}
	if s := p.Retired(proposal.Revision); s != nil {
		return s
	}
	if s := p.rejected(rejections); s != nil {
		return s
	}
	if s := p.unapproved(proposal, approvals, rules); s != nil || p.IsEdition(proposal) {
		return s
	}
	return p.Untested(proposal, approvals)
}

// IsEdition reports whether a proposal leaves the latest release's revision as it is.
func (p Past) IsEdition(proposal *record.Proposal) bool {
	latest := p.Latest()
	return latest != nil && latest.Revision == proposal.Revision
}

func (p Past) rejected(rejections []*record.Approval) *stop.Stop {
	if len(rejections) == 0 {
		return nil
	}
	who := rejections[len(rejections)-1].Actor
	return &stop.Stop{Reason: stop.HumanDecisionRequired, Disposition: stop.HumanDecision, AnsweredBy: "approval", Decision: decision(rejections), Evidence: References(rejections...),
		Summary: who + " has rejected this revision", FailedCondition: "no rejection stands",
		Unblock: fmt.Sprintf("propose a mended revision, or have %s run `%s`", who, p.Command("approve"))}
}

// Approvers returns who could add an approval to those that a proposal has.
func (p Past) Approvers(proposal *record.Proposal, approvals []*record.Approval, rules *authority.Rules) []string {
	done := append(Actors(approvals), Actors(p.Authors(proposal))...)
	return slices.DeleteFunc(rules.Who(authority.Approve), func(id string) bool { return slices.Contains(done, id) })
}

func (p Past) unapproved(proposal *record.Proposal, approvals []*record.Approval, rules *authority.Rules) *stop.Stop {
	have := len(Actors(approvals))
	if have >= rules.ApprovalsNeeded {
		return nil
	}
	s := &stop.Stop{Reason: stop.MissingAuthority, Disposition: stop.HumanDecision, AnsweredBy: "approval", Decision: decision(approvals), Evidence: References(approvals...),
		Summary:         fmt.Sprintf("the proposal has %d of the %s that it needs", have, finding.Plural(rules.ApprovalsNeeded, "approval")),
		FailedCondition: "enough people other than the author have approved this digest",
		Unblock:         fmt.Sprintf("have %s run `%s`", Anyone(p.Approvers(proposal, approvals, rules)), p.Command("approve"))}
	if earlier := p.Superseded(proposal, rules); have == 0 && len(earlier) > 0 {
		s.Reason, s.Decision, s.Evidence = stop.StalePacket, decision(earlier), References(earlier...)
		s.Summary = "the approval is for an earlier proposal, and the package has changed since"
	}
	return s
}

// Superseded returns the approvals of the last approved proposal that this one replaced.
func (p Past) Superseded(proposal *record.Proposal, rules *authority.Rules) (approvals []*record.Approval) {
	last(p, p.proposals, func(q *record.Proposal) bool {
		if q != proposal && q.Base == proposal.Base && p.Has(q) {
			approvals, _ = p.Decisions(q, rules)
		}
		return len(approvals) > 0 || q.Base != proposal.Base
	})
	return approvals
}

// judgePublication checks what a release and an edition share.
func (p Past) judgePublication(r *record.Publication, rules *authority.Rules, edition bool) *stop.Stop {
	proposal, ok := find[*record.Proposal](p, r.Proposal)
	if !ok || proposal.Revision != r.Revision || p.IsEdition(proposal) != edition {
		return malformed("it publishes something other than what was proposed")
	}
	if s := p.Ready(proposal, rules); s != nil {
		return s
	}
	var prose seal.Digest
	if d, ok := find[*record.Documentation](p, r.Documentation); ok && d.Revision == r.Revision {
		prose = d.Proposed
	}
	// A verb judges a publication before it makes the records that go with it.
	if r.Tree != nil && (prose != proposal.Documentation || prose == seal.Digest{} && r.Documentation != seal.Digest{}) {
		return malformed("its documentation is not what was approved")
	}
	approvals, _ := p.Decisions(proposal, rules)
	return unless(names(r.Approvals, approvals) && within[*record.Approval](p, r.Approvals, r.Revision), "it does not name the approvals that it rests on")
}

// names reports whether some digests include those of all the records.
func names[R record.Record](digests []seal.Digest, records []R) bool {
	return !slices.ContainsFunc(records, func(r R) bool { return !slices.Contains(digests, r.Head().Digest()) })
}

// within reports whether every digest is that of a record of the past, of the type wanted and about a revision.
func within[R record.Record](p Past, digests []seal.Digest, revision seal.Digest) bool {
	return !slices.ContainsFunc(digests, func(d seal.Digest) bool {
		r, ok := find[R](p, d)
		return !ok || r.Head().Revision != revision
	})
}

func (p Past) judgeEdition(r *record.Edition, rules *authority.Rules) *stop.Stop {
	if s := p.judgePublication(&r.Publication, rules, true); s != nil {
		return s
	}
	return unless(r.Version == p.Latest().Version, "it is not for the latest release")
}

func (p Past) judgeRelease(r *record.Release, rules *authority.Rules) *stop.Stop {
	if s := p.judgePublication(&r.Publication, rules, false); s != nil {
		return s
	}
	if !names(r.Evidence, p.Results(r.Revision)) || !within[*record.Evidence](p, r.Evidence, r.Revision) {
		return malformed("it does not name the evidence that it rests on")
	}
	if a, ok := find[*record.Attestation](p, r.Attestation); r.Tree != nil && (!ok || a.Revision != r.Revision || a.Version != r.Version) {
		return malformed("it has no attestation")
	}
	if named, ok := p.ledger.Find(r.Policy).(*record.Policy); !ok || r.ApprovalsNeeded < named.ApprovalsNeeded || r.Retention.Shorter(named.Retention) {
		return malformed("it misstates the policy that it was made under")
	}
	return p.judgeVersion(r)
}

func (p Past) judgeVersion(r *record.Release) *stop.Stop {
	number, err := semver.StrictNewVersion(r.Version)
	latest := p.Latest()
	if err != nil || number.Prerelease() != "" || number.Metadata() != "" {
		return malformed("its version is not three numbers")
	}
	if latest == nil {
		return unless(r.Supersedes == "" && r.Class == record.Initial, "it supersedes no release")
	}
	class, err := change.ParseClass(r.Class)
	if err != nil || r.Supersedes != latest.Version || r.DerivedFrom != latest.Revision || slices.ContainsFunc(r.Changes, func(c record.Change) bool {
		own, _ := change.ParseClass(c.Class)
		return own > class
	}) {
		return malformed("it misstates what it supersedes, or the class of its changes")
	}
	if least := latest.Next(class); number.LessThan(least) {
		return &stop.Stop{Reason: stop.ScopeConflict, Disposition: stop.Terminal, Evidence: References(latest),
			Summary:         fmt.Sprintf("a %s change to %s needs the version %s or higher, not %s", class, latest.Version, least, number),
			FailedCondition: "the version rises by at least the class of the change, and is never used twice",
			Unblock:         fmt.Sprintf("run `%s`, which gives it %s", p.Command("release"), least)}
	}
	return nil
}

// Next returns the lowest version that may follow the release after a change of a class.
func (r *Release) Next(class change.Class) *semver.Version {
	next := r.number.IncPatch()
	switch class {
	case change.Major:
		next = r.number.IncMajor()
	case change.Minor:
		next = r.number.IncMinor()
	}
	return &next
}

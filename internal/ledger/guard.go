package ledger

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// Rights returns the rights of which a record's actor needs one. Where there is none, any principal will do.
func Rights(r record.Record) []authority.Right {
	switch r := r.(type) {
	case *record.Policy:
		if r.Proposal != (seal.Digest{}) {
			return []authority.Right{authority.Administer, authority.Approve}
		}
		return []authority.Right{authority.Administer}
	case *record.Proposal:
		return []authority.Right{authority.Propose}
	case *record.Approval:
		if r.Package == record.Governance {
			return []authority.Right{authority.Approve, authority.Administer}
		}
		return []authority.Right{authority.Approve}
	case *record.Release, *record.Edition, *record.Attestation, *record.Documentation:
		return []authority.Right{authority.Publish}
	case *record.Evidence:
		return []authority.Right{authority.Propose, authority.Publish, authority.Operate}
	case *record.Binding:
		return []authority.Right{authority.Operate}
	case *record.Transition:
		return []authority.Right{authority.Publish, authority.Operate}
	case *record.Hold:
		return []authority.Right{authority.Dispose, authority.Administer}
	case *record.Disposition:
		return []authority.Right{authority.Dispose}
	case *record.HandOver:
		return []authority.Right{authority.Administer}
	case *record.Pack:
		if len(r.Revealed) > 0 {
			return []authority.Right{authority.Administer}
		}
	}
	return nil
}

// Authorise returns the stop for a record whose signer lacks the right to make it, or nil.
func Authorise(r record.Record, rules *authority.Rules) *stop.Stop {
	rights, h := Rights(r), r.Head()
	if holds(rules, r, rights...) {
		return nil
	}
	var names []string
	for _, right := range rights {
		names = append(names, string(right))
	}
	right := cmp.Or(strings.Join(names, " or "), "act")
	summary := fmt.Sprintf("%s has no right to %s", h.Actor, right)
	if rules.Holder(h.Signer) == nil {
		summary = fmt.Sprintf("the key %s is no principal's under the policy in force", h.Signer.ID())
	}
	return &stop.Stop{Reason: stop.MissingAuthority, Disposition: stop.HumanDecision, Summary: summary,
		FailedCondition: "the signing key belongs to a principal with the right to " + right,
		Unblock:         fmt.Sprintf("have %s run it, or have an administrator record the right with `proofleaf policy`", Anyone(rules.Who(rights...)))}
}

// Judge returns the reason why a record may not follow the past under some rules, or nil. Authority comes first.
// The record need not be sealed, but its Actor and Signer are set.
func (p Past) Judge(r record.Record, rules *authority.Rules) *stop.Stop {
	if _, isStop := r.(*record.Stop); !isStop && (p.ID == record.Packs || record.KindOf(r) == "pack") {
		return p.judgePack(r, rules)
	}
	if isStranger(r) {
		s := r.(*record.Stop)
		return unless(s.Reason == stop.MissingAuthority && s.Actor == "" && len(s.Answers) == 0, "a key that no principal holds can leave only the stop that refused it")
	}
	if s := Authorise(r, rules); s != nil {
		return s
	}
	for _, d := range r.Head().Answers {
		if _, ok := find[*record.Stop](p, d); !ok {
			return malformed("it answers a stop that it had not seen")
		}
	}
	if p.ID == record.Governance {
		return p.judgeGovernance(r, rules)
	}
	return p.judge(r, rules)
}

func (p Past) judge(r record.Record, rules *authority.Rules) *stop.Stop {
	switch r := r.(type) {
	case *record.Policy:
		return malformed("a policy stands in a package's history")
	case *record.Proposal:
		return p.judgeProposal(r)
	case *record.Approval:
		return p.judgeApproval(r)
	case *record.Release:
		return p.judgeRelease(r, rules)
	case *record.Edition:
		return p.judgeEdition(r, rules)
	case *record.Binding:
		return p.judgeBinding(r, rules)
	case *record.Transition:
		release := p.released(r.Version)
		return unless(release != nil && release.Revision == r.Revision && (r.State == record.Deprecated || r.State == record.Withdrawn), "it names no release, or no state")
	case *record.Hold:
		return unless(r.Action == record.Place || r.Action == record.Lift, "it neither places nor lifts a hold")
	case *record.Disposition:
		return p.judgeDisposition(r, rules)
	case *record.HandOver:
		if rules.Find(r.To) == nil {
			return &stop.Stop{Reason: stop.UnverifiedAssumption, Disposition: stop.HumanDecision, Summary: "the policy in force does not know the one who would take over",
				FailedCondition: "accountability passes to a principal", Unblock: fmt.Sprintf("add %s to proofleaf.yaml, and record that with `proofleaf policy`", r.To)}
		}
	}
	return nil
}

// malformed refuses a record that no verb would make.
func malformed(summary string) *stop.Stop {
	return &stop.Stop{Reason: stop.ContextMismatch, Disposition: stop.Terminal, Summary: summary,
		FailedCondition: "a record agrees with the records that it names", Unblock: "see what the ledger holds with `proofleaf log`"}
}

func unless(ok bool, summary string) *stop.Stop {
	if ok {
		return nil
	}
	return malformed(summary)
}

// References returns the digests of some records, as a stop lists them.
func References[R record.Record](records ...R) (digests []string) {
	for _, r := range records {
		digests = append(digests, r.Head().Digest().String())
	}
	return digests
}

// decision returns the digest of the newest of some decisions, or "" if there is none.
func decision(decisions []*record.Approval) string {
	if len(decisions) == 0 {
		return ""
	}
	return decisions[len(decisions)-1].Digest().String()
}

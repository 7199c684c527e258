package lifecycle

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// An Event is a record as the log and each verb report it to the owner. Nothing in it is redacted.
type Event struct {
	Record  seal.Digest   `json:"record"`
	Kind    string        `json:"kind"`
	Package string        `json:"package,omitempty"` // its path; none for the policy
	Summary string        `json:"summary"`
	Fields  record.Record `json:"fields"`
}

// Event describes a record.
func (r *Reader) Event(of record.Record) Event {
	h := of.Head()
	return Event{h.Digest(), h.Kind(), r.Ledger.Chain(h.Package).Path, summarise(of), of}
}

func summarise(r record.Record) string {
	revision := record.Short(r.Head().Revision)
	switch r := r.(type) {
	case *record.Policy:
		return sentence(fmt.Sprintf("policy %s %s", record.Short(r.Digest()), r.Status), r.Rationale)
	case *record.Proposal:
		return sentence("proposed "+revision, r.Rationale)
	case *record.Approval:
		return summariseApproval(r)
	case *record.Release:
		return fmt.Sprintf("released %s (%s) as %s", r.Version, r.Class, revision)
	case *record.Edition:
		return fmt.Sprintf("published edition %d of %s", r.Edition, r.Version)
	case *record.Documentation:
		return "documented " + revision
	case *record.Evidence:
		return SummariseResult(r) + ", on " + revision
	case *record.Attestation:
		return "attested " + r.Version
	case *record.Binding:
		return summariseBinding(r)
	case *record.Transition:
		return sentence(r.Version+" "+r.State+clause(", incident ", r.Incident), r.Rationale)
	case *record.Annotation:
		return sentence("noted"+clause(" on ", r.Version), r.Text)
	case *record.Hold:
		return sentence(fmt.Sprintf("%s hold %s%s", map[string]string{record.Place: "placed", record.Lift: "lifted"}[r.Action], r.Reference, clause(" on ", r.Version)), r.Rationale)
	case *record.Disposition:
		return sentence("disposed of "+cmp.Or(r.Version, revision), r.Rationale)
	case *record.Stop:
		return fmt.Sprintf("%s stopped, %s: %s", r.Command, r.Reason, r.Summary)
	case *record.Pack:
		return sentence("packed "+cmp.Or(r.Path, "the site")+" for "+r.Audience+clause(", to ", r.Recipient)+clause(", as ", r.Account)+
			clause(", revealing ", strings.Join(r.Revealed, " ")), r.Purpose)
	case *record.HandOver:
		return sentence(fmt.Sprintf("handed over to %s as %s", r.To, r.Duty), r.Rationale)
	}
	return r.Head().Kind()
}

func summariseApproval(a *record.Approval) string {
	switch {
	case a.Package == record.Governance:
		return sentence(a.Decision+" policy "+record.Short(a.Proposal), a.Rationale)
	case a.Decision == record.Rejected:
		return sentence("rejected "+record.Short(a.Revision), a.Rationale)
	}
	s := fmt.Sprintf("approved %s for %s", record.Short(a.Revision), cmp.Or(strings.Join(a.Environments, ", "), "every environment"))
	if len(a.Accepts) > 0 {
		s += ", accepting its evidence"
	}
	return sentence(s, a.Rationale)
}

// SummariseResult describes a test result in a line.
func SummariseResult(e *record.Evidence) string {
	s := fmt.Sprintf("suite %s: %s, %d of %d, valid until %s", e.Suite, e.Verdict, e.Counts.Passed, e.Counts.Total, e.ExpiresAt.Format(time.DateOnly))
	if e.Asserted {
		s += ", only asserted"
	}
	return s
}

func summariseBinding(b *record.Binding) string {
	place := b.Environment + clause(" for ", b.Tenant)
	s := fmt.Sprintf("bound %s in %s, %s %d%%%s", b.Version, place, b.Strategy, b.Traffic, clause(", rollback target ", b.RollbackTo))
	switch b.Action {
	case record.Rollback:
		s = "rolled back to " + b.Version + " in " + place
	case record.Disable:
		s = "disabled in " + place
	}
	return sentence(s+clause(", incident ", b.Incident), b.Rationale)
}

func sentence(what, why string) string { return what + clause(": ", why) }

func clause(lead, text string) string {
	if text == "" {
		return ""
	}
	return lead + text
}

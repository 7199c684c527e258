package verify

import (
	"fmt"

	"github.com/proofleaf/proofleaf/internal/attestation"
	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// An audit checks disclosed records against the policy records of the same site. What is withheld is never taken to be in order.
type audit struct {
	*Report
	all      []*Record
	records  map[string]*Record
	policies map[string]*authority.Rules // nil for one that is partly withheld
	about    map[string][]*Record        // proposals and approvals, by their revision
	signed   map[*Record]signature.PublicKey

	revisions map[string]*Revision // by digest
	sizes     map[*authority.Rules]int
	steps     int // that are left
}

func (a *audit) fail(r *Record, format string, args ...any) {
	a.Approvals.Fail(r.File, "", "the %.40s record %s %s", r.kind(), r.Digest, fmt.Sprintf(format, args...))
}

func (r *Report) checkApprovals() {
	if r.History.Status == Failed {
		r.Approvals.Conclude(NotChecked, "the history is not whole")
	}
	if r.History.Status != Passed {
		return
	}
	a := &audit{Report: r, records: map[string]*Record{}, about: map[string][]*Record{}, policies: map[string]*authority.Rules{}, signed: map[*Record]signature.PublicKey{}}
	a.revisions, a.sizes = map[string]*Revision{}, map[*authority.Rules]int{}
	for _, v := range r.Revisions {
		a.revisions[v.Digest.String()] = v
	}
	for _, l := range r.Ledgers {
		a.all = append(a.all, l.Records...)
		a.checkSplices(l)
	}
	for _, record := range a.all {
		a.records[record.Digest.String()] = record
		if kind := record.kind(); kind == "proposal" || kind == "approval" {
			a.about[record.text("revision")] = append(a.about[record.text("revision")], record)
		}
	}
	a.steps = freeSteps + stepsPerRecord*len(a.all)
	a.readPolicies()
	for _, record := range a.all {
		a.checkSignature(record)
	}
	a.conclude()
}

func (a *audit) conclude() {
	releases, unchecked := 0, 0
	for _, r := range a.all {
		switch kind := r.kind(); {
		case a.steps < 0:
		case kind == "release" || kind == "edition":
			if releases++; !a.checkRelease(r) {
				unchecked++
			}
		case kind == "policy" && !a.checkPolicy(r):
			unchecked++
		}
	}
	signatures := fmt.Sprintf("signatures of %d of %s", len(a.signed), finding.Plural(len(a.all), "record"))
	switch {
	case len(a.signed) == 0:
		a.Approvals.Conclude(NotChecked, "who acted, or with which key, is withheld from this audience")
	case unchecked > 0:
		a.Approvals.Conclude(NotChecked, fmt.Sprintf("the approvals of %s are withheld; the %s are good", finding.Plural(unchecked, "record"), signatures))
	case a.Integrity.Status == Passed:
		a.Approvals.Conclude(Unauthenticated, finding.Plural(releases, "release")+"; "+signatures)
	}
}

// named returns the record of the same ledger that another names, and fails if there is none of that kind.
func (a *audit) named(by *Record, digest, kind string) *Record {
	r := a.records[digest]
	if r == nil || r.File != by.File || r.kind() != kind {
		a.fail(by, "rests on a %s that its ledger does not hold", kind)
		return nil
	}
	return r
}

// readable reports whether a record's signature is good, and the named fields are disclosed.
func (a *audit) readable(r *Record, keys ...string) bool {
	_, signed := a.signed[r]
	return signed && !r.withholds(keys...)
}

// checkRelease reports whether enough is disclosed to judge a release or an edition.
func (a *audit) checkRelease(r *Record) (checked bool) {
	if !a.readable(r, "revision", "proposal", "approvals") {
		return false
	}
	proposal := a.named(r, r.text("proposal"), "proposal")
	if !a.readable(proposal, "revision") {
		return false
	}
	if proposal.text("revision") != r.text("revision") {
		a.fail(r, "is of another digest than was proposed")
	}
	if r.kind() == "release" {
		a.checkAttestation(r)
	}
	return a.checkQuorum(r, proposal)
}

// checkQuorum counts those who approved this very proposal and digest, could still approve, and are not its author.
func (a *audit) checkQuorum(r, proposal *Record) (checked bool) {
	rules, authors, approvers, whole := a.judging(r), a.authors(r, proposal), map[string]bool{}, true
	a.checkRejections(r, proposal, authors, rules)
	for _, digest := range r.Tree.Get("approvals").Strings() {
		if !a.affords(r, recordSteps*(1+len(authors))+a.sizes[rules]) {
			return false
		}
		approval := a.named(r, digest, "approval")
		if !a.readable(approval, "proposal", "revision", "decision", "package") {
			whole = whole && approval == nil
			continue
		}
		actor := approval.text("actor")
		if approval.text("decision") == "approved" && approval.text("proposal") == proposal.Digest.String() && approval.text("revision") == r.text("revision") &&
			!a.madeAny(approval, authors) && rules.Find(actor).May(approval.rights()...) {
			approvers[actor] = true
		}
	}
	if needed := max(rules.ApprovalsNeeded, 1); len(approvers) < needed {
		if whole {
			a.fail(r, "has %d of the %s that it needs, for its digest and from others than its author", len(approvers), finding.Plural(needed, "approval"))
		}
		return false
	}
	return true
}

// checkPolicy reports whether a policy's authority can be judged: one that gives more than the last needs approvals too.
func (a *audit) checkPolicy(r *Record) (checked bool) {
	rules := a.policies[r.Digest.String()]
	if rules == nil || !a.readable(r, "approvals") {
		return false
	}
	if size := max(a.sizes[rules], a.sizes[a.judging(r)], a.sizes[a.policies[r.text("proposal")]]); !a.affords(r, size*size/recordSteps) {
		return false
	}
	if r.text("status") != "enacted" || !authority.Between(a.judging(r), rules).Widen() {
		return true
	}
	if r.text("proposal") == "" {
		a.fail(r, "widens authority on one person's word")
		return true
	}
	proposal := a.named(r, r.text("proposal"), "policy")
	if !a.readable(proposal) || a.policies[proposal.Digest.String()] == nil {
		return false
	}
	if proposal.text("policy") != r.text("policy") || len(authority.Between(a.policies[proposal.Digest.String()], rules)) > 0 {
		a.fail(r, "puts in force something other than what was proposed")
	}
	return a.checkQuorum(r, proposal)
}

func (a *audit) checkAttestation(release *Record) {
	if release.withholds("attestation", "version") {
		return
	}
	r := a.named(release, release.text("attestation"), "attestation")
	revision := a.revisions[release.text("revision")]
	if !a.readable(r, "envelope") || revision == nil {
		return
	}
	var envelope signature.Envelope
	if leaf := r.Tree.Get("envelope"); leaf != nil && a.affords(r, len(leaf.Value)/2) {
		envelope, _ = signature.ParseEnvelope(leaf.Value) // one that does not parse has no signer
	}
	if _, signed := a.signer(r, envelope, []signature.PublicKey{a.signed[r]}); !signed {
		a.fail(r, "holds a statement that its actor did not sign")
	} else if err := attestation.CheckRelease(envelope, revision.Name(), release.text("version"), revision.Digest); err != nil {
		a.fail(r, "is not that of its release: %v", err)
	}
}

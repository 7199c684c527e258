package verify

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// recordPayloadType is the DSSE type under which a record's digest is signed.
const recordPayloadType = "application/vnd.proofleaf.record-digest"

func (r *Record) kind() string {
	return strings.TrimSuffix(strings.TrimPrefix(r.Format(), "proofleaf/"), "/v1")
}

// withholds reports whether any part of the named fields is withheld.
func (r *Record) withholds(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return r.Tree.Get(key).Is(seal.Withheld) })
}

// rules returns the principals of a policy record and the approvals that it asks for, or nil if any of that is withheld.
func (r *Record) rules() *authority.Rules {
	rules := new(authority.Rules)
	if r.withholds("principals", "status", "policy", "proposal") || !decode(r.Tree.Get("approvals_needed"), &rules.ApprovalsNeeded) {
		return nil
	}
	for _, n := range r.Tree.Get("principals").Elements() {
		var p authority.Principal
		if !decode(n.Get("id"), &p.ID) || !decode(n.Get("keys"), &p.Keys) || n.Get("rights") != nil && !decode(n.Get("rights"), &p.Rights) {
			return nil
		}
		rules.Principals = append(rules.Principals, p)
	}
	return rules
}

func decode(leaf *seal.Node, into any) bool {
	return leaf.Is(seal.Value) && json.Unmarshal(leaf.Value, into) == nil
}

// signer returns the one of the keys that signed an envelope in or around a record.
func (a *audit) signer(r *Record, e signature.Envelope, keys []signature.PublicKey) (signature.PublicKey, bool) {
	for _, key := range keys {
		if !a.affords(r, keySteps) {
			break
		}
		id := key.ID()
		for _, s := range e.Signatures {
			if (s.KeyID == "" || s.KeyID == id) && a.affords(r, signatureSteps+len(e.Payload)/recordSteps) && key.Verify(e.PayloadType, e.Payload, s) {
				return key, true
			}
		}
	}
	return signature.PublicKey{}, false
}

// rights returns the rights of which the record's actor needs one, for the kinds of record that a release rests on.
func (r *Record) rights() []authority.Right {
	switch kind := r.kind(); {
	case kind == "policy" && r.text("proposal") == "":
		return []authority.Right{authority.Administer}
	case kind == "policy", kind == "approval" && r.text("package") == "policy":
		return []authority.Right{authority.Approve, authority.Administer}
	case kind == "approval":
		return []authority.Right{authority.Approve}
	case kind == "proposal":
		return []authority.Right{authority.Propose}
	case kind == "release", kind == "edition", kind == "attestation":
		return []authority.Right{authority.Publish}
	}
	return nil
}

// readPolicies keeps the rules of each policy record. Authority flows from the first, so there must be only one.
func (a *audit) readPolicies() {
	var first *Record
	for _, r := range a.all {
		if r.kind() != "policy" {
			continue
		}
		rules := r.rules()
		if a.policies[r.Digest.String()], a.sizes[rules] = rules, size(rules); r.Tree.Get("policy") != nil {
			continue
		}
		if first != nil {
			a.fail(r, "claims to be the first policy, as %s does", first.Digest)
		}
		first = r
	}
}

// judging returns the rules that a record answers to, or nil if they cannot be known.
func (a *audit) judging(r *Record) *authority.Rules {
	named := r.text("policy")
	if r.kind() == "policy" && r.Tree.Get("policy") == nil {
		named = r.Digest.String()
	}
	policy := a.records[named]
	switch {
	case len(a.policies) == 0 || r.withholds("policy"):
		return nil
	case policy == nil || policy.kind() != "policy" || !policy.withholds("status") && policy.text("status") != "enacted":
		a.fail(r, "names no policy that the site shows to have been in force")
		return nil
	}
	return a.policies[named]
}

// checkSignature adds a record to those signed, if its actor is disclosed and signed it with the right to.
func (a *audit) checkSignature(r *Record) {
	actor := r.text("actor")
	if r.Tree.Get("actor") == nil && r.kind() != "stop" && len(a.policies) > 0 {
		a.fail(r, "names nobody who made it")
	}
	if actor == "" {
		return
	}
	rules := a.judging(r)
	if rules == nil || !a.affords(r, a.sizes[rules]) {
		return
	}
	principal := rules.Find(actor)
	if principal == nil {
		a.fail(r, "is by %.80q, who is no principal of its policy", actor)
		return
	}
	envelope := signature.Envelope{PayloadType: recordPayloadType, Payload: []byte(r.Digest.String()), Signatures: r.Signatures}
	switch key, signed := a.signer(r, envelope, principal.Keys); {
	case a.steps < 0:
	case !signed:
		a.fail(r, "is not signed by a key of %.80q", actor)
	case !r.withholds("package") && !principal.May(r.rights()...):
		a.fail(r, "is by %.80q, who had no right to make it", actor)
	default:
		a.signed[r] = key
	}
}

// checkSplices finds a record that was brought in from another package's history.
func (a *audit) checkSplices(l *Ledger) {
	var first *Record
	for _, r := range l.Records {
		if id := r.text("package"); id != "" && first == nil {
			first = r
		} else if id != "" && id != first.text("package") {
			a.fail(r, "belongs to another package than %s does", first.Digest)
		}
	}
}

package ledger

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/parallel"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

const (
	restore = "restore the ledger from git; a record is never edited, moved or removed"
	drop    = "if it came in with a merge, leave it and the records after it out of the merge, and run their commands again"
)

type replay struct {
	*Ledger
	all        []*entry
	generation map[seal.Digest]int // of each policy put in force, from 1
	found      finding.List
}

// Replay checks records and returns their state. After any finding there is no state, since part of a history misleads.
func Replay(records []record.Record) (*Ledger, finding.List) {
	r := replay{Ledger: &Ledger{chains: map[string]*Chain{}, entries: make(map[seal.Digest]*entry, len(records))}}
	for _, record := range records {
		if d := record.Head().Digest(); r.entries[d] == nil {
			r.entries[d] = &entry{Record: record}
			r.all = append(r.all, r.entries[d])
		}
	}
	for _, step := range []func(){r.link, r.succession, r.authenticate, r.overlap, r.judge} {
		if step(); r.found.Failed() {
			return nil, r.found
		}
	}
	return r.Ledger, nil
}

func (r *replay) report(rule *finding.Rule, e record.Record, fix, format string, args ...any) {
	r.found.Add(rule, finding.Top(e.Head().File), fmt.Sprintf(format, args...), fix)
}

// link joins each record to its parents, and puts all in an order that is the same on every machine.
func (r *replay) link() {
	for _, e := range r.all {
		for _, d := range e.Head().Parents {
			switch parent := r.entries[d]; {
			case parent == nil:
				r.report(finding.LedgerHistory, e, restore, "its parent %s is missing", d)
			case parent.Head().Package != e.Head().Package:
				r.report(finding.LedgerHistory, e, restore, "its parent %s belongs to another package", d)
			default:
				e.parents = append(e.parents, parent)
			}
		}
	}
	for _, e := range r.all {
		e.place()
	}
	slices.SortFunc(r.all, func(a, b *entry) int {
		if order := cmp.Or(a.order.Compare(b.order), a.depth-b.depth); order != 0 {
			return order
		}
		x, y := a.Head().Digest(), b.Head().Digest()
		return bytes.Compare(x[:], y[:])
	})
}

// succession lines up the policies. Two branches may put the same rules in force, but not different ones.
func (r *replay) succession() {
	r.generation = map[seal.Digest]int{{}: 0}
	var line []*record.Policy
	for _, e := range r.all {
		p, ok := e.Record.(*record.Policy)
		if !ok || p.Status != record.Enacted {
			continue
		}
		before, known := r.generation[p.Policy]
		switch {
		case !known:
			continue // authenticate reports it
		case before == len(line):
			line = append(line, p)
		case before == 0:
			r.report(finding.LedgerHistory, p, restore, "this and %s are both a first policy, so one is of another workspace", line[0].File)
		case len(authority.Between(&line[before].Rules, &p.Rules)) > 0:
			r.report(finding.LedgerConflict, p, drop, "this and %s put different rules in force after the same policy", line[before].File)
		}
		r.generation[p.Digest()] = before + 1
		r.Policies = append(r.Policies, p)
	}
	slices.SortStableFunc(r.Policies, func(a, b *record.Policy) int { return r.generation[a.Digest()] - r.generation[b.Digest()] })
}

// rules returns the rules that a record names, or nil. The first policy is its own authority.
func (r *replay) rules(e *entry) *authority.Rules {
	if r.generation[e.Head().Digest()] == 1 {
		return &e.Record.(*record.Policy).Rules
	}
	if r.generation[e.Head().Policy] == 0 {
		return nil
	}
	return &r.Find(e.Head().Policy).(*record.Policy).Rules
}

func (r *replay) authenticate() {
	signed := make([]bool, len(r.all))
	parallel.Each(len(r.all), func(i int) {
		h := r.all[i].Head()
		for _, key := range keys(r.all[i].Record, r.rules(r.all[i])) {
			if !signed[i] && record.SignedBy(key, h.Digest(), h.Signatures) {
				h.Signer, signed[i] = key, true
			}
		}
	})
	for i, e := range r.all {
		switch {
		case r.rules(e) == nil:
			r.report(finding.LedgerHistory, e, restore, "it names the policy %s, which this ledger never put in force", e.Head().Policy)
		case !signed[i]:
			r.report(finding.LedgerAuthority, e, restore, "it is not signed by any key that its policy gives to %q", e.Head().Actor)
		}
	}
}

func keys(r record.Record, rules *authority.Rules) []signature.PublicKey {
	if rules == nil {
		return nil
	}
	if isStranger(r) {
		return []signature.PublicKey{*r.(*record.Stop).Key}
	}
	if pack, ok := r.(*record.Pack); ok && pack.Key != nil {
		return []signature.PublicKey{*pack.Key}
	}
	if p := rules.Find(r.Head().Actor); p != nil {
		return p.Keys
	}
	return nil
}

// isStranger reports whether a record is the stop of a key that no principal holds.
func isStranger(r record.Record) bool {
	s, ok := r.(*record.Stop)
	return ok && s.Key != nil
}

// overlap finds the records that name an old policy but that a newer one had not seen. Such a record may come from an
// honest branch or from a revoked key, and nothing tells which, so it counts only if it satisfies both.
func (r *replay) overlap() {
	for _, p := range r.Policies {
		heads := []*entry{r.entries[p.Digest()]}
		for _, d := range p.Heads {
			if r.entries[d] == nil {
				r.report(finding.LedgerHistory, p, restore, "the record %s, which this policy had seen, is missing", d)
				continue
			}
			heads = append(heads, r.entries[d])
		}
		seen, generation := ancestry(heads, 0), r.generation[p.Digest()]
		for _, e := range r.all {
			if h := e.Head(); !seen[e] && r.generation[h.Policy] < generation && r.generation[h.Digest()] == 0 {
				e.later = append(e.later, p)
			}
		}
	}
}

// judge admits each record by the guards. It reports a chain's first fault only, since the rest may follow from it.
func (r *replay) judge() {
	broken := map[*Chain]bool{}
	for _, e := range r.all {
		c := r.Chain(e.Head().Package)
		if broken[c] = broken[c] || !r.admit(c, e); !broken[c] {
			c.add(e)
		}
	}
}

func (r *replay) admit(c *Chain, e *entry) bool {
	past := c.before(e)
	refusal := past.Judge(e.Record, r.rules(e))
	for _, p := range e.later {
		switch s := past.Judge(e.Record, &p.Rules); {
		case s == nil:
		case preparatory(e.Record):
			e.lapsed = true
		default:
			r.report(finding.LedgerAuthority, e, r.redo(e), "this %s names an old policy, and the newer %s, which had not seen it, does not allow it: %s", e.Head().Kind(), p.File, s.Summary)
			return false
		}
	}
	if refusal != nil {
		r.report(finding.LedgerAuthority, e, restore, "this %s was not allowed: %s", e.Head().Kind(), refusal.Summary)
		return false
	}
	if release, ok := e.Record.(*record.Release); ok {
		if other := c.Release(release.Version); other != nil && other.Revision != release.Revision {
			r.report(finding.LedgerConflict, e, drop, "this and %s give the version %s to different digests", other.File, release.Version)
			return false
		}
	}
	return true
}

// preparatory reports whether a record changes nothing by itself, so that the ledger can go on without counting it.
func preparatory(r record.Record) bool {
	switch r := r.(type) {
	case *record.Proposal, *record.Approval, *record.Evidence, *record.Attestation, *record.Documentation, *record.Annotation, *record.Stop:
		return true
	case *record.Policy:
		return r.Status == record.Proposed
	}
	return false
}

// redo says how to take a record out of a merge, with all that follow it.
func (r *replay) redo(first *entry) string {
	dropped, files := map[*entry]bool{}, []string{}
	for _, e := range r.all {
		if e == first || slices.ContainsFunc(e.parents, func(parent *entry) bool { return dropped[parent] }) {
			dropped[e], files = true, append(files, Quote(e.Head().File))
		}
	}
	return fmt.Sprintf("in the workspace's folder run `git rm %s`, and make those records again under the new policy; proofleaf status then names the next step", strings.Join(files, " "))
}

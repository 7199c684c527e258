package ledger

import (
	"slices"
	"time"

	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// A Past is the part of a chain that one record had seen. What happened on another branch is not in it.
type Past struct {
	*Chain
	moment time.Time
	has    func(*entry) bool // nil where it is the whole chain
}

// Now returns the whole chain.
func (c *Chain) Now() Past { return c.At(time.Time{}) }

// At returns the whole chain, as a record made at a time would see it.
func (c *Chain) At(t time.Time) Past {
	return Past{Chain: c, moment: after(c.heads, t).moment}
}

// Until returns the records that had taken effect by a time.
func (c *Chain) Until(t time.Time) Past {
	return Past{c, t, func(e *entry) bool { return !e.effective.After(t) }}
}

// before returns the ancestors of an entry that is about to be added.
func (c *Chain) before(e *entry) Past {
	if !slices.ContainsFunc(c.heads, func(head *entry) bool { return !slices.Contains(e.parents, head) }) {
		return Past{Chain: c, moment: e.moment}
	}
	// Only the records since the branches parted need a search.
	trunk := e
	for len(trunk.parents) > 0 && !trunk.sole {
		trunk = trunk.parents[0]
	}
	floor := 0
	if trunk.sole {
		floor = trunk.index
	}
	seen := ancestry(e.parents, floor)
	return Past{c, e.moment, func(a *entry) bool { return a.index <= floor || seen[a] }}
}

// Has reports whether a record of the chain is in the past.
func (p Past) Has(r record.Record) bool {
	return p.has == nil || p.has(p.ledger.entries[r.Head().Digest()])
}

// find returns the record of the past with a digest, if it is of the type wanted.
func find[R record.Record](p Past, d seal.Digest) (r R, ok bool) {
	if e := p.ledger.entries[d]; e != nil && e.index > 0 && e.Head().Package == p.ID && p.Has(e) {
		r, ok = e.Record.(R)
	}
	return r, ok
}

// about returns the records of the past that are of a kind and about a revision, oldest first.
func about[R record.Record](p Past, kind string, revision seal.Digest) (records []R) {
	for _, r := range p.about[topic{kind, revision}] {
		if p.Has(r) {
			records = append(records, r.(R))
		}
	}
	return records
}

func last[R record.Record](p Past, records []R, match func(R) bool) (none R) {
	for _, r := range slices.Backward(records) {
		if match(r) && p.Has(r) {
			return r
		}
	}
	return none
}

// Latest returns the release with the highest version, or nil.
func (p Past) Latest() *Release {
	for _, r := range slices.Backward(p.Releases) {
		if p.published(r) != nil {
			return r
		}
	}
	return nil
}

// released returns the release of the past with a version, or nil.
func (p Past) released(version string) *Release {
	if r := p.Release(version); r != nil && p.published(r) != nil {
		return r
	}
	return nil
}

func (p Past) published(r *Release) *record.Publication {
	return last(p, r.Publications, func(*record.Publication) bool { return true })
}

// Base returns the digest on which a new proposal must rest: the newest publication of the latest release.
func (p Past) Base() seal.Digest {
	if r := p.Latest(); r != nil {
		return p.published(r).Digest()
	}
	return seal.Digest{}
}

// Lapsed reports whether a policy that had not seen a record has taken away its maker's key or right.
func (c *Chain) Lapsed(r record.Record) bool { return c.ledger.entries[r.Head().Digest()].lapsed }

// Candidate returns the newest proposal, unless it has been published or disposed of, or has lapsed.
func (p Past) Candidate() *record.Proposal {
	proposal := last(p, p.proposals, func(*record.Proposal) bool { return true })
	if proposal == nil || p.Lapsed(proposal) || p.Disposition(proposal.Revision) != nil {
		return nil
	}
	names := func(d seal.Digest) bool { return d == proposal.Digest() }
	if slices.ContainsFunc(about[*record.Release](p, "release", proposal.Revision), func(r *record.Release) bool { return names(r.Proposal) }) ||
		slices.ContainsFunc(about[*record.Edition](p, "edition", proposal.Revision), func(e *record.Edition) bool { return names(e.Proposal) }) {
		return nil
	}
	return proposal
}

// Proposed returns the newest proposal of a revision, or nil.
func (p Past) Proposed(revision seal.Digest) *record.Proposal {
	if all := about[*record.Proposal](p, "proposal", revision); len(all) > 0 {
		return all[len(all)-1]
	}
	return nil
}

// Transition returns the record that moved a release to a state, or nil. A withdrawal holds for every version of its digest.
func (p Past) Transition(r *Release, state string) *record.Transition {
	for _, t := range about[*record.Transition](p, "transition", r.Revision) {
		if t.State == state && (state == record.Withdrawn || t.Version == r.Version) {
			return t
		}
	}
	return nil
}

// Disposition returns the tombstone of a revision, or nil.
func (p Past) Disposition(revision seal.Digest) *record.Disposition {
	if all := about[*record.Disposition](p, "disposition", revision); len(all) > 0 {
		return all[0]
	}
	return nil
}

// State returns where a release stands.
func (p Past) State(r *Release) string {
	switch {
	case p.Disposition(r.Revision) != nil:
		return record.Disposed
	case p.Transition(r, record.Withdrawn) != nil:
		return record.Withdrawn
	case p.Transition(r, record.Deprecated) != nil:
		return record.Deprecated
	}
	return record.Released
}

// Serviceable reports whether a release may still be run.
func (p Past) Serviceable(r *Release) bool {
	state := p.State(r)
	return state == record.Released || state == record.Deprecated
}

// Authors returns the proposals of the same revision on the same base. Whoever made one is an author of it.
func (p Past) Authors(proposal *record.Proposal) []*record.Proposal {
	return slices.DeleteFunc(about[*record.Proposal](p, "proposal", proposal.Revision), func(q *record.Proposal) bool { return q.Base != proposal.Base })
}

// Decisions returns the approvals that stand for a proposal, and the rejections. Only those who may still approve
// count, and no author does. A rejection stands until its maker approves, even if the same content is proposed again.
func (p Past) Decisions(proposal *record.Proposal, rules *authority.Rules) (approvals, rejections []*record.Approval) {
	authors := p.Authors(proposal)
	for _, a := range about[*record.Approval](p, "approval", proposal.Revision) {
		decided := p.ledger.Find(a.Proposal).(*record.Proposal)
		if decided.Documentation != proposal.Documentation || !holds(rules, a, authority.Approve) || madeAny(a, authors) {
			continue
		}
		if a.Decision == record.Rejected || decided == proposal {
			approvals, rejections = decide(approvals, rejections, a)
		}
	}
	return approvals, rejections
}

// decide lets a principal's decision overrule their earlier ones of the other sort.
func decide(approvals, rejections []*record.Approval, a *record.Approval) (_, _ []*record.Approval) {
	own := func(b *record.Approval) bool { return b.Actor == a.Actor }
	if a.Decision == record.Rejected {
		return slices.DeleteFunc(approvals, own), append(rejections, a)
	}
	return append(approvals, a), slices.DeleteFunc(rejections, own)
}

// holds reports whether the rules give a record's actor, and the key that signed it, one of the rights.
func holds(rules *authority.Rules, r record.Record, rights ...authority.Right) bool {
	p := rules.Holder(r.Head().Signer)
	return p.May(rights...) && p.ID == r.Head().Actor
}

// madeAny reports whether the maker of a record also made one of some others, under any id or key.
func madeAny[R record.Record](r record.Record, others []R) bool {
	return slices.ContainsFunc(others, func(o R) bool {
		return o.Head().Actor == r.Head().Actor || o.Head().Signer == r.Head().Signer
	})
}

// Actors returns the distinct principals who made some records.
func Actors[R record.Record](records []R) (ids []string) {
	for _, r := range records {
		if !slices.Contains(ids, r.Head().Actor) {
			ids = append(ids, r.Head().Actor)
		}
	}
	return ids
}

// Results returns the newest result of each suite that was run against a revision.
func (p Past) Results(revision seal.Digest) (results []*record.Evidence) {
	for _, e := range about[*record.Evidence](p, "evaluation", revision) {
		results = append(slices.DeleteFunc(results, func(old *record.Evidence) bool { return old.Suite == e.Suite }), e)
	}
	return results
}

// Holds returns the legal holds that stand.
func (p Past) Holds() (standing []*record.Hold) {
	for _, h := range p.holds {
		if !p.Has(h) {
			continue
		}
		standing = slices.DeleteFunc(standing, h.Replaces)
		if h.Action == record.Place {
			standing = append(standing, h)
		}
	}
	return standing
}

// RolledOut returns the last bind or rollback in an environment, for a tenant or for all, or nil.
func (p Past) RolledOut(environment, tenant string) *record.Binding {
	return last(p, p.bindings, func(b *record.Binding) bool {
		return b.Environment == environment && b.Tenant == tenant && b.Action != record.Disable
	})
}

// Accountable returns the principal who last took over a duty, or "".
func (p Past) Accountable(duty string) (id string) {
	for _, h := range about[*record.HandOver](p, "hand-over", seal.Digest{}) {
		if h.Duty == duty {
			id = h.To
		}
	}
	return id
}

// Frozen returns the packages that the retained releases bind or lie within, those of the newest first.
func (p Past) Frozen() (frozen []record.Frozen) {
	for _, r := range slices.Backward(p.Releases) {
		for _, publication := range slices.Backward(r.Publications) {
			if p.Has(publication) && p.Disposition(r.Revision) == nil {
				frozen = append(frozen, p.ProposalOf(publication).Frozen...)
			}
		}
	}
	return frozen
}

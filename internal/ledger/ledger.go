// Package ledger replays records into state, and says what may be added to it.
//
// Each package has a chain of records, and the policy has one. A record names its parents, so a chain may branch and
// join. One set of guards judges a record by its ancestors alone: a verb gets their refusal as a stop, and replay gets
// it as a finding. This package reads and writes no file.
package ledger

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// A Ledger is the state that a workspace's records come to.
type Ledger struct {
	Policies []*record.Policy // those put in force, oldest first
	chains   map[string]*Chain
	entries  map[seal.Digest]*entry
}

// An entry is a record's place in its chain.
type entry struct {
	record.Record
	parents []*entry
	depth   int
	times
	index  int              // in the chain's order, from 1; 0 until it is added
	sole   bool             // every record before it is its ancestor
	later  []*record.Policy // policies after its own that had not seen it
	lapsed bool             // one of those does not allow it, so it counts for nothing
}

// Policy returns the policy in force, or nil if none is recorded.
func (l *Ledger) Policy() *record.Policy {
	if len(l.Policies) == 0 {
		return nil
	}
	return l.Policies[len(l.Policies)-1]
}

// PolicyAt returns the policy that was in force at a time, or nil.
func (l *Ledger) PolicyAt(t time.Time) (policy *record.Policy) {
	for _, p := range l.Policies {
		if !l.entries[p.Digest()].effective.After(t) {
			policy = p
		}
	}
	return policy
}

// Find returns the record with a digest, or nil.
func (l *Ledger) Find(d seal.Digest) record.Record {
	if e := l.entries[d]; e != nil {
		return e.Record
	}
	return nil
}

// Moment returns the time at which a record was judged, and from which periods run. No later record changes it.
func (l *Ledger) Moment(r record.Record) time.Time { return l.entries[r.Head().Digest()].moment }

// Follows reports whether a record had seen another of its chain.
func (l *Ledger) Follows(r, earlier record.Record) bool {
	e := l.entries[earlier.Head().Digest()]
	return ancestry(l.entries[r.Head().Digest()].parents, e.index)[e]
}

// Chain returns the chain with an id, which is empty if no record has it.
func (l *Ledger) Chain(id string) *Chain {
	if l.chains[id] == nil {
		l.chains[id] = &Chain{ID: id, ledger: l, about: map[topic][]record.Record{}}
	}
	return l.chains[id]
}

// Packages returns the chain of every package that has records, by path.
func (l *Ledger) Packages() (chains []*Chain) {
	for id, c := range l.chains {
		if id != record.Governance && id != record.Packs && len(c.Records) > 0 {
			chains = append(chains, c)
		}
	}
	slices.SortFunc(chains, func(a, b *Chain) int { return cmp.Or(strings.Compare(a.Path, b.Path), strings.Compare(a.ID, b.ID)) })
	return chains
}

// Heads returns the newest records of every package, and of the packs.
func (l *Ledger) Heads() (heads []seal.Digest) {
	for _, c := range append(l.Packages(), l.Chain(record.Packs)) {
		heads = append(heads, c.Heads()...)
	}
	return heads
}

// Add takes a new, sealed record into the state. Its parents are its chain's heads, and Judge has admitted it.
func (l *Ledger) Add(r record.Record) {
	e := &entry{Record: r}
	for _, parent := range r.Head().Parents {
		e.parents = append(e.parents, l.entries[parent])
	}
	e.place()
	l.entries[r.Head().Digest()] = e
	l.Chain(r.Head().Package).add(e)
	if p, ok := r.(*record.Policy); ok && p.Status == record.Enacted {
		l.Policies = append(l.Policies, p)
	}
}

// place sets the depth and moment of an entry, and first those of its ancestors.
func (e *entry) place() {
	if e.depth > 0 {
		return
	}
	e.depth = 1
	for _, parent := range e.parents {
		parent.place()
		e.depth = max(e.depth, parent.depth+1)
	}
	// Anyone can leave a stop, so its time moves nothing.
	if _, isStop := e.Record.(*record.Stop); isStop {
		e.times = after(e.parents, time.Time{})
	} else {
		e.times = after(e.parents, e.Head().RecordedAt)
	}
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// ancestry returns some entries and all their ancestors, leaving out any before the index floor.
func ancestry(from []*entry, floor int) map[*entry]bool {
	seen, pending := map[*entry]bool{}, slices.Clone(from)
	for len(pending) > 0 {
		e := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; !seen[e] && e.index >= floor {
			seen[e], pending = true, append(pending, e.parents...)
		}
	}
	return seen
}

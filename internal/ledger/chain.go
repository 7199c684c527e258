package ledger

import (
	"bytes"
	"slices"
	"time"

	"github.com/Masterminds/semver/v3"

	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// A Chain is the history of one package, or of the policy.
type Chain struct {
	ID           string
	Path         string          // where the package stood when it was last proposed
	Records      []record.Record // parents first
	Releases     []*Release      // lowest version first
	Withdrawals  []*record.Transition
	Dispositions []*record.Disposition
	Windows      []*Window // in the order opened

	ledger    *Ledger
	heads     []*entry
	about     map[topic][]record.Record
	proposals []*record.Proposal
	bindings  []*record.Binding
	holds     []*record.Hold
	open      []*Window
	stops     []*record.Stop // not yet answered
}

// A topic is the records of one kind about one revision.
type topic struct {
	kind     string
	revision seal.Digest
}

// A Release is a version, with what has been published under it.
type Release struct {
	*record.Release
	Publications []*record.Publication // the release itself, then its editions
	number       *semver.Version
}

// Edition returns the newest publication of the release.
func (r *Release) Edition() *record.Publication { return r.Publications[len(r.Publications)-1] }

// A Window is the time for which a binding was in force.
type Window struct {
	*record.Binding
	ClosedBy       record.Record // nil while it is open
	opened, closed *entry
}

// Span returns when the window opened and, unless it is open, when it closed.
func (w *Window) Span() (from, to time.Time) {
	if w.closed != nil {
		to = w.closed.effective
	}
	return w.opened.effective, to
}

// Covers reports whether the window was open at a time.
func (w *Window) Covers(t time.Time) bool {
	from, to := w.Span()
	return !from.After(t) && (w.closed == nil || to.After(t))
}

// Heads returns the records that no other names as a parent, in order.
func (c *Chain) Heads() []seal.Digest {
	heads := record.Digests(c.heads)
	slices.SortFunc(heads, func(a, b seal.Digest) int { return bytes.Compare(a[:], b[:]) })
	return heads
}

// Release returns the release with a version, or nil.
func (c *Chain) Release(version string) *Release {
	if number, err := semver.StrictNewVersion(version); err == nil {
		if i, found := c.search(number); found {
			return c.Releases[i]
		}
	}
	return nil
}

func (c *Chain) search(number *semver.Version) (int, bool) {
	return slices.BinarySearchFunc(c.Releases, number, func(r *Release, n *semver.Version) int { return r.number.Compare(n) })
}

// Proposals returns every proposal, oldest first.
func (c *Chain) Proposals() []*record.Proposal { return c.proposals }

// ProposalsOf returns every proposal of a revision, oldest first.
func (c *Chain) ProposalsOf(revision seal.Digest) []*record.Proposal {
	return about[*record.Proposal](c.Now(), "proposal", revision)
}

// ProposalOf returns the proposal that a release or an edition published.
func (c *Chain) ProposalOf(p *record.Publication) *record.Proposal {
	return c.ledger.Find(p.Proposal).(*record.Proposal)
}

// OpenStops returns the stops of principals that no later record has answered.
func (c *Chain) OpenStops() []*record.Stop { return c.stops }

func (c *Chain) add(e *entry) {
	h := e.Head()
	e.redate()
	c.Records = append(c.Records, e.Record)
	c.heads = append(slices.DeleteFunc(c.heads, func(head *entry) bool { return slices.Contains(e.parents, head) }), e)
	e.index, e.sole = len(c.Records), len(c.heads) == 1
	key := topic{h.Kind(), h.Revision}
	if _, ok := e.Record.(*record.Evidence); ok {
		key.kind = "evaluation"
	}
	c.about[key] = append(c.about[key], e.Record)
	if len(h.Answers) > 0 {
		c.stops = slices.DeleteFunc(c.stops, func(s *record.Stop) bool { return slices.Contains(h.Answers, s.Digest()) })
	}
	c.apply(e)
}

func (c *Chain) apply(e *entry) {
	switch r := e.Record.(type) {
	case *record.Proposal:
		c.proposals, c.Path = append(c.proposals, r), r.Path
	case *record.Release:
		c.publish(r)
	case *record.Edition:
		release := c.Release(r.Version)
		release.Publications = append(release.Publications, &r.Publication)
	case *record.Binding:
		c.bind(r, e)
	case *record.Transition:
		if c.close(e); r.State == record.Withdrawn {
			c.Withdrawals = append(c.Withdrawals, r)
		}
	case *record.Disposition:
		c.Dispositions = append(c.Dispositions, r)
	case *record.Hold:
		c.holds = append(c.holds, r)
	case *record.Stop:
		if c.Path == "" {
			c.Path = r.Path
		}
		if !isStranger(r) {
			c.stops = append(c.stops, r)
		}
	}
}

// publish adds a version. Two branches that gave one digest the same version agree, and make one release.
func (c *Chain) publish(r *record.Release) {
	number := semver.MustParse(r.Version) // the guard has parsed it
	i, found := c.search(number)
	if !found {
		c.Releases = slices.Insert(c.Releases, i, &Release{Release: r, number: number})
	}
	c.Releases[i].Publications = append(c.Releases[i].Publications, &r.Publication)
}

func (c *Chain) bind(b *record.Binding, e *entry) {
	c.bindings = append(c.bindings, b)
	c.close(e)
	// A withdrawal on another branch holds, although this record had not seen it.
	if b.Action != record.Disable && c.Now().State(c.Release(b.Version)) != record.Withdrawn {
		w := &Window{Binding: b, opened: e}
		c.Windows, c.open = append(c.Windows, w), append(c.open, w)
	}
}

func (c *Chain) close(e *entry) {
	for _, w := range c.Closes(e.Record) {
		w.closed, w.ClosedBy = e, e.Record
	}
	c.open = slices.DeleteFunc(c.open, func(w *Window) bool { return w.ClosedBy != nil })
}

// Open returns the windows that are open.
func (c *Chain) Open() []*Window { return c.open }

// Closes returns the open windows that a record would end.
func (c *Chain) Closes(r record.Record) []*Window {
	return slices.DeleteFunc(slices.Clone(c.open), func(w *Window) bool { return !ends(r, w) })
}

func ends(r record.Record, w *Window) bool {
	switch r := r.(type) {
	case *record.Transition:
		return r.State == record.Withdrawn && r.Revision == w.Revision
	case *record.Binding:
		if r.Environment != w.Environment {
			return false
		}
		if r.Action == record.Disable {
			return r.Tenant == "" || r.Tenant == w.Tenant
		}
		// A share of the traffic leaves the rest with the revision that had it all.
		return r.Tenant == w.Tenant && (r.Traffic == 100 || w.Traffic < 100)
	}
	return false
}

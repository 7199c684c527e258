// Package history reads a package's records as one audience sees them: what runs where, who approved it, what was
// tested and what changed. Where a record is withheld, it says that it cannot tell.
package history

import (
	"slices"
	"sync"
	"time"

	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

// An Event is a record in its place in the history.
type Event struct {
	*view.Record
	Index   int       // among all the package's records, oldest first
	Answers []*Event  // of a stop, the later records that answer it
	Ended   []*Window // those that it closed
}

// Get returns a field of the record. Every field of a nil Event is missing.
func (e *Event) Get(names ...string) view.Node {
	if e == nil {
		return view.Node{}
	}
	return e.Record.Get(names...)
}

// Text returns a field of the record if it is text and shown, or else "".
func (e *Event) Text(name string) string { return e.Get(name).Text() }

// Kind returns the name of the record's schema, which every audience learns.
func (e *Event) Kind() string { return e.Schema.Name }

// IsResult reports whether the record is the result of a test suite.
func (e *Event) IsResult() bool { return e.Kind() == "evaluation" || e.Kind() == "adversarial-test" }

// Readable reports whether the record shows more than its place in the history.
func (e *Event) Readable() bool {
	return slices.ContainsFunc(e.Schema.Root.Fields, func(f *schema.Field) bool {
		return f.Name != "format" && f.Name != "name" && f.Name != "parents" && e.Get(f.Name).Shown()
	})
}

// Closed returns the field that best says why a record is not readable: of those withheld, the one that most may read.
func (e *Event) Closed() (closed view.Node) {
	for _, n := range e.Root().Children() {
		if r := n.Redaction(); r != nil && (closed.Redaction() == nil || r.VisibleTo < closed.Redaction().VisibleTo) {
			closed = n
		}
	}
	return closed
}

// ByIndex orders records as the history does.
func ByIndex(a, b *Event) int { return a.Index - b.Index }

// Time returns the value of a time field, or the zero time.
func Time(n view.Node) time.Time {
	t, _ := time.Parse(time.RFC3339, n.Text())
	return t
}

// A History is a package's records, indexed. It does not change once read.
type History struct {
	Package *view.Package
	Events  []*Event  // oldest first
	Windows []*Window // oldest first
	Unsure  view.Node // something withheld that may have opened or closed a window; missing if nothing is

	asOf      time.Time
	byDigest  map[string]*Event
	about     map[topic][]*Event
	revisions map[string]*view.Revision // by version
	versions  map[string][]string       // by digest, newest first
	inForce   []*Window
	compared  map[*view.Revision]func() Comparison
}

// A topic is a relation and what it is to, such as the decisions on one proposal.
type topic struct{ relation, to string }

// Of returns the history of one of a site's packages, as of the site's day. It is read when first asked for.
func Of(site *view.Site, p *view.Package) *History {
	return view.Index(p, func() *History { return read(p, site.AsOf) })
}

func read(p *view.Package, asOf time.Time) *History {
	h := &History{Package: p, asOf: asOf, byDigest: make(map[string]*Event, len(p.Records)), about: map[topic][]*Event{},
		revisions: map[string]*view.Revision{}, versions: map[string][]string{}, compared: map[*view.Revision]func() Comparison{}}
	for _, r := range p.Revisions {
		h.compared[r] = sync.OnceValue(func() Comparison { return h.compare(r) })
		if digest := r.Digest().String(); r.Version != "" {
			h.revisions[r.Version], h.versions[digest] = r, append(h.versions[digest], r.Version)
		}
	}
	for i, r := range p.Records {
		e := &Event{Record: r, Index: i}
		h.Events, h.byDigest[e.Digest().String()] = append(h.Events, e), e
		h.index(e)
	}
	h.replayRollouts()
	return h
}

func (h *History) index(e *Event) {
	file := func(relation, to string) { h.about[topic{relation, to}] = append(h.about[topic{relation, to}], e) }
	for _, stop := range h.Named(e.Get("answers")) {
		stop.Answers = append(stop.Answers, e)
	}
	file("kind", e.Kind())
	if relation := setback(e); relation != "" {
		file(relation, "all")
	}
	switch kind := e.Kind(); {
	case e.IsResult() && (e.Text("suite") == "" || e.Text("revision") == ""):
		file("unplaced results", "all")
	case e.IsResult():
		file("results of digest", e.Text("revision"))
		file("results of suite", e.Text("suite"))
	case kind == "approval":
		if file("decisions", e.Text("proposal")); e.Get("proposal").Status() == view.Withheld {
			file("unplaced decisions", "all")
		}
		for _, result := range e.Get("accepts").Strings() {
			file("acceptances", result)
		}
	case kind == "release":
		file("releases of digest", e.Text("revision"))
		fallthrough
	case kind == "edition":
		file("publications", e.Text("proposal"))
		file(kind+"s of version", h.published(e))
	case kind == "binding":
		file("bindings of version", e.Text("version"))
	case kind == "transition" && e.Text("revision") == "":
		file("transitions of version", e.Text("version"))
	case kind == "transition":
		file("transitions of digest", e.Text("revision"))
	case kind == "disposition":
		file("dispositions", e.Text("revision"))
	}
}

// all returns the records of a topic. What is withheld is about nothing.
func (h *History) all(relation, to string) []*Event {
	if to == "" {
		return nil
	}
	return h.about[topic{relation, to}]
}

func (h *History) first(relation, to string) *Event {
	if all := h.all(relation, to); len(all) > 0 {
		return all[0]
	}
	return nil
}

func (h *History) last(relation, to string) *Event {
	if all := h.all(relation, to); len(all) > 0 {
		return all[len(all)-1]
	}
	return nil
}

// Named returns the records whose digests a field holds.
func (h *History) Named(n view.Node) (named []*Event) {
	for _, digest := range append(n.Strings(), n.Text()) {
		if e := h.byDigest[digest]; e != nil {
			named = append(named, e)
		}
	}
	slices.SortFunc(named, ByIndex)
	return named
}

// Holds reports whether a document is one of the records, as prose is once it is released.
func (h *History) Holds(d *view.Document) bool { return h.byDigest[d.Digest().String()] != nil }

// Records returns all records of a kind, oldest first. The list is shared.
func (h *History) Records(kind string) []*Event { return h.all("kind", kind) }

// OfKind returns the readable records of a kind, newest first.
func (h *History) OfKind(kind string) (all []*Event) {
	for _, e := range slices.Backward(h.Records(kind)) {
		if e.Readable() {
			all = append(all, e)
		}
	}
	return all
}

// VersionOf returns the version that a record is about, which it may have been given only later, or "".
func (h *History) VersionOf(e *Event) string {
	if e.Kind() == "proposal" {
		return h.last("publications", e.Digest().String()).Text("version")
	}
	if e.Kind() == "approval" {
		return h.last("publications", e.Text("proposal")).Text("version")
	}
	if version := e.Text("version"); version != "" {
		return version
	}
	// Content that is released again has two versions. A record is about the one that stood then, or else the first.
	var release *Event
	for _, r := range h.all("releases of digest", e.Text("revision")) {
		if release == nil || r.Index < e.Index {
			release = r
		}
	}
	return release.Text("version")
}

// Pending returns the newest proposal and the decisions on it, unless it was published or disposed of.
func (h *History) Pending() (proposal *Event, decisions []*Event) {
	proposal = h.last("kind", "proposal")
	if proposal.Text("revision") == "" || h.VersionOf(proposal) != "" || h.last("dispositions", proposal.Text("revision")) != nil {
		return nil, nil
	}
	return proposal, h.all("decisions", proposal.Digest().String())
}

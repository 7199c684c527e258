package render

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

func init() { register(kind{pkg: (*site).writeRecords}) }

// recordSeries runs from the oldest record, so that a later one does not move it to another page.
func recordSeries(p *view.Package) series {
	return series{p.Part("records.html"), p.Part("records"), len(p.Records)}
}

func recordID(e *history.Event) string { return ownID("record-" + e.Digest().Hex()) }

func (c chronicle) recordHref(e *history.Event) string {
	return c.Href(recordSeries(c.Package).path(e.Index/perPage)) + "#" + recordID(e)
}

func (s *site) writeRecords(p *view.Package) error {
	h := s.recorded(p)
	if h == nil {
		return nil
	}
	all := recordSeries(p)
	return all.each(func(i, from, to int) error {
		c := s.packageChronicle(h, all.path(i), s.words.get("records.title"))
		return c.publish("history.html", s.words.get("records.title"), func() {
			c.element("<p>", c.words.get("records.lede"), " ")
			c.link(c.Href(p.Ledger()), c.words.get("records.sealed"))
			c.raw("</p>")
			c.blanks(h.Events[from:to])
			c.raw(`<ol class="records">`)
			for run := range runs(h.Events[from:to], bothClosed) {
				c.entry(run)
			}
			c.raw("</ol>", string(c.pager(all)))
		})
	})
}

// isBlank reports whether a field is withheld, and would be so even if it were empty.
func isBlank(n view.Node) bool {
	return n.Status() == view.Withheld && n.Field.Sealing == schema.Always
}

// blanks names such fields once, since "Incident: withheld" on every rollout would read as so many incidents.
func (c chronicle) blanks(events []*history.Event) {
	var all []view.Node
	for _, e := range events {
		if !e.Readable() {
			continue
		}
		for _, n := range e.Root().Children() {
			if isBlank(n) && !slices.ContainsFunc(all, func(m view.Node) bool { return m.Field.Title == n.Field.Title && withheldAlike(m, n) }) {
				all = append(all, n)
			}
		}
	}
	if all == nil {
		return
	}
	c.Under("blank")
	c.element(`<details class="blanks"><summary>`, c.words.get("records.blanks"), "</summary>")
	c.element("<p>", c.words.get("records.blanks-why"), "</p>")
	c.rows(all)
	c.raw("</details>")
}

// bothClosed is zero for two records that are withheld.
func bothClosed(a, b *history.Event) int {
	if a.Readable() || b.Readable() {
		return 1
	}
	return 0
}

// entry shows a record or, in their place, a run of withheld ones.
func (c chronicle) entry(run []*history.Event) {
	e := run[0]
	if e.Readable() {
		c.raw(`<li class="is-`, e.Kind(), `" id="`, recordID(e), `">`)
		c.element(`<span class="number">`, e.Text("name"), "</span><div>")
		c.event(e)
		c.fieldsOf(e)
		c.raw("</div>")
		return
	}
	numbers := e.Text("name")
	if last := run[len(run)-1].Text("name"); last != numbers {
		numbers += "–" + last
	}
	c.element(`<li class="closed"><span class="number">`, numbers, "</span><div>")
	for alike := range runs(slices.SortedStableFunc(slices.Values(run), byReason), byReason) {
		c.closed(alike)
	}
	c.raw("</div>")
}

func byReason(a, b *history.Event) int {
	x, y := a.Closed().Redaction(), b.Closed().Redaction()
	return cmp.Or(cmp.Compare(x.VisibleTo, y.VisibleTo), cmp.Compare(x.Reason, y.Reason))
}

func (c chronicle) closed(alike []*history.Event) {
	c.raw("<p>")
	for i, e := range alike {
		if i > 0 {
			c.raw(", ")
		}
		c.element(`<span id="`+recordID(e)+`">`, c.kindOf(e), "</span>")
	}
	c.raw("</p>")
	c.withheld(alike[0].Closed().Redaction(), "")
}

func (c chronicle) kindOf(e *history.Event) string {
	return c.words.or("record."+e.Kind(), c.words.title(e.Schema.Root))
}

// deed says in a word or two what a record did.
func (c chronicle) deed(e *history.Event) string {
	switch action := e.Text("action"); {
	case action == "bind" && e.Partial():
		return c.words.get("history.share", c.words.enum(c.word(e.Get("strategy"))), string(e.Get("traffic").JSON()))
	case action == "bind" && e.Get("traffic").Status() == view.Withheld:
	case action != "":
		return c.words.get("history.action." + action)
	case e.Kind() == "approval" && e.Get("decision").Shown():
		return c.words.enum(e.Text("decision"))
	case e.Get("state").Shown():
		return c.words.enum(e.Text("state"))
	}
	return c.kindOf(e)
}

// event sums a record up: what was done to which version, by whom, when and why.
func (c chronicle) event(e *history.Event) {
	c.element(`<p class="event"><b>`, c.deed(e), "</b> ")
	c.subject(e)
	if e.IsResult() {
		c.raw(" ")
		c.standing(history.Suite{Result: e, Standing: c.Worth(e)})
	} else if e.Kind() == "stop" {
		c.tag("stopped", "stop.correct")
	}
	c.signed(e)
	c.raw("</p>")
	for _, name := range []string{"summary", "rationale", "notice", "text"} {
		if said := e.Text(name); said != "" {
			if name == "notice" {
				said = c.words.get("dossier.pair", c.Label(e.Get(name)), said)
			}
			c.element(`<p class="said lines">`, said, "</p>")
		}
	}
}

func (c chronicle) subject(e *history.Event) {
	c.versionLink(c.VersionOf(e))
	for _, about := range append([]string{e.Text("environment"), e.Text("tenant"), e.Text("suite"), e.Text("to")}, e.Get("environments").Strings()...) {
		if about != "" {
			c.element(" <code>", about, "</code>")
		}
	}
}

// fieldsOf shows the whole record, but for texts and envelopes, which have pages and files of their own.
func (c chronicle) fieldsOf(e *history.Event) {
	c.Under("record-" + strconv.Itoa(e.Index))
	c.element("<details><summary>", c.words.get("records.fields"), `</summary><dl class="fields">`)
	c.fact("own", c.words.get("revision.digest"), func() { c.raw(`<code class="digest">`, e.Digest().String(), "</code>") })
	var rest []view.Node
	for _, n := range telling(e.Root().Children()...) {
		if named := c.Named(n); len(named) > 0 && len(named) == max(1, len(n.Strings())) {
			c.fact("named", c.Label(n), func() { c.references(named) })
		} else if !slices.Contains([]string{"name", "envelope"}, n.Field.Name) && textsIn(n) == nil && !isBlank(n) {
			rest = append(rest, n)
		}
	}
	c.raw("</dl>")
	c.rows(rest)
	c.raw("</details>")
}

func (c chronicle) references(named []*history.Event) {
	for i, e := range named {
		if i > 0 {
			c.raw(", ")
		}
		c.link(c.recordHref(e), c.words.get("records.reference", c.kindOf(e), e.Text("name")))
	}
}

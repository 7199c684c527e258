package render

import (
	"github.com/proofleaf/proofleaf/internal/diagram"
	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/view"
)

func init() { register(kind{pkg: (*site).writeHistory, tabs: (*site).historyTab}) }

func (s *site) historyTab(r *view.Revision) []tab {
	if len(r.Package.Records) == 0 {
		return nil
	}
	return []tab{{21, r.Package.HistoryPage(), s.words.get("history.title")}}
}

// packageChronicle starts a page about all versions of a package.
func (s *site) packageChronicle(h *history.History, at, name string) chronicle {
	p := s.revisionPage(h.Package.Latest(), at, name)
	p.Name = name + " · " + title(p.Revision)
	return chronicle{p, h}
}

func (s *site) writeHistory(p *view.Package) error {
	h := s.recorded(p)
	if h == nil {
		return nil
	}
	c := s.packageChronicle(h, p.HistoryPage(), s.words.get("history.title"))
	return c.publish("history.html", s.words.get("history.title"), func() {
		c.today()
		c.setbacks()
		c.pending()
		c.timeline()
		c.releases()
		c.rollouts()
		c.stops()
		c.recordCount()
	})
}

func (c chronicle) pending() {
	proposal, decisions := c.Pending()
	if proposal == nil {
		return
	}
	c.section("pending", "history.pending")
	c.raw(`<ul class="events">`)
	for _, e := range append([]*history.Event{proposal}, decisions...) {
		c.raw("<li>")
		c.event(e)
	}
	c.raw("</ul>")
}

func (c chronicle) timeline() {
	t := diagram.NewTimeline(c.History)
	if len(t.Steps) < 2 {
		return
	}
	c.section("timeline", "timeline.title")
	c.raw(`<figure class="timeline"><div role="group" tabindex="0" aria-labelledby="`, ownID("timeline"), `">`, t.SVG(c.words.get), "</div><figcaption>")
	c.say("timeline.caption")
	if t.Partial {
		c.text(" " + c.words.get("timeline.legend"))
	}
	if t.Earlier > 0 {
		c.text(" " + c.words.count("timeline.earlier", t.Earlier))
	}
	if c.Unsure.Status() == view.Withheld {
		c.text(" " + c.words.get("timeline.partial"))
	}
	c.raw("</figcaption></figure>")
}

func (c chronicle) dated(e *history.Event) {
	c.raw(`<a class="day"`)
	c.attribute("href", c.recordHref(e))
	c.element(">", c.day(e.Get("at")), "</a>")
}

// signed says by whom and when a record was made.
func (c chronicle) signed(e *history.Event) {
	c.raw(" <small>")
	if e.Get("actor").Status() != view.Withheld {
		c.text(c.words.get("history.signer", c.who(e)) + " · ")
	}
	c.dated(e)
	c.raw("</small>")
}

func (c chronicle) releases() {
	releases := c.OfKind("release")
	if len(releases) == 0 {
		return
	}
	c.section("releases", "timeline.releases")
	c.table("releases", releases,
		column{"version", "dossier.version", func(e *history.Event) { c.versionLink(c.word(e.Get("version"))) }},
		column{"at", "state.released", c.dated},
		column{"version", "catalogue.state", c.fate},
		column{"supersedes", "changes.title", c.changesLink},
		column{"approvals", "history.approved-by", func(e *history.Event) { c.approvers(c.ApprovalsOf(e), e.Get("approvals")) }})
}

// fate says where a release stands, and since when.
func (c chronicle) fate(release *history.Event) {
	transitions := c.Transitions(release)
	if r := c.History.Revision(release.Text("version")); r != nil {
		c.badge(r.State)
	} else if e := c.Disposition(release); e != nil {
		c.tag("disposed", "history.disposed")
		transitions = append(transitions, e)
	}
	for _, e := range transitions {
		c.raw(` <small class="detail">`)
		if len(transitions) > 1 || e.Kind() == "transition" && c.History.Revision(release.Text("version")) == nil {
			c.text(c.deed(e) + " ")
		}
		c.dated(e)
		c.raw("</small>")
	}
}

func (c chronicle) changesLink(release *history.Event) {
	r, text := c.History.Revision(release.Text("version")), c.words.get("changes.since", release.Text("supersedes"))
	switch {
	case release.Text("supersedes") == "":
		return
	case r == nil:
		c.text(text)
	default:
		c.link(c.Href(changesPage(r)), text)
	}
	c.class(release.Text("class"))
}

func (c chronicle) rollouts() {
	bindings := c.OfKind("binding")
	if len(bindings) == 0 {
		return
	}
	windows := map[*history.Event]*history.Window{}
	for _, w := range c.Windows {
		windows[w.Event] = w
	}
	c.section("rollouts", "history.rollouts")
	c.table("rollouts", bindings,
		column{"environment", "history.environment", func(e *history.Event) {
			c.element("<b>", c.word(e.Get("environment")), "</b>")
			if tenant := e.Text("tenant"); tenant != "" {
				c.element(` <small class="detail">`, tenant, "</small>")
			}
		}},
		column{"version", "dossier.version", func(e *history.Event) { c.versionLink(c.word(e.Get("version"))) }},
		column{"action", "history.how", func(e *history.Event) { c.text(c.deed(e)) }},
		column{"at", "history.from", c.dated},
		column{"action", "history.until", func(e *history.Event) { c.until(windows[e]) }},
		column{"actor", "history.by", func(e *history.Event) { c.text(c.word(e.Get("actor"))) }})
}

func (c chronicle) until(w *history.Window) {
	switch {
	case w == nil:
	case w.End != nil:
		c.dated(w.End)
	case c.Unsure.Status() == view.Withheld:
		c.say("history.no-end")
	default:
		c.tag("tone-good", "history.in-force")
	}
}

// stops shows each as what it is: a control that worked.
func (c chronicle) stops() {
	stops := c.OfKind("stop")
	if len(stops) == 0 {
		return
	}
	c.section("stops", "stop.title")
	c.element("<p>", c.words.get("stop.lede"), "</p>")
	for _, e := range stops {
		c.element(`<section class="stop"><header><h3>`, c.words.or("stop.reason."+e.Text("reason"), c.word(e.Get("reason"))), "</h3>")
		c.tag("stopped", "stop.correct")
		c.raw(`</header><dl class="fields">`)
		c.fact("asked", c.words.get("stop.asked"), func() { c.request(e) })
		c.fact("code", c.Label(e.Get("reason")), func() { c.element("<code>", c.word(e.Get("reason")), "</code>") })
		for _, n := range telling(e.Get("summary"), e.Get("failed_condition")) {
			c.fact("why", c.Label(n), func() { c.value(n) })
		}
		c.fact("answered", c.words.get("stop.answer"), func() { c.answers(e) })
		c.raw("</dl></section>")
	}
}

func (c chronicle) request(stop *history.Event) {
	c.element("<code>", c.word(stop.Get("command")), "</code> ")
	c.subject(stop)
	c.signed(stop)
}

func (c chronicle) answers(stop *history.Event) {
	if len(stop.Answers) == 0 {
		c.say("stop.unanswered")
		c.element(" <small>", c.words.enum(c.word(stop.Get("disposition"))), "</small>")
	}
	for _, e := range stop.Answers {
		c.event(e)
	}
}

func (c chronicle) recordCount() {
	c.section("records", "records.title")
	withheld := 0
	for _, e := range c.Events {
		if !e.Readable() {
			withheld++
		}
	}
	c.element(`<p class="record-count">`, c.words.count("records.count", len(c.Events)), " ")
	if withheld > 0 {
		c.text(c.words.count("records.withheld", withheld) + " ")
	}
	c.link(c.Href(recordSeries(c.Package).first), c.words.get("records.all"))
	c.raw("</p>")
}

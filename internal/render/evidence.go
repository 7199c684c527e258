package render

import (
	"html/template"
	"math"
	"strconv"

	"github.com/proofleaf/proofleaf/internal/diagram"
	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Evidence returns each suite's newest result against its thresholds, under a heading. It gives nothing without a ledger.
func (p *page) Evidence() template.HTML {
	h := p.recorded(p.Revision.Package)
	if h == nil {
		return ""
	}
	c, suites := chronicle{p, h}, h.Suites(p.Revision)
	if len(suites) == 0 {
		return ""
	}
	defer p.Under("")
	return p.capture(func() {
		c.section("evidence", "evidence.title")
		for i, s := range suites {
			p.Under("result-" + strconv.Itoa(i))
			c.suite(s)
		}
	})
}

func (c chronicle) suite(s history.Suite) {
	c.raw(`<section class="suite"`)
	c.attribute("data-standing", string(s.Standing))
	c.raw(">")
	defer c.raw("</section>")
	if s.Name == "" {
		c.value(s.Declared.Get("name"))
		return
	}
	c.element(`<header><h3>`, s.Name, "</h3> ")
	c.standing(s)
	c.raw("</header>")
	if s.Result == nil {
		return
	}
	c.raw(`<p class="validity">`)
	c.validity(s)
	c.raw("</p>")
	if !s.Own() {
		return
	}
	metrics := s.Result.Get("metrics")
	c.metrics(metrics, s.Standing == history.Expired)
	rows := []view.Node{metrics, s.Result.Get("covered"), s.Result.Get("not_covered"), s.Result.Get("findings")}
	if metrics.Shown() {
		rows = rows[1:]
	}
	c.rows(telling(rows...))
}

// standing never shows a pass that does not count for this digest on this day.
func (c chronicle) standing(s history.Suite) {
	switch s.Standing {
	case history.Passed:
		c.tag("tone-good", "value.pass")
	case history.Failed:
		c.tag("tone-bad", "value.fail")
	case history.Expired, history.Elsewhere:
		c.tag("tone-caution", "dossier.test.stale")
	case history.Untested:
		c.element(`<span class="missing">`, c.words.get("dossier.test.untested"), "</span>")
	case history.Unknown:
		c.element(`<span class="withheld"><b>`, c.words.get("evidence.unknown"), "</b></span>")
	}
	if s.Own() && s.Result.Get("asserted").True() {
		c.tag("asserted", "evidence.asserted")
	}
}

func (c chronicle) validity(s history.Suite) {
	run, until := c.day(s.Result.Get("at")), c.day(s.Result.Get("expires_at"))
	switch s.Standing {
	case history.Passed:
		c.say("dossier.test.valid", run, until)
	case history.Expired:
		c.say("evidence.expired", run, until)
	case history.Elsewhere:
		c.say("dossier.test.other", run)
	default:
		c.say("dossier.test.run", run)
	}
	if counts := s.Result.Get("counts"); s.Own() && counts.Get("passed").Shown() && counts.Get("total").Shown() {
		c.raw(" ")
		c.say("evidence.cases", string(counts.Get("passed").JSON()), string(counts.Get("total").JSON()))
	}
	if s.Own() && s.Result.Get("asserted").True() {
		c.raw(" ")
		c.say("dossier.test.asserted")
	}
	for _, a := range c.Acceptances(s.Result) {
		c.raw(" ")
		c.say("evidence.accepted", c.who(a), c.day(a.Get("at")))
	}
	c.raw(" ")
	c.link(c.recordHref(s.Result), c.words.get("history.record", s.Result.Text("name")))
}

func (c chronicle) metrics(metrics view.Node, stale bool) {
	if !metrics.Shown() {
		return
	}
	c.raw(`<ul class="metrics">`)
	for _, m := range metrics.Items() {
		c.raw("<li>")
		if !m.Shown() {
			c.value(m)
			continue
		}
		c.raw(`<span class="metric">`)
		c.value(m.Get("name"))
		c.raw("</span> <span>", diagram.Gauge(m, stale), "</span> <span><b>")
		c.measure(m.Get("value"))
		c.raw("</b>")
		c.bounds(m)
		c.raw("</span>")
	}
	c.raw("</ul>")
}

// measure rounds a long fraction, and says so. The record has every digit.
func (c chronicle) measure(value view.Node) {
	if v, ok := value.Number(); ok && len(value.JSON()) > 8 && v != math.Trunc(v) {
		c.text("≈ " + strconv.FormatFloat(v, 'g', 5, 64))
	} else {
		c.value(value)
	}
}

func (c chronicle) bounds(metric view.Node) {
	for _, bound := range []struct{ name, sign string }{{"min", "≥"}, {"max", "≤"}} {
		if limit := metric.Get(bound.name); limit.Shown() {
			c.element(" <small>", c.words.get("dossier.test.bound", bound.sign, string(limit.JSON())), "</small>")
		}
	}
	if metric.Get("min").Status() == view.Missing && metric.Get("max").Status() == view.Missing {
		c.element(" <small>", c.words.get("evidence.unbounded"), "</small>")
	}
	if met := metric.Get("met"); met.Shown() && !met.True() {
		c.tag("tone-bad", "evidence.missed")
	}
}

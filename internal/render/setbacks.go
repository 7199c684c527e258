package render

import (
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/view"
)

// setbacks tells what went wrong and what came of it, in the order in which it happened.
func (c chronicle) setbacks() {
	all, perhapsMore := c.Setbacks()
	if len(all) == 0 {
		return
	}
	c.section("setbacks", "setback.title")
	c.setbackList(all)
	if perhapsMore {
		c.remark("setback.perhaps-more")
	}
}

func (c chronicle) setbackList(all []*history.Event) {
	c.raw(`<ul class="events setbacks">`)
	for _, e := range all {
		c.raw("<li>")
		c.event(e)
		if ended := c.ended(e); ended != "" {
			c.element(`<p class="said">`, c.words.get("setback.ended", ended), "</p>")
		}
		if why := e.Get("rationale"); why.Status() == view.Withheld {
			label := c.Label(why)
			if isBlank(why) {
				label = c.words.get("redactions.perhaps-empty", label)
			}
			c.withheld(why.Redaction(), label)
		}
	}
	c.raw("</ul>")
}

// ended names what a record took out of service, since a rollback itself names only what it restores.
func (c chronicle) ended(e *history.Event) string {
	var names []string
	for _, w := range e.Ended {
		if version := c.word(w.Get("version")); e.Kind() != "binding" || version != e.Text("version") {
			names = including(names, c.words.get("setback.in", version, w.Text("environment")))
		}
	}
	return strings.Join(names, ", ")
}

// grounds adds to the notice on a deprecated or withdrawn revision when and why that was done.
func (c chronicle) grounds(r *view.Revision) {
	e := c.Transition(c.Release(r.Version))
	if e.Text("state") != string(r.State) {
		return
	}
	c.element(` <span class="lines detail">`, c.words.get("dossier.on."+string(r.State), c.day(e.Get("at"))), "")
	for _, n := range []view.Node{e.Get("rationale"), e.Get("notice")} {
		if n.Shown() {
			c.text("\n" + c.words.get("dossier.pair", c.Label(n), n.Text()))
		}
	}
	if all, _ := c.Setbacks(); r.State == view.Withdrawn && len(all) > 0 {
		c.raw("\n")
		c.link(c.Href(r.Package.HistoryPage())+"#"+ownID("setbacks"), c.words.get("setback.title"))
	}
	c.raw("</span>")
}

// mostBetween is how many releases a page leads to when a rollout leapt over them.
const mostBetween = 5

// leaps says where the release before this one is not what it replaced, and leads to the changes in between.
func (c chronicle) leaps(r *view.Revision, start, end string) {
	before, leaps := c.History.Revision(c.Follows(r)), c.Leaps(r)
	withdrawn := before != nil && before.State == view.Withdrawn
	if !withdrawn && leaps == nil {
		return
	}
	c.raw(start)
	if withdrawn {
		c.text(c.words.get("changes.withdrawn", before.Version) + " ")
	}
	for _, w := range leaps {
		c.text(c.words.get("changes.leapt", w.Text("environment"), w.Text("version"), r.Version) + " ")
	}
	c.between(before, leaps)
	c.raw(end)
}

// between leads to the changes of each release, from one backwards, that was withdrawn or leapt over.
func (c chronicle) between(r *view.Revision, leaps []*history.Window) {
	for n := 0; r == nil || c.Follows(r) != ""; n++ {
		if r == nil || n == mostBetween {
			c.link(c.Href(c.Package.HistoryPage())+"#"+ownID("releases"), c.words.get("changes.earlier-releases"))
			return
		}
		from := c.Follows(r)
		c.link(c.Href(changesPage(r)), c.words.get("changes.between", from, r.Version))
		c.raw(" ")
		leaps = slices.DeleteFunc(leaps, func(w *history.Window) bool { return w.Text("version") == from })
		if r = c.History.Revision(from); len(leaps) == 0 && (r == nil || r.State != view.Withdrawn) {
			return
		}
	}
}

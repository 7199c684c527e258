package render

import (
	"slices"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/diagram"
	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/view"
)

// today answers an auditor's first questions, for each version that is in force and for the newest release.
func (c chronicle) today() {
	c.raw(string(c.Heading(ownID("today"), c.words.get("today.title", c.AsOf.UTC().Format(time.DateOnly)))))
	c.cards()
}

func (c chronicle) cards() {
	var versions []string
	running := map[string][]*history.Window{}
	for _, w := range c.InForce() {
		version := c.word(w.Get("version"))
		if running[version] = append(running[version], w); len(running[version]) == 1 {
			versions = append(versions, version)
		}
	}
	c.doubt(len(versions) > 0)
	if i := slices.IndexFunc(c.Package.Revisions, func(r *view.Revision) bool { return r.Version != "" }); i < 0 {
		c.element("<p>", c.words.get("today.unreleased"), "</p>")
	} else if newest := c.Package.Revisions[i].Version; running[newest] == nil {
		versions = append(versions, newest)
	}
	for _, version := range versions {
		c.card(version, running[version])
	}
}

// doubt keeps "nothing runs" apart from "you may not know what runs".
func (c chronicle) doubt(running bool) {
	switch {
	case c.Unsure.Status() == view.Withheld && running:
		c.element(`<p class="doubt">`, c.words.get("today.unsure"), " ")
		c.withheld(c.Unsure.Redaction(), "")
		c.raw("</p>")
	case c.Unsure.Status() == view.Withheld:
		c.raw(`<p class="doubt">`)
		c.withheld(c.Unsure.Redaction(), c.words.get("today.where"))
		c.raw("</p>")
	case !running && c.Package.Kind == view.Agent:
		c.element(`<p class="doubt">`, c.words.get("today.nothing"), "</p>")
	}
}

func (c chronicle) card(version string, windows []*history.Window) {
	r, release := c.History.Revision(version), c.Release(version)
	c.element(`<section class="card"><header><h3>`, c.words.get("dossier.version"), " ")
	c.versionLink(version)
	c.raw("</h3> ")
	if r != nil && r.State != view.Released {
		c.badge(r.State)
	}
	if windows == nil {
		c.tag("newest", "today.newest")
	}
	c.raw(`</header><dl class="fields">`)
	for _, w := range windows {
		c.fact("runs", c.words.get("today.runs", w.Text("environment")), func() { c.window(w) })
		c.fact("approved", c.words.get("history.approved-by"), func() { c.approvers(c.Approvals(w), release.Get("approvals")) })
	}
	if windows == nil {
		c.fact("approved", c.words.get("history.approved-by"), func() { c.approvers(c.ApprovalsOf(release), release.Get("approvals")) })
	}
	if r != nil {
		c.contentOf(r)
	}
	c.raw("</dl></section>")
}

func (c chronicle) window(w *history.Window) {
	c.element("<b>", c.deed(w.Event), "</b>")
	c.signed(w.Event)
	if tenant := w.Get("tenant"); tenant.Shown() {
		c.element(` <small class="detail">`, c.words.get("dossier.pair", c.Label(tenant), tenant.Text()), "</small>")
	} else if tenant.Status() == view.Withheld {
		c.element(` <small class="detail">`, c.words.get("today.tenant"), "</small>")
	}
}

func (c chronicle) contentOf(r *view.Revision) {
	if r.Package.Kind == view.Agent {
		c.fact("harm", c.words.get("today.harm"), func() { c.harm(r) })
	}
	c.fact("changed", c.words.get("today.changed"), func() { c.changed(r) })
	if r.Package.Kind == view.Agent {
		c.tested(r)
	}
}

func (c chronicle) harm(r *view.Revision) {
	tools, harmful := r.Get("tools"), diagram.Harmful(r, c.words.get)
	c.boxes(harmful)
	switch {
	case tools.Status() == view.Withheld, !tools.Shown() && harmful == nil:
		c.value(tools)
	case harmful == nil:
		c.say("today.harmless")
	}
	if tools.Status() != view.Withheld && diagram.Varies(r) {
		c.element(` <small class="detail">`, c.words.get("dossier.varies"), "</small>")
	}
}

// mostChanges is how many of the gravest changes a summary names.
const mostChanges = 4

func (c chronicle) changed(r *view.Revision) {
	if c.Follows(r) == "" {
		if supersedes := c.Release(r.Version).Get("supersedes"); supersedes.Status() == view.Withheld {
			c.value(supersedes)
		} else {
			c.say("today.first")
		}
		return
	}
	comparison := c.Compare(r)
	c.raw(`<ul class="reach">`)
	for _, change := range comparison.Changes[:min(len(comparison.Changes), mostChanges)] {
		c.element("<li>", c.place(change), "")
		c.manner(change)
	}
	if !comparison.Complete {
		c.element("<li><small>", c.words.get("changes.perhaps-more"), "</small>")
	}
	c.raw("<li>")
	c.link(c.Href(changesPage(r)), c.words.get("today.all-changes", c.Follows(r)))
	c.raw("</ul>")
}

func (c chronicle) tested(r *view.Revision) {
	suites, declared := c.Suites(r), r.Get("suites")
	c.fact("tested", c.words.get("evidence.title"), func() {
		if len(suites) == 0 && declared.Status() == view.Withheld {
			c.value(declared)
		} else if len(suites) == 0 {
			c.element(`<span class="missing">`, c.words.get("dossier.test.none"), "</span>")
		} else {
			c.verdicts(r, suites)
		}
	})
	if gaps := c.untested(suites); gaps != nil {
		c.fact("untested", c.words.get("dossier.test.untested"), func() { c.text(strings.Join(gaps, " ")) })
	}
}

func (c chronicle) verdicts(r *view.Revision, suites []history.Suite) {
	c.raw(`<ul class="reach">`)
	for _, s := range suites {
		c.raw("<li>")
		if s.Name == "" {
			c.value(s.Declared.Get("name"))
			continue
		}
		c.link(c.Href(r.Page())+"#"+ownID("evidence"), s.Name)
		c.raw(" ")
		c.standing(s)
		if open := len(s.Result.Get("findings").Items()); open > 0 && s.Own() {
			c.element(" <small>", c.words.count("today.findings", open), "</small>")
		}
	}
	c.raw("</ul>")
}

// untested names a kind of test that the revision lacks, if the audience sees all its suites, and the attacks left out.
func (c chronicle) untested(suites []history.Suite) (gaps []string) {
	for _, kind := range []string{"evaluation", "adversarial-test"} {
		if len(suites) > 0 && !slices.ContainsFunc(suites, func(s history.Suite) bool {
			return s.Standing == history.Unknown || s.Own() && s.Result.Kind() == kind
		}) {
			gaps = append(gaps, c.words.get("today.no-"+kind))
		}
	}
	for _, s := range suites {
		if left := s.Result.Get("not_covered").Strings(); s.Own() && len(left) > 0 {
			gaps = append(gaps, c.words.get("today.excluded", s.Name, strings.Join(left, ", ")))
		}
	}
	return gaps
}

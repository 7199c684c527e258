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
	all := c.stands()
	c.doubt(len(c.InForce()) > 0)
	if !slices.ContainsFunc(c.Package.Revisions, isRelease) {
		c.element("<p>", c.words.get("today.unreleased"), "</p>")
	}
	for _, s := range all {
		s.card()
	}
	c.tenantRemark(all)
}

// A stand is a version that is in force somewhere, or the newest release.
type stand struct {
	chronicle
	version  string
	revision *view.Revision // nil if the site does not have it
	windows  []*history.Window
}

func isRelease(r *view.Revision) bool { return r.Version != "" }

// stands returns those of the package, with production first.
func (c chronicle) stands() (all []stand) {
	index := map[string]int{}
	for _, w := range slices.SortedStableFunc(slices.Values(c.InForce()), first((*history.Window).Production)) {
		version := c.word(w.Get("version"))
		if _, known := index[version]; !known {
			index[version], all = len(all), append(all, stand{c, version, c.History.Revision(version), nil})
		}
		all[index[version]].windows = append(all[index[version]].windows, w)
	}
	if i := slices.IndexFunc(c.Package.Revisions, isRelease); i >= 0 {
		newest := c.Package.Revisions[i]
		if _, running := index[newest.Version]; !running {
			all = append(all, stand{c, newest.Version, newest, nil})
		}
	}
	return all
}

// tenantRemark says once what holds for every rollout.
func (p *page) tenantRemark(all []stand) {
	if slices.ContainsFunc(all, func(s stand) bool {
		return slices.ContainsFunc(s.windows, func(w *history.Window) bool { return w.Get("tenant").Status() == view.Withheld })
	}) {
		p.remark("today.tenant")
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

func (s stand) card() {
	s.element(`<section class="card"><header><h3>`, s.words.get("dossier.version"), " ")
	s.versionLink(s.version)
	s.raw("</h3> ")
	if s.revision != nil && s.revision.State != view.Released {
		s.badge(s.revision.State)
	}
	if s.windows == nil {
		s.tag("newest", "today.newest")
	}
	s.raw(`</header><dl class="fields">`)
	s.approvals()
	if s.revision != nil {
		s.contentOf(s.revision)
	}
	s.raw("</dl></section>")
}

func (s stand) approvals() {
	release := s.Release(s.version)
	for _, w := range s.windows {
		s.fact("runs", s.words.get("today.runs", w.Text("environment")), func() { s.window(w) })
		s.fact("approved", s.words.get("history.approved-by"), func() { s.approvers(s.Approvals(w), release.Get("approvals")) })
	}
	if s.windows == nil {
		s.fact("approved", s.words.get("history.approved-by"), func() { s.approvers(s.ApprovalsOf(release), release.Get("approvals")) })
	}
}

func (c chronicle) window(w *history.Window) {
	c.element("<b>", c.deed(w.Event), "</b>")
	c.signed(w.Event)
	if tenant := w.Get("tenant"); tenant.Shown() {
		c.element(` <small class="detail">`, c.words.get("dossier.pair", c.Label(tenant), tenant.Text()), "</small>")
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
		c.element("<li>", change.Where(c.words.title), "")
		c.manner(change)
		if change.Compared && short(change.Before) && short(change.After) {
			c.raw(` <small class="detail">`)
			c.side(change.Before)
			c.raw(" → ")
			c.side(change.After)
			c.raw("</small>")
		}
	}
	if !comparison.Complete {
		c.element("<li><small>", c.words.get("changes.perhaps-more"), "</small>")
	}
	c.raw("<li>")
	c.link(c.Href(changesPage(r)), c.words.get("today.all-changes", c.Follows(r)))
	c.leaps(r, `<li class="leap">`, "")
	c.raw("</ul>")
}

func (c chronicle) tested(r *view.Revision) {
	suites := c.Suites(r)
	c.fact("tested", c.words.get("evidence.title"), func() { c.results(r, suites) })
	gaps, limitations := c.untested(suites), r.Get("limitations")
	stated := limitations.Shown() || limitations.Status() == view.Withheld
	if gaps == nil && !stated {
		return
	}
	c.fact("untested", c.words.get("dossier.test.untested"), func() {
		if c.text(strings.Join(gaps, " ")); stated {
			c.raw(" ")
			c.link(c.FieldHref(r, limitations), c.words.get("today.limitations"))
		}
	})
}

func (c chronicle) results(r *view.Revision, suites []history.Suite) {
	switch declared := r.Get("suites"); {
	case len(suites) > 0:
		c.verdicts(r, suites)
	case declared.Status() == view.Withheld:
		c.value(declared)
	case c.Unplaced():
		c.standing(history.Suite{Standing: history.Unknown})
	default:
		c.element(`<span class="missing">`, c.words.get("dossier.test.none"), "</span>")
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
		if r.Package.Kind == view.Agent {
			c.link(c.Href(r.Page())+"#"+ownID("evidence"), s.Name)
		} else { // a skill declares no suites, so each has a result
			c.link(c.recordHref(s.Result), s.Name)
		}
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
		switch left := s.Result.Get("not_covered"); {
		case !s.Own():
		case left.Shown():
			gaps = append(gaps, c.words.get("today.excluded", s.Name, strings.Join(left.Strings(), ", ")))
		case left.Status() == view.Withheld:
			gaps = append(gaps, c.words.get("today.excluded-withheld", s.Name))
		}
	}
	return gaps
}

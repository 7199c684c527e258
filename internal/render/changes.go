package render

import (
	"slices"
	"strconv"

	"github.com/aymanbagabas/go-udiff"

	"github.com/proofleaf/proofleaf/internal/change"
	"github.com/proofleaf/proofleaf/internal/history"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

func init() { register(kind{revision: (*site).writeChanges, tabs: (*site).changesTab}) }

func changesPage(r *view.Revision) string { return r.Part("changes.html") }

func (s *site) changesTab(r *view.Revision) []tab {
	if h := s.recorded(r.Package); h == nil || h.Follows(r) == "" {
		return nil
	}
	return []tab{{20, changesPage(r), s.words.get("changes.title")}}
}

func (s *site) writeChanges(r *view.Revision) error {
	if s.changesTab(r) == nil {
		return nil
	}
	h := s.recorded(r.Package)
	heading := s.words.get("changes.heading", h.Follows(r))
	c := chronicle{s.revisionPage(r, changesPage(r), heading), h}
	return c.publish("changes.html", heading, func() {
		comparison := h.Compare(r)
		c.preface(comparison)
		for i, one := range comparison.Changes {
			c.difference(strconv.Itoa(i+1), one, comparison.Earlier != nil)
		}
	})
}

func (c chronicle) preface(comparison history.Comparison) {
	c.leaps(c.page.Revision, `<p class="notice leap">`, "</p>")
	c.raw(`<dl class="fields">`)
	c.fact("earlier", c.words.get("changes.earlier"), func() { c.versionLink(c.Follows(c.page.Revision)) })
	if release := comparison.Release; release != nil {
		c.fact("class", c.Label(release.Get("class")), func() { c.value(release.Get("class")) })
		for _, proposal := range c.Named(release.Get("proposal")) {
			c.fact("proposed", c.words.get("changes.why"), func() { c.event(proposal) })
		}
		if approvals := c.ApprovalsOf(release); len(approvals) > 0 {
			c.fact("approved", c.words.get("history.approved-by"), func() { c.approvers(approvals, view.Node{}) })
		}
	}
	c.raw("</dl>")
	switch {
	case !comparison.Complete:
		c.element(`<p class="notice partly">`, c.words.get("changes.partly"), "</p>")
	case len(comparison.Changes) == 0:
		c.element("<p>", c.words.get("changes.none"), "</p>")
	}
}

func (c chronicle) class(class string) {
	if _, err := change.ParseClass(class); err == nil {
		c.tag("class-"+class, "value."+class)
	}
}

func (c chronicle) manner(one history.Change) {
	c.element(` <small>`, c.words.get("dossier.change."+string(one.Kind)), "</small>")
	c.class(one.Class.String())
}

func (c chronicle) difference(number string, one history.Change, comparable bool) {
	c.raw(`<section class="change"><header>`, string(c.Heading(ownID("change-"+number), one.Where(c.words.title))))
	c.manner(one)
	c.raw("</header>")
	c.Under("change-" + number)
	switch n := one.Node(); {
	case n.Status() == view.Withheld:
		c.withheld(n.Redaction(), "")
	case one.Reordered:
		c.remark("changes.reordered")
	case n.Status() == view.Missing:
		c.remark("changes.no-earlier")
	case one.Kind != change.Changed:
		c.whole(n, one.Kind)
	case one.Compared:
		c.compared(one.Before, one.After)
	case comparable && !n.Whole():
		c.remark("changes.within")
	default:
		c.remark("changes.no-earlier")
		if textsIn(n) == nil {
			c.value(n)
		}
	}
	c.raw("</section>")
}

func (p *page) remark(key string) { p.element(`<p class="remark">`, p.words.get(key), "</p>") }

// textsIn returns the texts and files that a node shows.
func textsIn(n view.Node) (texts []view.Node) {
	if n.Shown() && n.Field.IsContent() {
		return []view.Node{n}
	}
	for _, inner := range append(n.Children(), n.Items()...) {
		texts = append(texts, textsIn(inner)...)
	}
	return texts
}

// whole shows what was added or removed, with its texts as lines.
func (c chronicle) whole(n view.Node, kind change.Kind) {
	texts := textsIn(n)
	for _, text := range texts {
		c.mark(text, drawn)
	}
	if c.page.pending(n) {
		c.remainder(n)
	}
	for _, text := range texts {
		if kind == change.Added {
			c.diff(view.Node{}, text)
		} else {
			c.diff(text, view.Node{})
		}
	}
}

// brief is the most bytes in which a change is easily spotted without a diff.
const brief = 80

func short(n view.Node) bool {
	value := n.JSON()
	return value != nil && len(value) <= brief && (n.Status() == view.Empty || value[0] != '[' && value[0] != '{')
}

func (c chronicle) compared(before, after view.Node) {
	if !short(before) || !short(after) {
		c.diff(before, after)
		if !before.Whole() || !after.Whole() {
			c.remark("changes.perhaps-more")
		}
		return
	}
	c.raw(`<dl class="swap">`)
	c.fact("before", c.words.get("changes.before"), func() { c.side(before) })
	c.fact("after", c.words.get("changes.after"), func() { c.side(after) })
	c.raw("</dl>")
	if was, now := c.released(before), c.released(after); was != nil && now != nil && was.Package == now.Package && c.recorded(now.Package).Follows(now) == was.Version {
		c.raw(`<p class="remark">`)
		c.link(c.Href(changesPage(now)), c.words.get("changes.of", title(now)))
		c.raw("</p>")
	}
}

// released returns the release whose digest a field holds, if the site has it with its records.
func (c chronicle) released(n view.Node) *view.Revision {
	digest, err := seal.ParseDigest(n.Text())
	if r := c.byDigest[digest]; err == nil && r != nil && r.Version != "" && len(r.Package.Records) > 0 {
		return r
	}
	return nil
}

// side names a bound release by its version, which tells a reader more than its digest does.
func (c chronicle) side(n view.Node) {
	if r := c.released(n); r != nil {
		c.link(c.Href(r.Page()), title(r)+" "+r.Version)
	} else {
		c.value(n)
	}
}

// mostLines is the longest diff that starts open.
const mostLines = 60

func (c chronicle) diff(before, after view.Node) {
	hunks, err := history.Lines(before, after)
	c.fail(err)
	if len(hunks) == 0 {
		c.remark("changes.no-lines")
		return
	}
	if lines := len(slices.Concat(hunks...)); lines > mostLines {
		c.element("<details><summary>", c.words.get("changes.lines", strconv.Itoa(lines)), "</summary>")
		defer c.raw("</details>")
	}
	for _, hunk := range hunks {
		c.raw(`<div class="diff">`)
		for _, l := range hunk {
			c.line(l)
		}
		c.raw("</div>")
	}
}

func (c chronicle) line(l history.Line) {
	tag, sign := "div", ""
	switch l.Kind {
	case udiff.Insert:
		tag, sign = "ins", "+"
	case udiff.Delete:
		tag, sign = "del", "−"
	case udiff.Equal:
	}
	c.raw("<", tag, "><i>", sign, "</i><span>")
	switch {
	case l.Withheld:
		c.element(`<span class="withheld"><b>`, c.words.get("field.withheld"), "</b></span>")
	case l.From < l.To:
		c.text(l.Text[:l.From])
		c.element("<mark>", l.Text[l.From:l.To], "</mark>")
		c.text(l.Text[l.To:])
	default:
		c.text(l.Text)
	}
	c.raw("</span></", tag, ">")
}

package render

import (
	"html/template"
	"slices"

	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A mark says what a page has done with a field, so that no id is given twice and no field is left out.
type mark uint8

const (
	anchored mark = 1 << iota
	drawn
)

func (p *page) mark(n view.Node, m mark) (fresh bool) {
	key := p.prefix + n.Pointer
	old := p.marks[key]
	p.marks[key] = old | m
	return old&m == 0
}

// id appends a field's id attribute, the first time.
func (p *page) id(n view.Node) {
	if n.Pointer != "" && p.mark(n, anchored) {
		p.attribute("id", view.Anchor(p.prefix+n.Pointer))
	}
}

// pending reports whether the page has yet to show some of a node.
func (p *page) pending(n view.Node) bool {
	if p.marks[p.prefix+n.Pointer]&drawn != 0 {
		return false
	}
	within := append(n.Children(), n.Items()...)
	return len(within) == 0 || slices.ContainsFunc(within, p.pending)
}

// Under starts the fields of another document, such as a record, whose anchors would clash. "" goes back to the revision.
func (p *page) Under(name string) string {
	if p.prefix = ""; name != "" {
		p.prefix = "//" + name
	}
	return ""
}

// ID returns a field's id attribute, for an element that shows the field in its own way.
func (p *page) ID(n view.Node) template.HTMLAttr {
	return template.HTMLAttr(p.capture(func() { p.id(n) })) //nolint:gosec // escaped by attribute
}

// FieldHref returns the link to a field on the page of its revision.
func (p *page) FieldHref(r *view.Revision, n view.Node) string {
	if n.Status() == view.Missing {
		return p.Href(r.Page())
	}
	return p.Href(r.Page()) + "#" + view.Anchor(n.Pointer)
}

// Label returns a field's title.
func (p *page) Label(n view.Node) string { return p.words.title(n.Field) }

// Value returns a field's value, or what stands for it if it is withheld, empty or missing.
func (p *page) Value(n view.Node) template.HTML { return p.capture(func() { p.value(n) }) }

// Fields returns labelled rows, missing fields included.
func (p *page) Fields(nodes ...view.Node) template.HTML { return p.capture(func() { p.rows(nodes) }) }

// Stated returns labelled rows for those fields that are there.
func (p *page) Stated(nodes ...view.Node) template.HTML { return p.Fields(stated(nodes...)...) }

func stated(nodes ...view.Node) []view.Node {
	return slices.DeleteFunc(nodes, func(n view.Node) bool { return n.Status() == view.Missing })
}

// Rest returns rows for the fields of an object that the page has not shown, but for the named ones.
func (p *page) Rest(n view.Node, except ...string) template.HTML {
	return p.capture(func() { p.rest(n, except...) })
}

func (p *page) rest(n view.Node, except ...string) {
	defer func(was bool) { p.sparing = was }(p.sparing)
	p.sparing = true
	p.rows(slices.DeleteFunc(n.Children(), func(c view.Node) bool { return slices.Contains(except, c.Field.Name) }))
}

// rows lists fields with their labels. Those withheld for one reason share a row, at the end.
func (p *page) rows(nodes []view.Node) {
	if p.sparing {
		nodes = slices.DeleteFunc(nodes, func(n view.Node) bool { return !p.pending(n) })
	}
	if len(nodes) == 0 {
		return
	}
	p.raw(`<dl class="fields">`)
	var withheld [][]view.Node
	for _, n := range nodes {
		if n.Status() != view.Withheld {
			p.row(n)
		} else if i := slices.IndexFunc(withheld, func(alike []view.Node) bool { return withheldAlike(alike[0], n) }); i >= 0 {
			withheld[i] = append(withheld[i], n)
		} else {
			withheld = append(withheld, []view.Node{n})
		}
	}
	for _, alike := range withheld {
		p.withheldRow(alike)
	}
	p.raw("</dl>")
}

func withheldAlike(a, b view.Node) bool {
	x, y := a.Redaction(), b.Redaction()
	return x.Reason == y.Reason && x.VisibleTo == y.VisibleTo
}

func (p *page) row(n view.Node) {
	p.raw("<div")
	p.id(n)
	if n.Shown() && n.Field != nil && (n.Field.Fields != nil || n.Field.Itemised() || n.Field.Sealing == schema.AsText) {
		p.raw(` class="group"`)
	}
	p.element("><dt>", p.Label(n), "</dt><dd>")
	p.value(n)
	p.raw("</dd></div>")
}

func (p *page) withheldRow(alike []view.Node) {
	if len(alike) == 1 {
		p.row(alike[0])
		return
	}
	p.raw(`<div class="several">`)
	for _, n := range alike {
		p.raw("<dt")
		p.id(n)
		p.mark(n, drawn)
		p.element(">", p.Label(n), "</dt> ")
	}
	p.raw("<dd>")
	p.withheld(alike[0].Redaction(), "")
	p.raw("</dd></div>")
}

// items lists objects, each under the field that names it.
func (p *page) items(n view.Node) {
	p.raw(`<ol class="items">`)
	for _, item := range n.Items() {
		if p.sparing && !p.pending(item) {
			continue
		}
		p.raw("<li")
		p.id(item)
		p.raw(">")
		if fields := item.Children(); len(fields) > 0 && names(item.Field, fields[0]) {
			p.tagged(`<p class="item-title"`, fields[0], "</p>")
			p.rows(fields[1:])
		} else {
			p.value(item)
		}
		p.raw("</li>")
	}
	p.raw("</ol>")
}

func names(item *schema.Field, n view.Node) bool {
	return n.Text() != "" && n.Field.Required && n.Field == item.Fields[0]
}

// tagged appends a field's value in an element that has its anchor. The start tag is left open.
func (p *page) tagged(start string, n view.Node, end string) {
	p.raw(start)
	p.id(n)
	p.raw(">")
	p.value(n)
	p.raw(end)
}

// withheld says that something is withheld, what it is if no label does, why, and from which audience up it is shown.
func (p *page) withheld(r *view.Redaction, what string) {
	p.element(`<span class="withheld"><b>`, p.words.get("field.withheld"), "</b> ")
	if what != "" {
		p.element("<span>", what, "</span> ")
	}
	p.element("<small>", p.reason(r), " · ")
	p.element("", p.readers(r), "</small></span>")
}

func (s *site) reason(r *view.Redaction) string {
	return s.words.or("reason."+string(r.Reason), string(r.Reason))
}

// readers words VisibleTo as the floor that it is. A workspace's own audience may stand on that rung and still not see.
func (s *site) readers(r *view.Redaction) string {
	if r.VisibleTo <= s.Rung {
		return s.words.get("reserved.others")
	}
	return s.words.get("reserved." + r.VisibleTo.String())
}

// what names a withheld node: a passage as its author summed it up, anything else by its schema.
func (s *site) what(f *schema.Field, r *view.Redaction) string {
	if f == nil || r.Summary != "" && r.Summary != f.Title {
		return s.words.or("title."+r.Summary, r.Summary)
	}
	return s.words.title(f)
}

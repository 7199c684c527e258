package render

import (
	"html/template"
	"slices"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

func (p *page) writeAgent() error { return p.write("agent.html", nil) }

// Get returns a field of the page's revision.
func (p *page) Get(names ...string) view.Node { return p.Revision.Get(names...) }

// Files returns the list of the revision's files.
func (p *page) Files() template.HTML { return p.capture(p.fileList) }

// Bound returns the revision that an item binds by its digest, if the site has it.
func (p *page) Bound(item view.Node) *view.Revision {
	digest, err := seal.ParseDigest(item.Get("digest").Text())
	if err != nil {
		return nil
	}
	return p.byDigest[digest]
}

// Parts returns a Part for each of the revision's fields that the page has yet to show, and that is large enough for a heading.
// Names narrow the choice, and give the order.
func (p *page) Parts(names ...string) (all template.HTML) {
	if names == nil {
		names = p.Revision.Schema.Root.Names()
	}
	for _, name := range names {
		if n := p.Get(name); n.Shown() && n.JSON() == nil {
			all += p.Part(n)
		}
	}
	return all
}

// Part returns a field under a heading of its own, without what the page has shown of it. If that leaves nothing, so does Part.
func (p *page) Part(n view.Node) template.HTML {
	if n.Status() == view.Missing || !p.pending(n) {
		return ""
	}
	return p.capture(func() {
		p.raw("<h3")
		p.id(n)
		p.element(">", p.Label(n), "</h3>")
		p.remainder(n)
	})
}

// Sections returns rows for those fields that are withheld or empty, then a Part for each that is shown.
func (p *page) Sections(nodes ...view.Node) (all template.HTML) {
	all = p.Stated(slices.DeleteFunc(slices.Clone(nodes), view.Node.Shown)...)
	for _, n := range nodes {
		if n.Shown() {
			all += p.Part(n)
		}
	}
	return all
}

// Chapter returns Parts under a heading that is in the table of contents, or nothing if there are none.
func (p *page) Chapter(id, title string, names ...string) template.HTML {
	parts := p.Parts(names...)
	if parts == "" {
		return ""
	}
	return p.Heading(id, title) + parts
}

func (p *page) remainder(n view.Node) {
	p.raw(`<div class="part">`)
	p.sparing = true
	p.value(n)
	p.sparing = false
	p.raw("</div>")
}

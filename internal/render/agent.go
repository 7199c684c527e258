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

// Parts returns those of the revision's fields that the page has yet to show, and that are large enough for a heading.
func (p *page) Parts() []view.Node {
	return slices.DeleteFunc(p.Revision.Root().Children(), func(n view.Node) bool {
		return !n.Shown() || n.JSON() != nil || !p.pending(n)
	})
}

// Part returns a field under a heading of its own, without what the page has shown of it. A missing one gives nothing.
func (p *page) Part(n view.Node) template.HTML {
	if n.Status() == view.Missing {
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

// Chapter is like Part, but its heading is in the table of contents.
func (p *page) Chapter(n view.Node) template.HTML {
	p.mark(n, anchored)
	return p.Heading(view.Anchor(n.Pointer), p.Label(n)) + p.capture(func() { p.remainder(n) })
}

func (p *page) remainder(n view.Node) {
	p.raw(`<div class="part">`)
	p.sparing = true
	p.value(n)
	p.sparing = false
	p.raw("</div>")
}

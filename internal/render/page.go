package render

import (
	"cmp"
	"errors"
	"html"
	"html/template"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/proofleaf/proofleaf/internal/view"
)

// A page is one HTML file in the making, and the data of its template. Exported names are for templates.
type page struct {
	*site
	markup
	Path     string
	Root     string         // the way back to the site's root, such as "../"
	Section  string         // the entry of the header that the page belongs to
	Name     string         // what the browser's tab says, before the site's title
	Revision *view.Revision // what the page is about, if it is about one
	Data     any

	redirect string
	bundle   *bundle
	contents []heading
	marks    map[string]mark
	prefix   string // of anchors, for a second document
	sparing  bool   // leave out fields that the page already shows
	err      error
}

var pages = sync.Pool{New: func() any { return &page{marks: map[string]mark{}} }}

// page starts a page, which write or writeShared ends.
func (s *site) page(at, name string) *page {
	p := pages.Get().(*page)
	clear(p.marks)
	*p = page{
		site: s, Path: at, Root: strings.Repeat("../", strings.Count(at, "/")), Name: name,
		markup: p.markup[:0], contents: p.contents[:0], marks: p.marks,
	}
	return p
}

// write executes a template for this page alone, with data as its .Data.
func (p *page) write(name string, data any) error { return p.writeFilled(name, data, nil) }

func (p *page) writeFilled(name string, data any, fill filler) error {
	p.Data = data
	body, err := p.execute(name, p)
	if err != nil {
		return err
	}
	return p.finish(body, fill)
}

// writeShared fills the slots of a template that is executed once for all pages like this one.
func (p *page) writeShared(name string, fill filler) error {
	body, err := p.shared(name, p)
	if err != nil {
		return err
	}
	return p.finish(body, fill)
}

func (p *page) finish(body *stencil, fill filler) error {
	defer pages.Put(p)
	layout, err := p.shared("layout.html", p)
	if err != nil {
		return err
	}
	if !slices.Contains(layout.slots, "head") || !slices.Contains(layout.slots, "main") {
		return p.theme.blame(errors.New(`template: layout.html:1: a layout needs {{slot "head"}} and {{slot "main"}}`))
	}
	p.stamp(layout, func(slot string) bool {
		if slot == "main" {
			p.stamp(body, fill)
		}
		return slot == "main"
	})
	if p.err != nil {
		return p.err
	}
	return p.output.Write(p.Path, p.markup)
}

// fill knows the slots that any template may use.
func (p *page) fill(slot string) bool {
	switch slot {
	case "head":
		p.head()
	case "contents":
		p.tableOfContents()
	default:
		return p.Revision != nil && p.fillRevision(slot)
	}
	return true
}

// policy lets a page load only from its own site, and run nothing inline.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'"

// head holds the safeguards, so that a workspace's own layout keeps them.
func (p *page) head() {
	p.raw(`<meta http-equiv="Content-Security-Policy" content="` + policy + `"><meta name="referrer" content="no-referrer">`)
	if !p.IsPublic() {
		p.raw(`<meta name="robots" content="noindex, nofollow">`)
	}
	p.raw("<title>")
	if p.Name != "" {
		p.raw(html.EscapeString(p.Name), " · ")
	}
	p.raw(html.EscapeString(p.SiteTitle()), "</title>")
	if p.redirect != "" {
		p.raw(`<meta http-equiv="refresh"`)
		p.attribute("content", "0; url="+p.Href(p.redirect))
		p.raw(">")
	}
}

func (p *page) fail(err error) { p.err = cmp.Or(p.err, err) }

// capture returns what draw appends, for a template to place.
func (p *page) capture(draw func()) template.HTML {
	start := len(p.markup)
	draw()
	drawn := template.HTML(p.markup[start:]) //nolint:gosec // markup escapes all text
	p.markup = p.markup[:start]
	return drawn
}

// say appends a message.
func (p *page) say(key string, args ...string) { p.text(p.words.get(key, args...)) }

// SiteTitle returns the name at the top of every page.
func (s *site) SiteTitle() string {
	if s.Title == view.Untitled {
		return s.words.get("site.title")
	}
	return s.Title
}

// Lang returns the language of the site's own words.
func (s *site) Lang() string { return s.words.language }

// Href returns the relative link to a path within the site.
func (p *page) Href(to string) string {
	folder, _ := path.Split(p.Path)
	if rest, ok := strings.CutPrefix(to, folder); ok && folder != "" {
		return rest
	}
	return p.Root + to
}

// A heading is an entry of the table of contents.
type heading struct {
	id, text string
	nested   bool
}

// ownID returns the id for a part of the page that is neither a field nor in an author's text.
func ownID(name string) string { return "_--" + name }

// Heading returns an h2, and enters it in the table of contents.
func (p *page) Heading(id, text string) template.HTML {
	p.contents = append(p.contents, heading{id: id, text: text})
	return p.capture(func() { p.heading(id, text) })
}

func (p *page) heading(id, text string) {
	p.raw("<h2")
	p.attribute("id", id)
	p.element(">", text, "</h2>")
}

func (p *page) tableOfContents() {
	if len(p.contents) < 3 {
		return
	}
	p.raw(`<nav class="contents" aria-labelledby="_--contents"><details><summary id="_--contents">`)
	p.say("site.contents")
	p.raw("</summary><ol>")
	for _, h := range p.contents {
		if h.nested {
			p.raw(`<li class="sub">`)
		} else {
			p.raw("<li>")
		}
		p.link("#"+h.id, h.text)
	}
	p.raw("</ol></details></nav>")
}

func (p *page) navLink(to, text string, current bool) {
	p.raw("<a")
	p.attribute("href", p.Href(to))
	if current {
		p.raw(` aria-current="page"`)
	}
	p.element(">", text, "</a>")
}

package render

import (
	"html"

	"github.com/proofleaf/proofleaf/internal/markdown"
)

// markup is HTML in the making.
type markup []byte

// raw appends our own HTML, never an author's text.
func (m *markup) raw(parts ...string) {
	for _, part := range parts {
		*m = append(*m, part...)
	}
}

// text appends anyone's text as content, with its invisible characters in sight.
func (m *markup) text(s string) { *m = markdown.AppendEscaped(*m, s) }

// element appends text between our own tags.
func (m *markup) element(start, text, end string) {
	m.raw(start)
	m.text(text)
	m.raw(end)
}

func (m *markup) attribute(name, value string) { m.raw(" ", name, `="`, html.EscapeString(value), `"`) }

// anchor opens a link.
func (m *markup) anchor(href string) {
	m.raw("<a")
	m.attribute("href", href)
	m.raw(">")
}

func (m *markup) link(href, text string) {
	m.anchor(href)
	m.element("", text, "</a>")
}

// Package markdown turns untrusted Markdown into safe HTML in which a reader
// sees all that a model sees.
//
// A text is parsed once. What differs between pages (where a relative link
// leads, what stands for a withheld passage) is left as a hole, which
// [Document.AppendHTML] fills. Holes are positions, not markers, so no text can
// forge one.
//
// The dialect is CommonMark with GitHub's tables, task lists, alerts, bare URLs
// and ~~strikethrough~~. HTML is shown, never interpreted, and so is whatever
// else Markdown would hide. The classes are:
//
//	tag          span: an HTML or XML tag, or a comment, shown as text
//	tag-line     p: a line that holds only tags
//	invisible    span: an invisible character, as in U+202E
//	definition   p: link reference definitions, one to a line
//	link-title   span: the title of a link or image
//	unlinked     span: the text of a link or image that leads nowhere
//	destination  span: a destination that no href shows
//	mention      a: a code span that names a bundled file
//	image-link   a: an image that is not loaded
//	image-alt    span: the description of the img before it
//	code-info    div: the info string of the pre after it
//	language-X   code: fenced code in language X
//	table        div: scrolls the table inside it
//	align-left, align-center, align-right   th, td
//	task         li: starts with a disabled checkbox
//	alert        div: with alert-note, -tip, -important, -warning or -caution
//	alert-title  p: the first line of an alert
//	gap          p, tr: holds a gap that falls between blocks or rows
//	plain        pre: a whole text that is too costly to parse; should wrap
package markdown

import (
	"slices"
	"sync"
	"unsafe"
)

// A Part is a run of whole lines, or a gap where a passage is withheld.
type Part struct {
	Text []byte
	Gap  bool
}

// A Document is a rendered text. It is immutable and safe for concurrent use.
type Document struct {
	Headings []Heading
	Links    []Link
	Plain    bool // shown as plain text, being too costly to parse

	index sync.Once
	ids   map[string]string // of Headings, by their lowercase

	html     string
	holes    []hole // in order of their start
	sections []span // where each heading's element is in html
}

// A Heading has the level that its author gave it; its element is one lower.
// ID is the element's id, made as GitHub makes it.
type Heading struct {
	Level    int
	ID, Text string
}

// A LinkKind says how a text refers to a file.
type LinkKind int

// The kinds of link.
const (
	Anchor  LinkKind = iota // [text](path)
	Image                   // ![text](path)
	Mention                 // a code span that looks like a relative file path
)

// A Link is a relative or root-relative reference.
type Link struct {
	Kind     LinkKind
	Path     string // percent-decoded, without query; "" for a link within the text
	Fragment string // percent-decoded, without "#"
	Offset   int    // of the link's first byte, in the joined Text of the parts
}

// A span is a range of bytes.
type span struct{ start, end int }

// Parse renders the text that the parts join to. It keeps no reference to them.
func Parse(parts ...Part) *Document {
	source, gaps := join(parts)
	e := engines.Get().(*engine)
	if d := e.render(source, gaps); d != nil {
		engines.Put(e)
		return d
	}
	return plain(source, gaps)
}

// join returns the text of the parts and the offset of each gap in it.
func join(parts []Part) (source []byte, gaps []int) {
	if len(parts) == 1 && !parts[0].Gap {
		return slices.Clip(parts[0].Text), nil // goldmark may append to it
	}
	for _, p := range parts {
		if p.Gap {
			gaps = append(gaps, len(source))
		} else {
			source = append(source, p.Text...)
		}
	}
	return source, gaps
}

func plain(source []byte, gaps []int) *Document {
	d := &Document{Plain: true}
	html, done := []byte(`<pre class="plain" tabindex="0">`+"\n"), 0
	for i, at := range gaps {
		html, done = appendEscaped(html, source[done:at]), at
		d.holes = append(d.holes, hole{span: span{len(html), len(html)}, index: i, gap: true})
		html = append(html, '\n')
	}
	d.html = string(append(appendEscaped(html, source[done:]), "</pre>\n"...))
	return d
}

// Size returns the number of bytes that the document retains.
func (d *Document) Size() int {
	n := int(unsafe.Sizeof(*d)) + len(d.html)
	for _, h := range d.Headings {
		n += int(unsafe.Sizeof(h)+unsafe.Sizeof(span{})) + len(h.ID) + len(h.Text)
	}
	for _, l := range d.Links {
		n += int(unsafe.Sizeof(l)) + len(l.Path) + len(l.Fragment)
	}
	for _, h := range d.holes {
		n += int(unsafe.Sizeof(h)) + len(h.destination)
	}
	return n
}

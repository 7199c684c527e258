package markdown

import (
	"html"
	"path"
	"strings"
)

// Holes supplies what differs between the pages that show a document.
// A nil Link resolves nothing, and a nil Gap leaves gaps empty.
type Holes struct {
	// Link returns a link's href, fragment included. If not ok, a Mention stays
	// a code span, and an Anchor or Image is text followed by its destination.
	Link func(Link) (href string, ok bool)
	// Gap returns trusted phrasing HTML for a gap. The first has index 0.
	Gap func(index int) string
}

// A hole is a gap, or the content of a link, in a document's HTML.
type hole struct {
	span
	index       int    // of the gap, or in Links
	destination string // as written
	gap         bool
	nested      bool // inside another link, so it cannot be an <a>
	lossy       bool // a resolved href would not show all of destination
}

// AppendHTML appends the document's HTML to dst, with its holes filled.
func (d *Document) AppendHTML(dst []byte, h Holes) []byte {
	f := filler{doc: d, with: h, rest: d.holes, out: dst}
	f.fill(span{0, len(d.html)})
	return f.out
}

type filler struct {
	doc  *Document
	with Holes
	rest []hole
	out  []byte
}

func (f *filler) fill(s span) {
	for len(f.rest) > 0 && f.rest[0].start < s.end {
		h := &f.rest[0]
		f.rest = f.rest[1:]
		f.out = append(f.out, f.doc.html[s.start:h.start]...)
		s.start = h.end
		if !h.gap {
			f.link(h)
		} else if f.with.Gap != nil {
			f.out = append(f.out, f.with.Gap(h.index)...)
		}
	}
	f.out = append(f.out, f.doc.html[s.start:s.end]...)
}

func (f *filler) link(h *hole) {
	link, href, ok := f.doc.Links[h.index], "", false
	if f.with.Link != nil {
		href, ok = f.with.Link(link)
	}
	lossy := h.lossy || link.Fragment != "" && !strings.Contains(href, "#")
	href = html.EscapeString(href)
	switch {
	case link.Kind == Mention && !ok:
		f.fill(h.span)
		return
	case link.Kind == Mention:
		f.wrap(h, "</a>", `<a class="mention" href="`, href, `">`)
	case ok && link.Kind == Image && isRaster(link.Path):
		// The description is shown, so alt would have it read out twice.
		f.wrap(h, "</span>", `<img loading="lazy" alt="" src="`, href, `"><span class="image-alt">`)
	case !ok || h.nested:
		ok = false
		f.wrap(h, "</span>", `<span class="unlinked">`)
	case link.Kind == Image:
		f.wrap(h, "</a>", `<a class="image-link" href="`, href, `">`)
	default:
		f.wrap(h, "</a>", `<a href="`, href, `">`)
	}
	if !ok || lossy {
		f.out = appendDestination(f.out, h.destination)
	}
}

func (f *filler) wrap(h *hole, end string, start ...string) {
	for _, s := range start {
		f.out = append(f.out, s...)
	}
	f.fill(h.span)
	f.out = append(f.out, end...)
}

func appendDestination(dst []byte, destination string) []byte {
	if destination == "" {
		return dst
	}
	dst = append(dst, ` <span class="destination">(`...)
	return append(AppendEscaped(dst, destination), ")</span>"...)
}

// isRaster reports whether a file is an image that can neither run nor load anything.
func isRaster(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif":
		return true
	}
	return false
}

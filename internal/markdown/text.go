package markdown

import (
	"bytes"
	"slices"
	"strings"
	"unsafe"
)

// A Section is the visible text from one heading to the next.
type Section struct {
	Heading Heading // zero for the text before the first heading
	Text    string  // without the heading; blocks and cells end in a newline
}

// Text returns the visible text, without what fills the holes. It is derived from the HTML on each call, so a cached
// document does not hold it twice. The sections lie in scratch, and are valid until that is used again.
func (d *Document) Text(scratch *[]byte) []Section {
	b := slices.Grow((*scratch)[:0], len(d.html))
	*scratch = b
	sections := make([]Section, 0, len(d.Headings)+1)
	heading, start := Heading{}, 0
	add := func(end int) {
		from := len(b)
		b = appendText(b, d.html[start:end])
		if text := bytes.TrimSpace(b[from:]); len(text) > 0 || heading.ID != "" {
			sections = append(sections, Section{heading, unsafe.String(unsafe.SliceData(text), len(text))})
		}
	}
	for i, element := range d.sections {
		add(element.start)
		heading, start = d.Headings[i], element.end
	}
	add(len(d.html))
	return sections
}

// appendText appends the text of HTML that this package made.
func appendText(b []byte, html string) []byte {
	for {
		end := strings.IndexByte(html, '<')
		if end < 0 {
			return appendUnescaped(b, html)
		}
		if end > 0 {
			b = appendUnescaped(b, html[:end])
		}
		html = html[end+strings.IndexByte(html[end:], '>')+1:]
	}
}

// appendUnescaped undoes the four entities that appendEscaped writes.
func appendUnescaped(b []byte, text string) []byte {
	for {
		i := strings.IndexByte(text, '&')
		if i < 0 {
			return append(b, text...)
		}
		c := unescaped[text[i+1]]
		b, text = append(append(b, text[:i]...), c), text[i+len(entities[c]):]
	}
}

// unescaped maps the first letter of an entity's name to its character.
var unescaped = [256]byte{'a': '&', 'l': '<', 'g': '>', 'q': '"'}

package markdown

import "strings"

// A Section is the visible text from one heading to the next.
type Section struct {
	Heading Heading // zero for the text before the first heading
	Text    string  // without the heading; blocks and cells end in a newline
}

// Text returns the visible text, without what fills the holes. It is derived
// from the HTML on each call, so a cached document does not hold it twice.
func (d *Document) Text() []Section {
	var b strings.Builder
	b.Grow(len(d.html))
	sections := make([]Section, 0, len(d.Headings)+1)
	heading, start := Heading{}, 0
	add := func(end int) {
		from := b.Len()
		writeText(&b, d.html[start:end])
		if text := strings.TrimSpace(b.String()[from:]); text != "" || heading.ID != "" {
			sections = append(sections, Section{heading, text})
		}
	}
	for i, element := range d.sections {
		add(element.start)
		heading, start = d.Headings[i], element.end
	}
	add(len(d.html))
	return sections
}

// writeText writes the text of HTML that this package made.
func writeText(b *strings.Builder, html string) {
	for html != "" {
		end := strings.IndexByte(html, '<')
		if end < 0 {
			writeUnescaped(b, html)
			return
		}
		if end > 0 {
			writeUnescaped(b, html[:end])
		}
		html = html[end+strings.IndexByte(html[end:], '>')+1:]
	}
}

// writeUnescaped undoes the four entities that appendEscaped writes.
func writeUnescaped(b *strings.Builder, text string) {
	for {
		i := strings.IndexByte(text, '&')
		if i < 0 {
			b.WriteString(text)
			return
		}
		c := unescaped[text[i+1]]
		b.WriteString(text[:i])
		b.WriteByte(c)
		text = text[i+len(entities[c]):]
	}
}

// unescaped maps the first letter of an entity's name to its character.
var unescaped = [256]byte{'a': '&', 'l': '<', 'g': '>', 'q': '"'}

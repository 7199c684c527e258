package markdown

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

func (r *renderer) heading(n *ast.Heading) {
	r.scratch = r.appendWords(r.scratch[:0], n, true)
	h := Heading{Level: n.Level, Text: string(bytes.TrimSpace(r.scratch))}
	if n.ChildCount() > 1 || n.HasChildren() && n.FirstChild().Kind() != ast.KindText {
		r.scratch = r.appendWords(r.scratch[:0], n, false)
	}
	h.ID = r.uniqueID(slug(r.scratch))
	start, level := len(r.out), strconv.Itoa(min(n.Level+1, 6))
	r.write("<h", level, ` id="`, h.ID, `">`)
	r.inHeading = true
	r.inlines(n)
	r.inHeading = false
	r.write("</h", level, ">\n")
	r.headings = append(r.headings, h)
	r.sections = append(r.sections, span{start, len(r.out)})
}

// appendWords appends the text of n's children. Unless all is set it leaves
// out tags and images, which GitHub's IDs know nothing of.
func (r *renderer) appendWords(dst []byte, parent ast.Node, all bool) []byte {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Text:
			var raw []byte
			raw, n = r.mergeText(n)
			node, dst = n, appendDecoded(dst, raw)
			if all && (n.SoftLineBreak() || n.HardLineBreak()) {
				dst = append(dst, ' ')
			}
		case *ast.CodeSpan:
			dst = append(dst, r.codeText(n)...)
		case *ast.AutoLink:
			dst = append(dst, n.Label(r.source)...)
		case *tag:
			if all {
				dst = append(dst, r.source[n.start:n.end]...)
			}
		default:
			if all || n.Kind() != ast.KindImage {
				dst = r.appendWords(dst, n, all)
			}
		}
	}
	return dst
}

// slug follows GitHub, but is never empty, and leaves the prefix "_-" to the theme.
func slug(words []byte) string {
	var b strings.Builder
	b.Grow(len(words))
	for _, r := range string(words) {
		switch {
		case r <= unicode.MaxASCII && isLetter(byte(r)):
			b.WriteByte(byte(r) | 0x20)
		case r == ' ' || r == '-':
			b.WriteByte('-')
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' ||
			r > unicode.MaxASCII && unicode.In(r, unicode.M, unicode.Nl, unicode.Pc):
			b.WriteRune(unicode.ToLower(r))
		}
	}
	if b.Len() == 0 || strings.HasPrefix(b.String(), "_-") {
		return "section" + b.String()
	}
	return b.String()
}

func (r *renderer) uniqueID(slug string) string {
	id := slug
	for _, taken := r.ids[id]; taken; _, taken = r.ids[id] {
		r.ids[slug]++
		id = slug + "-" + strconv.Itoa(r.ids[slug])
	}
	r.ids[id] = 0
	return id
}

// HeadingID returns the id of the heading that a link's fragment means. As on GitHub, case does not matter.
func (d *Document) HeadingID(fragment string) (string, bool) {
	d.index.Do(func() {
		d.ids = make(map[string]string, len(d.Headings))
		for _, h := range slices.Backward(d.Headings) {
			d.ids[strings.ToLower(h.ID)] = h.ID
		}
	})
	id, ok := d.ids[strings.ToLower(fragment)]
	return id, ok
}

package markdown

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
)

func (r *renderer) heading(n *ast.Heading) {
	var buffer [128]byte
	h := Heading{Level: n.Level, Text: strings.TrimSpace(string(r.appendWords(buffer[:0], n, true)))}
	h.ID = r.uniqueID(slug(r.appendWords(buffer[:0], n, false)))
	start, level := len(r.out), strconv.Itoa(min(n.Level+1, 6))
	r.write("<h", level, ` id="`, h.ID, `">`)
	r.inHeading = true
	r.inlines(n)
	r.inHeading = false
	r.write("</h", level, ">\n")
	r.doc.Headings = append(r.doc.Headings, h)
	r.doc.sections = append(r.doc.sections, span{start, len(r.out)})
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
	if r.ids == nil {
		r.ids = map[string]int{}
	}
	id := slug
	for _, taken := r.ids[id]; taken; _, taken = r.ids[id] {
		r.ids[slug]++
		id = slug + "-" + strconv.Itoa(r.ids[slug])
	}
	r.ids[id] = 0
	return id
}

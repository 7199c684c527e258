package markdown

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// A renderer makes a Document in one walk of the tree. Every block and cell
// ends in a newline, which keeps the words of Document.Text apart.
type renderer struct {
	source []byte
	meter  *meter
	gaps   []int // offsets in source
	placed int   // gaps written so far
	depth  int   // of inline elements

	inLink, inHeading, inTable, inComment bool

	buffers
}

// buffers hold a document while it grows, and are reused for the next.
type buffers struct {
	out, scratch []byte
	headings     []Heading
	sections     []span
	links        []Link
	holes        []hole
	ids          map[string]int // heading IDs, and how often each was repeated
}

func (b *buffers) emptied() buffers {
	const small = 256 // clearing costs as much as the map ever held
	if b.ids == nil || len(b.ids) > small {
		b.ids = map[string]int{}
	}
	clear(b.ids)
	return buffers{b.out[:0], b.scratch, b.headings[:0], b.sections[:0], b.links[:0], b.holes[:0], b.ids}
}

func (b *buffers) document() *Document {
	return &Document{
		Headings: append([]Heading(nil), b.headings...),
		Links:    append([]Link(nil), b.links...),
		html:     string(b.out),
		holes:    append([]hole(nil), b.holes...),
		sections: append([]span(nil), b.sections...),
	}
}

func (r *renderer) write(html ...string) {
	for _, s := range html {
		r.out = append(r.out, s...)
	}
}

func (r *renderer) escape(text []byte) { r.out = appendEscaped(r.out, text) }

// gapBefore reports whether the next gap belongs before source[offset].
func (r *renderer) gapBefore(offset int) bool {
	return r.placed < len(r.gaps) && r.gaps[r.placed] <= offset
}

func (r *renderer) gap() {
	r.holes = append(r.holes, hole{span: span{len(r.out), len(r.out)}, index: r.placed, gap: true})
	r.placed++
}

func (r *renderer) blockGaps(offset int) {
	for r.gapBefore(offset) {
		r.write(`<p class="gap">`)
		r.gap()
		r.write("</p>\n")
	}
}

func (r *renderer) lineGaps(offset int) {
	for r.gapBefore(offset) {
		r.gap()
		r.write("\n")
	}
}

func (r *renderer) blocks(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		r.blockGaps(n.Pos())
		r.block(n)
	}
}

func (r *renderer) block(node ast.Node) {
	switch n := node.(type) {
	case *paragraph:
		r.paragraph(n)
	case *tagLine:
		r.write(`<p class="tag-line">`)
		r.inlines(n)
		r.write("</p>\n")
	case *ast.Heading:
		r.heading(n)
	case *ast.List:
		r.list(n)
	case *ast.Blockquote:
		r.quote(n)
	case *ast.FencedCodeBlock:
		r.code(n, r.info(n))
	case *ast.CodeBlock:
		r.code(n, "")
	case *table:
		r.table(n)
	case *definitions:
		r.definitions(n)
	case *ast.ThematicBreak:
		r.write("<hr>\n")
	}
}

func (r *renderer) quote(n *ast.Blockquote) {
	start, end := "<blockquote>", "</blockquote>\n"
	if value, ok := n.AttributeString(alertAttribute); ok {
		title := value.(string)
		start = `<div class="alert alert-` + strings.ToLower(title) + `"><p class="alert-title">` + title + "</p>\n"
		end = "</div>\n"
	}
	r.write(start)
	r.blocks(n)
	r.write(end)
}

func (r *renderer) list(n *ast.List) {
	start, end := "<ul>", "</ul>\n"
	if n.IsOrdered() {
		start, end = "<ol>", "</ol>\n"
	}
	if n.IsOrdered() && n.Start != 1 {
		start = `<ol start="` + strconv.Itoa(n.Start) + `">`
	}
	r.write(start)
	count := counter{written: n.Start, shown: n.Start - 1}
	for i, item := 0, n.FirstChild(); item != nil; i, item = i+1, item.NextSibling() {
		number := n.Start + i
		if written, ok := item.AttributeString(numberAttribute); ok {
			number = written.(int)
		}
		r.write("<li")
		if count.jumps(number) {
			r.write(` value="`, strconv.Itoa(count.shown), `"`)
		}
		r.item(item)
	}
	r.write(end)
}

// A counter numbers items as their author did, for "see step 7" to hold.
// A repeated number, as in "1. 1. 1.", counts up.
type counter struct{ written, shown int }

func (c *counter) jumps(number int) bool {
	c.shown++
	jumps := number != c.written && number != c.shown
	if c.written = number; jumps {
		c.shown = number
	}
	return jumps
}

// item writes a list item, from within its start tag.
func (r *renderer) item(n ast.Node) {
	if _, ok := n.AttributeString(doneAttribute); ok {
		r.write(` class="task"`)
	}
	r.write(">")
	if _, ok := n.FirstChild().(*paragraph); !ok { // a paragraph has the box inside it
		r.checkbox(n)
	}
	r.blocks(n)
	if next := n.NextSibling(); next != nil {
		r.blockGaps(next.Pos()) // an item of its own would take a number
	}
	r.write("</li>")
}

// checkbox writes the box of an item that is a task.
func (r *renderer) checkbox(item ast.Node) {
	switch done, _ := item.AttributeString(doneAttribute); done {
	case true:
		r.write(`<input type="checkbox" disabled checked aria-label="Done"> `)
	case false:
		r.write(`<input type="checkbox" disabled aria-label="To do"> `)
	}
}

// info writes a fence's info string and returns the class attribute for it.
func (r *renderer) info(n *ast.FencedCodeBlock) string {
	if n.Info == nil {
		return ""
	}
	info := n.Info.Segment.Value(r.source)
	r.write(`<div class="code-info">`)
	r.escape(info)
	r.write("</div>\n")
	end := 0
	for end < len(info) && (isLetter(info[end]) || isDigit(info[end]) || strings.IndexByte("+#-_", info[end]) >= 0) {
		end++
	}
	if end == 0 {
		return ""
	}
	return ` class="language-` + strings.ToLower(string(info[:end])) + `"`
}

func (r *renderer) code(n ast.Node, class string) {
	r.write(`<pre tabindex="0"><code`, class, ">")
	for _, lines := range n.Lines().Sliced(0, n.Lines().Len()) {
		r.codeLines(lines)
	}
	r.write("</code></pre>\n")
}

func (r *renderer) codeLines(s text.Segment) {
	r.lineGaps(s.Start)
	for range s.Padding {
		r.write(" ")
	}
	for r.gapBefore(s.Stop - 1) {
		at := r.gaps[r.placed]
		r.escape(r.source[s.Start:at])
		r.lineGaps(at)
		s.Start = at
	}
	r.escape(r.source[s.Start:s.Stop])
}

func (r *renderer) definitions(n *definitions) {
	r.write(`<p class="definition">`)
	for i, line := range n.Lines().Sliced(0, n.Lines().Len()) {
		if i > 0 {
			r.write("<br>\n")
		}
		r.lineGaps(line.Start)
		r.escape(bytes.Trim(r.source[line.Start:line.Stop], " \t\n"))
	}
	r.write("</p>\n")
}

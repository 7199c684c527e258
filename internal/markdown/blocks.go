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
	doc     *Document
	source  []byte
	out     []byte
	scratch []byte
	meter   *meter
	gaps    []int          // offsets in source
	placed  int            // gaps written so far
	ids     map[string]int // heading IDs, and how often each was repeated
	depth   int            // of inline elements

	inLink, inHeading, inTable, inComment bool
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
	r.doc.holes = append(r.doc.holes, hole{span: span{len(r.out), len(r.out)}, index: r.placed, gap: true})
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
	case *ast.Paragraph:
		r.write("<p>")
		r.checkbox(n)
		r.inlines(n)
		r.write("</p>\n")
	case *ast.TextBlock:
		r.checkbox(n)
		r.inlines(n)
		r.write("\n")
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
	for item := n.FirstChild(); item != nil; item = item.NextSibling() {
		r.write("<li")
		if number, ok := item.AttributeString(numberAttribute); ok && count.jumps(number.(int)) {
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
	done, isTask := n.AttributeString(doneAttribute)
	if isTask {
		r.write(` class="task"`)
	}
	r.write(">")
	if isTask && !isParagraph(n.FirstChild()) {
		r.write(checkbox(done.(bool)))
	}
	r.blocks(n)
	if next := n.NextSibling(); next != nil {
		r.blockGaps(next.Pos()) // an item of its own would take a number
	}
	r.write("</li>")
}

func isParagraph(n ast.Node) bool {
	return n != nil && (n.Kind() == ast.KindParagraph || n.Kind() == ast.KindTextBlock)
}

// checkbox writes the box of the task that a paragraph opens, if any.
func (r *renderer) checkbox(paragraph ast.Node) {
	if done, ok := paragraph.Parent().AttributeString(doneAttribute); ok && paragraph.PreviousSibling() == nil {
		r.write(checkbox(done.(bool)))
	}
}

func checkbox(done bool) string {
	if done {
		return `<input type="checkbox" disabled checked aria-label="Done"> `
	}
	return `<input type="checkbox" disabled aria-label="To do"> `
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
	r.write(strings.Repeat(" ", s.Padding))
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

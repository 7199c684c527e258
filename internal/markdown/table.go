package markdown

import (
	"bytes"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// A table keeps its rows as lines, header first. Only the cells that are not
// simple become nodes, its children, for goldmark to parse.
type table struct {
	ast.BaseBlock
	rows    []text.Segment
	classes []string // each column's class attribute
}

var kindTable = ast.NewNodeKind("Table")

func (*table) Kind() ast.NodeKind              { return kindTable }
func (n *table) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// cutTable moves the table that p ends in, if any, and the lines before it out of p.
func (t *paragraphParser) cutTable(p *ast.Paragraph, source []byte) {
	for i := 1; i < p.Lines().Len(); i++ {
		classes := columnClasses(p.Lines().At(i), source)
		if classes == nil || len(classes) != countCells(p.Lines().At(i-1), source) {
			continue
		}
		t.cutParagraph(p, i-1, source)
		lines := p.Lines().Sliced(0, p.Lines().Len())
		node := &table{rows: slices.Concat(lines[:1], lines[2:]), classes: classes}
		t.addCells(node, source)
		insertBefore(p, len(lines), node)
	}
}

func (t *paragraphParser) addCells(node *table, source []byte) {
	for _, row := range node.rows {
		for cell := range cells(row, source) {
			t.spend(lineCost)
			if !t.isSimple(source[cell.Start:cell.Stop]) {
				t.spend(nodeCost)
				block := ast.NewTextBlock()
				block.Lines().Append(cell)
				node.AppendChild(node, block)
			}
		}
	}
}

// cells yields the trimmed cells of a row.
func cells(row text.Segment, source []byte) iter.Seq[text.Segment] {
	return func(yield func(text.Segment) bool) {
		row = trim(row, source)
		if row.Start < row.Stop && source[row.Start] == '|' {
			row.Start++
		}
		for row.Start < row.Stop {
			end := row.Start + cellLength(source[row.Start:row.Stop])
			if !yield(trim(text.NewSegment(row.Start, end), source)) {
				return
			}
			row.Start = end + 1
		}
	}
}

func cellLength(row []byte) int {
	n := upTo(row, '|')
	for 0 < n && n < len(row) && row[n-1] == '\\' {
		n += 1 + upTo(row[n+1:], '|')
	}
	return n
}

func countCells(row text.Segment, source []byte) (n int) {
	for range cells(row, source) {
		n++
	}
	return n
}

// columnClasses returns nil unless row is a delimiter row, such as |:--|--:|.
func columnClasses(row text.Segment, source []byte) (classes []string) {
	row = trim(row, source)
	line := source[row.Start:row.Stop]
	if len(line) == 0 || strings.IndexByte("|:-", line[0]) < 0 || !bytes.ContainsAny(line, "|:") {
		return nil
	}
	for cell := range cells(row, source) {
		dashes, left := bytes.CutPrefix(source[cell.Start:cell.Stop], []byte(":"))
		dashes, right := bytes.CutSuffix(dashes, []byte(":"))
		if len(dashes) == 0 || bytes.Count(dashes, []byte("-")) != len(dashes) {
			return nil
		}
		classes = append(classes, alignment(left, right))
	}
	return classes
}

func alignment(left, right bool) string {
	switch {
	case left && right:
		return ` class="align-center"`
	case left:
		return ` class="align-left"`
	case right:
		return ` class="align-right"`
	}
	return ""
}

func (r *renderer) table(t *table) {
	r.inTable = true
	r.write(`<div class="table" tabindex="0"><table><thead>`)
	next := r.row(t, t.rows[0], "th", t.FirstChild())
	r.write("</thead><tbody>")
	for _, row := range t.rows[1:] {
		for r.gapBefore(row.Start) {
			r.write(`<tr class="gap"><td colspan="` + strconv.Itoa(len(t.classes)) + `">`)
			r.gap()
			r.write("</td></tr>\n")
		}
		next = r.row(t, row, "td", next)
	}
	r.write("</tbody></table></div>\n")
	r.inTable = false
}

// row writes every cell, even beyond the header's. It takes and returns the
// next of the table's children.
func (r *renderer) row(t *table, row text.Segment, element string, next ast.Node) ast.Node {
	r.write("<tr>")
	classes := t.classes
	for cell := range cells(row, r.source) {
		class := ""
		if len(classes) > 0 {
			class, classes = classes[0], classes[1:]
		}
		r.write("<", element, class, ">")
		if next != nil && next.Lines().At(0) == cell {
			r.inlines(next)
			next = next.NextSibling()
		} else {
			r.simple(cell.Start, cell.Stop)
		}
		r.write("</", element, ">\n")
	}
	if len(classes) > 0 { // one cell, or a wide header over short rows would be quadratic
		r.write(`<td colspan="` + strconv.Itoa(len(classes)) + `"></td>`)
	}
	r.write("</tr>")
	return next
}

package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A paragraph takes the place of goldmark's, once that is closed. It has either
// simple lines, or Lines for goldmark to parse.
type paragraph struct {
	ast.BaseBlock
	simple []text.Segment
}

var kindParagraph = ast.NewNodeKind("ClosedParagraph")

func (*paragraph) Kind() ast.NodeKind              { return kindParagraph }
func (n *paragraph) IsRaw() bool                   { return n.simple != nil }
func (n *paragraph) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// paragraphParser also transforms each paragraph into what it turns out to be.
// Paragraphs are the commonest nodes, so it reuses their memory.
type paragraphParser struct {
	parser.BlockParser
	*meter
	isSimple func(line []byte) bool

	spare      *ast.Paragraph
	underlined ast.Node // about to become a heading
	paragraphs []paragraph
	segments   []text.Segment
}

// reset frees the nodes of the last text for the next.
func (t *paragraphParser) reset() {
	clear(t.paragraphs)
	t.paragraphs, t.segments, t.underlined = t.paragraphs[:0], t.segments[:0], nil
}

func (t *paragraphParser) Open(parent ast.Node, r text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, at := r.PeekLine()
	p := t.spare
	if p == nil || util.IsBlank(line) {
		return t.BlockParser.Open(parent, r, pc)
	}
	t.spare = nil
	p.Lines().Append(at)
	r.AdvanceToEOL()
	return p, parser.NoChildren
}

// Close is reached only from an underline: other paragraphs are transformed away first.
func (t *paragraphParser) Close(node ast.Node, r text.Reader, pc parser.Context) {
	t.underlined = node
	t.BlockParser.Close(node, r, pc)
}

// Transform implements parser.ParagraphTransformer.
func (t *paragraphParser) Transform(p *ast.Paragraph, r text.Reader, pc parser.Context) {
	t.spend(2 * nodeCost)
	source := r.Source()
	first := trim(p.Lines().At(0), source)
	if line := source[first.Start:first.Stop]; bytes.HasPrefix(line, []byte("[")) {
		if !cutAlert(p, line) && !cutTask(p, line, first) {
			t.cutDefinitions(p, r, pc)
		}
	}
	t.cutTable(p, source)
	if t.underlined != p {
		t.cutParagraph(p, p.Lines().Len(), source)
		t.spare = p
	}
	if p.Lines().Len() == 0 {
		p.Parent().RemoveChild(p.Parent(), p)
	}
}

// cutParagraph moves the first n lines of p into a paragraph before it.
func (t *paragraphParser) cutParagraph(p *ast.Paragraph, n int, source []byte) {
	if n == 0 {
		return
	}
	start, simple := len(t.segments), true
	for i, s := range p.Lines().Sliced(0, n) {
		line := trim(s, source)
		simple = simple && t.isSimple(source[line.Start:line.Stop])
		if i < n-1 {
			line.Stop = s.Stop // how it ends decides the kind of break
		}
		t.segments = append(t.segments, line)
	}
	node := t.newParagraph()
	if simple {
		node.simple = t.segments[start:]
	} else {
		node.Lines().AppendAll(t.segments[start:])
	}
	insertBefore(p, n, node)
}

func (t *paragraphParser) newParagraph() *paragraph {
	const batch = 512
	if len(t.paragraphs) == cap(t.paragraphs) {
		t.paragraphs = make([]paragraph, 0, batch)
	}
	t.paragraphs = t.paragraphs[:len(t.paragraphs)+1]
	return &t.paragraphs[len(t.paragraphs)-1]
}

// insertBefore puts block in the place of the first n lines of p.
func insertBefore(p *ast.Paragraph, n int, block ast.Node) {
	block.SetPos(p.Lines().At(0).Start)
	block.SetBlankPreviousLines(p.HasBlankPreviousLines())
	p.SetBlankPreviousLines(false)
	if n == p.Lines().Len() {
		p.Lines().SetSliced(0, 0) // keeps the capacity
	} else {
		p.Lines().SetSliced(n, p.Lines().Len())
	}
	p.Parent().InsertBefore(p.Parent(), p, block)
}

func (r *renderer) paragraph(n *paragraph) {
	start, end := "<p>", "</p>\n"
	item, inItem := n.Parent().(*ast.ListItem)
	if inItem && item.Parent().(*ast.List).IsTight {
		start, end = "", "\n"
	}
	r.write(start)
	if inItem && n.PreviousSibling() == nil {
		r.checkbox(item)
	}
	for i, s := range n.simple {
		line := trim(s, r.source)
		r.simple(line.Start, line.Stop)
		if i < len(n.simple)-1 {
			r.lineBreak(bytes.HasSuffix(r.source[s.Start:s.Stop], []byte("  \n")), line.Stop)
		}
	}
	r.inlines(n)
	r.write(end)
}

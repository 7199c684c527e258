package markdown

import (
	"bytes"
	"errors"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Costs are in steps, each about one byte scanned or one node visited. They
// depend on the text alone, so every machine gives up on the same texts.
const (
	lineCost = 64  // a line, in each container that it continues
	nodeCost = 128 // high, to bound memory too
	maxDepth = 64  // of open blocks, and of nested inline elements
)

// budget is linear in the size of a text, up to a million nodes.
func budget(size int) int {
	return 4<<20 + 32*min(size, 4<<20)
}

var errTooCostly = errors.New("markdown: too costly to parse")

// A meter charges for each step at which goldmark may rescan its input. Unlike
// a scan beforehand, it knows what is code, and where each paragraph ends.
type meter struct {
	left int

	// Within one block:
	brackets   []int             // where each unclosed [ is
	delimiters int               // how many a closer may have to search
	opener     *parser.Delimiter // the last, if it may still close at no cost
}

// spend panics, for goldmark has no other way out of a parse.
func (m *meter) spend(steps int) {
	if m.left -= steps; m.left < 0 {
		panic(errTooCostly)
	}
}

func checkDepth(depth int) {
	if depth > maxDepth {
		panic(errTooCostly)
	}
}

// delimiter charges for the search that goldmark makes for a closer's opener.
func (m *meter) delimiter(d *parser.Delimiter) {
	m.spend(nodeCost * d.Length)
	if o := m.opener; o != nil && d.CanClose && o.Char == d.Char && o.Length == d.Length && o.CalcComsumption(d) > 0 {
		m.delimiters--
		m.opener = nil
		return
	}
	if d.CanClose {
		m.spend(m.delimiters * d.Length)
	}
	m.delimiters++
	m.opener = nil
	if d.CanOpen {
		m.opener = d
	}
}

// meteredContainer wraps the parser of lists or of block quotes.
type meteredContainer struct {
	parser.BlockParser
	*meter
}

func (p meteredContainer) Open(parent ast.Node, r text.Reader, pc parser.Context) (ast.Node, parser.State) {
	node, state := p.BlockParser.Open(parent, r, pc)
	if node != nil {
		p.spend(4 * nodeCost)
		checkDepth(len(pc.OpenedBlocks()))
	}
	return node, state
}

func (p meteredContainer) Continue(node ast.Node, r text.Reader, pc parser.Context) parser.State {
	p.spend(2 * lineCost)
	return p.BlockParser.Continue(node, r, pc)
}

type meteredCodeSpans struct {
	parser.InlineParser
	*meter
}

func (p meteredCodeSpans) Parse(parent ast.Node, r text.Reader, pc parser.Context) ast.Node {
	line, at := r.Position()
	node := p.InlineParser.Parse(parent, r, pc)
	p.spend(2 * nodeCost)
	if node.Kind() != ast.KindCodeSpan { // it searched the rest of the block in vain
		lines := parent.Lines()
		p.spend(lines.At(lines.Len()-1).Stop - at.Start + lineCost*(lines.Len()-line))
	}
	return node
}

type meteredLinks struct {
	parser.InlineParser
	*meter
}

func (p meteredLinks) Parse(parent ast.Node, r text.Reader, pc parser.Context) ast.Node {
	line, at := r.PeekLine()
	p.spend(nodeCost)
	p.opener = nil // emphasis does not cross the edge of a link
	if line[0] == ']' && len(p.brackets) > 0 {
		return p.close(parent, r, pc)
	}
	node := p.InlineParser.Parse(parent, r, pc)
	if node != nil {
		p.brackets = append(p.brackets, at.Start)
	}
	return node
}

func (p meteredLinks) close(parent ast.Node, r text.Reader, pc parser.Context) ast.Node {
	line, at := r.PeekLine()
	last, delimiter := len(p.brackets)-1, pc.LastDelimiter()
	p.spend(at.Start - p.brackets[last]) // the label is searched and copied
	p.brackets = p.brackets[:last]
	node := p.InlineParser.Parse(parent, r, pc)
	if !isBareInlineLink(node) {
		p.spend(destinationScan(line) + parent.Lines().Len()) // a label's or title's line is looked for
	}
	if pc.LastDelimiter() != delimiter {
		p.spend(4 * parent.ChildCount()) // emphasis in a label is matched from the block's start
	}
	return node
}

// isBareInlineLink reports whether n is a link or image of the form [a](b),
// which consumes all that was read for it.
func isBareInlineLink(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.Link:
		return n.Reference == nil && n.Title == nil
	case *ast.Image:
		return n.Reference == nil && n.Title == nil
	}
	return false
}

// destinationScan returns how far goldmark may read a line that starts with "](".
func destinationScan(line []byte) int {
	rest, ok := bytes.CutPrefix(line, []byte("]("))
	if !ok {
		return 0
	}
	rest = bytes.TrimLeft(rest, " \t")
	if len(rest) > 0 && rest[0] == '<' {
		return upTo(rest, '>')
	}
	return upTo(rest, ' ')
}

func upTo(s []byte, c byte) int {
	if i := bytes.IndexByte(s, c); i >= 0 {
		return i
	}
	return len(s)
}

// CloseBlock implements parser.CloseBlocker.
func (p meteredLinks) CloseBlock(parent ast.Node, r text.Reader, pc parser.Context) {
	p.brackets, p.delimiters, p.opener = p.brackets[:0], 0, nil
	p.InlineParser.(parser.CloseBlocker).CloseBlock(parent, r, pc)
}

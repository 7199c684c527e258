package markdown

import (
	"bytes"
	"strconv"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Attributes that parsing leaves on goldmark's nodes.
const (
	numberAttribute = "number" // int, on an item that is numbered out of turn
	doneAttribute   = "done"   // bool, on a task
	alertAttribute  = "alert"  // string, on a block quote
)

// itemParser keeps each item's number, which goldmark drops.
type itemParser struct{ parser.BlockParser }

func (p itemParser) Open(parent ast.Node, r text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := r.PeekLine()
	node, state := p.BlockParser.Open(parent, r, pc)
	if list, ok := parent.(*ast.List); ok && node != nil && list.IsOrdered() {
		number, _ := strconv.Atoi(string(util.TrimLeftSpace(line[:upTo(line, list.Marker)])))
		if number != list.Start+list.ChildCount() {
			node.SetAttributeString(numberAttribute, number)
		}
	}
	return node, state
}

// fenceParser ends a closed block with an empty segment, which tells a gap
// inside the fence from one after it. It also reads faster than line by line.
type fenceParser struct{ parser.BlockParser }

func (p fenceParser) Continue(node ast.Node, r text.Reader, pc parser.Context) parser.State {
	_, at := r.Position()
	state, lines := p.BlockParser.Continue(node, r, pc), node.Lines()
	if state&parser.Continue == 0 {
		lines.Append(text.NewSegment(at.Start, at.Start))
	} else if start := node.Pos(); start == 0 || r.Source()[start-1] == '\n' && isFence(r.Source()[start:]) {
		// In the first column, it has no container or indent to strip.
		last := lines.At(lines.Len() - 1)
		for last.Stop < len(r.Source()) && !isFence(r.Source()[last.Stop:]) {
			r.AdvanceLine()
			_, at = r.Position()
			last.Stop = at.Stop
		}
		lines.Set(lines.Len()-1, last)
	}
	return state
}

// isFence reports whether the first line of s may be a fence.
func isFence(s []byte) bool {
	for _, c := range s {
		if c != ' ' && c != '\t' {
			return c == '`' || c == '~'
		}
	}
	return false
}

func opens(p *ast.Paragraph, kind ast.NodeKind) bool {
	return p.Parent().Kind() == kind && p.PreviousSibling() == nil
}

func cutAlert(p *ast.Paragraph, line []byte) bool {
	if !opens(p, ast.KindBlockquote) {
		return false
	}
	if _, ok := p.Parent().AttributeString(alertAttribute); ok {
		return false
	}
	for _, title := range [...]string{"Note", "Tip", "Important", "Warning", "Caution"} {
		if bytes.EqualFold(line, []byte("[!"+title+"]")) {
			p.Parent().SetAttributeString(alertAttribute, title)
			p.Lines().SetSliced(1, p.Lines().Len())
			return true
		}
	}
	return false
}

func cutTask(p *ast.Paragraph, line []byte, at text.Segment) bool {
	const box = len("[x] ")
	if !opens(p, ast.KindListItem) || len(line) <= box {
		return false
	}
	switch string(line[:box]) {
	case "[ ] ", "[x] ", "[X] ":
		p.Parent().SetAttributeString(doneAttribute, line[1] != ' ')
		p.Lines().Set(0, text.NewSegment(at.Start+box, p.Lines().At(0).Stop))
		return true
	}
	return false
}

// definitions are the lines that define link references, shown as written.
type definitions struct{ ast.BaseBlock }

var kindDefinitions = ast.NewNodeKind("Definitions")

func (*definitions) Kind() ast.NodeKind              { return kindDefinitions }
func (*definitions) IsRaw() bool                     { return true }
func (n *definitions) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// cutDefinitions lets goldmark read the definitions from a copy of p, and moves
// their lines itself, so that none can be lost.
func (t *paragraphParser) cutDefinitions(p *ast.Paragraph, r text.Reader, pc parser.Context) {
	lines := p.Lines().Sliced(0, p.Lines().Len())
	candidates := bytes.Count(r.Source()[lines[0].Start:lines[len(lines)-1].Stop], []byte("]:"))
	if candidates == 0 {
		return
	}
	t.spend(candidates * (2*nodeCost + len(lines)))
	scratch, clone := ast.NewDocument(), ast.NewParagraph()
	clone.Lines().AppendAll(lines)
	scratch.AppendChild(scratch, clone)
	parser.LinkReferenceParagraphTransformer.Transform(clone, r, pc)
	if n := len(lines) - clone.Lines().Len(); n > 0 {
		node := &definitions{}
		node.Lines().AppendAll(lines[:n])
		insertBefore(p, n, node)
	}
}

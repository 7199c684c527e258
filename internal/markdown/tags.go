package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

const commentOpen, commentClose = "<!--", "-->"

// A tag is an HTML or XML tag or comment within one line, or the start of a
// comment that goes on.
type tag struct {
	ast.BaseInline
	span
}

// A tagLine holds only tags. As a block of its own it ends the list or table
// before it, and leaves the lines after it to be Markdown.
type tagLine struct{ ast.BaseBlock }

var kindTag, kindTagLine = ast.NewNodeKind("Tag"), ast.NewNodeKind("TagLine")

func (*tag) Kind() ast.NodeKind     { return kindTag }
func (*tagLine) Kind() ast.NodeKind { return kindTagLine }

func (n *tag) Dump(source []byte, level int)     { ast.DumpHelper(n, source, level, nil, nil) }
func (n *tagLine) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

// tagLength returns the length of the tag that line starts with, or 0. It never
// reads past the start of the next, so a line of them costs linear time.
func tagLength(line []byte) int {
	if body, ok := bytes.CutPrefix(line, []byte(commentOpen)); ok {
		body, _, _ = bytes.Cut(body, []byte(commentOpen))
		if end := bytes.Index(body, []byte(commentClose)); end >= 0 {
			return len(commentOpen) + end + len(commentClose)
		}
		return len(commentOpen)
	}
	if len(line) < len("<a>") || line[0] != '<' {
		return 0
	}
	name := line[1]
	if name == '/' || name == '!' || name == '?' {
		name = line[2]
	}
	if end := 1 + bytes.IndexAny(line[1:], "<>`"); isLetter(name) && line[end] == '>' {
		return end + 1
	}
	return 0
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

// tagParser parses what starts with "<": an autolink, or else a tag.
type tagParser struct {
	parser.InlineParser
	*meter
}

func (p tagParser) Parse(parent ast.Node, r text.Reader, pc parser.Context) ast.Node {
	p.spend(nodeCost)
	line, at := r.PeekLine()
	if link := p.InlineParser.Parse(parent, r, pc); link != nil {
		return link
	}
	n := tagLength(line)
	if n == 0 {
		return nil
	}
	r.Advance(n)
	return &tag{span: span{at.Start, at.Start + n}}
}

type tagLineParser struct{}

func (tagLineParser) Trigger() []byte                             { return []byte{'<'} }
func (tagLineParser) CanInterruptParagraph() bool                 { return true }
func (tagLineParser) CanAcceptIndentedLine() bool                 { return false }
func (tagLineParser) Close(ast.Node, text.Reader, parser.Context) {}

func (tagLineParser) Continue(ast.Node, text.Reader, parser.Context) parser.State {
	return parser.Close
}

func (tagLineParser) Open(_ ast.Node, r text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, at := r.PeekLine()
	if !onlyTags(line) {
		return nil, parser.NoChildren
	}
	node := &tagLine{}
	node.Lines().Append(trim(at, r.Source()))
	r.AdvanceToEOL()
	return node, parser.NoChildren
}

func onlyTags(line []byte) bool {
	for line = util.TrimLeftSpace(line); len(line) > 0; line = util.TrimLeftSpace(line) {
		n := tagLength(line)
		if n == 0 || isAutolink(line[:n]) {
			return false
		}
		line = line[n:]
	}
	return true
}

// isAutolink tells <https://example.com> and <me@example.com> from other tags.
func isAutolink(tag []byte) bool {
	inner := tag[1 : len(tag)-1]
	return isExternal(inner) || util.FindEmailIndex(inner) == len(inner)
}

// trim returns a segment without its padding and the white space around it.
func trim(s text.Segment, source []byte) text.Segment {
	for s.Start < s.Stop && util.IsSpace(source[s.Start]) {
		s.Start++
	}
	for s.Start < s.Stop && util.IsSpace(source[s.Stop-1]) {
		s.Stop--
	}
	return text.NewSegment(s.Start, s.Stop)
}

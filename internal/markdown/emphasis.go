package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// struck is the ast.Emphasis level that stands for strikethrough.
const struck = 3

// delimiterParser parses emphasis and strikethrough. A single tilde strikes
// nothing: in instructions it means "about", a range or a home folder.
type delimiterParser struct{ *meter }

func (delimiterParser) Trigger() []byte { return []byte{'*', '_', '~'} }

func (p delimiterParser) Parse(_ ast.Node, r text.Reader, pc parser.Context) ast.Node {
	line, at := r.PeekLine()
	var kind parser.DelimiterProcessor = emphasis{}
	if line[0] == '~' {
		kind = strikethrough{}
	}
	d := parser.ScanDelimiter(line, r.PrecendingCharacter(), 1, kind)
	d.Segment = at.WithStop(at.Start + d.Length)
	r.Advance(d.Length)
	if !d.CanOpen && !d.CanClose || d.Char == '~' && d.Length != 2 ||
		d.Char == '_' && endsInURL(r.Source()[:at.Start]) && (!d.CanClose || p.delimiters == 0) {
		p.spend(nodeCost)
		return ast.NewTextSegment(d.Segment)
	}
	p.delimiter(d)
	pc.PushDelimiter(d)
	return d
}

// endsInURL keeps the underscores of https://example.com/__init__.py in the URL.
func endsInURL(before []byte) bool {
	const longest = 128
	word := before[max(0, len(before)-longest):]
	word = word[bytes.LastIndexAny(word, " \t\n>`")+1:]
	return bytes.Contains(word, []byte("://")) && !bytes.Contains(word, []byte("]("))
}

type emphasis struct{}

func (emphasis) IsDelimiter(byte) bool { return true }
func (emphasis) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}
func (emphasis) OnMatch(length int) ast.Node { return ast.NewEmphasis(length) }

type strikethrough struct{ emphasis }

func (strikethrough) OnMatch(int) ast.Node { return ast.NewEmphasis(struck) }

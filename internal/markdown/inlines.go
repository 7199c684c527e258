package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
)

func (r *renderer) inlines(parent ast.Node) {
	r.depth++
	checkDepth(r.depth)
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Text:
			node = r.text(n)
		case *ast.CodeSpan:
			r.codeSpan(r.codeText(n), n.Pos())
		case *ast.Emphasis:
			element := [...]string{1: "em>", 2: "strong>", struck: "del>"}[n.Level]
			r.write("<", element)
			r.inlines(n)
			r.write("</", element)
		case *ast.Link:
			r.link(n, Anchor, n.Destination, ownTitle(n.Title, n.Reference))
		case *ast.Image:
			r.link(n, Image, n.Destination, ownTitle(n.Title, n.Reference))
		case *ast.AutoLink:
			r.autolink(n)
		case *tag:
			r.tag(r.source[n.start:n.end])
		}
	}
	r.depth--
}

// mergeText returns the text from n to the end of its line or the next markup,
// which goldmark may have cut into several nodes, and the last of those.
func (r *renderer) mergeText(n *ast.Text) ([]byte, *ast.Text) {
	start := n.Segment.Start
	for !n.SoftLineBreak() && !n.HardLineBreak() {
		next, ok := n.NextSibling().(*ast.Text)
		if !ok || next.Segment.Start != n.Segment.Stop {
			break
		}
		n = next
	}
	return r.source[start:n.Segment.Stop], n
}

// text writes the text that starts at first, and returns its last node.
func (r *renderer) text(first *ast.Text) ast.Node {
	raw, n := r.mergeText(first)
	r.prose(raw)
	if n.SoftLineBreak() || n.HardLineBreak() {
		betweenTags := len(raw) == 0 && isTag(first.PreviousSibling()) && isTag(n.NextSibling())
		r.lineBreak(n.HardLineBreak() || betweenTags, n.Segment.Stop)
	}
	return n
}

// lineBreak ends the line that source[offset] is in.
func (r *renderer) lineBreak(hard bool, offset int) {
	if hard {
		r.write("<br>")
	}
	r.write("\n")
	if len(r.gaps) > 0 && !r.inLink && !r.inHeading { // a gap may hold a link
		r.lineGaps(offset + upTo(r.source[offset:], '\n') + 1)
	}
}

func isTag(n ast.Node) bool { return n != nil && n.Kind() == kindTag }

func (r *renderer) tag(raw []byte) {
	r.inComment = r.inComment && !bytes.HasSuffix(raw, []byte(commentClose)) || string(raw) == commentOpen
	r.write(`<span class="tag">`)
	r.escape(raw)
	r.write("</span>")
}

// prose writes text outside code, with its bare URLs linked.
func (r *renderer) prose(raw []byte) {
	if r.inComment {
		if end := bytes.Index(raw, []byte(commentClose)); end >= 0 {
			r.prose(raw[:end])
			r.tag([]byte(commentClose))
			raw = raw[end+len(commentClose):]
		}
	}
	for !r.inLink {
		start, end := findURL(raw)
		if start == end {
			break
		}
		r.decode(raw[:start])
		r.externalStart(appendDecoded(nil, raw[start:end]), Anchor)
		r.decode(raw[start:end])
		r.write("</a>")
		raw = raw[end:]
	}
	r.decode(raw)
}

// decode writes text with its backslash escapes and entities decoded.
func (r *renderer) decode(raw []byte) {
	if bytes.IndexByte(raw, '\\') >= 0 || bytes.IndexByte(raw, '&') >= 0 {
		r.scratch = appendDecoded(r.scratch[:0], raw)
		raw = r.scratch
	}
	r.escape(raw)
}

func (r *renderer) codeSpan(code []byte, offset int) {
	index := -1
	if !r.inLink && isPath(code) {
		index = r.openHole(Link{Kind: Mention, Path: string(code), Offset: offset}, hole{})
	}
	r.write("<code>")
	r.escape(code)
	r.write("</code>")
	if index >= 0 {
		r.holes[index].end = len(r.out)
	}
}

func (r *renderer) codeText(n *ast.CodeSpan) []byte {
	var code []byte
	for line := n.FirstChild(); line != nil; line = line.NextSibling() {
		s := line.(*ast.Text).Segment
		if code == nil {
			code = r.source[s.Start:s.Stop:s.Stop]
		} else {
			code = append(code, r.source[s.Start:s.Stop]...)
		}
	}
	if n.ChildCount() > 1 {
		code = bytes.ReplaceAll(code, []byte("\n"), []byte(" "))
	}
	return r.unescapePipes(code)
}

func (r *renderer) unescapePipes(code []byte) []byte {
	if r.inTable && bytes.IndexByte(code, '|') >= 0 {
		code = bytes.ReplaceAll(code, []byte(`\|`), []byte("|"))
	}
	return code
}

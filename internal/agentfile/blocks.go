package agentfile

import (
	"bytes"
	"slices"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/passage"
)

// A turn is a place where a template changes role. The source from start to end is only the marker, and is left out.
type turn struct {
	start, end int
	role       string // empty if only the runtime can tell
}

// A span is a stretch of the source that must stay in one block: a condition, a loop or a restricted passage.
type span struct{ start, end int }

// An outline is what a template's tags say of its messages.
type outline struct {
	turns []turn
	spans []span
	depth int
}

func (o *outline) open(at, limit int) {
	if o.depth++; o.depth == 1 {
		o.spans = append(o.spans, span{at, limit})
	}
}

func (o *outline) close(at int) {
	if o.depth == 1 {
		o.spans[len(o.spans)-1].end = at
	}
	o.depth = max(o.depth-1, 0)
}

// escape returns the nearest offset, at or before at, that is within no span. The spans are sorted.
func (o *outline) escape(at int) int {
	for _, s := range slices.Backward(o.spans) {
		if s.start < at && at < s.end {
			return o.escape(s.start)
		}
	}
	return at
}

// blocks cuts the body into instruction blocks, the first of which has a role by default. A span with a turn inside it
// is never cut: it starts a block with no role, and keeps its markers as text.
func (im *importer) blocks(role string, o outline) {
	im.eachPiece(func(start int, piece passage.Piece) {
		if piece.Restriction != nil {
			o.spans = append(o.spans, span{start, start + len(piece.Text)})
		}
	})
	slices.SortFunc(o.spans, func(a, b span) int { return a.start - b.start })
	from := im.body
	for _, t := range o.turns {
		if out := o.escape(t.start); out != t.start {
			t = turn{start: out, end: out}
		}
		if t.start < from || t.role == "" && role == "" {
			role = ""
			continue
		}
		im.block(role, from, t.start)
		role, from = t.role, t.end
	}
	im.block(role, from, len(im.source))
}

func (im *importer) eachPiece(visit func(start int, piece passage.Piece)) {
	pieces, found := passage.Split(im.at(im.body), im.source[im.body:])
	im.found.Join(found)
	start := im.body
	for _, piece := range pieces {
		visit(start, piece)
		start += len(piece.Text)
	}
}

// block adds a stretch of the source as an instruction block, unless it is blank.
func (im *importer) block(role string, from, to int) {
	if text := im.source[from:to]; len(bytes.TrimSpace(text)) > 0 {
		im.instruct(role, data.NewString(string(text), im.at(from)))
	}
}

func (im *importer) instruct(role string, text *data.Value) {
	if text == nil {
		return
	}
	block := object("text", text)
	if role != "" {
		block.Set("role", data.NewString(role, text.At))
	}
	im.add(block, "instructions")
}

// pastLineEnd steps over a line end that directly follows a marker.
func (im *importer) pastLineEnd(at int) int {
	if rest := bytes.TrimLeft(im.source[at:], " \t"); bytes.HasPrefix(rest, []byte("\n")) {
		return len(im.source) - len(rest) + 1
	}
	return at
}

// Package passage finds the parts of Markdown that an author restricts:
//
//	<!-- proofleaf:only regulator reason="trade-secret" summary="Fraud thresholds" -->
//	...
//	<!-- proofleaf:end -->
//
// The markers belong to the passage, so the pieces of a text join to the text, and a sealed passage carries its own restriction.
package passage

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lazy"
)

// A Restriction is what an opening marker says.
type Restriction struct {
	Rung    audience.Rung
	Reason  audience.Reason
	Summary string
}

// A Piece is a restricted passage, or the text between two.
type Piece struct {
	Text        []byte
	Restriction *Restriction
}

// Body returns a passage without its markers.
func (p Piece) Body() []byte {
	_, rest, _ := bytes.Cut(bytes.TrimRight(p.Text, "\n"), []byte{'\n'})
	return rest[:bytes.LastIndexByte(rest, '\n')+1]
}

var (
	attempt   = lazy.Regexp(`(?i)<!\W*proof[-_ ]?leaf\s*[-:_./ ]\s*(on|en|start|begin)|<!\W*proofleaf:|<!\W*/\s*proofleaf|proofleaf\s*:\s*(only|end)\b|<!--\s*pro\w*:(only|end)\b`)
	opening   = lazy.Regexp(`^\s*<!--\s*proofleaf:only\s+([\w-]*\w)((?:\s+\w+="[^"]*")*)\s*-->\s*$`)
	closing   = lazy.Regexp(`^\s*<!--\s*proofleaf:end\s*-->\s*$`)
	attribute = lazy.Regexp(`(\w+)="([^"]*)"`)
)

const usage = `write <!-- proofleaf:only AUDIENCE reason="…" summary="…" --> and <!-- proofleaf:end -->, each on a line of its own, with straight quotes`

// Find returns the offset of the first thing in text that resembles a marker, or -1.
func Find(text []byte) int {
	if !suspect(text) {
		return -1
	}
	offset := 0
	for line := range bytes.Lines(text) {
		if suspect(line) {
			if at := attempt().FindIndex(line); at != nil {
				return offset + at[0]
			}
		}
		offset += len(line)
	}
	return -1
}

// suspect spares nearly all text the pattern.
func suspect(text []byte) bool {
	return bytes.Contains(text, []byte("<!")) || bytes.Contains(text, []byte("fleaf")) ||
		bytes.Contains(text, []byte("fLeaf")) || bytes.Contains(text, []byte("FLEAF"))
}

// Split cuts canonical text, which starts at start, into pieces. Text with no marker is one piece.
func Split(start finding.Position, text []byte) ([]Piece, finding.List) {
	if Find(text) < 0 {
		return []Piece{{Text: text}}, nil
	}
	s := splitter{text: text}
	at, offset := start, 0
	for line := range bytes.Lines(text) {
		if Find(line) >= 0 {
			s.marker(at, line, offset)
		}
		at, offset = at.After(line), offset+len(line)
	}
	if s.open != nil {
		s.found.Add(finding.Marker, s.openedAt, "this passage is never closed", "end it with a line <!-- proofleaf:end -->")
	}
	s.cut(len(text), nil)
	return s.pieces, s.found
}

type splitter struct {
	text     []byte
	from     int
	open     *Restriction
	openedAt finding.Position
	pieces   []Piece
	found    finding.List
}

func (s *splitter) marker(at finding.Position, line []byte, offset int) {
	switch closes := closing().Match(line); {
	case closes && s.open == nil:
		s.found.Add(finding.Marker, at, "this closes a passage that was not opened", usage)
	case closes:
		s.cut(offset+len(line), nil)
	case s.open != nil && opening().Match(line):
		s.found.Add(finding.Marker, at, fmt.Sprintf("the passage that opens on line %d is still open", s.openedAt.Line), "close it first: passages do not nest")
	default:
		s.cut(offset, parse(at, line, &s.found))
		s.openedAt = at
	}
}

func (s *splitter) cut(to int, next *Restriction) {
	if to > s.from {
		s.pieces = append(s.pieces, Piece{s.text[s.from:to], s.open})
	}
	s.from, s.open = to, next
}

// RestrictionOf returns the restriction that a sealed piece carries, or nil for open text.
func RestrictionOf(piece []byte) *Restriction {
	line, _, _ := bytes.Cut(piece, []byte{'\n'})
	if Find(line) < 0 {
		return nil
	}
	return cmp.Or(parse(finding.Position{}, line, new(finding.List)), &Restriction{Rung: audience.Owner, Reason: audience.TradeSecret})
}

func parse(at finding.Position, line []byte, found *finding.List) *Restriction {
	m := opening().FindSubmatch(line)
	if m == nil {
		found.Add(finding.Marker, at, "this looks like a passage marker, but is not one", usage)
		return nil
	}
	rung, ok := audience.ParseRung(string(m[1]))
	if !ok {
		found.Add(finding.Marker, at, fmt.Sprintf("%q is not one of the five built-in audiences", m[1]), finding.Suggest(string(m[1]), audience.Rungs))
	}
	r := &Restriction{Rung: rung, Reason: audience.TradeSecret}
	set := map[string]bool{}
	for _, pair := range attribute().FindAllSubmatch(m[2], -1) {
		switch key, value := string(pair[1]), string(pair[2]); {
		case set[key]:
			found.Add(finding.Marker, at, fmt.Sprintf("this marker sets %q twice", key), "keep one of the two")
		case key == "summary":
			r.Summary = value
		case key != "reason":
			found.Add(finding.Marker, at, fmt.Sprintf("a marker has no setting %q", key), finding.Suggest(key, []string{"reason", "summary"}))
		case slices.Contains(audience.Reasons, value):
			r.Reason = audience.Reason(value)
		default:
			found.Add(finding.Marker, at, fmt.Sprintf("%q is not a reason for withholding", value), finding.Suggest(value, audience.Reasons))
		}
		set[string(pair[1])] = true
	}
	return r
}

package dossier

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/proofleaf/proofleaf/internal/lazy"
	"github.com/proofleaf/proofleaf/internal/passage"
	"github.com/proofleaf/proofleaf/internal/view"
)

// An answer is a stretch of the provider's prose: what stands under a heading that names items, or else under none.
type answer struct {
	items   []string
	heading string // without the ids
	level   int
	offset  int // of the heading
	runs    []run
	judged  Status // empty until it is asked for
}

// A run is the lines that an answer has from one piece of the text.
type run struct {
	piece int
	text  []byte // nil for a withheld piece
}

var (
	headingLine = lazy.Regexp(`^ {0,3}(#{1,6})(?:[ \t]+(.*?))??(?:[ \t]+#+)?\s*$`)
	itemMark    = lazy.Regexp(`\{\s*#([^{}]*)\}`)
	fenceLine   = lazy.Regexp("^\\s*(```+|~~~+)(.*)")
	// The phrase must stand alone: "Not applicable to minors" is a statement like any other.
	exemption = lazy.Regexp(`(?i)^[\s*_>]*(not applicable|n/a|nicht zutreffend|nicht anwendbar|entfällt|sans objet|non applicable)[*_ \t\x{a0}\x{202f}]*([:.,;–—(\n]|-\s|because\b|since\b|$)`)
)

// An outline sorts the lines of a text under its headings.
// A heading in a restricted passage reaches no further than the passage, so every audience reads the rest under the same item.
type outline struct {
	loose   answer // all that is under no item
	answers []*answer
	open    *answer
	fence   string
	offset  int
	stray   func(offset int, line string, heading bool) // sees each line outside code that names no item
}

// read takes the pieces of a text, with nil for each that is withheld.
func (o *outline) read(pieces [][]byte) {
	o.open = &o.loose
	for i, piece := range pieces {
		switch around, start := o.open, o.offset; {
		case piece == nil:
			o.open.runs = append(o.open.runs, run{piece: i})
		case passage.RestrictionOf(piece) == nil:
			o.lines(i, piece)
		default:
			o.offset += bytes.IndexByte(piece, '\n') + 1
			o.lines(i, passage.Piece{Text: piece}.Body())
			o.open, o.offset = around, start+len(piece)
		}
	}
}

func (o *outline) lines(piece int, text []byte) {
	for line := range bytes.Lines(text) {
		if o.fenced(line) || !o.heading(string(line)) {
			o.open.add(piece, line)
		}
		o.offset += len(line)
	}
}

func (o *outline) fenced(line []byte) bool {
	m := fenceLine().FindSubmatch(line)
	switch {
	case m == nil:
		return o.fence != ""
	case o.fence == "" && (m[1][0] == '~' || !bytes.Contains(m[2], []byte("`"))):
		o.fence = string(m[1])
	case bytes.HasPrefix(m[1], []byte(o.fence)) && len(bytes.TrimSpace(m[2])) == 0:
		o.fence = ""
	}
	return true
}

// heading reports whether a line starts an answer. Any other heading ends the open one, unless it lies below it.
func (o *outline) heading(line string) bool {
	m := headingLine().FindStringSubmatch(line)
	if m != nil {
		if items := itemsOf(m[2]); items != nil {
			o.open = &answer{items: items, heading: strings.TrimSpace(itemMark().ReplaceAllString(m[2], "")), level: len(m[1]), offset: o.offset}
			o.answers = append(o.answers, o.open)
			return true
		}
		if len(m[1]) <= o.open.level {
			o.open = &o.loose
		}
	}
	if o.stray != nil {
		o.stray(o.offset, line, m != nil)
	}
	return false
}

func itemsOf(heading string) (items []string) {
	for _, m := range itemMark().FindAllStringSubmatch(strings.ToLower(heading), -1) {
		for _, id := range strings.FieldsFunc(m[1], func(r rune) bool { return r == '#' || r == ',' || unicode.IsSpace(r) }) {
			if !slices.Contains(items, id) {
				items = append(items, id)
			}
		}
	}
	return items
}

func (a *answer) add(piece int, line []byte) {
	if len(a.runs) == 0 || a.runs[len(a.runs)-1].piece != piece {
		a.runs = append(a.runs, run{piece: piece})
	}
	last := &a.runs[len(a.runs)-1]
	last.text = append(last.text, line...)
}

var scaffolding = lazy.Regexp(`(?s)<!--.*?-->|(?m)^ {0,3}#{1,6}[ \t][^\n]*`)

// status says what the prose alone makes of an item, once the answer is whole.
func (a *answer) status() Status {
	if a.judged == "" {
		a.judged = a.judge()
	}
	return a.judged
}

// judge takes comments and subheadings to answer nothing.
func (a *answer) judge() Status {
	var shown []byte
	withheld := false
	for _, r := range a.runs {
		shown, withheld = append(shown, r.text...), withheld || r.text == nil
	}
	if bytes.ContainsAny(shown, "<#") {
		shown = scaffolding().ReplaceAll(shown, nil)
	}
	status := Stated
	if at := exemption().FindIndex(shown); at != nil {
		status, shown = NotApplicable, shown[at[1]:]
	}
	switch {
	case bytes.ContainsFunc(shown, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }), status == NotApplicable && withheld:
		return status
	case withheld:
		return Withheld
	}
	return Missing
}

// Answered returns which of the known items the headings of a restricted passage answer, or nil if none.
func Answered(piece []byte, known []string) *view.Answers {
	var o outline
	o.read([][]byte{piece})
	var items []string
	for _, a := range o.answers {
		if a.status() != Missing {
			items = append(items, a.items...)
		}
	}
	items = slices.DeleteFunc(slices.Clone(known), func(id string) bool { return !slices.Contains(items, id) })
	if len(items) == 0 {
		return nil
	}
	return &view.Answers{Items: items, Continues: !o.loose.isTitle()}
}

// Package finding describes what is wrong with an input, where, and how to mend it.
package finding

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Severity says whether a finding stops a build.
type Severity string

const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// A Position is a place in a file. Lines and columns count from 1, columns in code points.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

// Top is the position for a finding about a file as a whole.
func Top(file string) Position { return Position{file, 1, 1} }

// After returns the position that follows text, which starts at p.
func (p Position) After(text []byte) Position {
	if last := bytes.LastIndexByte(text, '\n'); last >= 0 {
		p.Line += bytes.Count(text, []byte{'\n'})
		p.Column, text = 1, text[last+1:]
	}
	p.Column += utf8.RuneCount(text)
	return p
}

func (p Position) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column) }

// A Cursor turns byte offsets into positions, in linear time when the offsets ascend.
type Cursor struct {
	text      []byte
	start, at Position
	offset    int
}

// NewCursor returns a Cursor over text, which starts at start.
func NewCursor(start Position, text []byte) *Cursor {
	return &Cursor{text: text, start: start, at: start}
}

// At returns the position of a byte offset.
func (c *Cursor) At(offset int) Position {
	offset = min(offset, len(c.text))
	if offset < c.offset {
		c.at, c.offset = c.start, 0
	}
	c.at, c.offset = c.at.After(c.text[c.offset:offset]), offset
	return c.at
}

// A Finding is one fault in the input.
type Finding struct {
	Position
	Severity Severity `json:"severity"`
	Rule     string   `json:"rule"`
	Message  string   `json:"message"`
	Fix      string   `json:"fix"`
}

// A List collects findings, so that one run reports them all.
type List []Finding

// Has reports whether any finding is of a rule.
func (l List) Has(rule *Rule) bool {
	return slices.ContainsFunc(l, func(f Finding) bool { return f.Rule == rule.ID })
}

// Add appends a finding of rule, at the rule's own severity.
func (l *List) Add(rule *Rule, at Position, message, fix string) {
	*l = append(*l, Finding{at, rule.Severity, rule.ID, message, fix})
}

// Join appends the findings of other.
func (l *List) Join(other List) { *l = append(*l, other...) }

// Count returns the number of findings of a severity.
func (l List) Count(severity Severity) int {
	n := 0
	for _, f := range l {
		if f.Severity == severity {
			n++
		}
	}
	return n
}

// Failed reports whether the list holds an error.
func (l List) Failed() bool { return l.Count(Error) > 0 }

// Sorted returns the findings in file order, without repeats.
func (l List) Sorted() List {
	sorted := slices.Clone(l)
	slices.SortFunc(sorted, func(a, b Finding) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column,
			strings.Compare(a.Rule, b.Rule), strings.Compare(a.Message, b.Message))
	})
	return slices.Compact(sorted)
}

// Err returns the list as an error if it holds one, for callers that cannot go on.
func (l List) Err() error {
	if !l.Failed() {
		return nil
	}
	return &Failure{l}
}

// A Failure is an error made of findings.
type Failure struct{ Findings List }

func (f *Failure) Error() string {
	var b strings.Builder
	WriteText(&b, f.Findings, 0)
	return strings.TrimSuffix(b.String(), "\n")
}

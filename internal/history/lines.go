package history

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"github.com/aymanbagabas/go-udiff"

	"github.com/proofleaf/proofleaf/internal/text"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A Line is one of a text diff.
type Line struct {
	Kind     udiff.OpKind
	Text     string
	From, To int  // the bytes of Text that differ from the line that it replaces, or that replaces it
	Withheld bool // it stands for a withheld passage
}

// gap stands for a withheld passage. No text holds a NUL.
const gap = "\x00\n"

// Lines returns the stretches in which two texts, files or values differ, with some lines around each.
// It returns none for a file that is not text.
func Lines(before, after view.Node) (hunks [][]Line, err error) {
	a, binaryA, errA := content(before)
	b, binaryB, errB := content(after)
	if err := cmp.Or(errA, errB); err != nil || binaryA || binaryB {
		return nil, err
	}
	unified, err := udiff.ToUnifiedDiff("", "", a, udiff.Lines(a, b), 2)
	for _, hunk := range unified.Hunks {
		var lines []Line
		for _, l := range hunk.Lines {
			lines = append(lines, Line{Kind: l.Kind, Text: strings.TrimRight(l.Content, "\x00\n"), Withheld: l.Content == gap})
		}
		hunks = append(hunks, pinpoint(lines))
	}
	return hunks, err
}

func content(n view.Node) (s string, binary bool, err error) {
	if n.JSON() != nil {
		return spread(n), false, nil
	}
	var all strings.Builder
	for _, piece := range n.Pieces() {
		if piece == nil {
			all.WriteString(gap)
			continue
		}
		b, err := piece.Bytes()
		if err != nil || !text.Is(b) {
			return "", true, err
		}
		all.Write(b)
	}
	return all.String(), false, nil
}

// spread gives each part of a value a line.
func spread(n view.Node) string {
	var lines []string
	if !n.Shown() {
		return ""
	} else if n.Text() != "" {
		lines = []string{n.Text()}
	} else if json.Unmarshal(n.JSON(), &lines) != nil {
		var b bytes.Buffer
		_ = json.Indent(&b, n.JSON(), "", "  ") // it is canonical JSON
		lines = []string{b.String()}
	}
	return strings.ReplaceAll(strings.Join(lines, "\n"), "\x00", `\u0000`) + "\n"
}

// pinpoint marks the words that differ, where some lines replace as many others.
func pinpoint(lines []Line) []Line {
	run := func(from int, kind udiff.OpKind) int {
		if n := slices.IndexFunc(lines[from:], func(l Line) bool { return l.Kind != kind }); n >= 0 {
			return n
		}
		return len(lines) - from
	}
	for i := 0; i < len(lines); {
		gone := run(i, udiff.Delete)
		if run(i+gone, udiff.Insert) == gone {
			for j := i; j < i+gone; j++ {
				narrow(&lines[j], &lines[j+gone])
			}
		}
		i += max(gone, 1)
	}
	return lines
}

func narrow(a, b *Line) {
	x, y := words(a.Text), words(b.Text)
	head, tail := 0, 0
	for ; len(x) > 0 && len(y) > 0 && x[0] == y[0]; x, y = x[1:], y[1:] {
		head += len(x[0])
	}
	for ; len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1]; x, y = x[:len(x)-1], y[:len(y)-1] {
		tail += len(x[len(x)-1])
	}
	if head+tail > 0 {
		a.From, a.To, b.From, b.To = head, len(a.Text)-tail, head, len(b.Text)-tail
	}
}

// words cuts a line before and after each space and punctuation mark.
func words(s string) (all []string) {
	start, parted := 0, false
	for i, r := range s {
		parts := unicode.IsSpace(r) || unicode.IsPunct(r)
		if i > 0 && (parts || parted) {
			all, start = append(all, s[start:i]), i
		}
		parted = parts
	}
	return append(all, s[start:])
}

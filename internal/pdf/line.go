package pdf

import (
	"slices"
	"strings"
)

// A run is text in one style. A newline in it ends a line.
type run struct {
	text string
	style
}

// A piece is a run in its place on a line.
type piece struct {
	run
	x, width float64
	order    int // of reading, in which a cell ends before the next begins
}

// A band is a coloured strip as high as its line.
type band struct {
	x, width float64
	colour   colour
}

// A line is the unit that pages are filled with. Everything in a document is a list of them.
type line struct {
	height float64
	pieces []piece
	bands  []band
	keep   bool   // on the same page as the next
	slack  bool   // space, which the top of a page drops
	fresh  bool   // it starts a page
	header []line // repeated above it, if it starts a page
	target *entry // the heading that it starts
	refers *entry // the heading whose page number ends it
}

// A column is the stretch of a page's width that something is set in.
type column struct{ x, width float64 }

// indented stops short of a width that nothing could be read in, however deep a text nests.
func (c column) indented(by float64) column {
	if c.width-by < 120 {
		return c
	}
	return column{c.x + by, c.width - by}
}

func space(height float64) []line { return []line{{height: height, slack: true}} }

func rule(in column, thickness float64, c colour) []line {
	return []line{{height: thickness, bands: []band{{in.x, in.width, c}}}}
}

// held keeps lines together, and with what follows them.
func held(lines ...[]line) []line {
	all := slices.Concat(lines...)
	for i := range all {
		all[i].keep = true
	}
	return all
}

// together keeps a few lines on one page. Of many, it keeps two at either end.
func together(lines []line, few int) []line {
	for i := 0; i < len(lines)-1; i++ {
		lines[i].keep = lines[i].keep || len(lines) <= few || i == 0 || i == len(lines)-2
	}
	return lines
}

// behind puts bands behind lines.
func behind(lines []line, bands ...band) []line {
	for i := range lines {
		lines[i].bands = slices.Concat(bands, lines[i].bands)
	}
	return lines
}

// panelled sets lines on a wash, with a bar at its left.
func panelled(lines []line, in column, wash, bar colour) []line {
	if len(lines) > 0 {
		lines[len(lines)-1].keep = true
	}
	padded := slices.Concat([]line{{height: 5, keep: true}}, lines, []line{{height: 5}})
	return behind(padded, band{in.x, in.width, wash}, band{in.x, 2, bar})
}

// A wrapper breaks runs into lines.
type wrapper struct {
	*setter
	in      column
	leading float64
	lines   []line
	pieces  []piece
	used    float64
}

// wrap sets runs ragged right. It breaks at spaces, and within a word only if that is wider than the column.
func (s *setter) wrap(in column, leading float64, runs ...run) []line {
	w := wrapper{setter: s, in: in, leading: leading}
	for _, word := range s.split(runs) {
		w.word(word)
	}
	if len(w.pieces) > 0 {
		w.end()
	}
	return w.lines
}

// split cuts runs after each space and newline. A word has several runs where its style changes, as in "`name`,".
func (s *setter) split(runs []run) (words [][]run) {
	open := false
	for _, r := range runs {
		for text := s.spell(r.text); text != ""; {
			end := len(text)
			if i := strings.IndexAny(text, " \n"); i >= 0 {
				end = i + 1
			}
			if !open {
				words = append(words, nil)
			}
			words[len(words)-1] = append(words[len(words)-1], run{text[:end], r.style})
			open, text = text[end-1] != ' ' && text[end-1] != '\n', text[end:]
		}
	}
	return words
}

// extent returns the width of a word without the space after it.
func (s *setter) extent(word []run) (width float64) {
	for _, r := range word {
		width += s.width(strings.TrimRight(r.text, " \n"), r.style) + 2*r.padding()
	}
	return width
}

func (w *wrapper) word(word []run) {
	extent := w.extent(word)
	if w.used > 0 && extent > 0 && w.used+extent > w.in.width+0.01 {
		w.end()
	}
	for _, r := range word {
		text, ends := strings.CutSuffix(r.text, "\n")
		for extent > w.in.width+0.01 && text != "" {
			n := w.fitting(text, r.style)
			if n == len(text) {
				break
			}
			w.put(run{text[:n], r.style})
			w.end()
			text = text[n:]
		}
		if w.put(run{text, r.style}); ends {
			w.end()
		}
	}
}

// fitting returns how much of a long word goes on the line: up to a hyphen or the like, if there is one late enough.
func (w *wrapper) fitting(text string, s style) int {
	left := w.in.width - w.used - 2*s.padding()
	for i, r := range text {
		if left -= w.width(string(r), s); left >= 0 || r == ' ' || i == 0 && w.used == 0 {
			continue
		}
		if joint := strings.LastIndexAny(text[:i], "-_/.,"); joint > i/2 {
			return joint + 1
		}
		return i
	}
	return len(text)
}

func (w *wrapper) put(r run) {
	if r.text == "" {
		return
	}
	width := w.width(r.text, r.style)
	if last := len(w.pieces) - 1; last >= 0 && w.pieces[last].style == r.style {
		w.pieces[last].text += r.text
		w.pieces[last].width += width
		w.used += width
		return
	}
	w.count++
	w.pieces = append(w.pieces, piece{r, w.in.x + w.used + r.padding(), width, w.count})
	w.used += width + 2*r.padding()
}

func (w *wrapper) end() {
	if last := len(w.pieces) - 1; last >= 0 {
		p := &w.pieces[last]
		p.text = strings.TrimRight(p.text, " ")
		p.width = w.width(p.text, p.style)
	}
	w.lines = append(w.lines, line{height: w.leading, pieces: w.pieces})
	w.pieces, w.used = nil, 0
}

package pdf

import (
	"slices"
	"strings"
)

const (
	cellLeading = 12.4
	gutter      = 12.0
	labelWidth  = 118.0
	widestWord  = 125.0 // that a column is widened for; a digest or a URL is broken instead
)

// A cell is paragraphs, one below the other.
type cell []paragraph

// A paragraph hangs from its bullet, if it has one.
type paragraph struct {
	runs   []run
	bullet bool
}

func cellOf(runs ...run) cell { return cell{{runs: runs}} }

func (s *setter) cell(in column, c cell) (lines []line) {
	for _, p := range c {
		if !p.bullet {
			lines = append(lines, s.wrap(in, cellLeading, p.runs...)...)
			continue
		}
		marker := s.wrap(in, cellLeading, run{"•", small.tinted(edge)})
		lines = append(lines, beside(marker, s.wrap(column{in.x + 9, in.width - 9}, cellLeading, p.runs...))...)
	}
	return lines
}

// beside joins lists of lines, which have one leading, side by side.
func beside(columns ...[]line) (lines []line) {
	for _, column := range columns {
		for i, l := range column {
			if i == len(lines) {
				lines = append(lines, line{height: l.height})
			}
			lines[i].pieces = append(lines[i].pieces, l.pieces...)
		}
	}
	return lines
}

// row sets cells in their columns, over a rule. A lone cell spans them all. Only a long row breaks across pages.
func (s *setter) row(in column, widths []float64, cells []cell) []line {
	var columns [][]line
	x := in.x
	for i, c := range cells[:min(len(cells), len(widths))] {
		at := column{x, widths[i]}
		if len(cells) == 1 {
			at = in
		}
		columns, x = append(columns, s.cell(at, c)), x+widths[i]+gutter
	}
	lines := together(beside(columns...), 10)
	if len(lines) > 0 {
		lines[len(lines)-1].keep = true
	}
	return slices.Concat([]line{{height: 3.5, keep: true}}, lines, []line{{height: 3.5, keep: true}}, rule(in, 0.5, hairline))
}

// pairs sets rows of a label and a value.
func (s *setter) pairs(in column, rows [][]cell) []line {
	labels := min(labelWidth, in.width/3)
	return append(held(rule(in, 0.5, hairline)), s.rows(in, []float64{labels, in.width - labels - gutter}, rows)...)
}

// rows leaves neither the first nor the last alone on a page.
func (s *setter) rows(in column, widths []float64, rows [][]cell) (lines []line) {
	for i, cells := range rows {
		lines = append(lines, s.row(in, widths, cells)...)
		lines[len(lines)-1].keep = i < len(rows)-1 && (i == 0 || i == len(rows)-2)
	}
	return lines
}

// table repeats its head on each page. One with too many columns for the page becomes a list of pairs for each row.
func (s *setter) table(in column, head []cell, rows [][]cell) []line {
	widths, fits := s.widths(in.width, head, rows)
	if !fits {
		return s.records(in, head, rows)
	}
	header := s.row(in, widths, head)
	header[len(header)-1].bands = []band{{in.x, in.width, edge}}
	lines := slices.Concat(header, s.rows(in, widths, rows))
	for i := range lines {
		if i >= len(header) {
			lines[i].header = header
		} else if len(rows) > 0 {
			lines[i].keep = true
		}
	}
	return lines
}

func (s *setter) records(in column, head []cell, rows [][]cell) (lines []line) {
	if len(rows) == 0 {
		return s.cell(in, slices.Concat(head...))
	}
	for i, cells := range rows {
		pairs := [][]cell{cells}
		if len(cells) > 1 {
			pairs = nil
			for j, c := range cells[:min(len(cells), len(head))] {
				pairs = append(pairs, []cell{head[j], c})
			}
		}
		if i > 0 {
			lines = append(lines, space(9)...)
		}
		lines = append(lines, s.pairs(in, pairs)...)
	}
	return lines
}

// widths gives each column its longest word, and then raises the narrow ones first, so that short values stay on one line.
func (s *setter) widths(total float64, head []cell, rows [][]cell) (widths []float64, fits bool) {
	least, most := make([]float64, len(head)), make([]float64, len(head))
	for _, cells := range append([][]cell{head}, rows...) {
		for i := 0; i < len(head) && len(cells) == len(head); i++ {
			word, whole := s.measure(cells[i])
			least[i], most[i] = max(least[i], min(word, widestWord)), max(most[i], whole)
		}
	}
	total -= gutter * float64(len(head)-1)
	if len(head) > 1 && sum(least) > total {
		return nil, false
	}
	widths = make([]float64, len(head))
	for level := total; level >= 0; level-- {
		for i := range widths {
			widths[i] = max(least[i], min(most[i], level))
		}
		if sum(widths) <= total {
			break
		}
	}
	stretch := total / max(sum(widths), 1) // in proportion, so that a column of numbers stays narrow
	for i := range widths {
		widths[i] *= stretch
	}
	return widths, true
}

// measure returns the widths of a cell's longest word and of its longest paragraph.
func (s *setter) measure(c cell) (word, whole float64) {
	for _, p := range c {
		hang, width := 1.0, 0.0
		if p.bullet {
			hang += 9
		}
		for _, w := range s.split(p.runs) {
			word = max(word, hang+s.extent(w))
		}
		for _, r := range p.runs {
			width += s.width(strings.ReplaceAll(s.spell(r.text), "\n", " "), r.style) + 4*r.padding()
		}
		whole = max(whole, hang+width)
	}
	return word, whole
}

func sum(widths []float64) (total float64) {
	for _, w := range widths {
		total += w
	}
	return total
}

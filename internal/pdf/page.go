package pdf

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// The page is A4, in points.
const (
	pageWidth  = 595.28
	pageHeight = 841.89
	top        = 70.0
	bottom     = pageHeight - 66
)

var measure = column{60, pageWidth - 120}

// paginate fills pages with lines, and tells each heading where it came to stand.
func paginate(lines []line) [][]line {
	pages, y := [][]line{nil}, top
	for i, l := range lines {
		need := l.height
		if i == 0 || !lines[i-1].keep {
			need = kept(lines[i:])
		}
		if y > top && (l.fresh || y+need > bottom) {
			pages, y = append(pages, nil), top
		}
		if y == top && l.slack {
			continue
		}
		page := &pages[len(pages)-1]
		if len(*page) == 0 {
			*page, y = slices.Clone(l.header), y+height(l.header)
		}
		if l.target != nil {
			l.target.page, l.target.y = len(pages), y
		}
		*page, y = append(*page, l), y+l.height
	}
	return slices.DeleteFunc(pages, func(page []line) bool { return len(page) == 0 })
}

// kept returns the height of the first line with those that it is kept with, up to half a page.
func kept(lines []line) (total float64) {
	for _, l := range lines {
		if total += l.height; !l.keep || total > (bottom-top)/2 {
			break
		}
	}
	return total
}

func height(lines []line) (total float64) {
	for _, l := range lines {
		total += l.height
	}
	return total
}

// A painter draws lines on pages.
type painter struct {
	*setter
	root    string         // the way from the file to the site's root
	anchors map[string]int // fpdf's link for each #anchor
}

// A placed piece has its baseline.
type placed struct {
	piece
	y float64
}

func (p *painter) page(lines []line) {
	var pieces []placed
	y := top
	for _, l := range lines {
		for _, b := range l.bands {
			p.pdf.SetFillColor(b.colour.rgb())
			p.pdf.Rect(b.x, y, b.width, l.height+min(l.height/20, 0.3), "F") // an overlap, so that no seam shows
		}
		baseline := y + l.height*0.72
		for _, piece := range append(slices.Clip(l.pieces), p.reference(l, baseline)...) {
			pieces = append(pieces, placed{piece, baseline})
		}
		p.bookmark(l.target)
		y += l.height
	}
	slices.SortStableFunc(pieces, func(a, b placed) int { return cmp.Compare(a.order, b.order) })
	for _, piece := range pieces {
		p.draw(piece.piece, piece.y)
	}
}

func (p *painter) bookmark(e *entry) {
	if e == nil {
		return
	}
	level := 0
	if e.nested {
		level = 1
	}
	p.use(body) // fpdf encodes a bookmark by the font in use
	p.pdf.Bookmark(strings.Join(strings.Fields(p.spell(e.ref+" "+e.title)), " "), level, e.y)
}

// reference draws the leader of a line of the contents, and returns the page number that ends it.
func (p *painter) reference(l line, baseline float64) []piece {
	if l.refers == nil || len(l.pieces) == 0 {
		return nil
	}
	last := l.pieces[len(l.pieces)-1]
	number := p.flushRight(strconv.Itoa(l.refers.page), last.style)
	number.order = last.order
	p.stroke(edge, 0.5, 2.5)
	p.pdf.Line(last.x+last.width+5, baseline, measure.x+measure.width-18, baseline)
	return []piece{number}
}

func (p *painter) flushRight(text string, s style) piece {
	text = p.spell(text)
	width := p.width(text, s)
	return piece{run: run{text, s}, x: measure.x + measure.width - width, width: width}
}

func (p *painter) stroke(c colour, dashes ...float64) {
	p.pdf.SetDrawColor(c.rgb())
	p.pdf.SetLineWidth(0.5)
	p.pdf.SetDashPattern(dashes, 0)
}

func (p *painter) draw(piece piece, baseline float64) {
	x, y, width, height := piece.x-piece.padding(), baseline-piece.size*0.98, piece.width+2*piece.padding(), piece.size*1.3
	switch piece.frame {
	case solid:
		p.pdf.SetFillColor(withheld.rgb())
		p.pdf.Rect(x, y, width, height, "F")
	case dashed:
		p.stroke(piece.colour, 1.6, 1.4)
		p.pdf.Rect(x, y, width, height, "D")
	case struck:
		p.stroke(piece.colour)
		p.pdf.Line(x, baseline-piece.size*0.3, x+width, baseline-piece.size*0.3)
	case bare:
	}
	p.use(piece.style)
	p.pdf.SetTextColor(piece.colour.rgb())
	p.pdf.Text(piece.x, baseline, piece.text)
	if anchor, ok := p.anchors[piece.link]; ok {
		p.pdf.Link(x, y, width, height, anchor)
	} else if piece.link != "" && piece.link[0] != '#' {
		p.pdf.LinkString(x, y, width, height, p.root+piece.link)
	}
}

// margin draws a line of the head or foot. Its left part is cut short where it would reach the right.
func (p *painter) margin(baseline float64, left, right run) {
	end := p.flushRight(right.text, right.style)
	if lines := p.wrap(measure.less(end.width+24), 0, left); len(lines) > 0 && len(lines[0].pieces) > 0 {
		start := lines[0].pieces[0]
		if len(lines) > 1 {
			start.text += "…"
		}
		p.draw(start, baseline)
	}
	p.draw(end, baseline)
}

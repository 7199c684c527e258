package pdf

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/dossier"
)

const leading = 14.0

var (
	body       = style{size: 9.6, colour: ink}
	small      = style{size: 8.8, colour: ink}
	fine       = style{size: 8, colour: muted}
	columnHead = style{face: bold, size: 8, colour: muted}
)

// An entry is a heading, as the contents and the bookmarks list it.
type entry struct {
	id, ref, title string
	nested         bool
	page           int
	y              float64
}

// A setter turns a document into lines.
type setter struct {
	*fount
	Imprint
	entries []*entry
	count   int // of pieces
	err     error
}

func (s *setter) document(d *dossier.Document) []line {
	cover := s.cover(d)
	heading := s.wrap(measure, 22, run{s.Say("pdf.contents"), style{face: bold, size: 12, colour: ink}})
	lines := slices.Concat(s.sections(d.Lead), s.coverage(d), s.items(d.Items), s.sections(d.Rest))
	front := slices.Concat(cover, space(18), held(heading))
	contents := s.contents(leading)
	if height(front)+height(contents) > bottom-top {
		contents = s.contents(11.6)
	}
	// Contents that run over even so share their last page.
	lines[slices.IndexFunc(lines, func(l line) bool { return !l.slack })].fresh = height(front)+height(contents) <= bottom-top
	return slices.Concat(front, contents, lines, s.colophon(d))
}

func (s *setter) cover(d *dossier.Document) []line {
	lines := slices.Concat(
		s.wrap(measure, 22, run{d.Title, style{face: bold, size: 12, colour: accent}}),
		s.wrap(measure, 30, run{d.Subject, style{face: bold, size: 24, colour: ink}}), space(12))
	if d.Notice.Text != "" {
		wash, bar := warningWash, warning
		if d.Notice.Tone == dossier.Bad {
			wash, bar = dangerWash, danger
		}
		lines = slices.Concat(lines, panelled(s.cell(measure.indented(10).less(8), valueCell(d.Notice, body)), measure, wash, bar), space(12))
	}
	return append(lines, s.facts(d.Identity)...)
}

func (s *setter) contents(leading float64) (lines []line) {
	refs := 0.0
	for _, e := range s.entries {
		if e.ref != "" {
			refs = max(refs, min(s.width(s.spell(e.ref), small)+9, widestWord))
		}
	}
	for _, e := range s.entries {
		at, linked := measure.less(30), small
		if linked.link = "#" + e.id; e.ref == "" {
			linked.face, lines = bold, append(lines, space(6)...)
		} else {
			at = at.indented(refs)
		}
		set := beside(s.wrap(column{measure.x, refs}, leading, run{e.ref, linked.tinted(muted)}), s.wrap(at, leading, run{e.title, linked}))
		if len(set) > 0 {
			set[len(set)-1].refers = e
		}
		lines = append(lines, together(set, 4)...)
	}
	return lines
}

// enter makes lines the heading that an entry leads to.
func (s *setter) enter(e *entry, heading []line) []line {
	s.entries = append(s.entries, e)
	return held([]line{{target: e}}, heading)
}

func (s *setter) chapter(id, title string) []line {
	heading := s.wrap(measure, 20, run{title, style{face: bold, size: 14, colour: accent}})
	return slices.Concat(space(22), s.enter(&entry{id: id, title: title}, heading), held(space(5)))
}

func (s *setter) sections(sections []dossier.Section) (lines []line) {
	for _, section := range sections {
		lines = slices.Concat(lines, s.chapter(section.ID, section.Title), s.blocks(section.Blocks))
	}
	return lines
}

func (s *setter) coverage(d *dossier.Document) []line {
	var counts []run
	for _, c := range d.Coverage.Counts {
		counts = append(counts, run{fmt.Sprintf("%d\u00a0", c.N), body.in(bold)}, status(c.Status, unbroken(c.Text), small), run{"      ", small})
	}
	lines := slices.Concat(s.chapter("_--coverage", d.Coverage.Title), held(s.wrap(measure, 16, counts...), space(6)))
	var rows [][]cell
	for _, item := range d.Items {
		linked := small
		linked.link = "#" + item.ID
		rows = append(rows, []cell{cellOf(run{unbroken(item.Ref), linked.tinted(muted)}), cellOf(run{item.Title, linked}), cellOf(status(item.Status, item.StatusText, small))})
	}
	return append(lines, s.table(measure, heads(d.Coverage.Columns[:]), rows)...)
}

func unbroken(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") }

func (s *setter) items(items []dossier.Item) (lines []line) {
	grouped := false
	for _, item := range items {
		if item.Group != "" {
			grouped, lines = true, append(lines, s.chapter("_--group-"+item.ID, item.Group)...)
		} else {
			lines = append(lines, space(20)...)
		}
		title := style{face: bold, size: 11, colour: ink}
		heading := s.wrap(measure, 15.5, run{item.Ref + "  ", title.tinted(accent)}, run{item.Title, title})
		lines = append(lines, s.enter(&entry{id: item.ID, ref: item.Ref, title: item.Title, nested: grouped}, heading)...)
		lines = append(lines, s.answer(item)...)
	}
	return lines
}

func (s *setter) answer(item dossier.Item) []line {
	runs := []run{status(item.Status, item.StatusText, small)}
	if item.Note != "" {
		runs = append(runs, run{" · " + item.Note, small.tinted(muted)})
	}
	verdict := s.wrap(measure, leading, runs...)
	lines := together(slices.Concat(space(1), verdict, s.wrap(measure, cellLeading, run{strings.ReplaceAll(item.Fix, "`", ""), small.tinted(warning)})), 8)
	if len(item.Blocks) == 0 {
		return lines
	}
	return append(held(lines, space(6)), s.blocks(item.Blocks)...)
}

func (s *setter) blocks(blocks []dossier.Block) (lines []line) {
	for i, b := range blocks {
		if i > 0 {
			lines = append(lines, space(9)...)
		}
		label := s.wrap(measure, leading, run{b.Label, style{face: bold, size: 8.8, colour: muted, link: b.Link}})
		lines = append(append(lines, held(label)...), s.block(b)...)
	}
	if len(lines) > 0 {
		lines[len(lines)-1].keep = false
	}
	return lines
}

func (s *setter) block(b dossier.Block) []line {
	switch {
	case b.Prose != nil:
		return s.prose(measure, b.Prose)
	case b.Sentence != nil:
		return together(s.cell(measure, valueCell(*b.Sentence, body)), 4)
	case b.Table == nil:
		return s.facts(b.Facts)
	}
	rows := make([][]cell, len(b.Table.Rows))
	for i, values := range b.Table.Rows {
		for _, v := range values {
			rows[i] = append(rows[i], valueCell(v, small))
		}
	}
	return s.table(measure, heads(b.Table.Columns), rows)
}

func heads(titles []string) (cells []cell) {
	for _, title := range titles {
		cells = append(cells, cellOf(run{title, columnHead}))
	}
	return cells
}

func (s *setter) facts(facts []dossier.Fact) []line {
	var rows [][]cell
	for _, f := range facts {
		rows = append(rows, []cell{cellOf(run{f.Label, small.tinted(muted)}), valueCell(f.Value, small)})
	}
	return s.pairs(measure, rows)
}

func valueCell(v dossier.Value, s style) (c cell) {
	if s.link = v.Link; strings.HasPrefix(v.Link, "#") {
		s.colour = accent
	}
	c = cellOf(toned(v.Text, v.Tone, s))
	for _, item := range v.List {
		c = append(c, paragraph{[]run{toned(item, v.Tone, s)}, len(v.List) > 1})
	}
	if v.Tone == dossier.Hidden {
		return append(c, cellOf(run{v.Detail, fine.tinted(withheld)})...)
	}
	return append(c, cellOf(run{v.Detail, fine})...)
}

// toned gives what is withheld a solid bar, what is missing a dashed outline, and what is stated to be nothing a dash.
func toned(text string, tone dossier.Tone, s style) run {
	switch tone {
	case dossier.Literal:
		s = s.literal()
	case dossier.Good:
		s = s.tinted(accent)
	case dossier.Caution:
		s = s.in(bold).tinted(warning)
	case dossier.Bad:
		s = s.in(bold).tinted(danger)
	case dossier.Hidden:
		s = s.in(bold).tinted(paper).scaled(0.9)
		s.frame = solid
	case dossier.Absent:
		s = s.in(italic).tinted(warning).scaled(0.95)
		s.frame = dashed
	case dossier.None:
		text, s = "—\u00a0"+text, s.tinted(muted)
	case dossier.Plain:
	}
	if s.frame != bare && len(text) <= 20 {
		text = unbroken(text)
	}
	return run{text, s}
}

func status(of dossier.Status, text string, s style) run {
	if of == dossier.Stated {
		return run{text, s.tinted(stated)}
	}
	return toned(text, map[dossier.Status]dossier.Tone{
		dossier.Configured: dossier.Good, dossier.NotApplicable: dossier.None, dossier.Withheld: dossier.Hidden, dossier.Missing: dossier.Absent,
	}[of], s)
}

// colophon comes last, since it says whether anything before it is shown as an escape.
func (s *setter) colophon(d *dossier.Document) []line {
	s.spell(s.Publisher + s.Copy)
	notes := s.wrap(measure, 11.5, run{d.Caveat, fine})
	if len(s.lacking) > 0 {
		notes = slices.Concat(notes, space(4), s.wrap(measure, 11.5, run{s.Say("pdf.escapes"), fine}))
	}
	return slices.Concat(space(22), together(slices.Concat(rule(measure, 0.5, edge), space(6), notes), 12))
}

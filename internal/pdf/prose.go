package pdf

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/dossier"
	"github.com/proofleaf/proofleaf/internal/markdown"
)

// An element is a node of the HTML that pages show, so that a PDF reads Markdown exactly as they do. Text has no name.
type element struct {
	name, text string
	attributes []xml.Attr
	children   []*element
}

// UnmarshalXML keeps text and elements in their order.
func (e *element) UnmarshalXML(d *xml.Decoder, start xml.StartElement) error {
	e.name, e.attributes = start.Name.Local, start.Attr
	for {
		token, err := d.Token()
		switch t := token.(type) {
		case xml.CharData:
			e.children = append(e.children, &element{text: string(t)})
		case xml.StartElement:
			child := new(element)
			e.children, err = append(e.children, child), child.UnmarshalXML(d, t)
		case xml.EndElement:
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func (e *element) get(attribute string) (string, bool) {
	if i := slices.IndexFunc(e.attributes, func(a xml.Attr) bool { return a.Name.Local == attribute }); i >= 0 {
		return e.attributes[i].Value, true
	}
	return "", false
}

func (e *element) is(class string) bool {
	classes, _ := e.get("class")
	return slices.Contains(strings.Fields(classes), class)
}

func (e *element) isBlock() bool {
	return slices.Contains([]string{"p", "div", "pre", "ul", "ol", "blockquote", "table", "hr", "h2", "h3", "h4", "h5", "h6"}, e.name)
}

// A reader sets one piece of prose.
type reader struct {
	*setter
	gaps []dossier.Value
}

func (s *setter) prose(in column, p *dossier.Prose) []line {
	html := markdown.Parse(p.Parts...).AppendHTML(nil, markdown.Holes{Gap: func(i int) string { return `<gap n="` + strconv.Itoa(i) + `"></gap>` }})
	decoder := xml.NewDecoder(strings.NewReader("<div>" + string(html) + "</div>"))
	decoder.Strict, decoder.AutoClose = false, xml.HTMLAutoClose
	var root element
	s.err = cmp.Or(s.err, decoder.Decode(&root))
	lines := reader{s, p.Gaps}.blocks(in, root.children, 6)
	if p.Note != "" {
		lines = slices.Concat(held(s.wrap(in, cellLeading, run{p.Note, fine.tinted(withheld)}), space(3)), lines)
	}
	return lines
}

// blocks sets elements one below the other. Inline ones in a row make a paragraph, as in the item of a tight list.
func (r reader) blocks(in column, elements []*element, apart float64) (lines []line) {
	for len(elements) > 0 {
		first, n := elements[0], 1
		if !first.isBlock() {
			if n = slices.IndexFunc(elements, (*element).isBlock); n < 0 {
				n = len(elements)
			}
			first = &element{name: "p", children: elements[:n]}
		}
		block := r.block(in, first)
		if len(lines) > 0 && len(block) > 0 {
			lines = append(lines, line{height: apart, slack: true, keep: lines[len(lines)-1].keep})
		}
		lines, elements = append(lines, block...), elements[n:]
	}
	return lines
}

func (r reader) block(in column, e *element) []line {
	switch {
	case e.name == "p" && e.is("gap"):
		return panelled(together(r.wrap(in.indented(10), leading, r.phrase(e, body)...), 3), in, withheldWash, withheld)
	case e.is("alert-title"):
		return held(r.wrap(in, leading, r.phrase(e, body.in(bold))...))
	case e.is("code-info"):
		return held(r.wrap(in, 8, r.phrase(e, fine)...))
	case e.name == "p":
		return together(r.wrap(in, leading, r.phrase(e, body)...), 3)
	case e.name == "pre":
		return panelled(together(r.wrap(in.indented(10).less(8), 11.5, r.preformatted(e)...), 6), in, panel, panel)
	case e.name == "ul", e.name == "ol":
		return r.list(in, e)
	case e.name == "blockquote", e.is("alert"):
		return behind(r.blocks(in.indented(11), e.children, 4), band{in.x, 2, hairline})
	case e.name == "table":
		return r.grid(in, e)
	case e.name == "hr":
		return rule(in, 0.5, edge)
	case e.name == "div":
		return r.blocks(in, e.children, 6)
	case e.name <= "h4":
		return held(space(3), r.wrap(in, leading, r.phrase(e, body.in(bold))...))
	}
	return held(space(3), r.wrap(in, leading, r.phrase(e, body.in(italic))...))
}

func (c column) less(width float64) column { return column{c.x, c.width - width} }

func (r reader) list(in column, list *element) (lines []line) {
	start, _ := list.get("start")
	number, _ := strconv.Atoi(cmp.Or(start, "1"))
	items := slices.DeleteFunc(slices.Clone(list.children), func(e *element) bool { return e.name == "" })
	hang := 12.0
	if list.name == "ol" {
		hang = r.width(strconv.Itoa(number+len(items)-1)+".", body) + 6
	}
	for i, item := range items {
		text := "•"
		if list.name == "ol" {
			text = strconv.Itoa(number+i) + "."
		}
		marker, content := r.wrap(in, leading, run{text, body.tinted(muted)}), r.blocks(in.indented(hang), item.children, 3)
		if len(content) > 0 && content[0].height == leading && in.indented(hang) != in {
			content[0].pieces, marker = append(marker[0].pieces, content[0].pieces...), nil
		}
		if i > 0 {
			lines = append(lines, space(2)...)
		}
		lines = append(append(lines, held(marker)...), content...)
	}
	return lines
}

func (r reader) grid(in column, table *element) []line {
	rows := r.rows(table)
	if len(rows) == 0 {
		return nil
	}
	return r.table(in, rows[0], rows[1:])
}

func (r reader) rows(e *element) (rows [][]cell) {
	var cells []cell
	for _, child := range e.children {
		switch child.name {
		case "th":
			cells = append(cells, cellOf(r.phrase(child, columnHead)...))
		case "td":
			cells = append(cells, cellOf(r.phrase(child, small)...))
		default:
			rows = append(rows, r.rows(child)...)
		}
	}
	if cells != nil {
		rows = append(rows, cells)
	}
	return rows
}

// phrase returns an element's text with white space as a browser would show it.
func (r reader) phrase(e *element, s style) (runs []run) {
	spaced := true
	for _, part := range r.inline(nil, e, s, true) {
		if spaced {
			part.text = strings.TrimLeft(part.text, " ")
		}
		if part.text != "" {
			runs, spaced = append(runs, part), strings.HasSuffix(part.text, " ") || strings.HasSuffix(part.text, "\n")
		}
	}
	return runs
}

func (r reader) preformatted(e *element) []run {
	runs := r.inline(nil, e, small.literal(), false)
	if e.is("plain") && len(runs) > 0 {
		runs[0].text = strings.TrimPrefix(runs[0].text, "\n")
	}
	return runs
}

func (r reader) inline(runs []run, e *element, s style, flowing bool) []run {
	switch e.name {
	case "":
		if flowing {
			return append(runs, run{strings.ReplaceAll(e.text, "\n", " "), s})
		}
		return append(runs, run{e.text, s})
	case "br":
		return append(runs, run{"\n", s})
	case "input":
		_, done := e.get("checked")
		return append(runs, run{map[bool]string{true: "[x]", false: "[\u00a0]"}[done], s.literal()}, run{" ", s})
	case "gap":
		n, _ := e.get("n")
		i, _ := strconv.Atoi(n) // we wrote it
		return append(runs, toned(r.gaps[i].Text, dossier.Hidden, s.in(regular)), run{" " + r.gaps[i].Detail, fine.tinted(withheld)})
	}
	from := len(runs)
	for _, child := range e.children {
		runs = r.inline(runs, child, e.style(s), flowing)
	}
	return append(runs, e.destination(runs[from:], s)...)
}

func (e *element) style(s style) style {
	switch {
	case e.name == "strong":
		return s.in(bold)
	case e.name == "em":
		return s.in(italic)
	case e.name == "del":
		s.frame = struck
	case e.name == "code":
		return s.literal()
	case e.is("tag"), e.is("invisible"), e.is("destination"):
		return s.literal().tinted(muted)
	}
	return s
}

// destination spells out where a link leads, since paper cannot be clicked.
func (e *element) destination(text []run, s style) []run {
	href, ok := e.get("href")
	if !ok || len(text) == 1 && strings.HasSuffix(href, text[0].text) {
		return nil
	}
	return []run{{" ", s}, {"(" + href + ")", s.literal().tinted(muted)}}
}

package render

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/dossier"
	"github.com/proofleaf/proofleaf/internal/markdown"
	"github.com/proofleaf/proofleaf/internal/prose"
)

func (p *documentPage) body() {
	d := p.Document
	p.sections(d.Lead)
	p.coverage()
	for _, item := range d.Items {
		if item.Group != "" {
			p.heading(ownID(item.ID), item.Group)
		}
		p.item(item)
	}
	p.sections(d.Rest)
}

func (p *documentPage) sections(all []dossier.Section) {
	for _, s := range all {
		p.raw("<section>")
		p.heading(s.ID, s.Title)
		p.blocks(s.Blocks, '3')
		p.raw("</section>")
	}
}

func (p *documentPage) coverage() {
	cover := p.Document.Coverage
	p.heading(ownID("coverage"), cover.Title)
	p.raw(`<ul class="tally">`)
	for _, count := range cover.Counts {
		p.raw("<li><b>", strconv.Itoa(count.N), "</b> ")
		p.answer(count.Status, count.Text)
	}
	p.raw(`</ul><table class="coverage">`)
	p.columns(cover.Columns[:])
	for _, item := range p.Document.Items {
		p.element("<tr><td>", item.Ref, "<td>")
		p.link("#"+item.ID, item.Title)
		if item.Aside != "" {
			p.raw(` <small class="detail">`)
			p.withCode(item.Aside)
			p.raw("</small>")
		}
		p.raw("<td>")
		p.answer(item.Status, item.StatusText)
	}
	p.raw("</table>")
}

func (p *documentPage) answer(status dossier.Status, text string) {
	p.raw(`<span class="answer is-`, string(status))
	p.element(`">`, text, "</span>")
}

func (p *documentPage) item(item dossier.Item) {
	p.raw(`<section class="item"`)
	p.attribute("id", item.ID)
	p.attribute("data-status", string(item.Status))
	p.element(`><div class="item-head"><h3><span class="ref">`, item.Ref, "</span> ")
	p.element("", item.Title, "</h3>")
	p.answer(item.Status, item.StatusText)
	p.raw("</div>")
	if item.Note != "" {
		p.element(`<p class="item-note">`, item.Note, "</p>")
	}
	if item.Fix != "" {
		p.element(`<p class="item-fix"><b>`, p.words.get("dossier.to-fill"), "</b> ")
		p.withCode(item.Fix)
		p.raw("</p>")
	}
	p.blocks(item.Blocks, '4')
	p.raw("</section>")
}

// withCode sets what stands between backticks as code.
func (p *documentPage) withCode(text string) {
	for i, part := range strings.Split(text, "`") {
		if i%2 == 1 {
			p.element("<code>", part, "</code>")
		} else {
			p.text(part)
		}
	}
}

// blocks starts the headings of the provider's prose at a level.
func (p *documentPage) blocks(blocks []dossier.Block, level byte) {
	for _, b := range blocks {
		switch {
		case b.Table != nil:
			p.table(b)
		case b.Facts != nil:
			p.facts("fields", b.Facts)
		case b.Prose != nil:
			p.statement(b, level)
		case b.Sentence.Tone == dossier.Caution || b.Sentence.Tone == dossier.Bad:
			p.warning(*b.Sentence)
		default:
			p.label(b)
			p.raw("<p>")
			p.said(*b.Sentence)
			p.raw("</p>")
		}
	}
}

func (p *documentPage) label(b dossier.Block) {
	if b.Label != "" {
		p.raw(`<p class="block-label">`)
		p.sourced(b.Link, b.Label)
		p.raw("</p>")
	}
}

// sourced appends a label that leads to the source of what it labels.
func (p *documentPage) sourced(link, label string) {
	if link == "" {
		p.text(label)
		return
	}
	p.raw(`<a class="source"`)
	p.attribute("href", p.target(link))
	p.element(">", label, "</a>")
}

func (p *documentPage) target(link string) string {
	if strings.HasPrefix(link, "#") {
		return link
	}
	return p.Href(link)
}

func (p *documentPage) warning(v dossier.Value) {
	if v.Text == "" {
		return
	}
	p.raw(`<p class="notice tone-`, string(v.Tone), `">`)
	p.sourced(v.Link, v.Text)
	if v.Detail != "" {
		p.element(` <span class="lines detail">`, v.Detail, "</span>")
	}
	p.raw("</p>")
}

// facts links each label to its field. A value that is no field, but leads somewhere, is itself the link.
func (p *documentPage) facts(class string, facts []dossier.Fact) {
	p.raw(`<dl class="`, class, `">`)
	for _, f := range facts {
		p.raw("<div><dt>")
		if f.Pointer != "" {
			p.sourced(f.Link, f.Label)
			f.Link = ""
		} else {
			p.text(f.Label)
		}
		p.raw("</dt><dd>")
		p.said(f.Value)
		p.raw("</dd></div>")
	}
	p.raw("</dl>")
}

func (p *documentPage) columns(titles []string) {
	p.raw("<thead><tr>")
	for _, title := range titles {
		p.element("<th>", title, "</th>")
	}
	p.raw("</tr></thead><tbody>")
}

// table links each row by its first cell.
func (p *documentPage) table(b dossier.Block) {
	t := b.Table
	p.raw(`<table class="facts"><caption class="block-label">`)
	p.sourced(b.Link, b.Label)
	p.raw("</caption>")
	p.columns(t.Columns)
	for _, row := range t.Rows {
		p.raw("<tr>")
		for i, cell := range row {
			p.raw("<td")
			if len(row) < len(t.Columns) {
				p.attribute("colspan", strconv.Itoa(len(t.Columns)))
			} else if i > 0 {
				p.attribute("data-label", t.Columns[i])
				cell.Link = ""
			}
			p.raw(">")
			p.said(cell)
		}
	}
	p.raw("</table>")
}

func (p *documentPage) said(v dossier.Value) {
	switch {
	case v.Tone == dossier.Hidden:
		p.element(`<span class="withheld"><b>`, v.Text, "</b> ")
		p.element("<small>", v.Detail, "</small></span>")
		return
	case len(v.List) == 1:
		p.toned(v, v.List[0])
	case v.List != nil:
		p.raw(map[bool]string{true: `<ul class="names">`, false: "<ul>"}[v.Tone == dossier.Literal])
		for _, text := range v.List {
			p.raw("<li>")
			p.toned(v, text)
		}
		p.raw("</ul>")
	default:
		p.toned(v, v.Text)
	}
	if v.Detail != "" {
		p.raw(` <small class="detail"`)
		if v.QuotedDetail && p.Document.Translation {
			p.attribute("lang", p.Language)
		}
		p.element(">", v.Detail, "</small>")
	}
}

func (p *documentPage) toned(v dossier.Value, text string) {
	start, end := `<span class="lines">`, "</span>"
	switch v.Tone {
	case dossier.Literal:
		if start, end = "<code>", "</code>"; len(text) <= 24 {
			start = `<code class="short">`
		}
	case dossier.Absent:
		start = `<span class="missing">`
	case dossier.None:
		start = `<span class="none">`
	case dossier.Good, dossier.Caution, dossier.Bad:
		start = `<span class="badge tone-` + string(v.Tone) + `">`
	case dossier.Plain, dossier.Hidden:
		if len(text) <= 24 && strings.Contains(text, "-") && !strings.ContainsAny(text, " \n") { // a date or a name
			start = `<span class="short">`
		} else if !strings.Contains(text, "\n") {
			start, end = "", ""
		}
	}
	if v.Quoted && p.Document.Translation && (v.Tone == dossier.Plain || v.Tone == dossier.Literal) {
		p.raw("<span")
		p.attribute("lang", p.Language)
		start, end = ">"+start, end+"</span>"
	}
	p.raw(start)
	p.sourced(v.Link, text)
	p.raw(end)
}

func (p *documentPage) statement(b dossier.Block, level byte) {
	p.raw(`<div class="statement">`)
	p.label(b)
	p.raw(`<div class="prose"`)
	if b.Prose.Language != p.words.language {
		p.attribute("lang", b.Prose.Language)
	}
	p.raw(">")
	p.markup = append(p.markup, p.proseHTML(b.Prose, level)...)
	p.raw("</div>")
	if b.Prose.Note != "" {
		p.element(`<p class="restricted">`, b.Prose.Note, "</p>")
	}
	p.raw("</div>")
}

func (p *documentPage) proseHTML(source *dossier.Prose, level byte) []byte {
	p.proses++
	t := &passage{Text: &prose.Text{Document: markdown.Parse(source.Parts...)}, ids: ownID("prose-" + strconv.Itoa(p.proses) + "-")}
	html := t.AppendHTML(nil, markdown.Holes{
		Link: func(l markdown.Link) (string, bool) {
			if l.Path == "" && slices.ContainsFunc(p.Document.Items, func(item dossier.Item) bool { return item.ID == l.Fragment }) {
				return "#" + l.Fragment, true
			}
			return p.resolve(t, l)
		},
		Gap: func(i int) string { return string(p.capture(func() { p.said(source.Gaps[i]) })) },
	})
	return relevel(html, t, level)
}

// relevel makes a text's highest heading one of the given level. An author's "<" is escaped, so these are our tags.
func relevel(html []byte, t *passage, level byte) []byte {
	if len(t.Headings) == 0 {
		return html
	}
	top := slices.MinFunc(t.Headings, func(a, b markdown.Heading) int { return a.Level - b.Level }).Level
	var pairs []string
	for from := min(top+1, 6); from <= 6; from, level = from+1, min(level+1, '6') {
		old, now := "h"+strconv.Itoa(from), "h"+string(level)
		pairs = append(pairs, "<"+old+` id="`, "<"+now+` id="`+t.ids, "</"+old+">", "</"+now+">")
	}
	var b bytes.Buffer
	_, _ = strings.NewReplacer(pairs...).WriteString(&b, string(html)) // a Buffer never fails
	return b.Bytes()
}

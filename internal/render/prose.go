package render

import (
	"bytes"
	"html/template"
	"slices"

	"github.com/proofleaf/proofleaf/internal/markdown"
	"github.com/proofleaf/proofleaf/internal/prose"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A passage is a text on a page.
type passage struct {
	*prose.Text
	node view.Node
	file string // its path in the package, which its links start from
	ids  string // what the ids of its headings start with
}

// parse returns nil for a text that cannot be read, and fails the page.
func (p *page) parse(n view.Node, file string) *passage {
	text, err := p.texts.Parse(n.Pieces())
	if err != nil {
		p.fail(err)
		return nil
	}
	return &passage{Text: text, node: n, file: file}
}

// prose appends a text with its frontmatter, since the model reads that too.
func (p *page) prose(t *passage) {
	if t == nil {
		return
	}
	p.mark(t.node, drawn)
	if t.Frontmatter != "" {
		p.element(`<div class="frontmatter"><div class="code-info">`, p.words.get("file.frontmatter"), "</div>")
		p.element(`<pre><code class="language-yaml">`, t.Frontmatter, "</code></pre></div>")
	}
	gaps := slices.DeleteFunc(t.node.Items(), view.Node.Shown)
	p.raw(`<div class="prose">`)
	p.markup = t.AppendHTML(p.markup, markdown.Holes{
		Link: func(l markdown.Link) (string, bool) { return p.resolve(t, l) },
		Gap:  func(i int) string { return p.gap(gaps[i]) },
	})
	p.raw("</div>")
}

// gap draws on a buffer of its own, because the page's is with AppendHTML.
func (p *page) gap(n view.Node) string {
	held := p.markup
	defer func() { p.markup = held }()
	p.markup = nil
	p.raw("<span")
	p.id(n)
	p.raw(">")
	p.withheld(n.Redaction(), p.what(nil, n.Redaction()))
	p.raw("</span>")
	return string(p.markup)
}

// Prose returns a text field whose links start from a file of the package.
func (p *page) Prose(n view.Node, file string) template.HTML {
	if !n.Shown() {
		return p.Value(n)
	}
	return p.capture(func() { p.nestedProse(n, file) })
}

// nestedProse appends one of several texts on a page: its headings go a level down, and their ids start with its anchor.
func (p *page) nestedProse(n view.Node, file string) {
	t := p.parse(n, file)
	if t == nil {
		return
	}
	t.ids = view.Anchor(p.prefix+n.Pointer) + "--"
	start := len(p.markup)
	p.prose(t)
	html := bytes.Clone(p.markup[start:])
	for level := byte('6'); level >= '2'; level-- { // an author's "<" is escaped, so these are our tags
		from, to := "h"+string(level), "h"+string(min(level+1, '6'))
		html = bytes.ReplaceAll(html, []byte("<"+from+` id="`), []byte("<"+to+` id="`+t.ids))
		html = bytes.ReplaceAll(html, []byte("</"+from+">"), []byte("</"+to+">"))
	}
	p.markup = append(p.markup[:start], html...)
}

// outline enters the two highest levels of a text's headings in the table of contents. A lone title is not a level.
func (p *page) outline(t *passage) {
	if t == nil || len(t.Headings) == 0 {
		return
	}
	headings := t.Headings
	if !slices.ContainsFunc(headings[1:], func(h markdown.Heading) bool { return h.Level <= headings[0].Level }) {
		headings = headings[1:]
	}
	top := 6
	for _, h := range headings {
		top = min(top, h.Level)
	}
	for _, h := range headings {
		if h.Level <= top+1 && h.Text != "" {
			p.contents = append(p.contents, heading{h.ID, h.Text, h.Level > top})
		}
	}
}

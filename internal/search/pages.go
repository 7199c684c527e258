package search

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A page is what a result leads to.
type page struct {
	path   string
	kind   string // the key of its word in the theme
	title  string // of its package
	within string // the bundled file or the document that it shows, if any
}

// A section is a place on a page, with the text that a snippet is cut from.
type section struct {
	anchor  string
	label   string // the titles of a field and of the outermost one that it is in, a line each; the theme translates them
	heading string
	text    string
	role    role // of the text
}

// revision indexes a revision's overview, then the other pages about it.
func (x *indexer) revision(r *view.Revision) {
	files, err := r.Files()
	x.fail(err)
	p := r.Package
	title := cmp.Or(r.Get("title").Text(), p.Name)
	x.startPage(page{path: p.Page(), kind: string(p.Kind), title: title})
	x.words.addName(p.Name, inName)
	x.words.addName(title, inSummary)
	x.count(p.Name, inName)
	x.count(title, inName)
	x.count(p.Collection, inHeading)
	x.overview(r, files)
	for _, f := range files {
		if f.Page != "" && !f.Main {
			x.startPage(page{path: f.Page, kind: "file", title: title, within: f.Path})
			x.count(f.Path, inSummary)
			x.prose(f.Get("content"), "", true)
		}
	}
	x.documents(r, title)
}

// overview starts with the summary, which is the snippet of a page that is found by its name.
func (x *indexer) overview(r *view.Revision, files []view.File) {
	summary := r.Get("description")
	if r.Package.Kind == view.Agent {
		summary = r.Get("purpose")
	}
	x.section(section{text: summary.Text(), role: inSummary})
	var paths []string
	for _, f := range files {
		if f.Main && f.Page != "" {
			x.prose(f.Get("content"), "", false) // its frontmatter is the fields
		} else if f.Path != "" {
			paths = append(paths, f.Path)
		}
	}
	for _, n := range r.Root().Children() {
		switch n.Field.Name {
		case "format", "name", "title", summary.Field.Name:
		case "files":
			x.value(n, n.Field, "", strings.Join(paths, "\n"))
		default:
			x.field(n, n.Field, "")
		}
	}
}

// field indexes all that is shown of a node. Item is the name of the list item that it is in.
func (x *indexer) field(n view.Node, outer *schema.Field, item string) {
	switch {
	case !n.Shown() || n.Field == nil || n.Field.Sealing == schema.AsFile:
	case n.JSON() != nil:
		x.value(n, outer, item, leafText(n))
	case n.Field.Sealing == schema.AsText:
		x.prose(n, view.Anchor(n.Pointer), true)
	default:
		for _, child := range n.Children() {
			x.field(child, outer, item)
		}
		for _, child := range n.Items() {
			x.field(child, outer, cmp.Or(child.Get("name").Text(), child.Get("id").Text(), item))
		}
	}
}

func (x *indexer) value(n view.Node, outer *schema.Field, item, text string) {
	if text == "" {
		return
	}
	label := outer.Title
	if n.Field != outer {
		label += "\n" + n.Field.Title
	}
	x.section(section{anchor: view.Anchor(n.Pointer), label: label, heading: item, text: text})
}

// prose indexes a Markdown text. Anchor is that of its field, where the page has other texts too.
func (x *indexer) prose(n view.Node, anchor string, frontmatter bool) {
	t, err := x.texts.Parse(n.Pieces())
	if err != nil {
		x.fail(err)
		return
	}
	if frontmatter && t.Frontmatter != "" {
		x.section(section{anchor: anchor, text: t.Frontmatter})
	}
	for _, s := range t.Text(&x.text) {
		id := cmp.Or(s.Heading.ID, anchor)
		if anchor != "" && s.Heading.ID != "" {
			id = anchor + "--" + id
		}
		x.section(section{anchor: id, heading: s.Heading.Text, text: s.Text})
	}
}

var digests = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`sha256:[0-9a-f]{64}`) })

// leafText returns the words of a value, without digests: those change with what is withheld.
func leafText(n view.Node) string {
	var text string
	switch value := n.JSON(); value[0] {
	case 't', 'f':
	case '"':
		text = n.Text()
	default:
		v, _ := data.ParseJSON("", value) // it was sealed, so it parses
		text = strings.Join(appendLines(nil, "", v), "\n")
	}
	if strings.Contains(text, "sha256:") {
		return digests().ReplaceAllString(text, "")
	}
	return text
}

// appendLines appends a line for each scalar within a value, after its key.
func appendLines(lines []string, key string, v *data.Value) []string {
	if v.Scalar() {
		return append(lines, key+v.Text)
	}
	if key != "" {
		lines = append(lines, key)
	}
	for _, item := range v.Elements() {
		lines = appendLines(lines, "", item)
	}
	for _, m := range v.Entries() {
		lines = appendLines(lines, m.Key+": ", m.Value)
	}
	return lines
}

package render

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/markdown"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A bundle is the files of a revision.
type bundle struct {
	files []view.File
	named []*view.File // those whose path is shown, in its order
	main  *view.File
}

func newBundle(r *view.Revision) (*bundle, error) {
	files, err := r.Files()
	b := &bundle{files: files}
	for i := range files {
		if files[i].Path != "" {
			b.named = append(b.named, &files[i])
		}
		if files[i].Main && files[i].Page != "" {
			b.main = &files[i]
		}
	}
	slices.SortFunc(b.named, func(x, y *view.File) int { return strings.Compare(x.Path, y.Path) })
	return b, err
}

// from returns the first file whose path is name or sorts after it, or nil.
func (b *bundle) from(name string) *view.File {
	i, _ := slices.BinarySearchFunc(b.named, name, func(f *view.File, name string) int { return strings.Compare(f.Path, name) })
	if i == len(b.named) {
		return nil
	}
	return b.named[i]
}

func (p *page) files() *bundle {
	if p.bundle == nil {
		var err error
		p.bundle, err = newBundle(p.Revision)
		p.fail(err)
	}
	return p.bundle
}

// resolve finds where a relative link leads. It looks only in the View, so a withheld file is as absent as a missing one.
func (p *page) resolve(from *passage, l markdown.Link) (string, bool) {
	if l.Path == "" {
		id, ok := from.HeadingID(l.Fragment)
		return "#" + from.ids + id, ok
	}
	if p.Revision == nil || path.IsAbs(l.Path) {
		return "", false
	}
	href, ok := p.locate(path.Join(path.Dir(from.file), l.Path), l)
	if !ok && l.Kind == markdown.Mention { // authors name files from the top of the package
		return p.locate(path.Clean(l.Path), l)
	}
	return href, ok
}

func (p *page) locate(name string, l markdown.Link) (string, bool) {
	if f := p.files().from(name); f != nil && f.Path == name {
		return p.fileHref(f, l.Fragment), f.Page != "" || f.Blob != ""
	}
	if f := p.files().from(name + "/"); f != nil && strings.HasPrefix(f.Path, name+"/") && l.Kind != markdown.Image {
		return p.FieldHref(p.Revision, f.Node), true
	}
	return "", false
}

func (p *page) fileHref(f *view.File, name string) string {
	href := p.Href(cmp.Or(f.Page, f.Blob))
	if f.Page == "" || name == "" {
		return href
	}
	if target := p.parse(f.Get("content"), f.Path); target != nil {
		if id, ok := target.HeadingID(name); ok {
			return href + "#" + id
		}
	}
	return href
}

// fileList appends a line for each file, with the anchors of all that is in it.
func (p *page) fileList() {
	n := p.Revision.Get("files")
	if !n.Shown() {
		p.tagged("<p", n, "</p>")
		return
	}
	p.raw(`<ul class="files"`)
	p.id(n)
	p.mark(n, drawn)
	p.raw(">")
	for i := range p.files().files {
		p.fileLine(&p.bundle.files[i])
	}
	p.raw("</ul>")
}

func (p *page) fileLine(f *view.File) {
	if !f.Shown() {
		p.tagged("<li", f.Node, "</li>")
		return
	}
	p.raw("<li")
	p.id(f.Node)
	p.raw(">")
	p.fileName(f)
	content := f.Get("content")
	if content.Status() == view.Withheld {
		p.tagged("<span", content, "</span>")
	} else if f.Page == "" {
		p.element("<small>", p.words.get("file"+path.Ext(f.Blob)), "</small>")
	}
	if f.Page != "" && !f.Main {
		p.passageMarks(content)
	}
	p.rest(f.Node, "path", "content")
	p.raw("</li>")
}

func (p *page) fileName(f *view.File) {
	if f.Path == "" {
		p.tagged("<span", f.Get("path"), "</span>")
	}
	if f.Page == "" && f.Blob == "" {
		p.element("<span>", f.Path, "</span>")
		return
	}
	p.raw("<a")
	p.id(f.Get("content"))
	if f.Main {
		p.attribute("href", "#"+view.Anchor(f.Pointer+"/content"))
	} else {
		p.attribute("href", p.fileHref(f, ""))
	}
	if strings.HasSuffix(f.Blob, ".bin") {
		p.attribute("download", path.Base(f.Path))
	}
	p.element(">", cmp.Or(f.Path, p.words.get("file.untitled")), "</a>")
}

// passageMarks tells, in the list of files, of passages that are withheld on a file's own page.
func (p *page) passageMarks(content view.Node) {
	for _, piece := range content.Items() {
		if !piece.Shown() {
			p.raw(p.gap(piece))
		}
	}
}

// fileBar names the file that a text comes from, and links to its exact bytes.
func (p *page) fileBar(f *view.File) {
	p.raw(`<p class="file-bar"`)
	p.id(f.Get("content"))
	p.element("><span>", f.Path, "</span>")
	if f.Blob != "" {
		p.link(p.Href(f.Blob), p.words.get("file.source"))
	}
	p.raw("</p>")
}

// writeFiles writes a page for each bundled Markdown file but the main one.
func (s *site) writeFiles(r *view.Revision, b *bundle) error {
	for i := range b.files {
		if f := &b.files[i]; f.Page != "" && !f.Main {
			if err := s.writeFile(r, b, f); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *site) writeFile(r *view.Revision, b *bundle, f *view.File) error {
	name := cmp.Or(f.Path, s.words.get("file.untitled"))
	p := s.revisionPage(r, f.Page, name)
	p.bundle = b
	text := p.parse(f.Get("content"), f.Path)
	p.outline(text)
	return p.writeShared("file.html", func(slot string) bool {
		switch slot {
		case "name":
			p.text(name)
		case "text":
			p.fileBar(f)
			p.prose(text)
		case "back":
			p.link(p.FieldHref(r, r.Get("files")), s.words.get("file.back", title(r)))
		default:
			return false
		}
		return true
	})
}

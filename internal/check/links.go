package check

import (
	"bytes"
	"fmt"
	"path"
	"strings"

	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/markdown"
	"github.com/proofleaf/proofleaf/internal/prose"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

// A page is a Markdown file of a package.
type page struct {
	*prose.Text
	load.File
	anchors map[string]bool // those in HTML; filled by the first link that needs them
}

type linkCheck struct {
	exists map[string]bool // files and their folders, by path within the package
	nested map[string]bool // the folders of the packages within it, likewise
	pages  map[string]page
	found  finding.List
}

func links(p *load.Package, texts *prose.Cache) finding.List {
	c := linkCheck{exists: map[string]bool{}, nested: p.Nested, pages: map[string]page{}}
	files := map[string]load.File{}
	for _, f := range p.Files {
		files[f.Path] = f
	}
	files[path.Join(p.Dir(), "SKILL.md")] = files[p.Main] // whatever its letter case
	add := func(name string, content *seal.Node) {
		for dir := name; name != "" && !c.exists[dir]; dir = path.Dir(dir) {
			c.exists[dir] = true
		}
		if f, own := files[path.Join(p.Dir(), name)]; own && text.IsMarkdown(name) && text.Is(f.Content) {
			if parsed, err := texts.Parse(pieces(p, content)); err == nil { // the build reports a blob that cannot be read
				c.pages[name] = page{parsed, f, map[string]bool{}}
			}
		}
	}
	for _, item := range p.Document.Root.Get("files").Elements() {
		add(item.Get("path").Text(), item.Get("content"))
	}
	for _, item := range p.Document.Root.Get("instructions").Elements() {
		add(item.Get("file").Text(), item.Get("text"))
	}
	for name, page := range c.pages {
		c.page(name, page)
	}
	return c.found
}

func pieces(p *load.Package, content *seal.Node) (all []*blob.Blob) {
	for hash := range content.Blobs {
		all = append(all, p.Document.Blobs[hash])
	}
	return all
}

func (c *linkCheck) page(name string, from page) {
	cursor := finding.NewCursor(finding.Top(from.Path), from.Content)
	for _, link := range from.Links {
		if link.Kind == markdown.Mention {
			continue // a code span may name anything
		}
		target := name
		if link.Path != "" {
			target = path.Join(path.Dir(name), link.Path)
		}
		c.link(link, target, cursor.At(from.Body+link.Offset))
	}
}

func (c *linkCheck) link(link markdown.Link, target string, at finding.Position) {
	switch to, isPage := c.pages[target]; {
	case path.IsAbs(link.Path) || !c.exists[target] && strings.HasPrefix(target+"/", "../"):
		c.found.Add(finding.EscapingLink, at, fmt.Sprintf("the link to %q leaves the package", link.Path), "copy the file into the package, or link to a full URL")
	case !c.exists[target] && c.nestedAt(target) != "":
		c.found.Add(finding.EscapingLink, at, fmt.Sprintf("the link to %q leads into %s, which is a package of its own", link.Path, c.nestedAt(target)),
			"move the file out of that folder, or link to a full URL")
	case !c.exists[target]:
		c.found.Add(finding.BrokenLink, at, fmt.Sprintf("the package has no file %q", target), "add the file, or correct the path and its letter case")
	case isPage && link.Fragment != "" && !to.has(link.Fragment):
		c.found.Add(finding.BrokenLink, at, fmt.Sprintf("%s has no heading #%s", target, link.Fragment), "name a heading in lowercase, with hyphens for its spaces")
	}
}

func (c *linkCheck) nestedAt(name string) string {
	for ; name != "."; name = path.Dir(name) {
		if c.nested[name] {
			return name
		}
	}
	return ""
}

// has reports whether a fragment names a heading, or an anchor that the author wrote in HTML.
func (p page) has(fragment string) bool {
	if _, ok := p.HeadingID(fragment); ok || p.Plain {
		return true
	}
	if len(p.anchors) == 0 {
		p.anchors[""] = true
		for rest := range bytes.SplitSeq(p.Content, []byte(`="`)) {
			if value, _, quoted := bytes.Cut(rest, []byte(`"`)); quoted {
				p.anchors[string(value)] = true
			}
		}
	}
	return p.anchors[fragment]
}

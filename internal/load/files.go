package load

import (
	"bytes"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
)

// Limits on one package.
const (
	MaxFileSize    = 64 << 20
	MaxPackageSize = 256 << 20
	MaxFiles       = 20_000
	MaxFolders     = 64 // within one another, in the workspace
)

// readBytes returns the exact bytes of an ordinary file, or of the one that a link leads to.
func (l *loader) readBytes(e *entry) ([]byte, finding.List) {
	files, found := l.follow(e)
	if len(files) != 1 || files[0].path != e.path {
		found.Add(finding.Unreadable, finding.Top(e.path), "this is not a file that can be read", "put an ordinary file here")
		return nil, found
	}
	if fault := files[0].fault; fault != nil {
		return nil, finding.List{*fault}
	}
	content, err := disk.Read(files[0].disk, MaxFileSize)
	switch {
	case errors.Is(err, disk.ErrTooLarge):
		found.Add(finding.Limit, finding.Top(e.path), cause(err), "move it out of the package, or add it to ignore in proofleaf.yaml")
	case err != nil:
		found.Add(finding.Unreadable, finding.Top(e.path), "this file cannot be read: "+cause(err), "make it readable, or add it to ignore in proofleaf.yaml")
	}
	return content, found
}

func (l *loader) readText(e *entry) ([]byte, finding.List) {
	raw, found := l.readBytes(e)
	if found.Failed() {
		return nil, found
	}
	return text.Decode(e.path, raw)
}

// input reads a file as text on a package's behalf.
func (l *loader) input(p *Package, e *entry) ([]byte, bool) {
	content, found := l.readText(e)
	if p.Findings.Join(found); found.Failed() {
		return nil, false
	}
	p.Files = append(p.Files, File{e.path, content})
	return content, true
}

// resolve returns the file that a manifest names, which must be the package's own or nobody's.
func (l *loader) resolve(p *Package, name *data.Value) *entry {
	name.Text = path.Clean(strings.ReplaceAll(name.Text, `\`, "/"))
	e := l.entries[path.Join(p.Dir(), name.Text)]
	switch {
	case e == nil || path.IsAbs(name.Text):
		p.Findings.Add(finding.Unreadable, name.At, fmt.Sprintf("%q is not a file of this workspace", name.Text),
			"write its path relative to this file, in the same letter case; it may not be ignored or lie outside the workspace")
	case e.owner != nil && e.owner != p:
		p.Findings.Add(finding.Policy, name.At, fmt.Sprintf("%q belongs to the package %s, whose policy would not follow it here", name.Text, e.owner.Path),
			"move it to a folder outside any package")
	default:
		return e
	}
	return nil
}

// bundle reads the package's files that nothing has read yet, and returns their list, in byte order.
func (l *loader) bundle(p *Package) *data.Value {
	files, size := l.unread(p), 0
	if len(files) > MaxFiles {
		p.Findings.Add(finding.Limit, finding.Top(p.Main), fmt.Sprintf("this package has more than %d files", MaxFiles), "add the folders that are no part of it to ignore in proofleaf.yaml")
		files = nil
	}
	list := data.NewList(finding.Top(p.Main))
	for _, e := range files {
		content := l.bundled(p, e)
		if size += len(content); size > MaxPackageSize {
			p.Findings.Add(finding.Limit, finding.Top(p.Main), fmt.Sprintf("this package is larger than %d MiB", MaxPackageSize>>20), "add the folders that are no part of it to ignore in proofleaf.yaml")
			break
		}
		p.Files = append(p.Files, File{e.path, content})
		list.Items = append(list.Items, p.attach(p.within(e.path), File{e.path, content}))
	}
	sortFiles(list)
	return list
}

func (l *loader) unread(p *Package) (files []*entry) {
	// By its place on disk too, or a link could publish a second time what a manifest has restricted.
	read := map[string]bool{}
	for _, f := range p.Files {
		read[f.Path], read[l.entries[f.Path].disk] = true, true
	}
	for _, e := range p.entries {
		followed, found := l.follow(e)
		p.Findings.Join(found)
		files = append(files, slices.DeleteFunc(followed, func(file *entry) bool { return read[file.path] || read[file.disk] })...)
		if len(files) > MaxFiles { // links to folders can multiply them
			break
		}
	}
	return files
}

func (l *loader) bundled(p *Package, e *entry) []byte {
	raw, found := l.readBytes(e)
	if p.Findings.Join(found); found.Failed() || !text.IsMarkdown(e.path) {
		return raw
	}
	content, found := text.Decode(e.path, raw)
	if !found.Failed() {
		p.Findings.Join(carriedPolicy(e.path, content, byRule))
		return content
	}
	// Its exact bytes are still true. With NUL in them, a passage marker could go unseen.
	if bytes.IndexByte(raw, 0) < 0 {
		found[0].Severity, found[0].Message = finding.Warning, found[0].Message+", so it is sealed as bytes and has no page"
	}
	p.Findings.Join(slices.Concat(found, carriedPolicy(e.path, raw, byRule)))
	return raw
}

func (p *Package) within(name string) string {
	if p.Dir() == "." {
		return name
	}
	return name[len(p.Dir())+1:]
}

// attach returns the item of a file list for a file, under its path within the package.
func (p *Package) attach(name string, f File) *data.Value {
	if p.contents == nil {
		p.contents = map[string][]byte{}
	}
	p.contents[name] = f.Content
	item, value := data.NewMap(finding.Top(f.Path)), data.NewString(name, finding.Top(f.Path))
	item.Set("path", value)
	item.Set("content", value)
	return item
}

func sortFiles(list *data.Value) {
	slices.SortFunc(list.Items, func(a, b *data.Value) int { return strings.Compare(a.Get("path").Text, b.Get("path").Text) })
}

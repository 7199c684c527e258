package load

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
)

// target returns the path that a link leads to, or "" if that is not in the workspace.
func (l *loader) target(e *entry) string {
	real, err := filepath.EvalSymlinks(e.disk)
	if err != nil || e.mode&fs.ModeSymlink == 0 {
		return ""
	}
	rel, err := filepath.Rel(l.real, real)
	if err != nil || !filepath.IsLocal(rel) {
		return ""
	}
	return text.String(filepath.ToSlash(rel))
}

// follow returns the ordinary files that an entry stands for: itself, a link's target, or the files of a linked folder.
// A link may not carry a file out from under another package's policy, or from under a rule.
func (l *loader) follow(e *entry) (files []*entry, found finding.List) {
	if e.mode.IsRegular() || e.fault != nil {
		return []*entry{e}, nil
	}
	refuse := func(why string) ([]*entry, finding.List) {
		found.Add(finding.SpecialFile, finding.Top(e.path), why+", so it is left out", "put a copy of the file here, or add it to ignore in proofleaf.yaml")
		return nil, found
	}
	target := l.target(e)
	switch {
	case e.mode&fs.ModeSymlink == 0:
		return refuse("this is a pipe, a socket or a device")
	case target == "":
		return refuse("this link is broken, loops or leaves the workspace")
	case target == "." || strings.HasPrefix(e.path, target+"/"):
		return refuse("this link leads to a folder that holds it")
	}
	for _, name := range l.under(target) {
		file := l.entries[name]
		if owner := l.ownerOf(name); owner != nil && owner != l.ownerOf(e.path) || l.ruledApart(name, e.path) {
			return refuse("this link leads to another package, or to a path with a rule of its own")
		}
		if file.mode.IsRegular() {
			files = append(files, &entry{path: path.Join(e.path, name[len(target):]), disk: file.disk, fault: file.fault})
		}
	}
	if files == nil {
		return refuse("this link leads to nothing that is read")
	}
	return files, nil
}

// under returns the file at a path, or the files below it.
func (l *loader) under(name string) []string {
	if l.entries[name] != nil {
		return []string{name}
	}
	from, _ := slices.BinarySearch(l.Paths, name+"/")
	to, _ := slices.BinarySearch(l.Paths, name+"0") // the byte after the slash
	return l.Paths[from:to]
}

func (l *loader) ruledApart(target, link string) bool {
	return slices.ContainsFunc(l.workspace.Policy.Patterns(), func(pattern string) bool {
		return audience.Covers(pattern, target) && !audience.Covers(pattern, link)
	})
}

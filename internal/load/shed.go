package load

import (
	"fmt"
	"path"

	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

// shed drops the files of a sealed skill once the load holds enough. Its blobs are then read again on demand, and a file
// that has changed meanwhile is an error. A skill with a secret stays, so that later findings can be cleared of it.
func (l *loader) shed(p *Package) {
	if p.Document == nil || p.Findings.Has(finding.Secret) {
		return
	}
	var size int64
	for _, f := range p.Files {
		size += int64(len(f.Content))
	}
	if l.room.Add(-size) >= 0 {
		return
	}
	for _, item := range p.Document.Root.Get("files").Elements() {
		e := l.entries[p.locate(item.Get("path").Text())]
		if content := item.Get("content"); content.Is(seal.Blob) && e != nil && e.mode.IsRegular() {
			p.Document.Blobs[content.Blob].Release(func() ([]byte, error) { return reread(e, content.Blob) })
		}
	}
	for i := range p.Files {
		p.Files[i].Content = nil
	}
	p.contents = nil
}

// DropSources frees what only checks need. Each package keeps its path and its sealed documents.
func (t *Tree) DropSources() {
	for _, p := range t.Packages {
		p.Value, p.Prose, p.Files, p.entries, p.contents = nil, nil, nil, nil, nil
	}
}

// locate returns the path in the workspace of a skill's file.
func (p *Package) locate(name string) string {
	if name == skillFile {
		return p.Main
	}
	return path.Join(p.Dir(), name)
}

func reread(e *entry, want seal.Hash) ([]byte, error) {
	content, err := disk.Read(e.disk, MaxFileSize)
	if err != nil || seal.Sum(content) == want {
		return content, err
	}
	if content, _ = text.Decode(e.path, content); seal.Sum(content) != want {
		return nil, fmt.Errorf("%s changed during the build; run it again", e.path)
	}
	return content, nil
}

package load

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"sync"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// A Memo keeps skills between loads of one folder, with what Inspect found in them. The zero Memo is ready.
// Configurations are always read again, since they depend on other packages and on the policy.
type Memo struct {
	mu     sync.Mutex
	skills map[string]*memory // by main file
}

// A memory is a finished skill, and all that went into it.
type memory struct {
	skill Package
	salt  seal.Salt
	files []fs.FileInfo // one for each of its entries, taken before they were read
}

// Forget drops the skills that hold a path. A file can change and keep its size and time, so whoever sees a change says so.
// The path "." drops all.
func (m *Memo) Forget(name string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for main, known := range m.skills {
		if holds(known.skill.Path, name) || holds(name, main) {
			delete(m.skills, main)
		}
	}
}

func holds(dir, name string) bool {
	return dir == "." || len(name) >= len(dir) && name[:len(dir)] == dir && (len(name) == len(dir) || name[len(dir)] == '/')
}

// recall fills in a skill from memory, or else calls read and remembers the result.
func (m *Memo) recall(p *Package, salt seal.Salt, read func()) {
	files, ok := m.stat(p)
	if !ok {
		read()
		return
	}
	m.mu.Lock()
	known := m.skills[p.Main]
	m.mu.Unlock()
	if known == nil || !known.matches(p, salt, files) {
		read()
		p.Findings = slices.Clip(p.Findings) // so that no later append is shared
		m.remember(&memory{*p, salt, files})
		return
	}
	collection, entries := p.Collection, p.entries
	*p = known.skill
	p.Collection, p.entries = collection, entries
}

// stat describes a skill's files, unless more than those decides what it holds: a link, or a fault found on the way to it.
func (m *Memo) stat(p *Package) (files []fs.FileInfo, ok bool) {
	if m == nil || len(p.Findings) > 0 {
		return nil, false
	}
	for _, e := range p.entries {
		info, err := os.Lstat(e.disk)
		if err != nil || e.fault != nil || !info.Mode().IsRegular() {
			return nil, false
		}
		files = append(files, info)
	}
	return files, true
}

func (known *memory) matches(p *Package, salt seal.Salt, files []fs.FileInfo) bool {
	return known.salt == salt && maps.Equal(known.skill.Nested, p.Nested) &&
		slices.EqualFunc(known.skill.entries, p.entries, func(a, b *entry) bool { return a.disk == b.disk }) &&
		slices.EqualFunc(known.files, files, func(a, b fs.FileInfo) bool {
			return a.Size() == b.Size() && a.Mode() == b.Mode() && a.ModTime().Equal(b.ModTime()) && os.SameFile(a, b)
		})
}

func (m *Memo) remember(known *memory) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.skills == nil {
		m.skills = map[string]*memory{}
	}
	m.skills[known.skill.Main] = known
}

// prune drops the skills that are gone.
func (m *Memo) prune(l *loader) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for main, known := range m.skills {
		if p := l.packages[known.skill.Path]; p == nil || p.Main != main {
			delete(m.skills, main)
		}
	}
}

// Matters reports whether a change at a path, in a folder that itself matters, can change a workspace's sites.
func Matters(w *workspace.Workspace, name string) bool {
	if base := path.Base(name); base == workspace.SaltFile || workspace.IsSettings(base) || isMain(base) || holds(workspace.LedgerDir, name) || holds(workspace.ThemeDir, name) {
		return true
	}
	return (&loader{workspace: w}).ignored(&entry{path: name}) == ""
}

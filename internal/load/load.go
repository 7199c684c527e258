// Package load finds the packages of a workspace, reads them and seals them.
// It runs nothing, fetches nothing, and reads nothing outside the workspace.
package load

import (
	"math"
	"path"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/parallel"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// A Tree is a workspace's files as they stand. Every path in it is slash-separated and relative to the workspace.
type Tree struct {
	Packages []*Package // by path
	Paths    []string   // every file that is not ignored
	Skipped  []Skipped  // what belongs to no package
	Findings finding.List
}

// Skipped is a file or folder that no package holds, and why.
type Skipped struct{ Path, Why string }

// A Package is a skill or an agent configuration.
type Package struct {
	Path       string // its folder, or its file if it has no folder of its own
	Main       string // SKILL.md, the manifest or the agent file
	Collection string
	Schema     *schema.Schema
	Value      *data.Value     // what was sealed, with positions; nil if it could not be read
	Prose      *data.Value     // likewise for its documentation
	Files      []File          // every file that was read for it
	Nested     map[string]bool // the folders of the packages directly within it, relative to its own
	Findings   finding.List

	Document      *document.Document // nil if it could not be sealed
	Documentation *document.Document // nil if it has no prose

	read     func(*loader, *Package) // fills in Value
	entries  []*entry                // the files that are its own
	contents map[string][]byte       // of its bundled files, by path within it
	done     bool
}

// A File is an input: canonical text where Proofleaf reads it as text, else exact bytes.
type File struct {
	Path    string
	Content []byte
}

// IsSkill tells skills from configurations.
func (p *Package) IsSkill() bool { return p.Schema.Name == "skill" }

// Encloses reports whether a path of the workspace lies below the package's own.
func (p *Package) Encloses(name string) bool {
	return p.Path == "." || strings.HasPrefix(name, p.Path+"/")
}

// Dir returns the folder that the package's own paths are relative to.
func (p *Package) Dir() string { return path.Dir(p.Main) }

// Options adjust a load.
type Options struct {
	Out      string                   // the output folder, which is not read
	Inspect  func(*Package)           // called once for each finished package, from many goroutines
	Progress func(done, total int)    // likewise
	Hold     func(packages int) int64 // past so many bytes, skills' Files lose their content once inspected; may be nil
	Memo     *Memo                    // spares the skills that have not changed since an earlier load; may be nil
}

type loader struct {
	*Tree
	options   Options
	workspace *workspace.Workspace
	real      string            // the workspace's absolute path, without links
	entries   map[string]*entry // by path
	packages  map[string]*Package
	room      atomic.Int64 // for more bytes of skills' files
}

// Load reads every package. Faults in the input are findings, of the tree or of a package.
func Load(w *workspace.Workspace, options Options) (*Tree, error) {
	real, err := disk.RealPath(w.Dir)
	if err != nil {
		return nil, err
	}
	l := &loader{Tree: new(Tree), options: options, workspace: w, real: real, entries: map[string]*entry{}, packages: map[string]*Package{}}
	if err := l.walk(); err != nil {
		return nil, err
	}
	l.discover()
	l.checkPortable()
	slices.SortFunc(l.Packages, func(a, b *Package) int { return strings.Compare(a.Path, b.Path) })
	if l.room.Store(math.MaxInt64); options.Hold != nil {
		l.room.Store(options.Hold(len(l.Packages)))
	}
	l.readAll()
	l.accountForRest()
	return l.Tree, nil
}

// readAll finishes skills as it reads them. Configurations wait, since they bind other packages by digest.
func (l *loader) readAll() {
	var waiting []*Package
	l.each(l.Packages, func(p *Package) {
		if !p.IsSkill() {
			p.read(l, p)
			return
		}
		l.options.Memo.recall(p, l.workspace.Salt, func() {
			p.read(l, p)
			l.finish(p)
			l.inspect(p)
			l.shed(p)
		})
	})
	l.options.Memo.prune(l)
	for _, p := range l.Packages {
		if !p.IsSkill() {
			l.finish(p)
			waiting = append(waiting, p)
		}
	}
	l.each(waiting, l.inspect)
}

func (l *loader) each(packages []*Package, do func(*Package)) {
	parallel.Each(len(packages), func(i int) {
		if do(packages[i]); l.options.Progress != nil {
			l.options.Progress(i+1, len(packages))
		}
	})
}

func (l *loader) inspect(p *Package) {
	if l.options.Inspect != nil {
		l.options.Inspect(p)
	}
}

// finish binds, validates and seals a package, once.
func (l *loader) finish(p *Package) {
	if p.done || p.Value == nil {
		return
	}
	if !p.IsSkill() {
		l.bind(p)
	}
	p.done = true
	if p.Findings.Join(p.Schema.Validate(p.Value)); !p.Value.Is(data.Map) {
		return
	}
	sealed, found := document.Seal(p.Schema, p.Value, p.contents, l.workspace.Salt)
	if p.Findings.Join(found); !p.Findings.Failed() {
		p.Document = sealed
		l.sealDocumentation(p)
	}
}

func (l *loader) accountForRest() {
	for _, p := range l.Packages {
		for _, f := range p.Files {
			if e := l.entries[f.Path]; e != nil {
				e.used = true
			}
		}
	}
	for _, name := range l.Paths {
		if e := l.entries[name]; e.owner == nil && !e.used {
			l.Skipped = append(l.Skipped, Skipped{name, "outside any package"})
		}
	}
}

// Find returns the package at a path, or the one whose main file that is.
func (t *Tree) Find(name string) *Package {
	for _, at := range []string{name, path.Dir(name)} {
		i, found := slices.BinarySearchFunc(t.Packages, at, func(p *Package, at string) int { return strings.Compare(p.Path, at) })
		if found && (at == name || t.Packages[i].Main == name) {
			return t.Packages[i]
		}
	}
	return nil
}

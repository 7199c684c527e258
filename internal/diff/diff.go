// Package diff reports how two sets of whole, unredacted packages differ, with the values and texts that changed.
package diff

import (
	"maps"
	"slices"

	"github.com/proofleaf/proofleaf/internal/change"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// A Side is one of the two things compared.
type Side struct {
	Packages map[string]*document.Document // by path
	Bound    []*document.Document          // all that they may bind
}

// A Report lists the packages that differ.
type Report struct {
	Class    change.Class `json:"class"`
	Packages []Package    `json:"packages"`
}

// A Package is one that was added, removed or changed.
type Package struct {
	Path    string       `json:"path"`
	Name    string       `json:"name"`
	Kind    change.Kind  `json:"kind"`
	Class   change.Class `json:"class"`
	Before  seal.Digest  `json:"before,omitzero"`
	After   seal.Digest  `json:"after,omitzero"`
	Changes []Difference `json:"changes"`
}

// Compare pairs packages by path. One that is added is a minor change, and one that is removed a major.
func Compare(before, after Side) (*Report, error) {
	r := &Report{Packages: []Package{}}
	paths := slices.AppendSeq(slices.Collect(maps.Keys(before.Packages)), maps.Keys(after.Packages))
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		a, b := before.Packages[path], after.Packages[path]
		if a != nil && b != nil && a.Schema == b.Schema {
			if err := r.compare(path, a, b, between(a, b, before, after)); err != nil {
				return nil, err
			}
			continue
		}
		if a != nil {
			r.add(Package{Path: path, Name: a.Name(), Kind: change.Removed, Class: change.Major, Before: a.Digest()})
		}
		if b != nil {
			r.add(Package{Path: path, Name: b.Name(), Kind: change.Added, Class: change.Minor, After: b.Digest()})
		}
	}
	return r, nil
}

func (r *Report) add(p Package) {
	p.Changes = append([]Difference{}, p.Changes...)
	r.Class, r.Packages = max(r.Class, p.Class), append(r.Packages, p)
}

func (r *Report) compare(path string, a, b *document.Document, changes []change.Change) error {
	p := Package{Path: path, Name: b.Name(), Kind: change.Changed, Class: change.Highest(changes), Before: a.Digest(), After: b.Digest()}
	for _, c := range changes {
		d, err := describe(c, a, b)
		if err != nil {
			return err
		}
		p.Changes = append(p.Changes, d)
	}
	if len(changes) > 0 {
		r.add(p)
	}
	return nil
}

// between leaves out the digests of bound packages that differ only because the two workspaces' salts do.
func between(a, b *document.Document, before, after Side) []change.Change {
	return slices.DeleteFunc(change.Between(a.Schema.Root, a.Root, b.Root), func(c change.Change) bool {
		if c.Field.Name != "digest" {
			return false
		}
		x, y := before.find(c.Before), after.find(c.After)
		return x != nil && y != nil && x.Schema == y.Schema && len(between(x, y, before, after)) == 0
	})
}

func (s Side) find(digest *seal.Node) *document.Document {
	for _, d := range s.Bound {
		if d.Digest().String() == digest.Text() {
			return d
		}
	}
	return nil
}

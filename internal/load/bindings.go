package load

import (
	"fmt"
	"path"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/governance"
	"github.com/proofleaf/proofleaf/internal/model"
	"github.com/proofleaf/proofleaf/internal/resolve"
)

// bind fills in the name and digest of each package that a configuration names.
func (l *loader) bind(p *Package) {
	for _, item := range p.Value.Get("skills").Elements() {
		if skill := l.bound(p, item, true); skill != nil {
			item.Set("grants", data.NewStrings(item.At, skill.Document.Root.Get("allowed_tools").Strings()))
		}
	}
	l.inherit(p)
	if p.Value.Is(data.Map) {
		resolve.Conceal(p.Value)
		model.RecordDialect(p.Value)
	}
	if p.Path != p.Main {
		p.Findings.Join(governance.Bootstrap(p.Main, l.guides(p.Dir())))
	}
}

// guides returns the AGENTS.md files at and above a folder, nearest first.
func (l *loader) guides(dir string) (all []governance.Guide) {
	if e := l.entries[path.Join(dir, governance.BootstrapFile)]; e != nil {
		all = append(all, governance.Guide{Path: e.path, Content: l.peek(e)})
	}
	if dir == "." {
		return all
	}
	return append(all, l.guides(path.Dir(dir))...)
}

// bound returns the sealed package that an item names, having set the item's name and digest, or nil after an error.
func (l *loader) bound(p *Package, item *data.Value, skill bool) *Package {
	if !item.Is(data.Map) {
		return nil // validation reports it
	}
	other := l.named(p, item, skill)
	if other == nil {
		return nil
	}
	if l.finish(other); other.Document == nil {
		p.Findings.Add(finding.Binding, item.At, fmt.Sprintf("the package %s has errors, so it has no digest to bind", other.Path), "mend that package first")
		return nil
	}
	digest := other.Document.Digest().String()
	if pin := item.Get("digest"); pin != nil && pin.Text != digest {
		p.Findings.Add(finding.Binding, pin.At, fmt.Sprintf("the package %s has changed since it was pinned", other.Path), "review the change, then pin "+digest)
	}
	item.Set("name", data.NewString(other.Document.Name(), item.At))
	item.Set("digest", data.NewString(digest, item.At))
	return other
}

// named finds the one package that an item names.
func (l *loader) named(p *Package, item *data.Value, skill bool) *Package {
	switch written, matches := l.candidates(p, item, skill); len(matches) {
	case 1:
		item.Get("path").Text = written
		return matches[0]
	case 0:
		p.Findings.Add(finding.Binding, item.At, fmt.Sprintf("no package of the right kind is at %q or has that name", written), "give its folder as path, relative to this file")
	default:
		p.Findings.Add(finding.Binding, item.At, fmt.Sprintf("both %s and %s have the name %q", matches[0].Path, matches[1].Path, written), "give the folder of the one you mean, relative to this file")
	}
	return nil
}

// candidates returns the package at an item's path from p or, failing that, those with that name.
func (l *loader) candidates(p *Package, item *data.Value, skill bool) (written string, matches []*Package) {
	if !item.Get("path").Scalar() {
		return "", nil
	}
	written = path.Clean(strings.ReplaceAll(item.Get("path").Text, `\`, "/"))
	if other := l.Find(path.Join(p.Dir(), written)); other != nil && other.IsSkill() == skill {
		return written, []*Package{other}
	}
	for _, other := range l.Packages {
		if other.IsSkill() == skill && other.Value.Get("name").String() == written {
			matches = append(matches, other)
		}
	}
	return written, matches
}

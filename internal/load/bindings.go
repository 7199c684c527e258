package load

import (
	"fmt"
	"path"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// bind fills in the name and digest of each package that a configuration names.
func (l *loader) bind(p *Package) {
	for _, item := range p.Value.Get("skills").Elements() {
		if skill := l.bound(p, item, true); skill != nil {
			item.Set("grants", data.NewStrings(item.At, skill.Document.Root.Get("allowed_tools").Strings()))
		}
	}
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
	if other.Document == nil {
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

// named finds a package by its path from p or, failing that, by a name that only it has.
func (l *loader) named(p *Package, item *data.Value, skill bool) *Package {
	written := path.Clean(strings.ReplaceAll(item.Get("path").String(), `\`, "/"))
	if other := l.Find(path.Join(p.Dir(), written)); other != nil && other.IsSkill() == skill && item.Get("path") != nil {
		item.Get("path").Text = written
		return other
	}
	var matches []*Package
	for _, other := range l.Packages {
		if other.IsSkill() == skill && other.Value.Get("name").String() == written {
			matches = append(matches, other)
		}
	}
	switch len(matches) {
	case 1:
		return matches[0]
	case 0:
		p.Findings.Add(finding.Binding, item.At, fmt.Sprintf("no package of the right kind is at %q or has that name", written), "give its folder as path, relative to this file")
	default:
		p.Findings.Add(finding.Binding, item.At, fmt.Sprintf("both %s and %s have the name %q", matches[0].Path, matches[1].Path, written), "give the folder of the one you mean, relative to this file")
	}
	return nil
}

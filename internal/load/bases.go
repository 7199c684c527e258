package load

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
	"github.com/proofleaf/proofleaf/internal/resolve"
)

// inherit binds a configuration's bases, and lays its own fields over theirs.
func (l *loader) inherit(p *Package) {
	items := p.Value.Get("extends").Elements()
	var bases []*data.Value
	for _, item := range items {
		if route := l.route(p, item, p, map[*Package]bool{}); route != nil {
			p.Findings.Add(finding.Cycle, item.At, "this base leads back here: "+p.Path+" extends "+strings.Join(route, " extends "), "remove one of the links")
		} else if base := l.bound(p, item, false); base != nil {
			bases = append(bases, seenFrom(p, base))
		}
	}
	if len(bases) == 0 || len(bases) < len(items) || p.Findings.Failed() || p.Schema.Validate(p.Value).Failed() {
		return
	}
	merged, found := resolve.Inherit(p.Value, bases)
	p.Findings.Join(found)
	p.Findings.Join(beyondSource(p.Value, merged))
	p.Value = merged
}

// route returns the paths of the packages by which a base of from leads to goal, or nil.
func (l *loader) route(from *Package, item *data.Value, goal *Package, seen map[*Package]bool) []string {
	_, matches := l.candidates(from, item, false)
	if len(matches) != 1 || seen[matches[0]] {
		return nil
	}
	base := matches[0]
	if seen[base] = true; base == goal {
		return []string{base.Path}
	}
	for _, next := range base.Value.Get("extends").Elements() {
		if rest := l.route(base, next, goal, seen); rest != nil {
			return append([]string{base.Path}, rest...)
		}
	}
	return nil
}

// seenFrom returns a base's value with its files' paths made relative to p, so that rules on those paths still hold.
// Its skills are known by their digests alone.
func seenFrom(p, base *Package) *data.Value {
	v := base.Value.Clone()
	for _, layer := range model.Layers(v) {
		for _, block := range layer.Get("instructions").Elements() {
			if file := block.Get("file"); file != nil {
				rel, _ := filepath.Rel(p.Dir(), path.Join(base.Dir(), file.Text)) // both are within the workspace
				file.Text = filepath.ToSlash(rel)
			}
		}
	}
	for _, skill := range v.Get("skills").Elements() {
		skill.Take("path")
	}
	return v
}

// beyondSource reports what bases add to an agent file's instructions or tools, since its runtime loads that file alone.
func beyondSource(own, merged *data.Value) (found finding.List) {
	if own.Get("source") == nil {
		return nil
	}
	for _, list := range slices.DeleteFunc([]string{"instructions", "tools"}, func(list string) bool { return list == "tools" && own.Get("tool_access").String() == "all" }) {
		if len(merged.Get(list).Elements()) > len(own.Get(list).Elements()) {
			found.Add(finding.Contradiction, own.Position("/extends"), fmt.Sprintf("a base adds %s that the source does not have", list), "take them out of the base, or add them to the source")
		}
	}
	return found
}

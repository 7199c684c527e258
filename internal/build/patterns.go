package build

import (
	"fmt"
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/disclose"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/load"
)

// checkPatterns reports each path pattern of the policy that has no effect.
// A mistyped or outdated one would leave shown what it was meant to hide.
func (s *Survey) checkPatterns() error {
	s.checkOpeningRules()
	idle := slices.DeleteFunc(s.Workspace.Patterns(), func(pattern *data.Value) bool { return s.bites(pattern.Text) })
	if len(idle) == 0 {
		return nil
	}
	released, err := s.releasedPackages()
	for _, pattern := range idle {
		covers := func(name string) bool { return audience.Covers(pattern.Text, name) }
		switch gone, fresh := s.renamed(pattern.Text, released); {
		case fresh != "":
			s.general.Add(finding.Policy, pattern.At, fmt.Sprintf("the path %q covers %s, which is gone, and no rule covers %s, which is new", pattern.Text, gone, fresh),
				"if it was renamed, give the new path the same rule; if not, remove this one, and past releases will keep it")
		case gone != "":
		case slices.ContainsFunc(s.Tree.Paths, covers):
			s.general.Add(finding.Policy, pattern.At, fmt.Sprintf("the path %q matches no package and no file of one, so it has no effect", pattern.Text),
				"name a package or one of its files; to keep another file from being read, add it to ignore")
		default:
			s.general.Add(finding.Policy, pattern.At, fmt.Sprintf("the path %q matches nothing", pattern.Text),
				"write it relative to the workspace, in the letter case of the folders; if the file or the package was renamed, write its new path")
		}
	}
	return err
}

// checkOpeningRules reports a rule that restricts nothing and covers only files, which a rule can never open.
func (s *Survey) checkOpeningRules() {
	for i, rule := range s.Workspace.Policy.Rules {
		restricts := rule.Visibility != nil && *rule.Visibility > audience.Public || rule.Confidentiality != "" && rule.Confidentiality.Readers() > audience.Public
		if !restricts && !audience.Covers(rule.Path, ".") && s.bites(rule.Path) && !slices.ContainsFunc(s.Tree.Packages, func(p *load.Package) bool {
			return p.Document == nil || disclose.CoversPackage(rule.Path, p.Path, p.Schema)
		}) {
			s.general.Add(finding.Policy, s.Workspace.Source.Get("rules").Items[i].At, "this rule has no effect, since a rule on a file within a package can only narrow",
				"open the whole package, and restrict the files that are to stay closed")
		}
	}
}

// bites reports whether a pattern covers a package of the working tree, or a file that one reads.
func (s *Survey) bites(pattern string) bool {
	covers := func(name string) bool { return audience.Covers(pattern, name) }
	return covers(".") || slices.ContainsFunc(s.Tree.Packages, func(p *load.Package) bool {
		return disclose.CoversPackage(pattern, p.Path, p.Schema) ||
			slices.ContainsFunc(p.Files, func(f load.File) bool { return f.Path != p.Main && covers(f.Path) }) ||
			p.Document == nil && slices.ContainsFunc(s.Tree.Paths, covers) // which files it would read is not known
	})
}

// releasedPackages returns the packages of the ledger, which a rehearsal has not read.
func (s *Survey) releasedPackages() ([]*disclose.Package, error) {
	if !s.Workspace.Settings.Rehearsal {
		return s.history.packages, nil
	}
	l, found := s.history.store.Replay()
	if found.Failed() || l.Policy() == nil {
		return nil, found.Err()
	}
	h := &history{ledger: l, store: s.history.store, chains: map[*disclose.Package]*ledger.Chain{}}
	err := h.addReleases(&s.Workspace.Policy, s.Tree)
	return h.packages, err
}

// renamed returns a released path that a pattern covers, if there is one. Where that is in a package's latest release,
// it also returns a path of the working tree that may be its new name, and that lacks a pattern of its own.
func (s *Survey) renamed(pattern string, released []*disclose.Package) (gone, fresh string) {
	known := map[string]bool{}
	for _, p := range released {
		for _, name := range storedPaths(p, true) {
			known[name] = true
		}
	}
	covers := func(name string) bool { return audience.CoversAnyCase(pattern, name) }
	for _, p := range released {
		all, latest := storedPaths(p, false), storedPaths(p, true)
		if i := slices.IndexFunc(all, covers); i >= 0 {
			gone = all[i]
		}
		if i := slices.IndexFunc(latest, covers); i >= 0 {
			if fresh = s.successor(p, latest[i], known); fresh != "" {
				return latest[i], fresh
			}
		}
	}
	return gone, ""
}

// successor returns a new file of p, or of a new package if p is gone, unless a pattern that did not cover gone covers one.
func (s *Survey) successor(p *disclose.Package, gone string, known map[string]bool) string {
	var fresh []string
	for _, source := range s.Tree.Packages {
		if source.Path != p.Path && (!p.Gone || known[source.Path]) {
			continue
		}
		for _, f := range source.Files {
			if !known[f.Path] {
				fresh = append(fresh, f.Path)
			}
		}
	}
	if len(fresh) == 0 || slices.ContainsFunc(s.Workspace.Policy.Patterns(), func(pattern string) bool {
		return !audience.Covers(pattern, gone) && slices.ContainsFunc(fresh, func(name string) bool { return audience.Covers(pattern, name) })
	}) {
		return ""
	}
	return fresh[0]
}

// storedPaths returns the paths of a package and its files, in all its stored revisions or in the latest.
func storedPaths(p *disclose.Package, latest bool) (all []string) {
	for _, r := range p.Revisions {
		if r.Past != nil {
			if all = append(all, r.Paths()...); latest {
				break
			}
		}
	}
	return all
}

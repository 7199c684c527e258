package build

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/load"
	"github.com/proofleaf/proofleaf/internal/prose"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// A Live builds one folder again and again, in memory, and does anew only what has changed.
type Live struct {
	Options Options
	Sites   *Sites   // of the last build that was good; nil before the first
	LeftOut []string // the packages that those lack, because of errors

	skills load.Memo
	texts  prose.Cache
}

// Forget notes that a path of the workspace has changed.
func (l *Live) Forget(name string) { l.skills.Forget(name) }

// Update replaces Sites, with one audience's pages ready, unless that would lose a package to an error.
// Packages that had errors from the start are left out, so that they keep nobody from working on the others.
func (l *Live) Update(w *workspace.Workspace, audience string) (found finding.List, replaced bool, err error) {
	s, err := l.check(w)
	if err != nil {
		return nil, false, err
	}
	found = w.Locate(s.Findings)
	skipped, ok := s.SkipInvalid()
	if !ok || l.Sites != nil && slices.ContainsFunc(skipped, func(path string) bool { return !slices.Contains(l.LeftOut, path) }) {
		return found, false, nil
	}
	sites, err := s.sites()
	if err == nil && slices.Contains(sites.names, audience) {
		_, err = sites.roots[audience].pages()
	}
	if err == nil {
		l.Sites, l.LeftOut = sites, skipped
	}
	return found, err == nil, err
}

func (l *Live) check(w *workspace.Workspace) (*Survey, error) {
	l.Options.live = l
	s, err := Check(w, l.Options)
	if err == nil {
		l.texts.Prune(s.blobs())
	}
	return s, err
}

// blobs returns the hash of every text and file that a page could show.
func (s *Survey) blobs() map[seal.Hash]bool {
	all := map[seal.Hash]bool{}
	for _, p := range s.history.packages {
		for _, r := range p.Revisions {
			for _, d := range []*document.Document{r.Document, r.Documentation} {
				if d == nil {
					continue
				}
				for hash := range d.Blobs {
					all[hash] = true
				}
			}
		}
	}
	return all
}

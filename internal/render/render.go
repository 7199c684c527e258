// Package render writes the pages of one audience's site from its View.
//
// A kind of page has a Go file here that registers it, and in the theme a template, a style sheet and a message file
// for each language. Pages that exist once for each skill are too many to execute a template for: theirs is executed
// once, and Go fills its slots.
package render

import (
	"html/template"
	"sync"

	"github.com/proofleaf/proofleaf/internal/parallel"
	"github.com/proofleaf/proofleaf/internal/prose"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A kind is a kind of page. Each of its functions may be nil, and all run in parallel.
type kind struct {
	site     func(*site) error                 // writes pages about the whole site
	pkg      func(*site, *view.Package) error  // writes pages about a package
	revision func(*site, *view.Revision) error // writes pages about a revision
	tabs     func(*site, *view.Revision) []tab // names its pages in the row of tabs under a revision's title
}

var kinds []kind

func register(k kind) { kinds = append(kinds, k) }

// A site is a View on its way to an Output.
type site struct {
	*view.Site
	words     words
	theme     *Theme
	templates *template.Template
	texts     *prose.Cache
	output    view.Output
	byDigest  map[seal.Digest]*view.Revision
	stencils  sync.Map
	around    func() (*surroundings, error)
}

// Site writes every page of a site, and the theme's assets.
func Site(v *view.Site, theme *Theme, texts *prose.Cache, out view.Output) error {
	l, err := theme.locale(v.Language)
	if err != nil {
		return err
	}
	s := &site{Site: v, words: l.words, theme: theme, templates: l.templates, texts: texts, output: out, byDigest: byDigest(v)}
	s.around = sync.OnceValues(s.surround)
	groups := v.Groups()
	return parallel.Try(len(kinds)+len(groups), func(i int) error {
		if i >= len(kinds) {
			return s.writeGroup(groups[i-len(kinds)])
		}
		if write := kinds[i].site; write != nil {
			return write(s)
		}
		return nil
	})
}

func (s *site) writePackage(p *view.Package) error {
	for _, k := range kinds {
		if k.pkg != nil {
			if err := k.pkg(s, p); err != nil {
				return err
			}
		}
		for i := 0; k.revision != nil && i < len(p.Revisions); i++ {
			if err := k.revision(s, p.Revisions[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

// byDigest prefers a release to a draft of the same content, and the newest release to older ones.
func byDigest(v *view.Site) map[seal.Digest]*view.Revision {
	all := make(map[seal.Digest]*view.Revision, len(v.Packages))
	for _, p := range v.Packages {
		for _, r := range p.Revisions {
			if known := all[r.Digest()]; known == nil || known.Version == "" && r.Version != "" {
				all[r.Digest()] = r
			}
		}
	}
	return all
}

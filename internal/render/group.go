package render

import (
	"fmt"

	"github.com/proofleaf/proofleaf/internal/discovery"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// surroundings are all that a skill's pages take from the rest of the site.
type surroundings struct {
	archives map[seal.Digest]string // for each skill in the site's index, the path of its archive or ""
	stencils map[stencilKey]*stencil
	hash     seal.Hash // of the stencils
}

func (s *site) surround() (*surroundings, error) {
	offered, err := discovery.Offered(s.Site)
	if err != nil {
		return nil, err
	}
	around := &surroundings{archives: make(map[seal.Digest]string, len(offered)), stencils: map[stencilKey]*stencil{}}
	for _, skill := range offered {
		around.archives[skill.Revision.Digest()] = skill.Archive()
	}
	var texts []byte
	for _, name := range []string{"layout.html", "skill.html", "file.html"} {
		key := stencilKey{name, "../", "catalogue"}
		cut, err := s.stencil(key)
		if err != nil {
			return nil, err
		}
		around.stencils[key], texts = cut, fmt.Appendf(texts, "%x", *cut)
	}
	around.hash = seal.Sum(texts)
	return around, nil
}

// writeGroup writes the pages of some packages. Those that stand alone see nothing of the site but their surroundings.
func (s *site) writeGroup(group []*view.Package) error {
	if !group[0].StandsAlone() {
		return s.writePackages(group)
	}
	around, err := s.around()
	if err != nil {
		return err
	}
	own := &surroundings{archives: map[seal.Digest]string{}}
	for _, p := range group {
		if archive, ok := around.archives[p.Latest().Digest()]; ok {
			own.archives[p.Latest().Digest()] = archive
		}
	}
	_, err = s.Run(fmt.Sprint("pages ", around.hash, own.archives), group, s.output, func(part *view.Site, out view.Output) ([]byte, error) {
		alone := &site{Site: part, words: s.words, theme: s.theme, templates: s.templates, texts: s.texts, output: out}
		for key, cut := range around.stencils {
			alone.stencils.Store(key, cut)
		}
		alone.around = func() (*surroundings, error) { return own, nil }
		return nil, alone.writePackages(group)
	})
	return err
}

func (s *site) writePackages(packages []*view.Package) error {
	for _, p := range packages {
		if err := s.writePackage(p); err != nil {
			return err
		}
	}
	return nil
}

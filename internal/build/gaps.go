package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/dossier"
	"github.com/proofleaf/proofleaf/internal/render"
	"github.com/proofleaf/proofleaf/internal/view"
)

// DocumentGaps words the items that the documents of some packages would lack, were their files released as they stand.
func (s *Survey) DocumentGaps(paths []string) (warnings []string, err error) {
	site, _, err := s.View(audience.Audience{Name: audience.Owner.String(), Rung: audience.Owner})
	if err != nil {
		return nil, err
	}
	theme, err := render.LoadTheme(nil)
	if err != nil {
		return nil, err
	}
	for _, p := range site.Packages {
		if p.Kind != view.Agent || !slices.Contains(paths, p.Path) {
			continue
		}
		released := *p.Latest()
		released.Version = "next"
		documents, err := render.Documents(site, theme, &released)
		if err != nil {
			return nil, err
		}
		for _, d := range documents {
			if len(d.Gaps()) > 0 && !d.Translation {
				warnings = append(warnings, p.Path+": warning: "+gapsOf(d))
			}
		}
	}
	if warnings != nil {
		warnings = append(warnings, "Readers will see these as missing; the owner's site says which file or field fills each")
	}
	return warnings, nil
}

func gapsOf(d *dossier.Document) string {
	const most = 8
	var refs []string
	for _, item := range d.Gaps() {
		refs = append(refs, item.Ref)
	}
	list := strings.Join(refs[:min(len(refs), most)], ", ")
	if len(refs) > most {
		list += fmt.Sprintf(" and %d more", len(refs)-most)
	}
	return fmt.Sprintf("%s has gaps at %d of %d items: %s", d.Regime.Short.In("en"), len(refs), len(d.Items), list)
}

package pdf

import (
	"cmp"
	"fmt"

	"github.com/proofleaf/proofleaf/internal/parallel"
	"github.com/proofleaf/proofleaf/internal/render"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Escapes are the characters that one PDF shows by their code points, because its font lacks them.
type Escapes struct {
	Audience, Path string
	Runes          []rune
}

// Write adds a PDF beside the page of each of a site's documents, and then reports those that have escapes, in order.
func Write(site *view.Site, theme *render.Theme, out view.Output, report func(Escapes)) error {
	var revisions []*view.Revision
	for _, p := range site.Packages {
		revisions = append(revisions, p.Revisions...)
	}
	escapes, failures := make([][]Escapes, len(revisions)), make([]error, len(revisions))
	parallel.Each(len(revisions), func(i int) { escapes[i], failures[i] = writeRevision(site, theme, revisions[i], out) })
	for _, all := range escapes {
		for _, e := range all {
			report(e)
		}
	}
	return cmp.Or(failures...)
}

func writeRevision(site *view.Site, theme *render.Theme, r *view.Revision, out view.Output) (escapes []Escapes, err error) {
	documents, err := render.Documents(site, theme, r)
	if err != nil {
		return nil, err
	}
	for _, d := range documents {
		words, err := render.Words(site, theme, d.Language)
		if err != nil {
			return nil, err
		}
		imprint := Imprint{Publisher: site.Title, Date: site.AsOf, Say: words.Say}
		if !site.IsPublic() {
			imprint.Copy = words.Say("site.copy", words.Enum(site.Audience)) + " · " + words.Say("site.private")
		}
		content, escaped, err := set(d, imprint)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.Path(".pdf"), err)
		}
		if len(escaped) > 0 {
			escapes = append(escapes, Escapes{site.Audience, d.Path(".pdf"), escaped})
		}
		if err := out.Write(d.Path(".pdf"), content); err != nil {
			return nil, err
		}
	}
	return escapes, nil
}

package render

import (
	"github.com/proofleaf/proofleaf/internal/dossier"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Words returns the theme's messages in a language if it speaks that, and else in the site's.
func Words(v *view.Site, theme *Theme, language string) (dossier.Words, error) {
	l, err := theme.nearest(language, v.Language)
	if err != nil {
		return nil, err
	}
	return phrases{&site{Site: v, words: l.words}}, nil
}

func (p *documentPage) pdfLink() {
	if p.PDFs {
		p.raw(`<p class="as-pdf">`)
		p.link(p.Href(p.Document.Path(".pdf")), p.words.get("pdf.link"))
		p.raw("</p>")
	}
}

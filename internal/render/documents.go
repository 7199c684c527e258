package render

import (
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/dossier"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

func init() { register(kind{revision: (*site).writeDocuments, tabs: (*site).documentTabs}) }

// Documents returns a revision's instructions for use and dossier extracts, in the theme's words.
func Documents(v *view.Site, theme *Theme, r *view.Revision) ([]*dossier.Document, error) {
	var fault error
	all, err := dossier.Of(v, r, func(language string) dossier.Words {
		l, err := theme.nearest(language, v.Language)
		if err != nil {
			fault, l = err, new(locale)
		}
		return phrases{&site{Site: v, words: l.words}}
	})
	if fault != nil {
		return nil, fault
	}
	return all, err
}

// nearest returns the theme in a language such as "de-ch" if it speaks it, and else in the site's.
func (t *Theme) nearest(language, site string) (*locale, error) {
	if base, _, _ := strings.Cut(language, "-"); t.locales[base] != nil {
		return t.locale(base)
	}
	return t.locale(site)
}

// phrases lends the pages' words to the documents, so that both say a thing in the same way.
type phrases struct{ s *site }

func (w phrases) Language() string                      { return w.s.words.language }
func (w phrases) Say(key string, args ...string) string { return w.s.words.get(key, args...) }
func (w phrases) Title(f *schema.Field) string          { return w.s.words.title(f) }
func (w phrases) Enum(value string) string              { return w.s.words.enum(value) }
func (w phrases) Duration(iso string) string            { return w.s.duration(iso) }

func (w phrases) Withheld(f *schema.Field, r *view.Redaction) (what, why string) {
	return w.s.what(f, r), w.s.reason(r) + " · " + w.s.readers(r)
}

func (s *site) documentTabs(r *view.Revision) (tabs []tab) {
	for i, g := range dossier.Regimes(s.Site, r) {
		tabs = append(tabs, tab{1 + min(i, 1), r.Part(dossier.Name(g) + ".html"), g.Short.In(s.words.language)})
	}
	return tabs
}

func (s *site) writeDocuments(r *view.Revision) error {
	if r.Package.Kind != view.Agent {
		return nil
	}
	all, err := Documents(s.Site, s.theme, r)
	if err != nil {
		return err
	}
	for _, d := range all {
		if err := s.writeDocument(d, all); err != nil {
			return err
		}
	}
	return nil
}

func (s *site) writeDocument(d *dossier.Document, all []*dossier.Document) error {
	l, err := s.theme.nearest(d.Language, s.Language)
	if err != nil {
		return err
	}
	if l.words.language != s.words.language { // the frame of the page speaks the document's language too
		s = &site{Site: s.Site, words: l.words, theme: s.theme, templates: l.templates, texts: s.texts, output: s.output, byDigest: s.byDigest}
	}
	p := &documentPage{page: s.revisionPage(d.Revision, d.Path(".html"), d.Title), Document: d}
	p.siblings = slices.DeleteFunc(slices.Clone(all), func(other *dossier.Document) bool { return other.Regime != d.Regime })
	if p.bundle, err = newBundle(d.Revision); err != nil {
		return err
	}
	p.list()
	return p.writeShared("document.html", p.fillDocument)
}

// A documentPage draws a document. There are several for each agent, so Go does it and not a template.
type documentPage struct {
	*page
	Document *dossier.Document
	siblings []*dossier.Document // in every language
	proses   int
}

func (p *documentPage) list() {
	d := p.Document
	for _, s := range d.Lead {
		p.contents = append(p.contents, heading{id: s.ID, text: s.Title})
	}
	p.contents = append(p.contents, heading{id: ownID("coverage"), text: d.Coverage.Title})
	for _, item := range d.Items {
		if item.Group != "" {
			p.contents = append(p.contents, heading{id: ownID(item.ID), text: item.Group})
		}
		p.contents = append(p.contents, heading{item.ID, item.Ref + " " + item.Title, true})
	}
	for _, s := range d.Rest {
		p.contents = append(p.contents, heading{id: s.ID, text: s.Title})
	}
}

func (p *documentPage) fillDocument(slot string) bool {
	switch d := p.Document; slot {
	case "title":
		p.text(d.Title)
	case "subject":
		p.text(d.Subject)
	case "languages":
		p.languages()
	case "pdf":
		p.pdfLink()
	case "warning":
		p.warning(d.Notice)
	case "identity":
		p.facts("identity", d.Identity)
	case "body":
		p.body()
	case "caveat":
		p.text(d.Caveat)
	default:
		return false
	}
	return true
}

func (p *documentPage) languages() {
	if len(p.siblings) < 2 {
		return
	}
	p.raw(`<nav class="languages"`)
	p.attribute("aria-label", p.words.get("dossier.languages"))
	p.raw(">")
	for _, d := range p.siblings {
		p.navLink(d.Path(".html"), p.words.or("dossier.language."+d.Language, d.Language), d == p.Document)
	}
	p.raw("</nav>")
}

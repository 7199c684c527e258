package search

import (
	"cmp"
	"strings"

	"github.com/proofleaf/proofleaf/internal/dossier"
	"github.com/proofleaf/proofleaf/internal/markdown"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

// documents indexes the provider's prose where the instructions for use and the dossiers show it.
// Their other facts are fields, which are found on the overview.
func (x *indexer) documents(r *view.Revision, title string) {
	if r.Documentation == nil {
		return
	}
	all, err := dossier.Statements(x.site, r, func(language string) dossier.Words { return silence(language) })
	x.fail(err)
	for _, d := range all {
		sections := statements(d)
		if len(sections) == 0 {
			continue
		}
		x.startPage(page{path: d.Path(".html"), kind: "document", title: title, within: d.Title})
		x.count(d.Title, inHeading)
		for _, s := range sections {
			x.section(s)
		}
	}
}

func statements(d *dossier.Document) (all []section) {
	var sections []dossier.Section
	for _, item := range d.Items {
		sections = append(sections, item.Section)
	}
	for _, s := range append(sections, d.Rest...) {
		for _, b := range s.Blocks {
			if b.Prose == nil || d.Translation && b.Prose.Language != d.Language {
				continue
			}
			for _, text := range markdown.Parse(b.Prose.Parts...).Text(new([]byte)) {
				all = append(all, section{anchor: s.ID, heading: cmp.Or(text.Heading.Text, s.Title, b.Label), text: text.Text})
			}
		}
	}
	return all
}

// silence is a language in which a theme says nothing, so that only the regime's and the provider's words are left.
type silence string

func (s silence) Language() string {
	base, _, _ := strings.Cut(string(s), "-")
	return base
}

func (silence) Say(_ string, args ...string) string                        { return strings.Join(args, " ") }
func (silence) Title(*schema.Field) string                                 { return "" }
func (silence) Enum(value string) string                                   { return value }
func (silence) Duration(iso string) string                                 { return iso }
func (silence) Withheld(*schema.Field, *view.Redaction) (what, why string) { return "", "" }

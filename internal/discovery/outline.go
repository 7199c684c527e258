package discovery

import (
	"cmp"
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/view"
)

const outlinePath = "llms.txt"

// outline writes llms.txt: a title, a summary, and lists of links.
func (w writer) outline() error {
	b := fmt.Appendf(make([]byte, 0, 400*len(w.Packages)), "# %s\n", appendInline(nil, w.Title))
	if w.Description != "" {
		b = fmt.Appendf(b, "\n> %s\n", appendInline(nil, w.Description))
	}
	if !w.IsPublic() {
		b = fmt.Appendf(b, "\nThis copy is for the audience %q. It is not public.\n", w.Audience)
	}
	var section view.Kind
	for _, p := range w.Packages {
		r := Current(w.Site, p)
		if r == nil {
			continue
		}
		if p.Kind != section {
			section = p.Kind
			b = fmt.Appendf(b, "\n## %s\n\n", map[view.Kind]string{view.Agent: "Agents", view.Skill: "Skills"}[section])
		}
		b = w.item(b, title(r), r.Page(), summary(r))
	}
	b = append(b, "\n## Indexes\n\n"...)
	b = w.item(b, "Agent Cards", CardIndexPath, "where each agent's A2A card is")
	b = w.item(b, "Agent Skills", SkillIndexPath, "the skills that can be installed, with their digests")
	b = w.item(b, "Manifest", disclosure.ManifestPath, "every file of this site, with its digest")
	return w.out.Write(outlinePath, b)
}

func (w writer) item(b []byte, name, to, note string) []byte {
	b = append(appendInline(append(b, "- ["...), name), "]("+w.link(outlinePath, to)+")"...)
	if note != "" {
		b = appendInline(append(b, ": "...), note)
	}
	return append(b, '\n')
}

func title(r *view.Revision) string { return cmp.Or(r.Get("title").Text(), r.Get("name").Text()) }

func summary(r *view.Revision) string {
	return cmp.Or(r.Get("purpose").Text(), r.Get("description").Text())
}

// appendInline appends anyone's text as one line of Markdown that opens no link, tag or code span.
func appendInline(b []byte, s string) []byte {
	start, space := len(b), false
	for _, r := range s {
		if r <= ' ' || r > '~' && (unicode.IsSpace(r) || unicode.IsControl(r)) {
			space = len(b) > start
			continue
		}
		if space {
			b = append(b, ' ')
		}
		switch space = false; r {
		case '\\', '[', ']', '<', '`', '*', '&', '#':
			b = append(b, '\\')
		}
		b = utf8.AppendRune(b, r)
	}
	return b
}

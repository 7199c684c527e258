package load

import (
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lazy"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// Prose beside a manifest is sealed apart from it, so that mending a sentence makes no new revision.
var proseName = lazy.Regexp(`(?i)^(instructions-for-use|dossier)(?:\.([a-z]{2,3}(?:-[a-z0-9]+)*))?\.md$`)

func (l *loader) readProse(p *Package) {
	for _, e := range p.entries {
		if m := proseName().FindStringSubmatch(p.within(e.path)); m != nil {
			if content, ok := l.input(p, e); ok {
				p.Findings.Join(carriedPolicy(e.path, content, byRule))
				p.addProse(m[1], strings.ToLower(m[2]), data.NewString(string(content), finding.Top(e.path)))
			}
		}
	}
}

func (p *Package) addProse(kind, language string, text *data.Value) {
	field := "instructions"
	if strings.EqualFold(kind, "dossier") {
		field = "dossier"
	}
	if p.Prose == nil {
		p.Prose = data.NewMap(text.At)
	}
	if p.Prose.Get(field) == nil {
		p.Prose.Set(field, data.NewList(text.At))
	}
	item, list := data.NewMap(text.At), p.Prose.Get(field)
	if language != "" {
		item.Set("language", data.NewString(language, text.At))
	}
	item.Set("text", text)
	list.Items = append(list.Items, item)
}

func (l *loader) sealDocumentation(p *Package) {
	if p.Prose == nil {
		return
	}
	s := schema.Get("documentation")
	p.Prose.Set("format", data.NewString(s.Format(), p.Prose.At))
	p.Prose.Set("name", p.Value.Get("name"))
	p.Prose.Set("revision", data.NewString(p.Document.Digest().String(), p.Prose.At))
	sealed, found := document.Seal(s, p.Prose, nil, l.workspace.Salt)
	p.Documentation = sealed
	p.Findings.Join(found)
}

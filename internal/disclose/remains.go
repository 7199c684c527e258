package disclose

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/passage"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// Remains is what could be read of a package that has errors. A build may go on without the package, but not without its restrictions.
type Remains struct {
	Main   string
	Schema *schema.Schema
	Value  *data.Value       // nil if it could not be parsed
	Files  map[string][]byte // by path in the workspace
	Hidden bool              // it could not be parsed, and seems to set a visibility
}

// sealed returns the settings that the package itself makes. One that cannot be read is the strictest.
func (m *Remains) sealed() access {
	switch {
	case m == nil:
		return access{}
	case m.Hidden:
		return access{visibility: audience.Owner, readers: audience.Owner, purpose: audience.Owner}
	}
	return written(m.Value)
}

func written(v *data.Value) access {
	return settingsOf(v.Get("visibility").String(), v.Get("confidentiality").String()).over(access{})
}

func (c *Catalogue) remainsAccess(p *Package) access {
	if p.Remains == nil {
		return access{}
	}
	at := locate(p.Path, p.Remains.Schema)
	return ruled(c.policy, at.coveredBy).over(access{}).stricter(p.Remains.sealed()).
		stricter(at.file(c.policy, p.Remains.Value.Get("source").String())).stricter(c.around(p.Path))
}

// restrictedRemains returns the hidden names and the restricted passages of a package that could not be sealed.
func (c *Catalogue) restrictedRemains(p *Package) []Restricted {
	m := p.Remains
	if m == nil {
		return nil
	}
	name := cmp.Or(m.Value.Get("name").String(), strings.TrimSuffix(path.Base(p.Path), path.Ext(p.Path)))
	found := []Restricted{{Text: name, At: finding.Top(m.Main), access: c.remainsAccess(p)}}
	for _, file := range slices.Sorted(maps.Keys(m.Files)) {
		at := locate(p.Path, m.Schema)
		hidden := ruled(c.policy, func(pattern string) bool { return audience.Covers(pattern, file) && !at.coveredBy(pattern) }).over(access{})
		found = append(found, Restricted{Text: path.Base(file), At: finding.Top(file), access: hidden})
		found = append(found, passagesIn(finding.Top(file), m.Files[file])...)
	}
	for _, member := range m.Value.Entries() {
		if member.Key != "skills" && member.Key != "extends" && member.Key != "metadata" && member.Key != "extra" {
			member.Value.Walk(func(v *data.Value) { found = append(found, restrictedValue(v)...) })
		}
	}
	return slices.DeleteFunc(found, func(r Restricted) bool { return r.Text == "" || !r.access.onPurpose() })
}

func restrictedValue(v *data.Value) []Restricted {
	if v.Is(data.String) {
		return passagesIn(v.At, []byte(v.Text))
	}
	r := Restricted{At: v.At, access: written(v)}
	switch file := cmp.Or(v.Get("file").String(), v.Get("path").String()); {
	case file != "":
		r.Text = path.Base(file)
	case v.Get("text") != nil:
		r.Text, r.Passage = v.Get("text").String(), true
	default:
		key, isName := telling(func(key string) bool { return v.Get(key).String() != "" })
		r.Text, r.Passage = v.Get(key).String(), !isName
	}
	return []Restricted{r}
}

// passagesIn takes a passage that is never closed to run to the end of its text.
func passagesIn(at finding.Position, text []byte) (found []Restricted) {
	if passage.Find(text) < 0 {
		return nil
	}
	pieces, _ := passage.Split(at, slices.Concat(text, []byte("\n<!-- proofleaf:end -->\n"))) // its faults are the package's findings
	for _, piece := range pieces {
		if piece.Restriction != nil {
			found = append(found, Restricted{Text: string(piece.Body()), Passage: true, At: at, access: access{purpose: piece.Restriction.Rung}})
		}
		at = at.After(piece.Text)
	}
	return found
}

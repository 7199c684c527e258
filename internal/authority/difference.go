package authority

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// A Difference is one change from some rules to others.
type Difference struct {
	Text   string `json:"text"`
	Widens bool   `json:"widens"` // it gives more, or might, so others must approve it

	Audience bool `json:"-"` // it is about one of the workspace's own audiences
}

// Differences lists changes.
type Differences []Difference

// Widen reports whether any of the changes needs approval.
func (d Differences) Widen() bool {
	return slices.ContainsFunc(d, func(d Difference) bool { return d.Widens })
}

func (d *Differences) add(when, widens bool, format string, args ...any) {
	if when {
		*d = append(*d, Difference{Text: fmt.Sprintf(format, args...), Widens: widens})
	}
}

// Between returns every change of meaning from old to next. In doubt, a change widens.
func Between(old, next *Rules) (d Differences) {
	for _, p := range old.Principals {
		d.add(next.Find(p.ID) == nil, false, "principal %s is removed", p.ID)
	}
	for _, p := range next.Principals {
		d.principal(old.Find(p.ID), p)
	}
	d.add(old.ApprovalsNeeded != next.ApprovalsNeeded, next.ApprovalsNeeded < old.ApprovalsNeeded, "approvals needed: %d, was %d", next.ApprovalsNeeded, old.ApprovalsNeeded)
	d.add(old.Retention != next.Retention, next.Retention.Shorter(old.Retention), "retention: %s, was %s", next.Retention, old.Retention)
	d.add(old.RetentionBasis != next.RetentionBasis, true, "basis of retention: %q", next.RetentionBasis)
	d.add(old.Publish != next.Publish, next.Publish != Released, "publish: %s", next.Publish)
	for _, name := range beyond(old.Production, next.Production) {
		d.add(true, true, "%s no longer counts as production", name)
	}
	for _, name := range beyond(next.Production, old.Production) {
		d.add(true, false, "%s counts as production", name)
	}
	d.disclosure(&old.Disclosure, &next.Disclosure)
	return d
}

func (d *Differences) principal(old *Principal, p Principal) {
	if old == nil {
		d.add(true, true, "principal %s is added", p.ID)
		old = &Principal{}
	}
	d.add(old.Name != p.Name || old.Role != p.Role, true, "%s is %q, in the role %q", p.ID, p.Name, p.Role)
	for _, key := range beyond(p.Keys, old.Keys) {
		d.add(true, true, "%s gains the key %s", p.ID, key.ID())
	}
	for _, key := range beyond(old.Keys, p.Keys) {
		d.add(true, false, "%s loses the key %s", p.ID, key.ID())
	}
	for _, right := range beyond(p.Rights, old.Rights) {
		d.add(true, true, "%s gains the right to %s", p.ID, right)
	}
	for _, right := range beyond(old.Rights, p.Rights) {
		d.add(true, false, "%s loses the right to %s", p.ID, right)
	}
}

func (d *Differences) disclosure(old, next *audience.Policy) {
	d.add(old.Visibility != next.Visibility, next.Visibility < old.Visibility, "default visibility: %s", next.Visibility)
	d.add(old.Confidentiality != next.Confidentiality, next.Confidentiality.Readers() < old.Confidentiality.Readers(), "default confidentiality: %s", next.Confidentiality)
	var own Differences
	own.audiences(old, next)
	for _, change := range own {
		change.Audience = true
		*d = append(*d, change)
	}
	d.fields(old.Fields, next.Fields)
	d.paths(old, next)
	for _, term := range beyond(old.Terms, next.Terms) {
		kept := slices.ContainsFunc(next.Terms, func(t audience.Term) bool { return t.Text == term.Text && t.Visibility > term.Visibility })
		d.add(!kept, true, "the term %q is no longer kept to %s", term.Text, term.Visibility)
	}
	for _, term := range beyond(next.Terms, old.Terms) {
		d.add(true, false, "the term %q is kept to %s", term.Text, term.Visibility)
	}
}

func (d *Differences) audiences(old, next *audience.Policy) {
	for _, name := range beyond(old.Names(), next.Names()) {
		d.add(true, false, "audience %s is removed", name)
	}
	for _, a := range next.Audiences {
		was, known := old.Find(a.Name) // a new one is compared with the public
		d.add(!known || was.Rung != a.Rung, a.Rung > was.Rung, "audience %s extends %s", a.Name, a.Rung)
		before, after := withheld(was), withheld(a)
		d.add(len(beyond(before, after)) > 0, true, "audience %s is no longer kept from %q", a.Name, beyond(before, after))
		d.add(len(beyond(after, before)) > 0, false, "audience %s is kept from %q", a.Name, beyond(after, before))
	}
}

func withheld(a audience.Audience) (all []string) {
	for _, pointer := range a.Withhold.Fields {
		all = append(all, "field "+pointer)
	}
	for _, pattern := range a.Withhold.Packages {
		all = append(all, "package "+pattern)
	}
	return all
}

func (d *Differences) fields(old, next map[string]audience.Rung) {
	for _, pointer := range slices.Sorted(maps.Keys(old)) {
		_, kept := next[pointer]
		d.add(!kept, old[pointer] > audience.Public, "the field %s returns to its own audience", pointer)
	}
	for _, pointer := range slices.Sorted(maps.Keys(next)) {
		was, moved := old[pointer]
		d.add(!moved || was != next[pointer], next[pointer] < FieldRung(old, pointer), "the field %s moves to %s", pointer, next[pointer])
	}
}

// FieldRung returns the rung to which a field could be moved without showing any more of it than some moves do.
func FieldRung(moves map[string]audience.Rung, pointer string) audience.Rung {
	rung, moved := moves[pointer]
	if !moved {
		rung = schemaRung(pointer)
	}
	return rung
}

// schemaRung returns the highest audience that a schema gives to a field.
func schemaRung(pointer string) (rung audience.Rung) {
	names := []string{"configuration", "skill"}
	if name, rest, ok := strings.Cut(pointer, ":"); ok && schema.Get(name) != nil {
		names, pointer = []string{name}, rest
	}
	for _, name := range names {
		schema.Get(name).Root.Walk(func(f *schema.Field) {
			if f.Path == pointer {
				own, _ := audience.ParseRung(f.Audience) // one that follows the class can be the owner's alone
				rung = max(rung, own)
			}
		})
	}
	return rung
}

// A setting is one half of a path rule, as the lowest rung that it admits.
type setting struct {
	path, what, value string
	rung, otherwise   audience.Rung
}

func settings(p *audience.Policy) (all []setting) {
	for _, r := range p.Rules {
		if r.Visibility != nil {
			all = append(all, setting{r.Path, "visibility", r.Visibility.String(), *r.Visibility, p.Visibility})
		}
		if r.Confidentiality != "" {
			all = append(all, setting{r.Path, "confidentiality", string(r.Confidentiality), r.Confidentiality.Readers(), p.Confidentiality.Readers()})
		}
	}
	return all
}

// paths compares rules. A new one widens if it replaces a stricter default, and a dropped one if it restricted anything.
func (d *Differences) paths(old, next *audience.Policy) {
	before, after := settings(old), settings(next)
	has := func(all []setting, s setting, match func(other audience.Rung) bool) bool {
		return slices.ContainsFunc(all, func(o setting) bool { return o.path == s.path && o.what == s.what && match(o.rung) })
	}
	for _, s := range before {
		d.add(!has(after, s, func(r audience.Rung) bool { return r >= s.rung }), s.rung > audience.Public, "%s no longer has the %s %s", s.path, s.what, s.value)
	}
	for _, s := range after {
		replaces := has(before, s, func(audience.Rung) bool { return true })
		d.add(!has(before, s, func(r audience.Rung) bool { return r == s.rung }), !replaces && s.rung < s.otherwise, "%s has the %s %s", s.path, s.what, s.value)
	}
}

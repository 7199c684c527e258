package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// A twin generates a workspace from the schemas. Two twins of one seed draw all that their reader may see from the same
// stream, and all else from streams of their own. Its idea of who sees what is written apart from the product's.
type twin struct {
	reader  audience.Audience
	shared  *rand.Rand
	own     *rand.Rand
	files   map[string]string
	shown   []string // words that the reader's site must hold
	hidden  []string // and those that it must not
	title   string
	rules   map[string]audience.Rung // by path
	barred  []string                 // paths that the partner is kept from
	covered map[string]bool          // the fields generated
}

func newTwin(seed, side uint64, reader audience.Audience, covered map[string]bool) *twin {
	w := &twin{reader: reader, shared: rand.New(rand.NewPCG(seed, 0)), own: rand.New(rand.NewPCG(seed, side)), files: map[string]string{}, covered: covered,
		rules: map[string]audience.Rung{}}
	top := spot{twin: w}
	own := top.above(audience.Auditor)
	w.files["regimes/own.yaml"] = fmt.Sprintf("format: proofleaf/regime/v1\nid: own\nversion: %s\ntitle: %s\n"+
		"items: [{id: own-1, title: %s, needs: [/tools name limit, /model/id, tests]}]\n", own.word(), own.word(), own.word())
	for range 3 {
		top.pack(audience.Rung(w.shared.IntN(int(reader.Rung) + 1)))
	}
	for range 1 + w.own.IntN(2) {
		top.pack(audience.Owner)
	}
	w.title = top.word()
	w.settings(w.files)
	return w
}

// settings writes proofleaf.yaml, with the patterns for those of the twin's files that are among some.
func (w *twin) settings(some map[string]string) {
	var rules, barred []string
	for _, name := range slices.Sorted(maps.Keys(some)) {
		if visibility, ok := w.rules[name]; ok {
			rules = append(rules, fmt.Sprintf("{path: %s, visibility: %s}", name, visibility))
		} else if slices.Contains(w.barred, name) {
			barred = append(barred, name)
		}
	}
	some["proofleaf.yaml"] = fmt.Sprintf("title: %s\nbase_url: https://example.org/\npublish: working-tree\nrules: [%s]\n"+
		"audiences: [{name: partner, extends: auditor, withhold: {fields: [%s], packages: [%s]}}]\n",
		w.title, strings.Join(rules, ", "), strings.Join(partner.Withhold.Fields, ", "), strings.Join(barred, ", "))
}

var partner = audience.Audience{Name: "partner", Rung: audience.Auditor, Withhold: audience.Withholding{Fields: []string{"/model", "/tools/*/limit"}}}

// A spot is a place in a generated package.
type spot struct {
	*twin
	closed  bool          // to the reader
	floor   audience.Rung // set on purpose
	least   audience.Rung // of the fields above, which binds all but instruction text
	readers audience.Rung // of instruction text
	dir     string
}

func (s spot) rand() *rand.Rand {
	if s.closed {
		return s.own
	}
	return s.shared
}

func (s spot) above(rung audience.Rung) spot {
	s.floor = max(s.floor, rung)
	s.closed = s.closed || rung > s.reader.Rung
	return s
}

// word returns a word that stands nowhere else.
func (s spot) word() string {
	letters := []byte("q")
	for range 11 {
		letters = append(letters, "bcdfghjklmnprstvwz"[s.rand().IntN(18)])
	}
	if s.closed {
		s.hidden = append(s.hidden, string(letters))
	} else {
		s.shown = append(s.shown, string(letters))
	}
	return string(letters)
}

func (s spot) rung(least audience.Rung) audience.Rung {
	return least + audience.Rung(s.rand().IntN(int(audience.Owner-least)+1))
}

func (s spot) markdown() string {
	text := fmt.Sprintf("# %s\n\n%s and `%s`.\n", s.word(), s.word(), s.word())
	for range s.rand().IntN(3) {
		only := s.rung(audience.Deployer)
		inner := s.above(only)
		text += fmt.Sprintf("\n<!-- proofleaf:only %s summary=\"%s\" -->\n## %s\n%s<!-- proofleaf:end -->\n\n%s\n",
			only, s.word(), inner.word(), strings.Repeat(inner.word()+"\n", 1+inner.rand().IntN(3)), s.word())
	}
	return text
}

// pack adds a configuration that binds a skill.
func (s spot) pack(visibility audience.Rung) {
	s = s.above(visibility)
	class := audience.Class(audience.Classes[s.rand().IntN(3)])
	s.readers, s.dir = class.Readers(), "agents/"+s.word()
	s.shown = slices.DeleteFunc(s.shown, func(w string) bool { return "agents/"+w == s.dir })
	manifest := s.object(schema.Get("configuration").Root)
	manifest["format"], manifest["name"] = "proofleaf/configuration/v1", s.word()
	manifest["visibility"], manifest["confidentiality"] = visibility, class
	manifest["skills"] = []string{"../../" + s.skill()}
	s.extend(manifest)
	s.manifest(manifest)
	s.files[s.dir+"/instructions-for-use.md"] = s.above(audience.Deployer).prose("art-13-3-b-iv", "art-13-3-d")
	s.above(audience.Deployer).ruled(func(s spot) (string, string) {
		return "instructions-for-use.de.md", s.prose("art-13-3-b-iv", "art-13-3-f")
	})
	s.above(audience.Auditor).ruled(func(s spot) (string, string) { return "dossier.md", s.prose("annex-iv-2-h #nist-map-1-1", "own-1") })
	s.bundle()
}

func (s spot) manifest(fields map[string]any) {
	encoded, _ := json.MarshalIndent(fields, "", " ")
	s.files[s.dir+"/configuration.json"] = string(encoded)
}

// extend gives a manifest a base, which may be more hidden, and from which it inherits some fields that it lacks.
func (s spot) extend(manifest map[string]any) {
	visibility := s.rung(s.floor)
	s = s.above(visibility)
	name := s.word()
	s.dir = "agents/" + name
	base := map[string]any{"format": manifest["format"], "name": name, "visibility": visibility}
	for _, field := range []string{"users", "notice", "refusal"} {
		if f := schema.Get("configuration").Root.Get(field); manifest[field] == nil {
			base[field] = s.above(s.lowest(f)).value(f)
		}
	}
	s.manifest(base)
	manifest["extends"] = []string{"../" + name}
}

// ruled writes a file that a rule may hide, or a pattern keep from the partner.
func (s spot) ruled(file func(spot) (name, content string)) {
	kind, visibility := s.rand().IntN(4), s.rung(audience.Deployer)
	if kind == 0 {
		s = s.above(visibility)
	}
	s.closed = s.closed || kind == 1 && s.reader.Name == partner.Name
	name, content := file(s)
	name = s.dir + "/" + name
	switch s.files[name] = content; kind {
	case 0:
		s.rules[name] = visibility
	case 1:
		s.barred = append(s.barred, name)
	}
}

// prose answers one item around restricted passages, and another from within one.
func (s spot) prose(around, within string) string {
	only := s.rung(audience.Deployer)
	inner := s.above(only)
	return fmt.Sprintf("%s\n## %s {#%s}\n\n##%s\n<!-- proofleaf:only %s -->\n## %s {#%s}\n\n%s%s\n<!-- proofleaf:end -->\n",
		s.markdown(), s.word(), around, strings.ReplaceAll(s.markdown(), "\n## ", "\n### "),
		only, inner.word(), within, []string{"", "Not applicable: "}[inner.rand().IntN(2)], inner.word())
}

func (s spot) skill() string {
	visibility := s.rung(s.floor)
	s = s.above(visibility)
	class, name := audience.Class(audience.Classes[s.rand().IntN(3)]), s.word()
	s.readers, s.dir = class.Readers(), "skills/"+name
	text := s.above(s.readers)
	s.files[s.dir+"/SKILL.md"] = fmt.Sprintf("---\nname: %s\ndescription: %s\nallowed-tools: %s\nvendor: %s\nmetadata:\n  %s: %s\n  proofleaf-visibility: %s\n  proofleaf-confidentiality: %s\n---\n%s",
		name, s.word(), s.above(min(s.readers, audience.Deployer)).word(), text.word(), text.word(), text.word(), visibility, class, text.markdown())
	s.bundle()
	return s.dir
}

func (s spot) bundle() {
	s = s.above(s.readers)
	s.ruled(func(s spot) (string, string) { return "z" + s.word() + ".md", s.markdown() }) // last, whatever its name, since it keeps its slot
	for range 1 + s.rand().IntN(2) {
		s.files[s.dir+"/"+s.word()+".md"] = s.markdown()
		s.files[s.dir+"/"+s.word()+"/run.sh"] = s.word()
	}
}

// byHand are the fields that name other files or set policy, which pack writes or which other tests cover.
var byHand = []string{"/format", "/name", "/visibility", "/confidentiality", "/skills", "/files", "/extends", "/source", "/mcp", "/card/file", "/instructions/*/file"}

func generated(f *schema.Field) bool {
	return !f.Derived && f.Name != "visibility" && !slices.ContainsFunc(byHand, func(p string) bool { return strings.HasPrefix(f.Path+"/", p+"/") })
}

// lowest returns the lowest rung that sees any part of a field.
func (s spot) lowest(f *schema.Field) audience.Rung {
	rung, ok := audience.ParseRung(f.Audience)
	if !ok {
		return s.readers
	}
	lowest := max(rung, s.least)
	if f.Name == "overlays" || f.Name == "variants" { // their instruction text too is for auditors
		return lowest
	}
	f.Walk(func(f *schema.Field) {
		if f.Audience == schema.ByClass {
			lowest = min(lowest, s.readers)
		}
	})
	return lowest
}

func (s spot) object(f *schema.Field) map[string]any {
	object := map[string]any{}
	for _, child := range f.Fields {
		if generated(child) && (child.Required || child.Sealing == schema.AsText || needed[child.Path] || s.rand().IntN(4) > 0) {
			at := s
			if rung, ok := audience.ParseRung(f.Audience); ok {
				at.least = max(at.least, rung)
			}
			at.closed = at.closed || at.lowest(child) > s.reader.Rung || slices.Contains(s.reader.Withhold.Fields, child.Path) || child.Sealing == schema.Excluded
			object[child.Name] = at.value(child)
			s.covered[child.Path] = true
		}
	}
	for _, side := range []string{"input", "output"} { // a tool's digest is that of its schema, where it has both
		if object[side+"_schema"] != nil && object[side+"_digest"] != nil {
			encoded, _ := json.Marshal(object[side+"_schema"])
			object[side+"_digest"] = fmt.Sprintf("sha256:%x", sha256.Sum256(encoded))
		}
	}
	return object
}

func (s spot) value(f *schema.Field) any {
	if special, ok := specials[f.Path]; ok {
		return special(s)
	}
	switch {
	case f.Itemised():
		return s.items(f)
	case f.Item != nil:
		return []any{s.value(f.Item)}
	case f.Fields != nil:
		return s.object(f)
	case f.Type == "object":
		return map[string]any{"type": "object", "description": s.word()}
	case f.Sealing == schema.AsText:
		return s.markdown()
	}
	return s.scalar(f)
}

func (s spot) items(f *schema.Field) (items []any) {
	for range 1 + s.rand().IntN(2) {
		at, visibility := s, ""
		if rung, _ := audience.ParseRung(f.Audience); s.rand().IntN(3) == 0 {
			rung = s.rung(max(rung, audience.Auditor))
			at, visibility = s.above(rung), rung.String()
		}
		item := at.object(f.Item)
		if visibility != "" {
			item["visibility"] = visibility
		}
		items = append(items, item)
	}
	return items
}

func (s spot) scalar(f *schema.Field) any {
	n := s.rand().IntN(9) + 1
	switch {
	case f.Enum != nil:
		return f.Enum[n%len(f.Enum)]
	case f.Type == "boolean":
		return n > 4
	case f.Type == "integer":
		return n
	case f.Type == "number":
		return float64(n) / 10
	case strings.HasSuffix(f.Name, "digest"):
		return "sha256:" + strings.Repeat(fmt.Sprint(n), 64)
	case f.Format == "uri" || f.Name == "url":
		return "https://" + s.word() + ".example/"
	case f.Format != "":
		return fmt.Sprintf(map[string]string{"date": "2026-03-0%d", "date-time": "2026-03-04T0%d:00:00Z", "duration": "P%dD"}[f.Format], n)
	}
	return s.word()
}

// needed are optional fields without which a rule fails.
var needed = map[string]bool{"/alignments/*/evidence": true, "/regulation/*/evidence": true, "/variants/*/channel": true}

// specials are fields whose values a pattern or a rule constrains.
var specials = map[string]func(spot) any{
	"/namespaced_name":              func(s spot) any { return "com.example/" + s.word() },
	"/instructions/*/authority":     func(s spot) any { return []string{"developer", "user", "guideline", "none"}[s.rand().IntN(4)] },
	"/template/arguments/*/default": func(s spot) any { return map[string]string{"value": s.word()} },
	"/budgets/currency":             func(s spot) any { return []string{"EUR", "USD"}[s.rand().IntN(2)] },
	"/servers/*/credentials":        func(s spot) any { return map[string]string{s.word(): "env:" + s.word()} },
}

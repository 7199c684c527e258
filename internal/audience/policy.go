package audience

import (
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// A Policy is a workspace's own settings on who sees what.
type Policy struct {
	Audiences []Audience      `json:"audiences,omitempty"`
	Fields    map[string]Rung `json:"fields,omitempty"` // moves a field to another rung
	Rules     []Rule          `json:"rules,omitempty"`
	Terms     []Term          `json:"terms,omitempty"`

	// The defaults, for packages that no explicit setting covers.
	Visibility      Rung  `json:"visibility"`
	Confidentiality Class `json:"confidentiality"`
}

// A Rule sets the visibility or confidentiality of the packages under a path, or hides files within packages.
type Rule struct {
	Path            string `json:"path"`
	Visibility      *Rung  `json:"visibility,omitempty"`
	Confidentiality Class  `json:"confidentiality,omitempty"`
}

// Equal reports whether two rules say the same.
func (r Rule) Equal(other Rule) bool { return reflect.DeepEqual(r, other) }

// A Term is a word or phrase that no audience below its visibility may be shown.
type Term struct {
	Text       string `json:"text"`
	Visibility Rung   `json:"visibility"`
}

// All returns the five built-in audiences, then the workspace's own.
func (p *Policy) All() []Audience {
	var all []Audience
	for rung, name := range Rungs {
		all = append(all, Audience{Name: name, Rung: Rung(rung)})
	}
	return append(all, p.Audiences...)
}

// Names returns the name of every audience.
func (p *Policy) Names() (names []string) {
	for _, a := range p.All() {
		names = append(names, a.Name)
	}
	return names
}

// Find returns the audience with a name.
func (p *Policy) Find(name string) (Audience, bool) {
	if i := slices.Index(p.Names(), name); i >= 0 {
		return p.All()[i], true
	}
	return Audience{}, false
}

// CleanPattern returns a path pattern in the form that Covers compares, however it was typed.
func CleanPattern(pattern string) string {
	return path.Clean(strings.TrimLeft(strings.ReplaceAll(pattern, `\`, "/"), "/"))
}

// Covers reports whether a pattern matches a slash-separated path, or a folder above it.
func Covers(pattern, name string) bool {
	if pattern = CleanPattern(pattern); pattern != "." && !strings.ContainsAny(pattern, "*?[{") {
		rest, within := strings.CutPrefix(name, pattern)
		return within && (rest == "" || rest[0] == '/')
	}
	for ; ; name = path.Dir(name) {
		if pattern == name || doublestar.MatchUnvalidated(pattern, name) && name != "." || pattern == "**" {
			return true
		}
		if name == "." || name == "/" {
			return false
		}
	}
}

// CoversAnyCase is Covers for a file that is known by its name in any letter case, as a manifest is.
func CoversAnyCase(pattern, name string) bool {
	if Covers(pattern, name) {
		return true
	}
	if base := path.Base(pattern); !strings.ContainsAny(base, `*?[{}\`) && !strings.EqualFold(base, path.Base(name)) {
		return false // spares most patterns the matcher
	}
	lower := func(name string) string {
		dir, base := path.Split(name)
		return dir + strings.ToLower(base)
	}
	return doublestar.MatchUnvalidated(lower(CleanPattern(pattern)), lower(name))
}

// Patterns returns every path pattern of the policy.
func (p *Policy) Patterns() (all []string) {
	for _, rule := range p.Rules {
		all = append(all, rule.Path)
	}
	for _, a := range p.Audiences {
		all = append(all, a.Withhold.Packages...)
	}
	return all
}

package resolve

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
)

// A Selector says where, and for whom, a configuration is used. The zero Selector picks no overlay and no variant.
type Selector struct {
	Scope   string `json:"scope,omitempty"`
	Locale  string `json:"locale,omitempty"`
	Tenant  string `json:"tenant,omitempty"`
	Channel string `json:"channel,omitempty"`
}

// selectorOf returns the least selector to which an overlay or a variant applies.
func selectorOf(item *data.Value) Selector {
	return Selector{item.Get("scope").String(), item.Get("locale").String(), item.Get("tenant").String(), item.Get("channel").String()}.clean()
}

// clean reads claims\motor/ as claims/motor, and de_CH as de-ch.
func (s Selector) clean() Selector {
	s.Scope = path.Clean("/" + strings.ReplaceAll(strings.TrimSpace(s.Scope), `\`, "/"))[1:]
	s.Locale = strings.ToLower(strings.ReplaceAll(strings.TrimSpace(s.Locale), "_", "-"))
	return s
}

func (s Selector) String() string {
	var parts []string
	for _, part := range [][2]string{{"scope", s.Scope}, {"locale", s.Locale}, {"tenant", s.Tenant}, {"channel", s.Channel}} {
		if part[1] != "" {
			parts = append(parts, part[0]+"="+part[1])
		}
	}
	return strings.Join(parts, ",")
}

// covers reports whether all that s asks for holds of other.
func (s Selector) covers(other Selector) bool {
	return under(other.Scope, s.Scope, "/") && under(other.Locale, s.Locale, "-") &&
		(s.Tenant == "" || s.Tenant == other.Tenant) && (s.Channel == "" || s.Channel == other.Channel)
}

func under(name, parent, separator string) bool {
	return parent == "" || name == parent || strings.HasPrefix(name, parent+separator)
}

// refines reports whether s is a special case of other, as de-CH is of de.
func (s Selector) refines(other Selector) bool { return s != other && other.covers(s) }

// specificity counts the selectors of a variant.
func (s Selector) specificity() int {
	return len(slices.DeleteFunc([]string{s.Locale, s.Tenant, s.Channel}, func(part string) bool { return part == "" }))
}

// join returns the least selector that both cover, if there is one.
func (s Selector) join(other Selector) (Selector, bool) {
	both := Selector{max(s.Scope, other.Scope), max(s.Locale, other.Locale), cmp.Or(s.Tenant, other.Tenant), cmp.Or(s.Channel, other.Channel)}
	return both, s.covers(both) && other.covers(both)
}

// Selectors returns the cases that a check must look at: the configuration as it is, each overlay, each variant
// alone and in each overlay's scope, and each two variants that could tie.
func Selectors(v *data.Value) []Selector {
	all, seen := []Selector{{}}, map[Selector]bool{{}: true}
	add := func(s Selector, possible bool) {
		if possible && !seen[s] {
			all, seen[s] = append(all, s), true
		}
	}
	for _, overlay := range v.Get("overlays").Elements() {
		add(selectorOf(overlay), true)
	}
	scopes := slices.Clone(all)
	var variants []Selector
	for _, variant := range v.Get("variants").Elements() {
		s := selectorOf(variant)
		for _, scope := range scopes {
			add(s.join(scope))
		}
		for _, other := range variants {
			if other.specificity() == s.specificity() {
				add(s.join(other))
			}
		}
		variants = append(variants, s)
	}
	return all
}

// Unused returns the parts of a selector that no overlay or variant in effect asks for.
func Unused(v *data.Value, s Selector) Selector {
	drop := func(part *string, asked string) {
		if asked != "" {
			*part = ""
		}
	}
	for _, l := range selected(v, s.clean()) {
		drop(&s.Scope, l.when.Scope)
		drop(&s.Locale, l.when.Locale)
		drop(&s.Tenant, l.when.Tenant)
		drop(&s.Channel, l.when.Channel)
	}
	return s
}

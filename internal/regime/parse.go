package regime

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// Read checks a workspace's regime, which may share no id with those that are known. It returns nil for a faulty one.
func Read(v *data.Value, known []*Regime) (*Regime, finding.List) {
	s := schema.Get("regime")
	found := s.Adapt(v)
	if found.Join(s.Validate(v)); found.Failed() {
		return nil, found
	}
	if id := v.Get("id"); slices.ContainsFunc(known, func(r *Regime) bool { return r.ID == id.Text }) {
		found.Add(finding.Regime, id.At, fmt.Sprintf("another regime has the id %q", id.Text), "give this one an id of its own")
	}
	taken := IDs(known...)
	for _, item := range v.Get("items").Elements() {
		id := item.Get("id")
		if slices.Contains(taken, id.Text) {
			found.Add(finding.Regime, id.At, fmt.Sprintf("another item has the id %q", id.Text), "start each item's id with that of its regime")
		}
		taken = append(taken, id.Text)
		for _, fact := range slices.Concat(item.Get("facts").Elements(), item.Get("needs").Elements()) {
			checkFact(fact, &found)
		}
	}
	if found.Failed() {
		return nil, found
	}
	return decode(v), found
}

// IDs returns the id of every item of some regimes.
func IDs(regimes ...*Regime) (ids []string) {
	for _, r := range regimes {
		for _, item := range r.Items {
			ids = append(ids, item.ID)
		}
	}
	return ids
}

func checkFact(v *data.Value, found *finding.List) {
	path, parts := Fact(v.Text).Field()
	if path == nil && !slices.Contains(Histories, v.Text) {
		found.Add(finding.Regime, v.At, fmt.Sprintf("%q is not a fact", v.Text), "write a field with a leading slash, such as /purpose, or one of "+strings.Join(Histories, ", "))
	}
	f := schema.Get("configuration").Root
	known := func(name string) bool {
		ok := slices.Contains(f.Names(), name)
		if !ok && f.Fields == nil {
			found.Add(finding.Regime, v.At, fmt.Sprintf("%s has no field %q", f.Path, name), "end the path there; the columns of a list follow it, as in /tools name risk")
		} else if !ok {
			found.Add(finding.Regime, v.At, fmt.Sprintf("a configuration has no field %s/%s", f.Path, name), finding.Suggest(name, f.Names()))
		}
		return ok
	}
	for _, name := range path {
		if !known(name) {
			return
		}
		f = f.Get(name)
	}
	if f.Itemised() {
		f = f.Item
	}
	for _, name := range parts {
		known(name)
	}
}

// Package resolve composes configurations. From lowest to highest, precedence runs: bases, the package's own fields,
// overlays from the widest scope to the nearest, and variants from the least specific to the most.
//
// Objects merge field by field, and list items by their keys. Lists that hold safeguards grow; any other value is
// replaced, and an empty list clears. Two layers of one rank that disagree are an error.
package resolve

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// A Result is the configuration in effect for one selector. It has no overlays or variants left.
type Result struct {
	Value   *data.Value
	Applied []string // the overlays and variants, lowest first
	merger  *merger
	of      *data.Value
}

// Effective applies the overlays and variants of a valid configuration, which it leaves as it is.
func Effective(v *data.Value, s Selector) (*Result, finding.List) {
	own := without(v, "overlays", "variants")
	layers := selected(v, s.clean())
	m := merge(append([]*layer{{name: "package", value: own}}, layers...))
	r := &Result{Value: m.result, merger: m, of: v}
	for _, l := range layers {
		r.Applied = append(r.Applied, l.name)
	}
	if len(own.Members) < len(v.Members) {
		for _, base := range r.Value.Get("extends").Elements() {
			base.Take("inherited") // its pointers are into the package's own tree
		}
	}
	return r, m.found
}

func without(v *data.Value, keys ...string) *data.Value {
	rest := *v
	rest.Members = slices.DeleteFunc(slices.Clone(v.Members), func(m data.Member) bool { return slices.Contains(keys, m.Key) })
	return &rest
}

func selected(v *data.Value, s Selector) (layers []*layer) {
	aboveScopes := len(s.Scope) + 2
	for _, overlay := range v.Get("overlays").Elements() {
		if when := selectorOf(overlay); when.covers(s) {
			layers = append(layers, &layer{"overlay " + cmp.Or(when.Scope, "/"), overlay.Get("set"), 1 + len(when.Scope), when})
		}
	}
	for _, variant := range v.Get("variants").Elements() {
		if when := selectorOf(variant); when.covers(s) {
			layers = append(layers, &layer{strings.TrimSpace("variant " + when.String()), variant.Get("set"), aboveScopes + when.specificity(), when})
		}
	}
	slices.SortStableFunc(layers, func(a, b *layer) int { return cmp.Or(a.rank-b.rank, len(a.when.Locale)-len(b.when.Locale)) })
	return layers
}

// A Step of a trace names the source that won a field.
type Step struct {
	Pointer string `json:"pointer"`
	Source  string `json:"source"`
	finding.Position
	Value *data.Value `json:"-"`
}

// Trace returns a step for each field of the result, and for each entry of a list that layers add to.
func (r *Result) Trace() (steps []Step) {
	bases := suppliers(r.of)
	leaves(root(), "", r.Value, func(pointer string, v *data.Value) {
		source := r.merger.origin[v].name
		if chain := bases[r.merger.copyOf[v]]; chain != nil && r.merger.origin[v].rank == 0 {
			source = r.supplier(chain, v)
		}
		steps = append(steps, Step{pointer, source, v.At, v})
	})
	return steps
}

// supplier names the furthest base that supplied a value. An entry that the package added to a base's list is its own.
func (r *Result) supplier(chain []*data.Value, v *data.Value) string {
	if v.At.File == r.of.Get("format").At.File {
		return "package"
	}
	return "base " + chain[len(chain)-1].Get("name").String()
}

// leaves visits the values that a merge takes whole.
func leaves(f *schema.Field, pointer string, v *data.Value, visit func(string, *data.Value)) {
	switch {
	case f.Fields != nil && len(v.Members) > 0:
		for _, m := range v.Members {
			leaves(f.Get(m.Key), pointer+"/"+m.Key, m.Value, visit)
		}
	case len(v.Items) > 0 && (f.Itemised() || slices.Contains(accumulating, f.Path)):
		for i, item := range v.Items {
			leaves(f.Item, pointer+"/"+strconv.Itoa(i), item, visit)
		}
	default:
		visit(pointer, v)
	}
}

package resolve

import (
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// personal are the fields that say which package this is, who may see it and what it was read from. None is inherited.
var personal = []string{"format", "name", "title", "id", "namespaced_name", "aliases", "kind", "visibility", "confidentiality", "card", "provenance",
	"files", "source", "runtime", "mcp", "extends", "extra", "excluded", "schema_dialect"}

// Inherit lays a configuration over its bases, one for each item of its extends, which have had their own bases laid in.
// Each item of the result's extends lists what that base supplied. The bases' bases follow as items of their own,
// since their policies hold for what they supplied too.
func Inherit(v *data.Value, bases []*data.Value) (*data.Value, finding.List) {
	var layers []*layer
	for _, base := range bases {
		layers = append(layers, &layer{name: "base " + base.Get("name").String(), value: without(base, personal...)})
	}
	m := merge(append(layers, &layer{name: "package", value: v, rank: 1}))
	m.result.Members = slices.SortedStableFunc(slices.Values(m.result.Members), func(a, b data.Member) int {
		return slices.Index(root().Names(), a.Key) - slices.Index(root().Names(), b.Key)
	})
	for _, set := range model.Layers(m.result)[1:] {
		m.creditNames(root(), set, m.result)
	}
	extends := m.result.Get("extends")
	for i, base := range bases {
		m.record(extends.Items[i], func(v *data.Value) bool { return m.origin[v] == layers[i] })
		further := suppliers(base)
		for _, item := range base.Get("extends").Elements() {
			indirect := without(item, "path", "inherited").Clone()
			hide(indirect, extends.Items[i])
			m.record(indirect, func(v *data.Value) bool {
				return m.origin[v] == layers[i] && slices.Contains(further[m.copyOf[v]], item)
			})
			extends.Items = append(extends.Items, indirect)
		}
	}
	return m.result, m.found
}

// creditNames counts the name by which an overlay or a variant refers to an inherited item as supplied by that item's base,
// so that it is as hidden as the base.
func (m *merger) creditNames(f *schema.Field, v, under *data.Value) {
	credit := func(name, to *data.Value) {
		if name != nil && to != nil && m.origin[to].rank < m.origin[name].rank {
			m.origin[name], m.copyOf[name] = m.origin[to], m.copyOf[to]
		}
	}
	for _, member := range v.Entries() {
		if child := f.Get(member.Key); child != nil {
			m.creditNames(child, member.Value, under.Get(member.Key))
		}
	}
	for _, item := range v.Elements() {
		if f.Itemised() {
			m.creditNames(f.Item, item, nil)
			for _, same := range matching(f.Item, under.Elements(), item) {
				for _, key := range f.Item.Keys() {
					credit(item.Get(key), same.Get(key))
				}
			}
		} else if f.Path == "/denied_tools" || f.Path == "/oversight/gates/*/tools" {
			for _, tool := range m.result.Get("tools").Elements() {
				if spells(item, tool) {
					credit(item, tool.Get("name"))
				}
			}
		}
	}
}

func (m *merger) record(base *data.Value, supplied func(*data.Value) bool) {
	pointers, _ := cover(root(), "", m.result, supplied)
	base.Set("inherited", data.NewStrings(base.At, pointers))
}

// cover returns the fewest pointers to sealed nodes that hold all that was supplied, and whether that is all of v.
// A list of text is one node, so a base that supplied any of it counts for all.
func cover(f *schema.Field, pointer string, v *data.Value, supplied func(*data.Value) bool) (pointers []string, whole bool) {
	whole = true
	add := func(f *schema.Field, step string, child *data.Value) {
		if f.Sealing != schema.Excluded {
			within, all := cover(f, pointer+"/"+step, child, supplied)
			pointers, whole = append(pointers, within...), whole && all
		}
	}
	switch {
	case f.Fields != nil && len(v.Members) > 0:
		for _, m := range v.Members {
			add(f.Get(m.Key), m.Key, m.Value)
		}
		whole = whole && (pointers != nil || supplied(v))
	case f.Itemised() && len(v.Items) > 0:
		for i, item := range v.Items {
			add(f.Item, strconv.Itoa(i), item)
		}
	default:
		whole = supplied(v) || slices.ContainsFunc(v.Items, supplied)
	}
	if whole {
		return []string{pointer}, true
	}
	return pointers, false
}

// suppliers maps each inherited value of a configuration to the items of its extends that it came through, nearest first.
func suppliers(v *data.Value) map[*data.Value][]*data.Value {
	chains := map[*data.Value][]*data.Value{}
	for _, base := range v.Get("extends").Elements() {
		for _, pointer := range base.Get("inherited").Elements() {
			at(v, pointer.Text).Walk(func(v *data.Value) { chains[v] = append(chains[v], base) })
		}
	}
	return chains
}

func at(v *data.Value, pointer string) *data.Value {
	for _, step := range strings.Split(pointer, "/")[1:] {
		if i, err := strconv.Atoi(step); err == nil && i < len(v.Elements()) {
			v = v.Items[i]
		} else {
			v = v.Get(step)
		}
	}
	return v
}

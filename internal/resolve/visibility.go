package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/model"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// Conceal hides whatever in an overlay or a variant names a hidden item, from those who may not learn of that item.
func Conceal(v *data.Value) {
	layers := model.Layers(v)
	for _, layer := range layers[1:] {
		for _, other := range layers {
			conceal(root(), layer, other, v)
		}
	}
	for _, item := range slices.Concat(v.Get("overlays").Elements(), v.Get("variants").Elements()) {
		for _, other := range layers {
			for _, tool := range other.Get("tools").Elements() {
				concealMentions(item, tool)
			}
		}
	}
}

// conceal gives the items of layer the visibility of the same items in other. An item of the base is hidden by the base alone.
func conceal(f *schema.Field, layer, other, base *data.Value) {
	if other == nil {
		return
	}
	for _, member := range layer.Entries() {
		if child := f.Get(member.Key); child != nil {
			conceal(child, member.Value, other.Get(member.Key), base.Get(member.Key))
		}
	}
	if !f.Itemised() {
		return
	}
	for _, item := range layer.Elements() {
		if other == base || matching(f.Item, base.Elements(), item) == nil {
			for _, same := range matching(f.Item, other.Items, item) {
				hide(item, same)
			}
		}
	}
}

// concealMentions deals with lists of names, which are sealed whole: it hides the gate or the overlay that holds one.
func concealMentions(layer, tool *data.Value) {
	mentions := func(list *data.Value) bool {
		return slices.ContainsFunc(list.Elements(), func(entry *data.Value) bool { return spells(entry, tool) })
	}
	if mentions(layer.Get("set", "denied_tools")) {
		hide(layer, tool)
	}
	for _, gate := range layer.Get("set", "oversight", "gates").Elements() {
		if mentions(gate.Get("tools")) {
			hide(gate, tool)
		}
	}
}

// spells reports whether an entry of a list of tools gives a tool's name away, as a wildcard does not.
func spells(entry, tool *data.Value) bool {
	return strings.Contains(entry.Text, tool.Get("name").String()) && names(data.NewList(entry.At, entry), tool)
}

// hide makes an item of an overlay, a variant or extends as hidden as another. Those lists are for auditors,
// so to give one of their items a lower visibility would show it to more.
func hide(item, as *data.Value) {
	own := cmp.Or(item.Get("visibility"), data.NewString(audience.Deployer.String(), item.At))
	if other := as.Get("visibility"); stricter(other, own) != own {
		item.Set("visibility", other.Clone())
	}
}

// stricter returns the visibility that hides more, b if they are the same. Either may be absent.
func stricter(a, b *data.Value) *data.Value {
	if slices.Index(audience.Rungs, a.String()) > slices.Index(audience.Rungs, b.String()) {
		return a
	}
	return b
}

package resolve

import (
	"fmt"
	"slices"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
	"github.com/proofleaf/proofleaf/internal/schema"
)

// list merges each item into the one below that has its keys, and adds the rest.
func (m *merger) list(f *schema.Field, under, over *data.Value) *data.Value {
	below, alike := slices.Clone(under.Items), map[string][]*data.Value{}
	for _, item := range below {
		alike[identity(f, item)] = append(alike[identity(f, item)], item)
	}
	for _, item := range over.Items {
		candidates := alike[identity(f, item)]
		switch same := matching(f, candidates, item); {
		case len(same) > 1 && !equal(same[0].Get("server"), same[1].Get("server")):
			m.found.Add(finding.Tie, item.At, fmt.Sprintf("more than one server has a tool %q", item.Get("name").String()), "say which one is meant, with server")
		case len(same) > 0:
			m.object(f, same[0], item)
		case !m.peerHas(candidates, item):
			under.Items = slices.Insert(under.Items, place(under.Items, below, item), item)
		}
	}
	return under
}

// identity is the same for all items that may stand for each other.
func identity(f *schema.Field, item *data.Value) (id string) {
	for _, key := range f.Keys() {
		if key != "server" {
			id += item.Get(key).String() + "\x00"
		}
	}
	return id
}

// peerHas reports whether a layer of the same rank brought the very same item, as two bases with a common base do.
func (m *merger) peerHas(below []*data.Value, item *data.Value) bool {
	return slices.ContainsFunc(below, func(v *data.Value) bool { return m.origin[v].rank == m.layer.rank && equal(v, item) })
}

// matching returns the items that item stands for. One with no keys stands for none, and a tool need not repeat its server.
func matching(f *schema.Field, items []*data.Value, item *data.Value) (same []*data.Value) {
	keys := slices.DeleteFunc(f.Keys(), func(key string) bool { return key == "server" && item.Get(key) == nil })
	if !slices.ContainsFunc(keys, func(key string) bool { return item.Get(key) != nil }) {
		return nil
	}
	for _, other := range items {
		if !slices.ContainsFunc(keys, func(key string) bool { return other.Get(key).String() != item.Get(key).String() }) {
			same = append(same, other)
		}
	}
	return same
}

// place puts a new instruction block before those below that it outranks, and any other item last.
func place(items, below []*data.Value, item *data.Value) int {
	if item.Get("authority") == nil {
		return len(items)
	}
	authority := func(v *data.Value) model.Authority { return model.Authority(v.Get("authority").String()) }
	for i, other := range items {
		if authority(item).Outranks(authority(other)) && slices.Contains(below, other) {
			return i
		}
	}
	return len(items)
}

// dropDenied takes away the tools of lower layers that this one denies.
func (m *merger) dropDenied(over *data.Value) {
	if tools := m.result.Get("tools"); tools != nil {
		tools.Items = slices.DeleteFunc(tools.Items, func(tool *data.Value) bool { return names(over.Get("denied_tools"), tool) })
	}
}

// names reports whether a list of tool names and patterns covers a tool.
func names(list, tool *data.Value) bool {
	t := model.Tool{Name: tool.Get("name").String(), Server: tool.Get("server").String(), Prefix: tool.Get("prefix").String()}
	return slices.ContainsFunc(list.Elements(), func(entry *data.Value) bool { return t.In(entry.Text) })
}

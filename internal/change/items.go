package change

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

const unpaired = -1

// items compares two lists. An item with no partner may have one among those withheld, and is then not reported.
func (c Change) items() (changes []Change) {
	before, after := c.Before.Elements(), c.After.Elements()
	partners, taken := pair(c.Field.Item, before, after)
	if !slices.ContainsFunc(after, withheld) {
		for i := range before {
			if !taken[i] && !withheld(before[i]) {
				changes = append(changes, c.item(i, unpaired).whole()...)
			}
		}
	}
	hidden := slices.ContainsFunc(before, withheld)
	for j, i := range partners {
		if i != unpaired {
			changes = append(changes, c.item(i, j).compare()...)
		} else if !hidden && !withheld(after[j]) {
			changes = append(changes, c.item(unpaired, j).whole()...)
		}
	}
	if !slices.IsSorted(slices.DeleteFunc(partners, func(i int) bool { return i == unpaired })) {
		c.Reordered = true
		changes = append(changes, c.whole()...)
	}
	return changes
}

// item returns the place of the list's ith item before, and its jth after.
func (c Change) item(i, j int) Change {
	item := Change{Field: c.Field.Item}
	if i != unpaired {
		item.Before, item.BeforePointer = c.Before.Items[i], c.BeforePointer+"/"+strconv.Itoa(i)
	}
	if j != unpaired {
		item.After, item.Pointer, i = c.After.Items[j], c.Pointer+"/"+strconv.Itoa(j), j
	}
	item.Item = name(item.Field, cmp.Or(item.After, item.Before))
	item.Subject = c.Subject + "[" + cmp.Or(item.Item, strconv.Itoa(i)) + "]"
	return item
}

// pair gives each later item the index of an earlier one: the same, else one with the same keys, else one with the same name.
// Items with no name that are left over pair up in order.
func pair(f *schema.Field, before, after []*seal.Node) (partners []int, taken []bool) {
	partners, taken = slices.Repeat([]int{unpaired}, len(after)), make([]bool, len(before))
	for _, identify := range []func(*schema.Field, *seal.Node) string{shown, keys, name} {
		waiting := map[string][]int{}
		for i, item := range before {
			if !taken[i] && !withheld(item) {
				id := identify(f, item)
				waiting[id] = append(waiting[id], i)
			}
		}
		for j, item := range after {
			if partners[j] != unpaired || withheld(item) {
				continue
			}
			if id := identify(f, item); len(waiting[id]) > 0 {
				partners[j], waiting[id] = waiting[id][0], waiting[id][1:]
				taken[partners[j]] = true
			}
		}
	}
	return partners, taken
}

// shown returns all that an item discloses, without salts.
func shown(_ *schema.Field, item *seal.Node) string {
	var b []byte
	item.Walk(func(pointer string, n *seal.Node) {
		if n.Is(seal.Value) || n.Is(seal.Blob) {
			b = append(append(append(b, pointer...), n.Blob[:]...), n.Value...)
		}
	})
	return string(b)
}

func keys(f *schema.Field, item *seal.Node) (id string) {
	for _, key := range f.Keys() {
		id += strconv.Quote(item.Get(key).Text())
	}
	return id
}

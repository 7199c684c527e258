// Package change compares two sealed trees field by field, and classes each difference as major, minor or patch.
package change

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// Kind says what became of a field or an item.
type Kind string

const (
	Added   Kind = "added"
	Removed Kind = "removed"
	Changed Kind = "changed"
)

// A Change is one difference: a field's value, a whole text, or a whole list item.
type Change struct {
	Pointer       string // into the later tree, or the earlier one for what was removed
	BeforePointer string // into the earlier tree; empty for what was added
	Subject       string // the place in words that outlast an insertion, such as tools[refund].risk
	Item          string // the name of the nearest list item, if it shows one
	Field         *schema.Field
	Kind          Kind
	Class         Class
	Reordered     bool // the items of this list stand in another order
	Before, After *seal.Node
}

// Between returns the changes from one tree to another, in the schema's order. Salts make no difference.
// In redacted trees it reports only what the disclosed parts prove.
func Between(root *schema.Field, before, after *seal.Node) []Change {
	return Change{Field: root, Before: before, After: after}.compare()
}

// compare treats c as a place in both trees, and returns the changes at and under it.
func (c Change) compare() []Change {
	var inner []Change
	switch {
	case c.Before.Is(seal.Withheld) || c.After.Is(seal.Withheld) || seal.Same(c.Before, c.After):
		return nil
	case c.Field.Itemised():
		inner = c.items()
	case c.Field.Fields != nil:
		inner = c.fields()
	case !samePassages(c.Before.Elements(), c.After.Elements()):
		return c.whole()
	}
	if inner == nil && !redacted(c.Before) && !redacted(c.After) {
		return c.whole() // empty on one side, absent on the other
	}
	return inner
}

func (c Change) fields() (changes []Change) {
	for _, f := range c.Field.Fields {
		child := c
		child.Field, child.Before, child.After = f, c.Before.Get(f.Name), c.After.Get(f.Name)
		child.Pointer, child.BeforePointer = c.Pointer+"/"+f.Name, c.BeforePointer+"/"+f.Name
		child.Subject = strings.TrimPrefix(c.Subject+"."+f.Name, ".")
		changes = append(changes, child.compare()...)
	}
	return changes
}

// whole reports the place as one change.
func (c Change) whole() []Change {
	switch {
	case c.Before == nil:
		c.Kind, c.BeforePointer = Added, ""
	case c.After == nil:
		c.Kind, c.Pointer = Removed, c.BeforePointer
	default:
		c.Kind = Changed
	}
	c.Class = c.classify()
	return []Change{c}
}

// samePassages reports whether two texts in passages agree wherever both are disclosed.
func samePassages(a, b []*seal.Node) bool {
	return len(a) > 0 && slices.EqualFunc(a, b, func(a, b *seal.Node) bool { return withheld(a) || withheld(b) || seal.Same(a, b) })
}

func withheld(n *seal.Node) bool { return n.Is(seal.Withheld) }

func redacted(n *seal.Node) (found bool) {
	if n != nil {
		n.Walk(func(_ string, n *seal.Node) { found = found || withheld(n) })
	}
	return found
}

// name returns what an item is called, or "" if it shows no name.
func name(f *schema.Field, item *seal.Node) string {
	var names []string
	for _, key := range f.Keys() {
		names = append(names, item.Get(key).Text())
	}
	return cmp.Or(names...)
}

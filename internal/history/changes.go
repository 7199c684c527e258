package history

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/change"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A Comparison is how a revision differs from the release before it.
type Comparison struct {
	Earlier  *view.Revision // nil if the site does not have it
	Release  *Event         // nil for a draft
	Changes  []Change       // gravest first
	Complete bool           // no change can be missing from the list
}

// A Change is one difference, as far as the audience can see it.
type Change struct {
	Place         []Step
	Kind          change.Kind
	Class         change.Class // None if the audience cannot tell
	Before, After view.Node
	Compared      bool // the audience sees the difference itself, and does not only have the release's word for it
	Reordered     bool
}

// A Step is a field or an item on the way to a change.
type Step struct {
	Field  *schema.Field
	Name   string // of an item that shows one
	Unseen bool   // it lies within a withheld node
}

// Follows returns the version that a revision follows, or "".
func (h *History) Follows(r *view.Revision) string {
	if r.Version != "" {
		return h.Release(r.Version).Text("supersedes")
	}
	if i := slices.IndexFunc(h.Package.Revisions, func(r *view.Revision) bool { return r.Version != "" }); i >= 0 {
		return h.Package.Revisions[i].Version
	}
	return ""
}

// Compare returns how one of the package's revisions differs from the release before it. The list of changes is shared.
func (h *History) Compare(r *view.Revision) Comparison { return h.compared[r]() }

// compare joins what the two revisions show with what the release recorded. Salts differ between revisions, so only
// the record tells whether a withheld part changed.
func (h *History) compare(r *view.Revision) Comparison {
	c := Comparison{Earlier: h.Revision(h.Follows(r)), Release: h.Release(r.Version)}
	var before view.Node
	var seen []change.Change
	comparable := c.Earlier != nil && c.Earlier.Schema.Name == r.Schema.Name
	if comparable {
		before, seen = c.Earlier.Root(), change.Between(r.Schema.Root, c.Earlier.Tree, r.Tree)
	}
	if recorded := c.Release.Get("changes"); recorded.Whole() {
		c.Changes, c.Complete = confirmed(recorded, seen, before, r.Root()), true
	} else {
		for _, s := range seen {
			c.Changes = append(c.Changes, observed(s, before, r.Root()))
		}
		c.Complete = comparable && before.Whole() && r.Root().Whole()
	}
	slices.SortStableFunc(c.Changes, func(a, b Change) int { return int(b.Class - a.Class) })
	return c
}

func observed(s change.Change, before, after view.Node) Change {
	c := Change{Kind: s.Kind, Compared: true, Reordered: s.Reordered}
	if s.Kind != change.Added {
		c.Before, c.Place = locate(before, after.Field, s.BeforePointer)
	}
	if s.Kind != change.Removed {
		c.After, c.Place = locate(after, after.Field, s.Pointer)
	}
	switch { // a field that is sealed as unstated is in the tree, but the reader sees nothing there
	case s.Kind == change.Changed && c.Before.Status() == view.Missing:
		c.Kind = change.Added
	case s.Kind == change.Changed && c.After.Status() == view.Missing:
		c.Kind = change.Removed
	}
	if (s.Kind == change.Added || c.Before.Whole()) && (s.Kind == change.Removed || c.After.Whole()) {
		c.Class = s.Class
	}
	return c
}

func confirmed(recorded view.Node, seen []change.Change, before, after view.Node) (changes []Change) {
	byPlace := map[string]change.Change{}
	for _, s := range seen {
		byPlace[string(s.Kind)+s.Pointer] = s
	}
	concealed := map[string]int{}
	for _, item := range recorded.Items() {
		pointer, c := item.Get("pointer").Text(), Change{Kind: change.Kind(item.Get("kind").Text())}
		if c.Kind != change.Added && c.Kind != change.Removed {
			c.Kind = change.Changed
		}
		if s, ok := byPlace[string(c.Kind)+pointer]; ok {
			c = observed(s, before, after)
		} else if c.Kind == change.Removed {
			c.Before, c.Place = locate(before, after.Field, pointer)
		} else {
			c.After, c.Place = locate(after, after.Field, pointer)
		}
		c.Class, _ = change.ParseClass(item.Get("class").Text())
		if n := c.Node(); n.Status() == view.Withheld && n.Pointer != pointer {
			// What was added to a withheld part, or removed from it, is a change of that part.
			if i, ok := concealed[n.Pointer]; ok && changes[i].Node().Redaction() == n.Redaction() {
				changes[i].Class = max(changes[i].Class, c.Class)
				continue
			}
			c.Kind, concealed[n.Pointer] = change.Changed, len(changes)
		}
		changes = append(changes, c)
	}
	return changes
}

// Node returns what stands at the place of the change or, if it is gone, what stood there.
func (c Change) Node() view.Node {
	if c.After.Status() == view.Missing {
		return c.Before
	}
	return c.After
}

// Where names the place of the change, with the name of each list item that shows one.
func (c Change) Where(title func(*schema.Field) string) string {
	var names []string
	for _, step := range c.Place {
		names = append(names, cmp.Or(step.Name, title(step.Field)))
	}
	return strings.Join(slices.Compact(names), " › ")
}

// follow returns the node at a pointer, or the withheld one that holds it, and the way there.
func follow(n view.Node, f *schema.Field, pointer string) (view.Node, []Step) {
	var place []Step
	for _, token := range strings.Split(pointer, "/")[1:] {
		unseen := n.Status() == view.Withheld
		i, err := strconv.Atoi(token)
		if err != nil {
			n, f = n.Get(token), f.Get(token)
			place = append(place, Step{Field: f, Unseen: unseen})
			continue
		}
		if items := n.Items(); i >= 0 && i < len(items) {
			n = items[i]
		} else if !unseen {
			n = view.Node{}
		}
		f = f.Get("*")
		place = append(place, Step{f, nameOf(n), unseen})
	}
	return n, place
}

// locate is like follow, but ends at what is withheld, since all changes within that are told as one.
func locate(n view.Node, f *schema.Field, pointer string) (view.Node, []Step) {
	n, place := follow(n, f, pointer)
	if n.Status() == view.Withheld {
		n.Field = f.At(n.Pointer)
	}
	return n, slices.DeleteFunc(place, func(s Step) bool { return s.Unseen })
}

func nameOf(item view.Node) (name string) {
	if item.Field != nil {
		for _, key := range item.Field.Keys() {
			name = cmp.Or(name, item.Get(key).Text())
		}
	}
	return name
}

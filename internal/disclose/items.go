package disclose

import (
	"path"
	"slices"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// An item is an item of any list of a document.
type item struct {
	*seal.Node
	field   *schema.Field
	subject string      // by which it is known in other revisions
	texts   []seal.Hash // of its file or its instruction text
}

var noText = seal.Sum(nil)

func itemsOf(documents ...*document.Document) (all []item) {
	for _, d := range documents {
		if d != nil {
			all = appendItems(all, d.Root, d.Schema.Root, d.Schema.Name)
		}
	}
	return all
}

func appendItems(all []item, n *seal.Node, f *schema.Field, subject string) []item {
	for _, child := range n.Fields {
		if field := f.Get(child.Key); field != nil && (field.Fields != nil || field.Itemised()) {
			all = appendItems(all, child.Node, field, subject+"/"+child.Key)
		}
	}
	for _, child := range n.Items {
		it := item{Node: child, field: f.Item, subject: subject + "/" + keyOf(f.Item, child)}
		if fileOf(f.Item, child) != "" || f.Item.Get("text") != nil {
			it.texts = slices.DeleteFunc(slices.Collect(child.Blobs), func(h seal.Hash) bool { return h == noText })
		}
		all = appendItems(append(all, it), child, f.Item, it.subject)
	}
	return all
}

// keyOf leaves out a tool's server, so that a tool which has moved to another is still known.
func keyOf(f *schema.Field, n *seal.Node) (key string) {
	if isProse(f) {
		return fileOf(f, n)
	}
	for _, name := range f.Keys() {
		if name != "server" {
			key += n.Get(name).Text() + "\x00"
		}
	}
	return key
}

// restrictions holds what is said of items, by their subjects and by their texts.
type restrictions struct {
	subjects map[string]access
	texts    map[seal.Hash]access
}

func newRestrictions() restrictions { return restrictions{map[string]access{}, map[seal.Hash]access{}} }

func (s restrictions) add(it item, x access) {
	if !x.isOpen() {
		s.subjects[it.subject] = s.subjects[it.subject].stricter(x)
		s.addText(it, x)
	}
}

func (s restrictions) addText(it item, x access) {
	for _, h := range it.texts {
		if !x.isOpen() {
			s.texts[h] = s.texts[h].stricter(x)
		}
	}
}

func (s restrictions) of(it item) access {
	x := s.subjects[it.subject]
	for _, h := range it.texts {
		x = x.stricter(s.texts[h])
	}
	return x
}

// carried holds what other revisions and other times say of a package's items, by the hashes of their nodes.
type carried map[seal.Hash]access

// carry works out, for each package with a past, what its items are kept to besides their own settings.
func (c *Catalogue) carry() map[*Package]carried {
	if !c.hasPast() {
		return nil
	}
	today, all := newRestrictions(), map[*Package]carried{}
	for _, p := range c.packages {
		if !p.Gone && len(p.Revisions) > 0 {
			r := p.Revisions[0]
			whole := r.explicit(c.policy, p.Path).over(access{})
			for _, it := range itemsOf(r.Document, r.Documentation) {
				today.addText(it, c.set(p, r, it).stricter(whole))
			}
		}
	}
	for _, p := range c.packages {
		all[p] = c.carryWithin(p, today)
	}
	return all
}

func (c *Catalogue) hasPast() bool {
	return slices.ContainsFunc(c.packages, func(p *Package) bool {
		return slices.ContainsFunc(p.Revisions, func(r *Revision) bool { return r.Past != nil })
	})
}

// set returns what an item's own visibility and today's patterns say of it.
func (c *Catalogue) set(p *Package, r *Revision, it item) access {
	return own(it.Node).over(access{}).stricter(locate(p.Path, r.Document.Schema).item(c.policy, it.field, it.Node))
}

// carryWithin has what a revision restricts hold for the same item, and the same text, in every older one.
func (c *Catalogue) carryWithin(p *Package, today restrictions) carried {
	items, latest := p.items()
	limits, newer := carried{}, newRestrictions()
	for i, r := range p.Revisions {
		for _, it := range items[i] {
			if r.lost(it) { // a rule on a file's old name follows its bytes to the new
				newer.addText(it, locate(p.Path, r.Document.Schema).item(c.policy, it.field, it.Node))
			}
		}
	}
	for i, r := range p.Revisions {
		for _, it := range items[i] {
			x := newer.of(it).stricter(c.heldItem(r, it, slices.Equal(latest[it.subject], it.texts)))
			if r.lost(it) {
				x = x.stricter(today.of(it))
			}
			if !x.isOpen() {
				limits[it.Hash()] = limits[it.Hash()].stricter(x)
			}
		}
		for _, it := range items[i] {
			newer.add(it, c.set(p, r, it).stricter(limits[it.Hash()]))
		}
	}
	return limits
}

// items returns the items of each revision, with those of every edition of its prose, and the texts of the latest release.
func (p *Package) items() (items [][]item, latest map[string][]seal.Hash) {
	editions := map[string][]*document.Document{}
	for _, record := range p.Records {
		if d := record.Document; d.Schema.Name == "documentation" {
			editions[d.Root.Get("revision").Text()] = append(editions[d.Root.Get("revision").Text()], d)
		}
	}
	for _, r := range p.Revisions {
		all := itemsOf(r.Document, r.Documentation)
		if latest == nil && r.Past != nil {
			latest = map[string][]seal.Hash{}
			for _, it := range all {
				latest[it.subject] = it.texts
			}
		}
		items = append(items, append(all, itemsOf(editions[r.Document.Digest().String()]...)...))
	}
	return items, latest
}

// lost reports whether an item holds a file that today's files no longer have where the revision had it.
func (r *Revision) lost(it item) bool {
	file := fileOf(it.field, it.Node)
	return r.Past != nil && file != "" && slices.ContainsFunc(r.Past.Places, func(place Place) bool { return !r.Past.Present(path.Join(place.Path, file)) })
}

func (c *Catalogue) heldItem(r *Revision, it item, current bool) (x access) {
	switch file := fileOf(it.field, it.Node); {
	case r.Past == nil:
	case file != "":
		x = c.held(r, file, current, func(at location, policy *audience.Policy) access { return at.item(policy, it.field, it.Node) })
	case it.field.Path == "/servers/*":
		for _, file := range r.Document.Root.Get("mcp").Strings() {
			x = x.stricter(c.held(r, file, true, func(at location, policy *audience.Policy) access { return at.servers(policy, r.Document.Root) }))
		}
	}
	return x
}

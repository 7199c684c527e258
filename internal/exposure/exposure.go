// Package exposure compares two Views of one audience, and says what the later shows that the earlier did not.
// It names places, and never gives what stands in them.
package exposure

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/passage"
	"github.com/proofleaf/proofleaf/internal/view"
)

// Kind says how a place is news to an audience.
type Kind int

const (
	Namesake Kind = iota // one more package of a name that it knew
	Passage              // a restricted passage, or text that was one
	Text                 // a file or an instruction text that it did not have
	Field                // any other place that it did not have
	Release              // a version
	Changed              // a place that it had, with other content
)

// A Gain is one place that an audience would newly see.
type Gain struct {
	Kind    Kind
	Subject string // such as tools[refund].risk
}

// A Package is the news about the packages of one name.
type Package struct {
	Kind  view.Kind // empty for the site's own title and description
	Name  string
	New   bool // the audience did not know of it, so only its texts and files are listed
	Gains []Gain
}

// Between returns the news in after. It goes by names and content, as a reader must, so salts and paths make no difference.
func Between(before, after *view.Site) (news []Package, err error) {
	if before.Title != after.Title || before.Description != after.Description {
		news = append(news, Package{Name: after.Title, Gains: []Gain{{Changed, "title or description"}}})
	}
	old, next := byName(before), byName(after)
	for _, p := range after.Packages {
		key := identity{p.Kind, p.Name}
		if next[key][0] != p {
			continue
		}
		c := comparison{known: learn(old[key]), named: map[Gain]bool{}}
		c.packages(old[key], next[key])
		if err = cmp.Or(err, c.err); old[key] == nil || c.gains != nil {
			news = append(news, Package{p.Kind, p.Name, old[key] == nil, c.gains})
		}
	}
	return news, err
}

type identity struct {
	kind view.Kind
	name string
}

func byName(site *view.Site) map[identity][]*view.Package {
	all := map[identity][]*view.Package{}
	for _, p := range site.Packages {
		all[identity{p.Kind, p.Name}] = append(all[identity{p.Kind, p.Name}], p)
	}
	return all
}

// A place is a node under a subject that outlasts an insertion before it.
type place struct {
	view.Node
	subject string
}

const history = "history"

// roots returns the tops of a package's documents.
func roots(p *view.Package) (all []place) {
	for _, r := range p.Revisions {
		all = append(all, place{r.Root(), ""}, place{r.Documentation.Root(), "documentation"})
	}
	for _, r := range p.Records {
		all = append(all, place{r.Root(), history})
	}
	return all
}

func (p place) visible() bool { return p.Status() == view.Shown || p.Status() == view.Empty }

// within returns the visible parts of an object or a list.
func (p place) within() (parts []place) {
	for _, child := range p.Children() {
		parts = append(parts, place{child, strings.TrimPrefix(p.subject+"."+child.Field.Name, ".")})
	}
	if p.Field != nil && p.Field.Itemised() {
		for _, item := range p.Items() {
			var names []string
			for _, key := range item.Field.Keys() {
				names = append(names, item.Get(key).Text())
			}
			parts = append(parts, place{item, p.subject + "[" + cmp.Or(names...) + "]"})
		}
	}
	return slices.DeleteFunc(parts, func(p place) bool { return !p.visible() })
}

// knowledge is what an audience has been shown of the packages of one name, in any revision.
type knowledge struct {
	versions map[string]bool
	subjects map[string]bool
	contents map[[2]string]bool // subject, then a value or the id of a piece of text
	gaps     map[string]int     // how many passages were withheld from each text, when it was last shown
}

func learn(packages []*view.Package) knowledge {
	k := knowledge{map[string]bool{}, map[string]bool{}, map[[2]string]bool{}, map[string]int{}}
	for _, p := range packages {
		for _, r := range p.Revisions {
			k.versions[r.Version] = true
		}
		for _, root := range slices.Backward(roots(p)) {
			k.add(root)
		}
	}
	return k
}

func (k knowledge) add(p place) {
	if !p.visible() {
		return
	}
	k.subjects[p.subject], k.contents[[2]string{p.subject, string(p.JSON())}] = true, true
	if p.Field.IsContent() {
		k.gaps[p.subject] = gaps(p)
		for _, piece := range p.Pieces() {
			if piece != nil {
				id, _, _ := identify(piece) // what cannot be read is not known, and so is news
				k.contents[[2]string{p.subject, id}] = true
			}
		}
	}
	for _, part := range p.within() {
		k.add(part)
	}
}

// identify names a piece of text by its words, whatever marker it has.
func identify(piece *blob.Blob) (id string, restricted bool, err error) {
	content, err := piece.Bytes()
	if passage.RestrictionOf(content) == nil {
		return piece.Hash.String(), false, err
	}
	_, words, _ := bytes.Cut(content, []byte("\n"))
	return string(words), true, err
}

func gaps(text place) (n int) {
	for _, piece := range text.Pieces() {
		if piece == nil {
			n++
		}
	}
	return n
}

type comparison struct {
	known knowledge
	gains []Gain
	named map[Gain]bool
	err   error
}

func (c *comparison) gain(kind Kind, subject string) {
	if strings.HasPrefix(subject, history) {
		subject = history
	}
	if g := (Gain{kind, strings.TrimSuffix(subject, ".content")}); !c.named[g] {
		c.gains, c.named[g] = append(c.gains, g), true
	}
}

func (c *comparison) packages(old, next []*view.Package) {
	if old != nil && len(next) > len(old) {
		c.gain(Namesake, next[0].Name)
	}
	for _, p := range next {
		for _, root := range roots(p) {
			c.place(root, old == nil)
		}
		for _, r := range p.Revisions {
			if r.Version != "" && !c.known.versions[r.Version] {
				c.gain(Release, r.Version)
			}
		}
	}
	slices.SortStableFunc(c.gains, func(a, b Gain) int { return cmp.Compare(a.Kind, b.Kind) })
}

// place names the highest place that is new, and every text within it. told says that one above has been named.
func (c *comparison) place(p place, told bool) {
	switch {
	case !p.visible():
		return
	case p.Field.IsContent():
		c.text(p)
	case told:
	case !c.known.subjects[p.subject]:
		if told = true; !strings.HasPrefix(p.subject, "files") { // each is named as a text
			c.gain(Field, p.subject)
		}
	case p.JSON() != nil && !c.known.contents[[2]string{p.subject, string(p.JSON())}]:
		c.gain(Changed, p.subject)
	}
	for _, part := range p.within() {
		c.place(part, told)
	}
}

func (c *comparison) text(p place) {
	if !c.known.subjects[p.subject] {
		c.gain(Text, p.subject)
	}
	for _, piece := range p.Pieces() {
		if piece == nil {
			continue
		}
		id, restricted, err := identify(piece)
		switch c.err = cmp.Or(c.err, err); {
		case c.known.contents[[2]string{p.subject, id}]:
		case restricted || gaps(p) < c.known.gaps[p.subject]:
			c.gain(Passage, p.subject)
		case c.known.subjects[p.subject]:
			c.gain(Changed, p.subject)
		}
	}
}

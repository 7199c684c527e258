package disclose

import (
	"cmp"
	"path"
	"slices"
	"strconv"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/passage"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// Restricted is text that an author withheld on purpose: a passage, or the name of a hidden package or item.
type Restricted struct {
	Text     string
	Passage  bool
	Document seal.Digest
	Pointer  string
	At       finding.Position // in place of those two, for a package that could not be sealed
	access   access
}

// HiddenFrom reports whether the restriction applies to an audience.
func (r Restricted) HiddenFrom(a audience.Audience) bool { return r.access.hides(a) }

// Restricted returns everything that the catalogue's authors withheld on purpose.
func (c *Catalogue) Restricted() ([]Restricted, error) {
	s := survey{Catalogue: c}
	for _, p := range c.packages {
		s.found = append(s.found, c.restrictedRemains(p)...)
		s.settled, s.read = map[naming]*Revision{}, map[seal.Hash]bool{}
		for _, r := range p.Revisions {
			s.path, s.revision, s.source = p.Path, r, r.Document
			s.addName(nil, Restricted{Text: r.Document.Name(), Pointer: "/name", access: r.access})
			s.node(r.Document.Root, r.Document.Schema.Root)
			if s.source = r.Documentation; s.source != nil {
				s.node(s.source.Root, s.source.Schema.Root)
			}
		}
	}
	return s.found, s.err
}

type survey struct {
	*Catalogue
	path     string
	revision *Revision
	source   *document.Document
	settled  map[naming]*Revision // the newest published revision of the package that has each name
	read     map[seal.Hash]bool   // the package's pieces of text, which most releases repeat
	found    []Restricted
	err      error
}

// A naming is the name of an item in some list or, with no field, that of the package.
type naming struct {
	field *schema.Field
	text  string
}

// addName leaves it to the newest published revision that has a name to say who may know it.
func (s *survey) addName(f *schema.Field, r Restricted) {
	if s.decides(naming{f, r.Text}) {
		s.add(r)
	}
}

func (s *survey) decides(key naming) bool {
	if newer := s.settled[key]; newer != nil && newer != s.revision {
		return false
	}
	if !s.revision.OwnerOnly && !s.revision.Omitted {
		s.settled[key] = s.revision
	}
	return true
}

func (x access) onPurpose() bool { return x.purpose > audience.Public || len(x.barred) > 0 }

func (s *survey) add(r Restricted) {
	if r.Text != "" && r.access.onPurpose() {
		r.Document = s.source.Digest()
		s.found = append(s.found, r)
	}
}

func (s *survey) node(root *seal.Node, top *schema.Field) {
	root.Walk(func(pointer string, n *seal.Node) {
		if n.Is(seal.Items) && n.Items[0].Is(seal.Blob) {
			s.passages(n, pointer)
		} else if n.Is(seal.Fields) && pointer != "" {
			s.item(n, top.At(pointer), pointer)
		}
	})
}

func (s *survey) item(n *seal.Node, f *schema.Field, pointer string) {
	if f.Name != "*" || f.Get("digest") != nil && f.Get("path") != nil || isProse(f) {
		return // hiding a binding does not hide the package that it names, and every package's prose has the same names
	}
	hidden := own(n).over(access{})
	if file := fileOf(f, n); file != "" {
		// A block's id is a label, often a common word. Its file's name is what other text would mention.
		s.addName(f, Restricted{Text: path.Base(file), Pointer: pointer, access: hidden.stricter(locate(s.path, s.source.Schema).file(s.policy, file))})
		return
	}
	switch key, isName := telling(func(key string) bool { return n.Get(key).Text() != "" }); {
	case f.Get("text") != nil:
		if s.decides(naming{f, n.Get("id").Text()}) && hidden.onPurpose() {
			s.block(n.Get("text"), pointer+"/text", hidden)
		}
	case key != "" && (isName || !hidden.onPurpose() || !s.shownElsewhere(f, key, n)):
		s.addName(f, Restricted{Text: n.Get(key).Text(), Passage: !isName, Pointer: pointer, access: hidden})
	}
}

// telling returns the field that would give a hidden item away, of those that it has, and whether that is a name or a phrase.
func telling(has func(key string) bool) (key string, isName bool) {
	for _, key := range []string{"name", "agent", "label", "uri", "store", "id"} {
		if has(key) {
			return key, true
		}
	}
	for _, key := range []string{"statement", "action", "standard", "regime", "metric", "tenant", "url", "scope"} {
		if has(key) {
			return key, false
		}
	}
	return "", false
}

// shownElsewhere reports whether a less hidden item of the same kind has the same phrase, as two suites may share a metric.
func (s *survey) shownElsewhere(f *schema.Field, key string, n *seal.Node) bool {
	return slices.ContainsFunc(itemsOf(s.source), func(it item) bool {
		return it.field.Path == f.Path && it.Get(key).Text() == n.Get(key).Text() && own(it.Node).over(access{}).visibility < own(n).over(access{}).visibility
	})
}

// block adds the text of a hidden instruction block, without its markers.
func (s *survey) block(text *seal.Node, pointer string, hidden access) {
	for hash := range text.Blobs {
		content, err := s.source.Blobs.Bytes(hash)
		if s.err = cmp.Or(s.err, err); passage.RestrictionOf(content) != nil {
			content = passage.Piece{Text: content}.Body()
		}
		s.add(Restricted{Text: string(content), Passage: true, Pointer: pointer, access: hidden})
	}
}

func (s *survey) passages(text *seal.Node, pointer string) {
	for i, piece := range text.Items {
		if s.read[piece.Blob] {
			continue
		}
		s.read[piece.Blob] = true
		content, err := s.source.Blobs.Bytes(piece.Blob)
		if err != nil {
			s.err = err
		} else if only := passage.RestrictionOf(content); only != nil {
			s.add(Restricted{Text: string(passage.Piece{Text: content}.Body()), Passage: true, Pointer: pointer + "/" + strconv.Itoa(i), access: access{purpose: only.Rung}})
		}
	}
}

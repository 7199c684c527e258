package disclose

import (
	"cmp"
	"path"
	"strconv"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/document"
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
	access   access
}

// HiddenFrom reports whether the restriction applies to an audience.
func (r Restricted) HiddenFrom(a audience.Audience) bool { return r.access.hides(a) }

// Restricted returns everything that the catalogue's authors withheld on purpose.
func (c *Catalogue) Restricted() ([]Restricted, error) {
	s := survey{Catalogue: c}
	for _, p := range c.packages {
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
	key := naming{f, r.Text}
	if newer := s.settled[key]; newer != nil && newer != s.revision {
		return
	}
	if s.add(r); !s.revision.OwnerOnly && !s.revision.Omitted {
		s.settled[key] = s.revision
	}
}

func (s *survey) add(r Restricted) {
	if r.Text != "" && (r.access.purpose > audience.Public || len(r.access.barred) > 0) {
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
	if f.Name != "*" || f.Get("digest") != nil && f.Get("path") != nil {
		return // hiding a binding does not hide the package that it names
	}
	hidden := own(n).over(access{})
	name := cmp.Or(n.Get("name").Text(), n.Get("agent").Text(), n.Get("label").Text(), n.Get("uri").Text(), n.Get("store").Text(), n.Get("id").Text())
	if file := fileOf(f, n); file != "" {
		// A block's id is a label, often a common word. Its file's name is what other text would mention.
		hidden, name = hidden.stricter(s.fileAccess(s.path, file)), path.Base(file)
	} else if f.Get("text") != nil {
		return
	}
	s.addName(f, Restricted{Text: name, Pointer: pointer, access: hidden})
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

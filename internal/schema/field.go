package schema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
)

// ByClass is the audience of a field that follows its package's confidentiality class.
const ByClass = "confidentiality"

// Sealing says how a field enters the tree, where that is not the ordinary way.
type Sealing string

const (
	AsText   Sealing = "text"
	AsFile   Sealing = "file"
	Always   Sealing = "always"
	Stated   Sealing = "stated"
	Excluded Sealing = "excluded"
)

// A Field is the definition of one field, or of the items of a list.
type Field struct {
	Name     string
	Path     string // a JSON Pointer with * for a list's items, by which a policy names the field
	Title    string
	Help     string
	Audience string
	Reason   audience.Reason
	Change   string
	Topics   []string

	Type      string // empty where several types will do
	Format    string
	Enum      []string
	Required  bool
	Derived   bool // worked out while loading; an author may not write it
	Sealing   Sealing
	Shorthand string
	Restates  bool
	Binds     bool

	Fields []*Field // of an object with fixed keys
	Item   *Field   // of a list
	Values *Field   // of an object with free keys, where the schema describes them
}

// Get follows field names, and "*" into a list. It returns nil where there is no such field.
func (f *Field) Get(names ...string) *Field {
	for _, name := range names {
		if f == nil {
			return nil
		}
		if i := slices.IndexFunc(f.Fields, func(c *Field) bool { return c.Name == name }); i >= 0 {
			f = f.Fields[i]
		} else if name == "*" {
			f = f.Item
		} else {
			return nil
		}
	}
	return f
}

// At returns the field for a JSON Pointer into a document, or the deepest field that holds it.
func (f *Field) At(pointer string) *Field {
	for _, step := range strings.Split(pointer, "/")[1:] {
		next := cmp.Or(f.Get(step), f.Item)
		if next == nil {
			break
		}
		f = next
	}
	return f
}

// Itemised reports whether the field is a list whose items are sealed one by one.
func (f *Field) Itemised() bool { return f.Item != nil && f.Item.Fields != nil }

// Names returns the names of an object's fields.
func (f *Field) Names() (names []string) {
	names = slices.Grow(names, len(f.Fields))
	for _, child := range f.Fields {
		names = append(names, child.Name)
	}
	return names
}

// Walk visits every field that is sealed as a node of its own, parents first.
func (f *Field) Walk(visit func(*Field)) {
	children := f.Fields
	if f.Itemised() {
		children = []*Field{f.Item}
	}
	for _, child := range children {
		visit(child)
		child.Walk(visit)
	}
}

func newField(root, s *data.Value, name, path string, parent *Field) *Field {
	target := root.Get(strings.Split(s.Get("$ref").String(), "/")[1:]...)
	get := func(key string) *data.Value {
		if s.Get(key) != nil || target == root {
			return s.Get(key)
		}
		return target.Get(key)
	}
	flag := func(key string) bool { return get(key).String() == "true" }
	f := &Field{
		Name: name, Path: path, Title: get("title").String(), Help: get("description").String(),
		Audience: get("x-audience").String(), Topics: texts(s.Get("x-topics")),
		Reason: cmp.Or(audience.Reason(get("x-reason").String()), parent.Reason), Change: cmp.Or(get("x-change").String(), parent.Change),
		Type: get("type").String(), Format: get("format").String(), Enum: texts(get("enum")),
		Derived: flag("readOnly"), Restates: flag("x-restates"), Binds: flag("x-binds"),
		Sealing: Sealing(get("x-seal").String()), Shorthand: get("x-shorthand").String(),
	}
	if name == "*" {
		f.Audience = parent.Audience
	}
	if flag("x-mirrors") {
		path = ""
	}
	for _, m := range get("properties").Entries() {
		child := newField(root, m.Value, m.Key, path+"/"+m.Key, f)
		child.Required = slices.Contains(texts(get("required")), m.Key)
		f.Type, f.Fields = "object", append(f.Fields, child)
	}
	if items := get("items"); items != nil {
		f.Item = newField(root, items, "*", path+"/*", f)
	}
	if values := get("additionalProperties"); values.Is(data.Map) {
		f.Values = newField(root, values, "*", path+"/*", f)
	}
	return f
}

func texts(list *data.Value) (all []string) {
	for _, item := range list.Elements() {
		all = append(all, item.Text)
	}
	return all
}

// IsContent reports whether the field is a text or a file, and so sealed as blobs. A nil field is neither.
func (f *Field) IsContent() bool { return f != nil && (f.Sealing == AsText || f.Sealing == AsFile) }

package resolve

import (
	"cmp"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// Sealed returns the effective configuration of a sealed revision, itself sealed: its digest is the effective digest.
// For a configuration with no overlays and no variants that is the revision's own.
func Sealed(d *document.Document, s Selector, salt seal.Salt) (*document.Document, error) {
	v, files, err := Unseal(d)
	if err != nil {
		return nil, err
	}
	r, found := Effective(v, s)
	if found.Failed() {
		return nil, found.Err()
	}
	effective, found := document.Seal(d.Schema, r.Value, files, salt)
	return effective, found.Err()
}

// Unseal returns what document.Seal would make the same document of: its value, and its files by path.
func Unseal(d *document.Document) (*data.Value, map[string][]byte, error) {
	u := unsealer{Document: d, files: map[string][]byte{}, at: finding.Top(d.Name())}
	v := u.value(d.Schema.Root, d.Root, nil)
	return v, u.files, u.err
}

// UnsealPart returns the value of one node of a document, whose field is f.
func UnsealPart(d *document.Document, f *schema.Field, n *seal.Node) (*data.Value, error) {
	u := unsealer{Document: d, files: map[string][]byte{}}
	v := u.value(f, n, nil)
	return v, u.err
}

type unsealer struct {
	*document.Document
	files map[string][]byte
	at    finding.Position
	err   error
}

func (u *unsealer) value(f *schema.Field, n, parent *seal.Node) *data.Value {
	switch {
	case n.Is(seal.Value):
		v, found := data.ParseJSON(u.at.File, n.Value)
		u.err = cmp.Or(u.err, found.Err())
		return cmp.Or(v, &data.Value{})
	case f.Sealing == schema.AsFile:
		path := parent.Get("path").Text()
		u.files[path] = u.content(n)
		return data.NewString(path, u.at)
	case f.Sealing == schema.AsText:
		return data.NewString(string(u.content(n)), u.at)
	case n.Is(seal.Items):
		list := data.NewList(u.at)
		for _, item := range n.Items {
			list.Items = append(list.Items, u.value(f.Item, item, n))
		}
		return list
	}
	object := data.NewMap(u.at)
	for _, child := range f.Fields {
		if node := n.Get(child.Name); node != nil {
			object.Set(child.Name, u.value(child, node, n))
		}
	}
	return object
}

func (u *unsealer) content(n *seal.Node) []byte {
	content, err := u.Blobs.Joined(n)
	u.err = cmp.Or(u.err, err)
	return content
}

// Package document seals a value as its schema directs. Skills, configurations and ledger records all pass through here.
package document

import (
	"fmt"
	"slices"

	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/passage"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

// A Document is a whole sealed tree with the bytes of its blobs. Nothing in it is redacted.
type Document struct {
	Schema *schema.Schema
	Root   *seal.Node
	Blobs  blob.Set
}

// Digest returns the digest, which is the same for every audience.
func (d *Document) Digest() seal.Digest { return d.Root.Digest() }

// Name returns the document's name field.
func (d *Document) Name() string { return d.Root.Get("name").Text() }

// Open returns a stored tree as a Document. It calls find for each blob.
func Open(root *seal.Node, find func(seal.Hash) *blob.Blob) (*Document, error) {
	format := root.Get("format").Text()
	d := &Document{Schema: schema.ForFormat(format), Root: root, Blobs: blob.Set{}}
	if d.Schema == nil {
		return nil, fmt.Errorf("the format %q is unknown; a newer Proofleaf may read it", format)
	}
	for hash := range root.Blobs {
		d.Blobs[hash] = find(hash)
	}
	return d, nil
}

// Seal seals a value that is valid under a schema. The value of a field that is sealed as a file is a key of files.
func Seal(s *schema.Schema, v *data.Value, files map[string][]byte, salt seal.Salt) (*Document, finding.List) {
	b := builder{files: files, blobs: blob.Set{}}
	if s.Root.Get("excluded") != nil {
		v = &data.Value{Kind: data.Map, Members: slices.Clone(v.Members), At: v.At}
		v.Set("excluded", data.NewStrings(v.At, excluded(s)))
	}
	root := b.node(s.Root, v)
	if b.found.Failed() {
		return nil, b.found
	}
	seal.Seal(root, salt)
	return &Document{s, root, b.blobs}, b.found
}

func excluded(s *schema.Schema) (paths []string) {
	s.Root.Walk(func(f *schema.Field) {
		if f.Sealing == schema.Excluded && !slices.Contains(paths, f.Path) {
			paths = append(paths, f.Path)
		}
	})
	return paths
}

type builder struct {
	files map[string][]byte
	blobs blob.Set
	found finding.List
}

func (b *builder) node(f *schema.Field, v *data.Value) *seal.Node {
	switch {
	case f.Sealing == schema.AsText && v.Scalar():
		return b.markdown(v.At, []byte(v.Text))
	case f.Sealing == schema.AsFile:
		return b.file(v)
	case f.Itemised() && len(v.Items) > 0:
		items := make([]*seal.Node, len(v.Items))
		for i, item := range v.Items {
			items[i] = b.node(f.Item, item)
		}
		return seal.NewItems(items...)
	case f.Fields != nil && v.Is(data.Map):
		return b.object(f, v)
	}
	return b.leaf(v)
}

func (b *builder) object(f *schema.Field, v *data.Value) *seal.Node {
	var fields []seal.Field
	for _, child := range f.Fields {
		value := v.Get(child.Name)
		if value == nil && child.Sealing == schema.Always {
			value = empty(child)
		} else if value == nil && child.Sealing == schema.Stated {
			value = &data.Value{}
		}
		if value != nil && child.Sealing != schema.Excluded {
			fields = append(fields, seal.Field{Key: child.Name, Node: b.node(child, value)})
		}
	}
	if fields == nil {
		return b.leaf(data.NewMap(v.At))
	}
	return seal.NewFields(fields...)
}

func empty(f *schema.Field) *data.Value {
	switch f.Type {
	case "array":
		return &data.Value{Kind: data.List}
	case "object":
		return &data.Value{Kind: data.Map}
	}
	return &data.Value{}
}

func (b *builder) leaf(v *data.Value) *seal.Node {
	v.Walk(func(v *data.Value) {
		if v.Inexact() {
			b.found.Add(finding.Syntax, v.At, "this number is beyond ±(2^53−1), so a digest would round it", "quote it, or use a smaller one")
		}
		if passage.Find([]byte(v.Text)) >= 0 {
			b.found.Add(finding.Marker, v.At, "a passage marker has no effect in this field", "restrict passages in instruction text or Markdown files; hide a field or a list item by its visibility")
		}
	})
	n, err := seal.NewValue(v)
	if err != nil {
		b.found.Add(finding.Syntax, v.At, "this value has no canonical form: "+err.Error(), "write it as plain JSON would")
	}
	return n
}

func (b *builder) file(v *data.Value) *seal.Node {
	content := b.files[v.Text]
	if text.IsMarkdown(v.Text) && text.Is(content) {
		return b.markdown(v.At, content)
	}
	if at := passage.Find(content); at >= 0 {
		b.found.Add(finding.Marker, v.At.After(content[:at]), "a passage marker has no effect outside Markdown in UTF-8",
			"hide the whole file with a path rule, or move the passage to a .md file")
	}
	return b.blob(content)
}

func (b *builder) markdown(at finding.Position, content []byte) *seal.Node {
	pieces, found := passage.Split(at, content)
	b.found.Join(found)
	if len(pieces) == 1 && pieces[0].Restriction == nil {
		return b.blob(content)
	}
	var items []*seal.Node
	for _, piece := range pieces {
		items = append(items, b.blob(piece.Text))
	}
	return seal.NewItems(items...)
}

func (b *builder) blob(content []byte) *seal.Node {
	stored := blob.New(content)
	b.blobs[stored.Hash] = stored
	return seal.NewBlob(stored.Hash)
}

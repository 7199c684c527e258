package view

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// Status says what a reader can learn of a field. Pages must keep the four apart.
type Status uint8

const (
	Missing  Status = iota // the author did not say
	Withheld               // it, or what holds it, is not for this audience
	Empty                  // the author said that there is none
	Shown                  // all of it or a part
)

// A Node is a place in a document, whether or not anything is there. Every method is safe on any Node.
type Node struct {
	Field   *schema.Field // nil if the schema has no such place
	Pointer string        // of the node itself or, if that is withheld from above, of the withheld node
	sealed  *seal.Node
	in      *Document
}

// Root returns the top of the document. A nil Document has a missing one.
func (d *Document) Root() Node {
	if d == nil {
		return Node{}
	}
	return Node{Field: d.Schema.Root, sealed: d.Tree, in: d}
}

// Get follows field names from the top of the document.
func (d *Document) Get(names ...string) Node { return d.Root().Get(names...) }

// Get follows field names. What lies within a withheld node is withheld.
func (n Node) Get(names ...string) Node {
	for _, name := range names {
		n.Field = n.Field.Get(name)
		if !n.sealed.Is(seal.Withheld) {
			n.Pointer, n.sealed = n.Pointer+"/"+name, n.sealed.Get(name)
		}
	}
	return n
}

// Status returns what the reader can learn of the node.
func (n Node) Status() Status {
	switch {
	case n.sealed == nil, string(n.sealed.Value) == "null" && n.Field != nil && n.Field.Sealing == schema.Stated:
		return Missing
	case n.sealed.Is(seal.Withheld):
		return Withheld
	}
	switch string(n.sealed.Value) {
	case "[]", "{}", "null", `""`:
		return Empty
	}
	return Shown
}

// Shown reports whether the node has something for this audience.
func (n Node) Shown() bool { return n.Status() == Shown }

// Redaction returns why the node is withheld, or nil.
func (n Node) Redaction() *Redaction {
	if n.Status() != Withheld {
		return nil
	}
	i, _ := slices.BinarySearchFunc(n.in.Redactions, n.Pointer, func(r Redaction, p string) int { return strings.Compare(r.Pointer, p) })
	return &n.in.Redactions[i]
}

// Whole reports whether the node is there with nothing in it withheld.
func (n Node) Whole() bool {
	return n.sealed != nil && !slices.ContainsFunc(n.in.Redactions, func(r Redaction) bool {
		rest, within := strings.CutPrefix(r.Pointer, n.Pointer)
		return within && (rest == "" || rest[0] == '/')
	})
}

// Children returns the fields that an object has, in the schema's order.
func (n Node) Children() (children []Node) {
	if !n.sealed.Is(seal.Fields) || n.Field == nil {
		return nil
	}
	children = make([]Node, 0, len(n.sealed.Fields))
	for _, f := range n.Field.Fields {
		if child := n.sealed.Get(f.Name); child != nil {
			children = append(children, Node{f, n.Pointer + "/" + f.Name, child, n.in})
		}
	}
	return children
}

// Items returns the items of a list of objects, or the pieces of a text with passages. A withheld one keeps its slot.
func (n Node) Items() (items []Node) {
	field := n.Field
	if field != nil && field.Item != nil {
		field = field.Item
	}
	items = slices.Grow(items, len(n.sealed.Elements()))
	for i, item := range n.sealed.Elements() {
		items = append(items, Node{field, n.Pointer + "/" + strconv.Itoa(i), item, n.in})
	}
	return items
}

// Walk visits the node and everything within it, parents first.
func (n Node) Walk(visit func(Node)) {
	visit(n)
	for _, child := range append(n.Children(), n.Items()...) {
		child.Walk(visit)
	}
}

// JSON returns a leaf's value in RFC 8785 form, or nil.
func (n Node) JSON() json.RawMessage {
	if n.sealed == nil {
		return nil
	}
	return n.sealed.Value
}

// Text returns the value of a string, or "".
func (n Node) Text() string { return n.sealed.Text() }

// Strings returns the value of a list of strings, or nil.
func (n Node) Strings() []string { return n.sealed.Strings() }

// True reports whether the value is shown and true.
func (n Node) True() bool { return string(n.JSON()) == "true" }

// Number returns the value of a number.
func (n Node) Number() (float64, bool) {
	f, err := strconv.ParseFloat(string(n.JSON()), 64)
	return f, err == nil
}

// Blob returns the bytes that the node itself stands for, or nil.
func (n Node) Blob() *blob.Blob {
	if !n.sealed.Is(seal.Blob) {
		return nil
	}
	return n.in.Blobs[n.sealed.Blob]
}

// Pieces returns the blobs of a text or a file in order, with nil for each withheld passage, whose reason Items gives.
func (n Node) Pieces() (pieces []*blob.Blob) {
	if b := n.Blob(); b != nil {
		return []*blob.Blob{b}
	}
	for _, item := range n.Items() {
		pieces = append(pieces, item.Blob())
	}
	return pieces
}

// Package seal implements the salted hash tree that gives a document one digest, however much of it is withheld.
//
// A tree has five kinds of node. Each hash is SHA-256 of an RFC 8785 form:
//
//	{"salt": S, "value": V}   the node itself
//	{"salt": S, "blob": H}    the node itself; H is the hash of a file's or a passage's bytes
//	{"fields": {k: node}}     {"fields": {k: hash(node)}}
//	{"items": [node]}         {"items": [hash(node)]}
//	{"withheld": H}           none: its hash is H
//
// The digest is "sha256:" and the root's hash. A leaf's salt is the first 16 bytes of HMAC-SHA256(key, its JSON Pointer),
// where key is HMAC-SHA256(workspace salt, RFC 8785 form of the tree without salts).
package seal

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// Kind is one of the five kinds of node.
type Kind uint8

const (
	Value Kind = iota + 1
	Blob
	Fields
	Items
	Withheld
)

// A Node is a part of a tree. It does not change once sealed. Methods that read accept a nil Node.
type Node struct {
	Kind   Kind
	salt   [16]byte
	hash   Hash
	Blob   Hash
	Value  json.RawMessage // in RFC 8785 form
	Fields []Field         // in RFC 8785 order
	Items  []*Node
}

// A Field is a named child.
type Field struct {
	Key  string
	Node *Node
}

// NewValue returns a leaf that holds any JSON value.
func NewValue(value any) (*Node, error) {
	canonical, err := Canonical(value)
	return &Node{Kind: Value, Value: canonical}, err
}

// NewBlob returns a leaf that stands for bytes with a hash.
func NewBlob(h Hash) *Node { return &Node{Kind: Blob, Blob: h} }

// NewFields returns an object.
func NewFields(fields ...Field) *Node {
	slices.SortFunc(fields, func(a, b Field) int { return compareKeys(a.Key, b.Key) })
	return &Node{Kind: Fields, Fields: fields}
}

// NewItems returns a list.
func NewItems(items ...*Node) *Node { return &Node{Kind: Items, Items: items} }

func compareKeys(a, b string) int {
	if isName(a) && isName(b) {
		return strings.Compare(a, b)
	}
	return slices.Compare(utf16.Encode([]rune(a)), utf16.Encode([]rune(b)))
}

// isName reports whether a key is like those of our schemas, which JSON writes as they are.
func isName(key string) bool {
	return !strings.ContainsFunc(key, func(r rune) bool { return r < '0' || r > 'z' || r == '\\' })
}

// Seal salts and hashes a new tree in place, and returns its digest.
func Seal(root *Node, salt Salt) Digest {
	key := hmac.New(sha256.New, salt[:])
	key.Write(root.append(nil, plain))
	mac := hmac.New(sha256.New, key.Sum(nil))
	var scratch []byte
	root.Walk(func(pointer string, n *Node) {
		if n.Kind == Value || n.Kind == Blob {
			mac.Reset()
			mac.Write([]byte(pointer))
			copy(n.salt[:], mac.Sum(scratch[:0]))
		}
		scratch = n.rehash(scratch)
	})
	return root.Digest()
}

// rehash sets the hash of a node whose children have theirs.
func (n *Node) rehash(scratch []byte) []byte {
	if n.Kind != Withheld {
		scratch = n.append(scratch[:0], hashed)
		n.hash = Sum(scratch)
	}
	return scratch
}

// Hash returns the hash of a sealed node.
func (n *Node) Hash() Hash { return n.hash }

// Digest returns the digest of the document whose root is n.
func (n *Node) Digest() Digest { return Digest(n.hash) }

// Withhold returns the node that stands in for n.
func (n *Node) Withhold() *Node { return &Node{Kind: Withheld, hash: n.hash} }

// MapChildren returns n with each child replaced by one of the same hash. It returns n itself if none differs.
func (n *Node) MapChildren(replace func(step string, child *Node) *Node) *Node {
	c, same := *n, true
	c.Fields, c.Items = slices.Clone(n.Fields), slices.Clone(n.Items)
	for i, f := range n.Fields {
		c.Fields[i].Node = replace(f.Key, f.Node)
		same = same && c.Fields[i].Node == f.Node
	}
	for i, item := range n.Items {
		c.Items[i] = replace(strconv.Itoa(i), item)
		same = same && c.Items[i] == item
	}
	if same {
		return n
	}
	return &c
}

// Is reports whether n is present and of a kind.
func (n *Node) Is(kind Kind) bool { return n != nil && n.Kind == kind }

// Get follows field keys, and returns nil where one is absent or withheld from above.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		if n == nil {
			return nil
		}
		i := slices.IndexFunc(n.Fields, func(f Field) bool { return f.Key == key })
		if i < 0 {
			return nil
		}
		n = n.Fields[i].Node
	}
	return n
}

// Elements returns the items of a list.
func (n *Node) Elements() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// Text returns the value of a string leaf, and "" for any other node.
func (n *Node) Text() string {
	if !n.Is(Value) || n.Value[0] != '"' {
		return ""
	}
	if bytes.IndexByte(n.Value, '\\') < 0 {
		return string(n.Value[1 : len(n.Value)-1])
	}
	var s string
	_ = json.Unmarshal(n.Value, &s) // a canonical string always decodes
	return s
}

// Strings returns the value of a leaf that is a list of strings, and nil for any other node.
func (n *Node) Strings() []string {
	if !n.Is(Value) || n.Value[0] != '[' {
		return nil
	}
	var list []string
	if json.Unmarshal(n.Value, &list) != nil {
		return nil
	}
	return list
}

// Blobs yields the hash of each blob in the tree, in order.
func (n *Node) Blobs(yield func(Hash) bool) { n.blobs(yield) }

func (n *Node) blobs(yield func(Hash) bool) bool {
	return (n.Kind != Blob || yield(n.Blob)) &&
		!slices.ContainsFunc(n.Fields, func(f Field) bool { return !f.Node.blobs(yield) }) &&
		!slices.ContainsFunc(n.Items, func(item *Node) bool { return !item.blobs(yield) })
}

// Walk visits every node with its JSON Pointer, children first.
func (n *Node) Walk(visit func(pointer string, n *Node)) { n.walk("", visit) }

func (n *Node) walk(pointer string, visit func(string, *Node)) {
	for _, f := range n.Fields {
		f.Node.walk(pointer+"/"+escapeStep(f.Key), visit)
	}
	for i, item := range n.Items {
		item.walk(pointer+"/"+strconv.Itoa(i), visit)
	}
	visit(pointer, n)
}

func escapeStep(key string) string {
	return strings.ReplaceAll(strings.ReplaceAll(key, "~", "~0"), "/", "~1")
}

// At returns the node that Walk visits with a JSON Pointer, or nil.
func (n *Node) At(pointer string) *Node {
	steps := strings.Split(pointer, "/")
	if steps[0] != "" {
		return nil
	}
	for _, step := range steps[1:] {
		if n == nil {
			break
		}
		if i, _ := strconv.Atoi(step); i >= 0 && i < len(n.Items) && strconv.Itoa(i) == step {
			n = n.Items[i]
		} else if i := slices.IndexFunc(n.Fields, func(f Field) bool { return escapeStep(f.Key) == step }); i >= 0 {
			n = n.Fields[i].Node
		} else {
			return nil
		}
	}
	return n
}

package seal

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// These are far beyond any schema. They keep a stranger's tree from exhausting the stack, a long key from being copied for every node below it,
// and Get from being slow.
const (
	maxDepth   = 64
	maxPointer = 256
	maxFields  = 256
)

// UnmarshalJSON reads a sealed tree and recomputes its hashes. It refuses a node with other keys than its kind has, or a repeated key.
func (n *Node) UnmarshalJSON(b []byte) error { return json.Unmarshal(b, n) }

// UnmarshalJSONFrom does the same within a larger file, in one pass.
func (n *Node) UnmarshalJSONFrom(from *jsontext.Decoder) error {
	*n = Node{}
	return (&decoder{Decoder: from}).node(n, "", 0)
}

type decoder struct {
	*jsontext.Decoder
	scratch []byte
}

// kinds has the sorted keys of each Kind, in order.
var kinds = [][]string{{"salt", "value"}, {"blob", "salt"}, {"fields"}, {"items"}, {"withheld"}}

func (d *decoder) node(n *Node, pointer string, depth int) error {
	if depth > maxDepth {
		return fmt.Errorf("the tree nests deeper than %d levels", maxDepth)
	}
	if len(pointer) > maxPointer {
		return fmt.Errorf("the pointer %.40q… is longer than %d bytes", pointer, maxPointer)
	}
	keys := make([]string, 0, 2)
	err := d.each('{', pointer, func(key string) error {
		if keys = append(keys, key); len(keys) > 2 {
			return fmt.Errorf("the node at %q has the keys %.40q, which no kind of node has", pointer, slices.Clone(keys))
		}
		return d.member(n, key, pointer, depth)
	})
	if err != nil {
		return err
	}
	slices.Sort(keys)
	if n.Kind = Kind(slices.IndexFunc(kinds, func(k []string) bool { return slices.Equal(k, keys) }) + 1); n.Kind == 0 {
		return fmt.Errorf("the node at %q has the keys %q, which no kind of node has", pointer, slices.Clone(keys))
	}
	slices.SortFunc(n.Fields, func(a, b Field) int { return compareKeys(a.Key, b.Key) })
	d.scratch = n.rehash(d.scratch)
	return nil
}

func (d *decoder) member(n *Node, key, pointer string, depth int) error {
	switch key {
	case "salt":
		return d.hex(n.salt[:], pointer)
	case "blob":
		return d.hex(n.Blob[:], pointer)
	case "withheld":
		return d.hex(n.hash[:], pointer)
	case "fields":
		return d.each('{', pointer, func(key string) error {
			if len(n.Fields) == maxFields {
				return fmt.Errorf("the node at %q has more than %d fields", pointer, maxFields)
			}
			n.Fields = append(n.Fields, Field{key, new(Node)})
			return d.node(n.Fields[len(n.Fields)-1].Node, pointer+"/"+escapeStep(key), depth+1)
		})
	case "items":
		return d.each('[', pointer, func(string) error {
			n.Items = append(n.Items, new(Node))
			return d.node(n.Items[len(n.Items)-1], pointer+"/"+strconv.Itoa(len(n.Items)-1), depth+1)
		})
	}
	return d.value(n)
}

func (d *decoder) value(n *Node) error {
	raw, err := d.ReadValue()
	switch {
	case err != nil:
	case raw.Kind() == '"' && bytes.IndexByte(raw, '\\') < 0: // a string without escapes is canonical as it stands
		n.Value = bytes.Clone(raw)
	default:
		n.Value, err = canonicalize(raw)
	}
	return err
}

// each reads an object or an array, and calls read before each of its values.
func (d *decoder) each(open jsontext.Kind, pointer string, read func(key string) error) error {
	if token, err := d.ReadToken(); err != nil {
		return err
	} else if token.Kind() != open {
		return fmt.Errorf("the node at %q is malformed", pointer)
	}
	for d.PeekKind() != '}' && d.PeekKind() != ']' {
		var key string
		if open == '{' {
			token, err := d.ReadToken()
			if err != nil {
				return err
			}
			key = token.String()
		}
		if err := read(key); err != nil {
			return err
		}
	}
	_, err := d.ReadToken()
	return err
}

func (d *decoder) hex(into []byte, pointer string) error {
	token, err := d.ReadToken()
	if err != nil {
		return err
	}
	digits := ""
	if token.Kind() == '"' {
		digits = token.String()
	}
	if err := decodeHex(into, digits); err != nil {
		return fmt.Errorf("the node at %q: %w", pointer, err)
	}
	return nil
}

package seal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gowebpki/jcs"
)

// maxDepth is far beyond any schema, and keeps a stranger's tree from exhausting the stack.
const maxDepth = 64

// UnmarshalJSON reads a sealed tree and recomputes its hashes. It refuses a node with other keys than its kind has, or a repeated key.
func (n *Node) UnmarshalJSON(b []byte) error {
	canonical, err := jcs.Transform(b)
	if err != nil {
		return err
	}
	d := decoder{Decoder: json.NewDecoder(bytes.NewReader(canonical))}
	return d.node(n, "", 0)
}

type decoder struct {
	*json.Decoder
	scratch []byte
}

func (d *decoder) node(n *Node, pointer string, depth int) error {
	if depth > maxDepth {
		return fmt.Errorf("the tree nests deeper than %d levels", maxDepth)
	}
	var keys []string
	err := d.each('{', pointer, func(key string) error {
		keys = append(keys, key)
		return d.member(n, key, pointer, depth)
	})
	if err != nil {
		return err
	}
	if n.Kind = kindOf(strings.Join(keys, " ")); n.Kind == 0 {
		return fmt.Errorf("the node at %q has the keys %q, which no kind of node has", pointer, keys)
	}
	d.scratch = n.rehash(d.scratch)
	return nil
}

func kindOf(keys string) Kind {
	return Kind(slices.Index([]string{"salt value", "blob salt", "fields", "items", "withheld"}, keys) + 1)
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
			n.Fields = append(n.Fields, Field{key, new(Node)})
			return d.node(n.Fields[len(n.Fields)-1].Node, pointer+"/"+escapeStep(key), depth+1)
		})
	case "items":
		return d.each('[', pointer, func(string) error {
			n.Items = append(n.Items, new(Node))
			return d.node(n.Items[len(n.Items)-1], pointer+"/"+strconv.Itoa(len(n.Items)-1), depth+1)
		})
	}
	return d.Decode(&n.Value)
}

// each reads an object or an array, and calls read before each of its values.
func (d *decoder) each(open json.Delim, pointer string, read func(key string) error) error {
	if token, err := d.Token(); err != nil || token != open {
		return errors.Join(fmt.Errorf("the node at %q is malformed", pointer), err)
	}
	for d.More() {
		var key string
		if open == '{' {
			token, err := d.Token()
			if err != nil {
				return err
			}
			key, _ = token.(string)
		}
		if err := read(key); err != nil {
			return err
		}
	}
	_, err := d.Token()
	return err
}

func (d *decoder) hex(into []byte, pointer string) error {
	var s string
	err := d.Decode(&s)
	if err == nil {
		err = decodeHex(into, s)
	}
	if err != nil {
		return fmt.Errorf("the node at %q: %w", pointer, err)
	}
	return nil
}

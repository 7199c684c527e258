// Package data reads YAML, JSON and frontmatter into values that remember where, and how, they were written.
// It is the one place where structured input is read.
package data

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/finding"
)

// Kind is a value's JSON type.
type Kind uint8

const (
	Null Kind = iota
	Bool
	Number
	String
	List
	Map
)

// A Value is a JSON value with its place in a file. Methods that read accept a nil Value, which is an absent one.
type Value struct {
	Kind    Kind
	Text    string // a scalar as written, so 1.10 stays 1.10
	Items   []*Value
	Members []Member // in the order written
	At      finding.Position
}

// A Member is one key of a map.
type Member struct {
	Key   string
	At    finding.Position
	Value *Value
}

// NewString returns a string value.
func NewString(s string, at finding.Position) *Value { return &Value{Kind: String, Text: s, At: at} }

// NewBool returns a boolean value.
func NewBool(b bool, at finding.Position) *Value {
	return &Value{Kind: Bool, Text: strconv.FormatBool(b), At: at}
}

// NewMap returns an empty map.
func NewMap(at finding.Position) *Value { return &Value{Kind: Map, At: at} }

// NewList returns a list of items.
func NewList(at finding.Position, items ...*Value) *Value {
	return &Value{Kind: List, Items: items, At: at}
}

// NewStrings returns a list of strings.
func NewStrings(at finding.Position, items []string) *Value {
	list := NewList(at)
	for _, item := range items {
		list.Items = append(list.Items, NewString(item, at))
	}
	return list
}

// Is reports whether v is present and of a kind.
func (v *Value) Is(kind Kind) bool { return v != nil && v.Kind == kind }

// Scalar reports whether v is a string, a number or a boolean.
func (v *Value) Scalar() bool { return v.Is(String) || v.Is(Number) || v.Is(Bool) }

// String returns a scalar as written, and "" for anything else.
func (v *Value) String() string {
	if !v.Scalar() {
		return ""
	}
	return v.Text
}

// Truth reads a scalar as a boolean, in any of the spellings that YAML has had.
func (v *Value) Truth() (truth, ok bool) {
	switch strings.ToLower(v.String()) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

// Elements returns the items of a list.
func (v *Value) Elements() []*Value {
	if v == nil {
		return nil
	}
	return v.Items
}

// Entries returns the members of a map.
func (v *Value) Entries() []Member {
	if v == nil {
		return nil
	}
	return v.Members
}

func (v *Value) index(key string) int {
	return slices.IndexFunc(v.Entries(), func(m Member) bool { return m.Key == key })
}

// Get follows map keys, and returns nil where one is absent.
func (v *Value) Get(keys ...string) *Value {
	for _, key := range keys {
		i := v.index(key)
		if i < 0 {
			return nil
		}
		v = v.Members[i].Value
	}
	return v
}

// Set adds or replaces a key of a map. A nil value changes nothing.
func (v *Value) Set(key string, value *Value) {
	if value == nil {
		return
	}
	if i := v.index(key); i >= 0 {
		v.Members[i].Value = value
		return
	}
	v.Members = append(v.Members, Member{key, value.At, value})
}

// Take removes a key from a map and returns its value.
func (v *Value) Take(key string) *Value {
	i := v.index(key)
	if i < 0 {
		return nil
	}
	taken := v.Members[i].Value
	v.Members = slices.Delete(v.Members, i, i+1)
	return taken
}

// Position returns the place of the value at a JSON Pointer or, if that is absent, of the nearest one that holds it.
func (v *Value) Position(pointer string) finding.Position {
	for _, step := range strings.Split(pointer, "/")[1:] {
		next := v.Get(strings.NewReplacer("~1", "/", "~0", "~").Replace(step))
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(v.Items) {
			next = v.Items[i]
		}
		if next == nil {
			break
		}
		v = next
	}
	return v.At
}

// Walk calls visit for v and every value within it.
func (v *Value) Walk(visit func(*Value)) {
	if v == nil {
		return
	}
	visit(v)
	for _, item := range v.Items {
		item.Walk(visit)
	}
	for _, m := range v.Members {
		m.Value.Walk(visit)
	}
}

// Clone returns a deep copy.
func (v *Value) Clone() *Value {
	if v == nil {
		return nil
	}
	c := *v
	c.Items, c.Members = slices.Clone(v.Items), slices.Clone(v.Members)
	for i, item := range c.Items {
		c.Items[i] = item.Clone()
	}
	for i, m := range c.Members {
		c.Members[i].Value = m.Value.Clone()
	}
	return &c
}

// AsWritten returns a copy in which every scalar is the string that its author typed.
func (v *Value) AsWritten() *Value {
	c := v.Clone()
	c.Walk(func(v *Value) {
		if v.Scalar() {
			v.Kind = String
		}
	})
	return c
}

// MarshalJSON writes the value with its keys in their written order.
func (v *Value) MarshalJSON() ([]byte, error) { return v.appendJSON(nil), nil }

func (v *Value) appendJSON(b []byte) []byte {
	switch v.Kind {
	case Bool:
		truth, _ := v.Truth()
		return strconv.AppendBool(b, truth)
	case Number:
		return append(b, jsonNumber(v.Text)...)
	case String:
		return appendQuoted(b, v.Text)
	case List:
		b = append(b, '[')
		for i, item := range v.Items {
			b = item.appendJSON(separate(b, i))
		}
		return append(b, ']')
	case Map:
		b = append(b, '{')
		for i, m := range v.Members {
			b = m.Value.appendJSON(append(appendQuoted(separate(b, i), m.Key), ':'))
		}
		return append(b, '}')
	}
	return append(b, "null"...)
}

func separate(b []byte, i int) []byte {
	if i > 0 {
		return append(b, ',')
	}
	return b
}

func appendQuoted(b []byte, s string) []byte {
	quoted, _ := json.Marshal(s) // a string always marshals
	return append(b, quoted...)
}

// Decode stores the value in a typed Go value, as encoding/json would.
func (v *Value) Decode(into any) error {
	if v == nil {
		return nil
	}
	return json.Unmarshal(v.appendJSON(nil), into)
}

// From returns a typed Go value as a Value that stands at one place.
func From(value any, at finding.Position) (*Value, error) {
	encoded, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	v, found := ParseJSON(at.File, encoded)
	v.Walk(func(v *Value) {
		v.At = at
		for i := range v.Members {
			v.Members[i].At = at
		}
	})
	return v, found.Err()
}

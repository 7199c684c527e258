package change

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// A Class says which part of a version a change raises. The zero Class is no change.
type Class int8

const (
	None Class = iota
	Patch
	Minor
	Major
)

var classes = []string{"none", "patch", "minor", "major"}

// ParseClass reads "patch", "minor" or "major".
func ParseClass(name string) (Class, error) {
	if i := slices.Index(classes, name); i > 0 {
		return Class(i), nil
	}
	return None, fmt.Errorf("%q is not a change class: use major, minor or patch", name)
}

func (c Class) String() string { return classes[c] }

// MarshalText implements encoding.TextMarshaler.
func (c Class) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *Class) UnmarshalText(b []byte) (err error) {
	if *c = None; string(b) != None.String() {
		*c, err = ParseClass(string(b))
	}
	return err
}

// Highest returns the highest class among changes, or None.
func Highest(changes []Change) (highest Class) {
	for _, c := range changes {
		highest = max(highest, c.Class)
	}
	return highest
}

func (c Change) classify() Class {
	switch {
	case c.Reordered:
		return min(classOf(c.Field), Minor)
	case c.tightensBudget():
		return Minor
	}
	return max(classOf(c.Field), within(c.Field, c.Before), within(c.Field, c.After))
}

func classOf(f *schema.Field) Class {
	if class, err := ParseClass(f.Change); err == nil {
		return class
	}
	return Major
}

// within returns the highest class of what a node shows. An empty list grants nothing, and so does not count.
func within(f *schema.Field, n *seal.Node) (highest Class) {
	if n == nil {
		return None
	}
	n.Walk(func(pointer string, n *seal.Node) {
		if !n.Is(seal.Withheld) && !empty(n) {
			highest = max(highest, classOf(f.At(pointer)))
		}
	})
	return highest
}

func empty(n *seal.Node) bool { return string(n.Value) == "[]" || string(n.Value) == "{}" }

// tightensBudget reports whether a bound is lowered, or set where there was none.
// One that an overlay adds is not, since it replaces the base's and may be higher.
func (c Change) tightensBudget() bool {
	switch {
	case !strings.HasPrefix(c.Field.Path, "/budgets/") || c.Kind == Removed:
		return false
	case c.Kind == Added:
		return c.Pointer == c.Field.Path
	}
	before, err1 := strconv.ParseFloat(string(c.Before.Value), 64)
	after, err2 := strconv.ParseFloat(string(c.After.Value), 64)
	return err1 == nil && err2 == nil && after < before
}

// Package audience says who may read what: the ladder of audiences, confidentiality classes, and a workspace's policy.
package audience

import (
	"fmt"
	"slices"
)

// A Rung is a step of the ladder. Each sees all that the one before sees.
type Rung int8

const (
	Public Rung = iota
	Deployer
	Auditor
	Regulator
	Owner
)

// Rungs names the ladder's steps, lowest first.
var Rungs = []string{"public", "deployer", "auditor", "regulator", "owner"}

// ParseRung returns the rung with a name. An unknown name gives Owner, which withholds the most.
func ParseRung(name string) (Rung, bool) {
	if i := slices.Index(Rungs, name); i >= 0 {
		return Rung(i), true
	}
	return Owner, false
}

func (r Rung) String() string { return Rungs[r] }

// MarshalText implements encoding.TextMarshaler.
func (r Rung) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Rung) UnmarshalText(b []byte) error {
	var ok bool
	if *r, ok = ParseRung(string(b)); !ok {
		return fmt.Errorf("%q is not an audience", b)
	}
	return nil
}

// A Class says who reads a package's instruction text and bundled files.
type Class string

// Classes names the confidentiality classes, most open first.
var Classes = []string{"public", "internal", "confidential"}

// Readers returns the lowest rung that reads text of the class.
func (c Class) Readers() Rung {
	switch c {
	case "public":
		return Public
	case "internal":
		return Auditor
	}
	return Owner
}

// ClassFor returns the most open class whose text no rung below readers reads.
func ClassFor(readers Rung) Class {
	return Class(Classes[slices.IndexFunc(Classes, func(c string) bool { return Class(c).Readers() >= readers })])
}

// A Reason says why something is withheld.
type Reason string

const (
	TradeSecret  Reason = "trade-secret"
	OutsideScope Reason = "outside-scope"
)

// Reasons names every reason.
var Reasons = []string{"instruction-text", "trade-secret", "security", "personal-data", "third-party", "outside-scope"}

// An Audience is a rung, or a workspace's own audience that sees less than its rung.
type Audience struct {
	Name     string      `json:"name"`
	Rung     Rung        `json:"extends"`
	Withhold Withholding `json:"withhold,omitzero"`
}

// Withholding is what a custom audience does not see of its rung.
type Withholding struct {
	Fields   []string `json:"fields,omitempty"`   // field pointers, with * for a list's items
	Packages []string `json:"packages,omitempty"` // path patterns
}

// IsOwner reports whether the audience is the owner itself, from whom nothing is withheld.
func (a Audience) IsOwner() bool { return a.Name == Owner.String() }

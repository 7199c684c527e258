package model

import "slices"

// Authority is a block's rank when instructions conflict. It is empty where the author gave none.
type Authority string

const (
	Platform  Authority = "platform"
	Developer Authority = "developer"
	User      Authority = "user"
)

var authorities = []Authority{"none", "guideline", User, Developer, Platform}

// Outranks reports whether both authorities are given, and a is the higher.
func (a Authority) Outranks(b Authority) bool {
	return b != "" && slices.Index(authorities, a) > slices.Index(authorities, b)
}

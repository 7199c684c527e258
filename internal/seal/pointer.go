package seal

import "strings"

// Within reports whether a JSON Pointer leads to outer, or to a part of it.
func Within(pointer, outer string) bool {
	rest, ok := strings.CutPrefix(pointer, outer)
	return ok && (rest == "" || rest[0] == '/')
}

// Overlap reports whether either of two JSON Pointers is within the other.
func Overlap(a, b string) bool { return Within(a, b) || Within(b, a) }

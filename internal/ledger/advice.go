package ledger

import (
	"strings"

	"github.com/proofleaf/proofleaf/internal/lazy"
)

// Anyone words a choice of principals.
func Anyone(ids []string) string {
	switch len(ids) {
	case 0:
		return "someone who is yet to be given the right"
	case 1:
		return ids[0]
	}
	return strings.Join(ids[:len(ids)-1], ", ") + " or " + ids[len(ids)-1]
}

// Command words a command about the chain's package, ready to paste but for its key.
func (c *Chain) Command(verb string, arguments ...string) string {
	return strings.Join(append([]string{"proofleaf", verb, Quote(c.Path)}, arguments...), " ")
}

var bare = lazy.Regexp(`^[\pL\pN_./:@+-]+$`)

// Quote makes users' text one word to a shell.
func Quote(word string) string {
	if bare().MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

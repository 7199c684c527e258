package secret

import "strings"

var standInWords = lazyRegexp(`(?i)^(test|mock|my|no|none|null|empty|unused|not|needed|required|todo|api|access|key|token|[-_ ])*$`)

// StandsIn reports whether s, written where a credential goes, is plainly not one.
func StandsIn(s string) bool {
	return placeholder(s) || standInWords().MatchString(s) || strings.HasPrefix(s, "<") && strings.HasSuffix(s, ">")
}

// Package secret finds credentials in files that are about to be published.
//
// It applies the gitleaks rules in three steps, each far rarer than the one before: one pass finds every rule's
// keywords, a small automaton rules out the keywords that no match can include, and the rule's regular expression
// runs on the windows that are left. The findings are those of running each rule on the whole of every file that
// holds one of its keywords, spelled in ASCII.
package secret

import (
	"bytes"
	"cmp"
	"slices"
)

// Leak locates a secret. It never holds the secret itself.
type Leak struct {
	Rule, Description string
	// Offset and Length are in bytes of the scanned content.
	Offset, Length int
}

// Warm does the one-time set-up that the first Scan would otherwise do.
func Warm() { loadRules() }

// Scan returns the secrets in content, sorted by offset, then rule. The path is slash-separated; it can bring in
// rules for one type of file, but never turns a rule off. Scan is safe for concurrent use.
func Scan(path string, content []byte) []Leak {
	set := loadRules()
	leaks := set.scan(path, content)
	if narrow, first := narrowUTF16(content); narrow != nil {
		for _, l := range set.scan(path, narrow) {
			l.Offset, l.Length = first+2*l.Offset, 2*l.Length
			leaks = append(leaks, l)
		}
	}
	for _, r := range set.byName {
		if len(content) > 0 && r.path().MatchString(path) {
			leaks = append(leaks, Leak{r.ID, r.Description, 0, len(content)})
		}
	}
	slices.SortFunc(leaks, func(a, b Leak) int {
		return cmp.Or(cmp.Compare(a.Offset, b.Offset), cmp.Compare(a.Rule, b.Rule))
	})
	return leaks
}

func (s *ruleSet) scan(path string, content []byte) []Leak {
	var leaks []Leak
	for _, c := range s.candidates(path, content) {
		for _, w := range c.windows {
			if c.rule.mayHoldSecret(content[w.start:w.end]) {
				leaks = c.rule.appendLeaks(leaks, content, w)
			}
		}
	}
	return withoutGuesses(leaks, len(content))
}

// withoutGuesses silences a rule that only guesses at a secret where an earlier rule has named it.
func withoutGuesses(leaks []Leak, size int) []Leak {
	if len(leaks) < 2 {
		return leaks
	}
	named := make([]byte, size)
	return slices.DeleteFunc(leaks, func(l Leak) bool {
		place := named[l.Offset : l.Offset+l.Length]
		if isFallback(l.Rule) && slices.Contains(place, 1) {
			return true
		}
		copy(place, bytes.Repeat([]byte{1}, len(place)))
		return false
	})
}

// candidates returns a search for each rule that has a keyword in content, in the order of the rules.
func (s *ruleSet) candidates(path string, content []byte) []*search {
	var rules []int
	var searches []*search
	s.keywords.find(content, func(rule, at int) {
		i, found := slices.BinarySearch(rules, rule)
		if !found {
			rules, searches = slices.Insert(rules, i, rule), slices.Insert(searches, i, newSearch(s.rules[rule], path, content))
		}
		searches[i].keywordAt(at)
	})
	return searches
}

// appendLeaks adds the rule's findings in one window.
func (r *rule) appendLeaks(leaks []Leak, content []byte, w span) []Leak {
	text := content[w.start:w.end]
	for _, m := range r.regexp().FindAllSubmatchIndex(text, -1) {
		at := r.secretIn(m)
		secret := string(text[at.start:at.end])
		before := content[:w.start+at.start]
		if !r.isSecret(secret, string(text[m[0]:m[1]])) || isFallback(r.ID) && public(before, secret) || r.ID == genericKey && identifier(before, secret) {
			continue
		}
		leaks = append(leaks, Leak{r.ID, r.Description, w.start + at.start, at.end - at.start})
	}
	return leaks
}

// narrowUTF16 returns one byte for each code unit of a file with a UTF-16 byte order mark, as Windows tools write
// them, and the offset of the first unit. Units outside ASCII become 0xFF.
func narrowUTF16(content []byte) (narrow []byte, first int) {
	const mark = 2
	lo, hi := 0, 1
	if bytes.HasPrefix(content, []byte{0xFE, 0xFF}) {
		lo, hi = hi, lo
	} else if !bytes.HasPrefix(content, []byte{0xFF, 0xFE}) {
		return nil, 0
	}
	for unit := content[mark:]; len(unit) >= 2; unit = unit[2:] {
		if unit[hi] == 0 {
			narrow = append(narrow, unit[lo])
		} else {
			narrow = append(narrow, 0xFF)
		}
	}
	return narrow, mark
}

// Package echo finds restricted text within other text. It compares whole words, whatever their case, spacing and punctuation.
package echo

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// A passage is echoed by any run of this many of its words, or by one of its sentences of at least the shorter length.
const (
	run      = 8
	sentence = 5
)

// An Index holds the things to look for. Once filled, it is safe for concurrent use.
type Index struct {
	root node
}

// A node of a trie of words.
type node struct {
	next map[string]*node
	ends []int
}

// Add looks for a name or a term as a whole, and reports it under id.
func (x *Index) Add(id int, name string) { x.insert(id, split(name)) }

// AddPassage looks for a passage and for telling parts of it.
func (x *Index) AddPassage(id int, text string) {
	all := split(text)
	if len(all) < run {
		x.insert(id, all)
	}
	for i := 0; i+run <= len(all); i++ {
		x.insert(id, all[i:i+run])
	}
	for part := range strings.Lines(strings.NewReplacer(". ", "\n", "! ", "\n", "? ", "\n", "。", "\n").Replace(text)) {
		if words := split(part); len(words) >= sentence && len(words) < run {
			x.insert(id, words)
		}
	}
}

func (x *Index) insert(id int, words []word) {
	if len(words) == 0 {
		return
	}
	n := &x.root
	for _, w := range words {
		if n.next == nil {
			n.next = map[string]*node{}
		}
		if n.next[w.text] == nil {
			n.next[w.text] = new(node)
		}
		n = n.next[w.text]
	}
	if !slices.Contains(n.ends, id) {
		n.ends = append(n.ends, id)
	}
}

// A Match is a place where something in the index stands.
type Match struct{ ID, Offset int }

// Find returns the matches in text, in order. Overlapping runs of one passage are one match.
func (x *Index) Find(text string) (matches []Match) {
	words := split(text)
	covered := map[int]int{}
	for i := range words {
		n := &x.root
		for j := i; j < len(words); j++ {
			if n = n.next[words[j].text]; n == nil {
				break
			}
			for _, id := range n.ends {
				if covered[id] <= i {
					matches = append(matches, Match{id, words[i].offset})
				}
				covered[id] = j + 1
			}
		}
	}
	return matches
}

type word struct {
	text   string
	offset int
}

// split cuts text into folded words. In scripts that have no spaces, each character is a word.
func split(text string) []word {
	words, start := make([]word, 0, len(text)/8+1), -1
	end := func(at int) {
		if start >= 0 {
			words = append(words, word{fold(text[start:at]), start})
		}
		start = -1
	}
	for i, r := range text {
		switch {
		case r >= 0xe00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer):
			end(i)
			start = i
			end(i + utf8.RuneLen(r))
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			if start < 0 {
				start = i
			}
		case r < utf8.RuneSelf || !unicode.In(r, unicode.M, unicode.Cf): // an accent or a soft hyphen is part of its word
			end(i)
		}
	}
	end(len(text))
	return words
}

func fold(w string) string {
	if !strings.ContainsFunc(w, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(w)
	}
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKC.String(w)))
}

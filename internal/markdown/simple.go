package markdown

import (
	"bytes"
	"unicode/utf8"

	"github.com/yuin/goldmark/util"
)

// Most lines of real instructions are simple: their only markup is `code` and
// **strong**, in forms that can be read one way only. Those skip goldmark's
// inline parser, whose nodes would be half of all that is allocated.

var startsMarkup = [256]bool{'`': true, '*': true, '_': true, '~': true, '[': true, '<': true, '\\': true}

// nextMarkup returns the index of the first byte from line[i] on that may start markup.
func nextMarkup(line []byte, i int) int {
	for ; i < len(line); i++ {
		if startsMarkup[line[i]] && !isInert(line, i) {
			break
		}
	}
	return i
}

func isInert(line []byte, i int) bool {
	if i+1 == len(line) {
		return false
	}
	switch line[i] {
	case '_':
		return i > 0 && util.IsAlphaNumeric(line[i-1]) && util.IsAlphaNumeric(line[i+1])
	case '~':
		return line[i+1] != '~'
	case '<':
		return line[i+1] == ' '
	}
	return false
}

// isSimple judges a line that has no white space around it.
func isSimple(line []byte) bool {
	strong := false
	for i := nextMarkup(line, 0); i < len(line); i = nextMarkup(line, i) {
		switch {
		case line[i] == '`':
			end := i + 1 + upTo(line[i+1:], '`')
			if end == len(line) || end == i+1 || line[i+1] == ' ' || end+1 < len(line) && line[end+1] == '`' {
				return false
			}
			i = end + 1
		case togglesStrong(line, i, strong):
			strong = !strong
			i += len("**")
		default:
			return false
		}
	}
	return !strong
}

// togglesStrong reports whether a ** at line[i] plainly opens, or plainly closes.
func togglesStrong(line []byte, i int, closes bool) bool {
	rest, ok := bytes.CutPrefix(line[i:], []byte("**"))
	if !ok {
		return false
	}
	before, after := ' ', ' '
	if i > 0 {
		before, _ = utf8.DecodeLastRune(line[:i])
	}
	if len(rest) > 0 {
		after, _ = utf8.DecodeRune(rest)
	}
	if after == '*' || before == utf8.RuneError || after == utf8.RuneError {
		return false
	}
	if closes {
		return !util.IsSpaceRune(before) && (after == ' ' || util.IsPunctRune(after))
	}
	return before == ' ' && !util.IsSpaceRune(after)
}

// simple writes the simple line source[start:end].
func (r *renderer) simple(start, end int) {
	line := r.source[start:end]
	element, next := "<strong>", "</strong>"
	for i := 0; i < len(line); {
		at := nextMarkup(line, i)
		if at > i {
			r.prose(line[i:at])
		}
		switch {
		case at == len(line):
			return
		case line[at] == '`':
			i = at + 1 + upTo(line[at+1:], '`') + 1
			r.codeSpan(r.unescapePipes(line[at+1:i-1]), start+at)
		default:
			r.write(element)
			element, next, i = next, element, at+len("**")
		}
	}
}

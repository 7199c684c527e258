package markdown

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// findURL returns the bounds of the first bare http or https URL in prose.
// They are equal if there is none.
func findURL(prose []byte) (start, end int) {
	for from := 0; ; {
		colon := from + upTo(prose[from:], ':')
		if colon == len(prose) {
			return 0, 0
		}
		from = colon + 1
		start = colon - len("http")
		if colon > 0 && prose[colon-1] == 's' {
			start--
		}
		if start < 0 || prose[start] != 'h' || !isExternal(prose[start:]) || start > 0 && isLetter(prose[start-1]) {
			continue
		}
		if host := colon + len("://"); isLetter(prose[host]) || isDigit(prose[host]) {
			return start, start + urlLength(prose[start:])
		}
	}
}

// urlLength ends a URL before a bracket that it did not open, and before the
// punctuation of the sentence around it.
func urlLength(s []byte) int {
	end, open := 0, 0
	for end < len(s) {
		r, size := utf8.DecodeRune(s[end:])
		switch r {
		case '(', '[', '{':
			open++
		case ')', ']', '}':
			open--
		}
		if open < 0 || endsURL(r) {
			break
		}
		end += size
	}
	return len(bytes.TrimRight(s[:end], `?!.,:;*_~'\`))
}

func endsURL(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || strings.ContainsRune("<>\"`\x7f", r)
	}
	return !unicode.In(r, unicode.L, unicode.M, unicode.N) || isInvisible(r)
}

// isPath reports whether a code span looks like a relative path to a file:
// one word, with a folder or an extension.
func isPath(code []byte) bool {
	const longest = 255
	if len(code) > longest || len(code) == 0 || code[0] == '/' || code[0] == '-' {
		return false
	}
	for _, r := range string(code) {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("./-_", r) && !unicode.IsMark(r) {
			return false
		}
	}
	name := code[bytes.LastIndexByte(code, '/')+1:]
	if len(name) < len(code) {
		return len(bytes.Trim(name, ".")) > 0
	}
	dot := bytes.LastIndexByte(name, '.')
	return dot > 0 && dot+1 < len(name) && isLetter(name[dot+1])
}

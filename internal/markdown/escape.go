package markdown

import (
	"fmt"
	"unicode/utf8"
)

var entities = [...]string{'&': "&amp;", '<': "&lt;", '>': "&gt;", '"': "&quot;"}

// verbatim has a 1 for each byte that stands for itself in HTML.
const verbatim = "" +
	"00000000011000000000000000000000" + // tab and newline
	"11011101111111111111111111110101" + // not " & < >
	"11111111111111111111111111111111" +
	"11111111111111111111111111111110" + // not DEL
	"0000000000000000000000000000000000000000000000000000000000000000" +
	"0000000000000000000000000000000000000000000000000000000000000000"

// AppendEscaped appends text as the content of an HTML element, with a visible
// escape for each invisible character. The escapes are elements, so the result
// does not suit an attribute or a <title>.
func AppendEscaped(dst []byte, text string) []byte {
	return appendEscaped(dst, []byte(text))
}

func appendEscaped(dst, text []byte) []byte {
	done := 0
	for i := skipVerbatim(text, 0); i < len(text); i = skipVerbatim(text, i) {
		if c := text[i]; int(c) < len(entities) && entities[c] != "" {
			dst = append(append(dst, text[done:i]...), entities[c]...)
			i++
			done = i
			continue
		}
		r, size, invisible := classify(text, i)
		if invisible {
			dst = appendInvisible(append(dst, text[done:i]...), r)
			done = i + size
		}
		i += size
	}
	return append(dst, text[done:]...)
}

func skipVerbatim(text []byte, i int) int {
	for ; i+8 <= len(text); i += 8 {
		t := text[i : i+8]
		if verbatim[t[0]]&verbatim[t[1]]&verbatim[t[2]]&verbatim[t[3]]&
			verbatim[t[4]]&verbatim[t[5]]&verbatim[t[6]]&verbatim[t[7]] != '1' {
			break
		}
	}
	for i < len(text) && verbatim[text[i]] == '1' {
		i++
	}
	return i
}

func appendInvisible(dst []byte, r rune) []byte {
	if r == utf8.RuneError { // stands for a byte that is not UTF-8
		return utf8.AppendRune(dst, r)
	}
	return fmt.Appendf(dst, `<span class="invisible">%U</span>`, r)
}

package markdown

import (
	"bytes"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/util"
)

// appendDecoded appends raw with its backslash escapes and entities decoded,
// in one pass, so that neither can produce the other.
func appendDecoded(dst, raw []byte) []byte {
	for i := 0; i < len(raw); i++ {
		if raw[i] == '\\' && i+1 < len(raw) && util.IsPunct(raw[i+1]) {
			i++
		} else if raw[i] == '&' {
			if characters, size := entity(raw[i:]); size > 0 {
				dst = append(dst, characters...)
				i += size - 1
				continue
			}
		}
		dst = append(dst, raw[i])
	}
	return dst
}

// entity decodes the entity that s starts with. The size is 0 if there is none,
// or if it would leave nothing to see, as &#10; would.
func entity(s []byte) (characters []byte, size int) {
	const longest = len("&CounterClockwiseContourIntegral;")
	end := bytes.IndexByte(s[:min(len(s), longest)], ';')
	if end < len("&lt") {
		return nil, 0
	}
	if s[1] == '#' {
		characters = numericEntity(s[2:end])
	} else if e, ok := util.LookUpHTML5EntityByName(string(s[1:end])); ok {
		characters = e.Characters
	}
	if len(characters) == 0 || characters[0] == '\t' || characters[0] == '\n' {
		return nil, 0
	}
	return characters, end + 1
}

func numericEntity(digits []byte) []byte {
	base, longest := 10, 7
	if digits[0]|0x20 == 'x' {
		base, longest, digits = 16, 6, digits[1:]
	}
	n, err := strconv.ParseUint(string(digits), base, 31)
	if err != nil || len(digits) > longest || n > unicode.MaxRune || !utf8.ValidRune(rune(n)) {
		return nil
	}
	return utf8.AppendRune(nil, rune(n))
}

package markdown

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// An Invisible is a character that a model reads and a person would not see.
type Invisible struct {
	Offset int
	Rune   rune
	Hides  bool // it can carry or reorder text, unlike a stray zero-width space
}

// Invisibles returns the characters of text that pages show as escapes.
// Selectors and joiners that an emoji or a script needs are not among them.
func Invisibles(text []byte) []Invisible {
	var found []Invisible
	run, end := 0, 0 // found[run:] are adjacent, up to text[end]
	for i := skipVerbatim(text, 0); i < len(text); i = skipVerbatim(text, i) {
		r, size, invisible := classify(text, i)
		if invisible && r != utf8.RuneError {
			if i != end || unicode.IsControl(r) {
				run = len(found)
			}
			found, end = append(found, Invisible{i, r, hidesAlone(r)}), i+size
			if unicode.IsControl(r) {
				run++
			}
			markPayload(found[run:])
		}
		i += size
	}
	return found
}

// payloadRun is the shortest run taken for a payload: pasting often doubles a
// selector or a zero-width space.
const payloadRun = 3

// markPayload marks the end of a run, whose start is marked already.
func markPayload(run []Invisible) {
	if len(run) >= payloadRun {
		for i := len(run) - payloadRun; i < len(run); i++ {
			run[i].Hides = true
		}
	}
}

// hidesAlone reports whether r is a bidi override, embedding or isolate, a tag
// character, or a selector that only an ideograph has use for.
func hidesAlone(r rune) bool {
	return 0x202A <= r && r <= 0x202E || 0x2066 <= r && r <= 0x2069 || 0xE0000 <= r && r <= 0xE01EF
}

// classify decodes the character at text[i]. Its size includes the tag
// characters of a flag. A byte that is not UTF-8 is an invisible RuneError.
func classify(text []byte, i int) (r rune, size int, invisible bool) {
	r, size = utf8.DecodeRune(text[i:])
	switch {
	case r == utf8.RuneError:
		return r, size, size == 1
	case r == blackFlag:
		return r, size + flagTags(text[i+size:]), false
	case !isInvisible(r):
		return r, size, false
	}
	before, _ := utf8.DecodeLastRune(text[:i])
	after, _ := utf8.DecodeRune(text[i+size:])
	return r, size, !isNeeded(before, r, after)
}

func isInvisible(r rune) bool {
	switch {
	case r < 0x34F:
		return r < ' ' && r != '\t' && r != '\n' || 0x7F <= r && r < 0xA0 || r == 0xAD
	case 0x2070 <= r && r < 0x3164, 0x3164 < r && r < 0xFDD0, 0x2010 <= r && r < 0x2028:
		return false // most symbols, and Chinese, Japanese and Korean
	}
	return unicode.In(r, unicode.Cf, unicode.Zl, unicode.Zp, unicode.Variation_Selector,
		unicode.Other_Default_Ignorable_Code_Point, unicode.Noncharacter_Code_Point) &&
		!unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}

const (
	nonJoiner     = 0x200C
	joiner        = 0x200D
	keycap        = 0x20E3
	textSelector  = 0xFE0E
	emojiSelector = 0xFE0F
	blackFlag     = 0x1F3F4
)

// isNeeded reports whether the invisible r shapes its neighbours.
func isNeeded(before, r, after rune) bool {
	switch {
	case r == emojiSelector || r == textSelector:
		return isEmoji(before) || after == keycap
	case r == joiner && isEmoji(after):
		return isEmoji(before) || before == emojiSelector
	case r == joiner || r == nonJoiner:
		return joins(before)
	case 0x180B <= r && r <= 0x180F:
		return unicode.Is(unicode.Mongolian, before) && unicode.IsLetter(before)
	case unicode.Is(unicode.Variation_Selector, r):
		return unicode.Is(unicode.Han, before) ||
			r < textSelector && before >= utf8.RuneSelf && unicode.In(before, unicode.Sm, unicode.Myanmar)
	}
	return false
}

// isEmoji is generous: the standard library has no emoji property.
func isEmoji(r rune) bool {
	switch r {
	case '‼', '⁉', 'ℹ', '〰', '〽':
		return true
	case utf8.RuneError:
		return false
	}
	return 0x1F000 <= r && r <= 0x1FAFF || r >= utf8.RuneSelf && unicode.In(r, unicode.So, unicode.Sm)
}

// joins reports whether r is a letter or mark of a script that is spelt with
// joiners: Arabic to Sinhala, Tibetan, Myanmar, Khmer or Mongolian.
func joins(r rune) bool {
	return (0x600 <= r && r <= 0xDFF || 0xF00 <= r && r <= 0x109F || 0x1780 <= r && r <= 0x18AF) &&
		unicode.In(r, unicode.L, unicode.M) && !isInvisible(r)
}

// flagTags returns the length of the tags that make a black flag England's,
// Scotland's or Wales's. Fonts draw no others, so those could spell anything.
func flagTags(text []byte) int {
	for _, tags := range [...]string{
		"\U000E0067\U000E0062\U000E0065\U000E006E\U000E0067\U000E007F",
		"\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F",
		"\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F",
	} {
		if bytes.HasPrefix(text, []byte(tags)) {
			return len(tags)
		}
	}
	return 0
}

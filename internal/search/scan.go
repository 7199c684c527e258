package search

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// templates/js/search.js finds words as this file does. A browser test compares the two on every character.

// longest is the number of characters at which a word is cut off.
const longest = 64

// slack is the spare capacity that scan needs after a text.
const slack = shortSize

// Each of these has the same value in all eight bytes.
const (
	ones  = 0x0101010101010101
	highs = 0x80 * ones
	lower = 0x20 * ones // digits have this bit already
)

// stops sets the high bit of each of eight bytes that is not an ASCII letter or digit.
func stops(eight uint64) uint64 {
	ascii := eight &^ highs
	small := ascii | lower
	letters := (small + (0x80-'a')*ones) &^ (small + (0x7f-'z')*ones)
	digits := (ascii + (0x80-'0')*ones) &^ (ascii + (0x7f-'9')*ones)
	return ^((letters | digits) &^ eight) & highs
}

// scan counts the words of a text that ends in punctuation. Short ASCII words are read eight bytes at a time.
func (v *vocabulary) scan(text []byte, r role) {
	padded := text[:len(text)+slack]
	for i := 0; i < len(text); {
		if c := text[i]; c < utf8.RuneSelf && !isAlphanumeric(c) {
			i++
			continue
		}
		k, n := leadingWord(padded[i : i+shortSize])
		if n == shortSize || text[i+n] >= utf8.RuneSelf {
			i += v.splitter.split(text[i:], func(word []byte) { v.count(v.intern(word), r) })
			continue
		}
		v.count(v.internShort(k), r)
		i += n + 1
	}
}

func isAlphanumeric(c byte) bool { return (c|0x20)-'a' < 26 || c-'0' < 10 }

// leadingWord returns the ASCII letters and digits that sixteen bytes start with, in lower case, and their number.
func leadingWord(b []byte) (key, int) {
	first, second := binary.LittleEndian.Uint64(b), binary.LittleEndian.Uint64(b[8:])
	if n := bits.TrailingZeros64(stops(first)) &^ 7; n < 64 {
		return key{(first | lower) & (1<<n - 1), 0}, n / 8
	}
	n := bits.TrailingZeros64(stops(second)) &^ 7
	return key{first | lower, (second | lower) & (1<<n - 1)}, 8 + n/8
}

// A splitter finds words in any script.
type splitter struct {
	folds map[rune]folding
	word  []byte
	size  int  // of word, in characters
	last  rune // the character before, if it is of a script without spaces
}

// A folding is what a character counts as. That may be nothing: a lone accent neither adds to a word nor ends it.
type folding struct {
	to     []rune
	inWord bool
}

// split yields the words up to the first character that is in none, and returns the offset after that.
func (s *splitter) split(text []byte, yield func([]byte)) (end int) {
	for end < len(text) {
		r, size := utf8.DecodeRune(text[end:])
		end += size
		if r < utf8.RuneSelf && isAlphanumeric(byte(r)) {
			s.add(r|0x20, yield)
			continue
		}
		f := s.folding(r)
		if 'ｦ' <= r && r <= 'ﾝ' { // half-width kana have their voicing as a second character
			if mark, size := utf8.DecodeRune(text[end:]); mark == 'ﾞ' || mark == 'ﾟ' {
				f.to, end = fold(string([]rune{r, mark})), end+size
			}
		}
		if !f.inWord {
			break
		}
		for _, r := range f.to {
			s.add(r, yield)
		}
	}
	s.flush(yield)
	s.last = 0
	return end
}

// add yields each character of a script without spaces alone, and paired with the one before.
func (s *splitter) add(r rune, yield func([]byte)) {
	if !isUnspaced(r) {
		if s.last = 0; s.size < longest {
			s.word, s.size = utf8.AppendRune(s.word, r), s.size+1
		}
		return
	}
	s.flush(yield)
	yield(utf8.AppendRune(s.word, r))
	if s.last != 0 {
		yield(utf8.AppendRune(utf8.AppendRune(s.word, s.last), r))
	}
	s.last = r
}

func (s *splitter) flush(yield func([]byte)) {
	if s.size > 0 {
		yield(s.word)
	}
	s.word, s.size = s.word[:0], 0
}

func (s *splitter) folding(r rune) folding {
	if r < utf8.RuneSelf {
		return folding{}
	}
	f, ok := s.folds[r]
	if !ok {
		if f.inWord = isInWord(r); f.inWord {
			f.to = fold(string(r))
		}
		s.folds[r] = f
	}
	return f
}

func isInWord(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.M) }

// isUnspaced reports whether a letter is Thai, Lao, Burmese, Khmer, Japanese, Chinese or Korean.
func isUnspaced(r rune) bool {
	return r >= 0x0e00 && (r <= 0x0eff || 0x1000 <= r && r <= 0x109f || 0x1780 <= r && r <= 0x17ff ||
		0x3005 <= r && r <= 0x9fff || 0xac00 <= r && r <= 0xd7a3 || 0xfa0e <= r && r <= 0xfa29 || 0x20000 <= r && r <= 0x3ffff)
}

// isAccent reports whether a mark is one that people leave out. The vowel signs of Indic scripts are not.
func isAccent(r rune) bool {
	return unicode.Is(unicode.Mn, r) && (r < 0x0900 || 0xfe00 <= r && r <= 0xfe0f || r >= 0xe0100)
}

// fold returns a character in lower case, without accents, and in its plainest form.
func fold(character string) []rune {
	var b strings.Builder
	for _, r := range norm.NFKD.String(character) {
		if isInWord(r) && !isAccent(r) {
			b.WriteString(plain(unicode.ToLower(r)))
		}
	}
	return []rune(norm.NFC.String(b.String()))
}

// plain spells the letters that Unicode does not take apart.
func plain(r rune) string {
	for _, pair := range [...]string{"ßss", "æae", "œoe", "øo", "łl", "đd", "ðd", "þth", "ħh", "ıi", "ςσ"} {
		if from, size := utf8.DecodeRuneInString(pair); from == r {
			return pair[size:]
		}
	}
	return string(r)
}

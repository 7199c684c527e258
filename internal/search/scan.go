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

const (
	blockSize = 64
	slack     = blockSize // the spare capacity that scan needs after a text
)

// Each of these has the same value in all eight bytes.
const (
	ones  = 0x0101010101010101
	highs = 0x80 * ones
	lower = 0x20 * ones // digits have this bit already
)

// runs returns a bit for each byte of a block, set unless it is ASCII space or punctuation.
func runs(block *[blockSize]byte) (mask uint64) {
	const gather = 0x0002040810204081 // moves the high bit of each byte into the top byte
	for i := range blockSize / 8 {
		eight := binary.LittleEndian.Uint64(block[8*i:])
		ascii := eight &^ highs
		letters := (ascii | lower + (0x80-'a')*ones) &^ (ascii | lower + (0x7f-'z')*ones)
		digits := (ascii + (0x80-'0')*ones) &^ (ascii + (0x7f-'9')*ones)
		mask = mask>>8 | (letters|digits|eight)&highs*gather&(0xff<<56)
	}
	return mask
}

// appendEdges appends where each run starts and ends. A loop over bytes would mispredict a branch at every edge.
func appendEdges(edges []int32, text []byte) []int32 {
	padded := text[:len(text)+slack]
	clear(padded[len(text):])
	var carry uint64
	for at := 0; at < len(text); at += blockSize {
		mask := runs((*[blockSize]byte)(padded[at:]))
		for changes := mask ^ (mask<<1 | carry); changes != 0; changes &= changes - 1 {
			edges = append(edges, int32(at+bits.TrailingZeros64(changes)))
		}
		carry = mask >> 63
	}
	return edges
}

// scan counts the words of a text that ends in punctuation. A short ASCII word is read in one step.
func (v *vocabulary) scan(text []byte, r role) {
	v.edges = appendEdges(v.edges[:0], text)
	for edges := v.edges; len(edges) >= 2; edges = edges[2:] {
		start, size := edges[0], edges[1]-edges[0]
		word, keep := (*[shortSize]byte)(text[start:start+shortSize]), &v.masks[min(size, shortSize)]
		k := key{(binary.LittleEndian.Uint64(word[:]) | lower) & keep.first, (binary.LittleEndian.Uint64(word[8:]) | lower) & keep.second}
		if size > shortSize || (k.first|k.second)&highs != 0 {
			v.scanRun(text[start:], r)
		} else if id := *v.slot(k); id != 0 {
			v.count(id, r)
		} else {
			v.count(v.internShort(k), r)
		}
	}
}

// scanRun counts words of any kind, up to the first ASCII space or punctuation.
func (v *vocabulary) scanRun(text []byte, r role) {
	for i := 0; i == 0 || text[i-1] >= utf8.RuneSelf; {
		i += v.splitter.split(text[i:], func(word []byte) { v.count(v.intern(word), r) })
	}
}

func isAlphanumeric(c byte) bool { return (c|0x20)-'a' < 26 || c-'0' < 10 }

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

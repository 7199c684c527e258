package secret

// keywordIndex finds many keywords in one pass, ignoring ASCII case. The low five bits of a byte are the same in
// both cases of a letter, so four bytes make a 20-bit key into a bit set that rules out nearly every offset.
// Unlike in an Aho-Corasick automaton, no table look-up waits for the one before.
type keywordIndex struct {
	starts  [1 << (4 * keyBits) / 64]uint64 // keys that a keyword may start with
	buckets [1 << (2 * keyBits)][]keyword   // keywords by the key of their first two bytes
}

const (
	keyBits  = 5
	byteMask = 1<<keyBits - 1
	keyMask  = 1<<(4*keyBits) - 1
)

type keyword struct {
	text string
	rule int
}

// add takes a lower-case word of at least two bytes.
func (x *keywordIndex) add(word string, rule int) {
	known := min(len(word), 4)
	var key uint32
	for i := range known {
		key = key<<keyBits | uint32(word[i]&byteMask)
	}
	free := (4 - known) * keyBits
	key <<= free
	for k := key; k < key+1<<free; k++ {
		x.starts[k/64] |= 1 << (k % 64)
	}
	bucket := &x.buckets[key>>(2*keyBits)]
	*bucket = append(*bucket, keyword{word, rule})
}

// find calls found for every occurrence of every keyword, by rising offset.
func (x *keywordIndex) find(content []byte, found func(rule, at int)) {
	for at := x.next(content, 0); at+1 < len(content); at = x.next(content, at+1) {
		for _, k := range x.buckets[int(content[at]&byteMask)<<keyBits|int(content[at+1]&byteMask)] {
			if hasPrefixFold(content[at:], k.text) {
				found(k.rule, at)
			}
		}
	}
}

// next returns the first offset, from on, that the bit set does not rule out. The last three never are.
func (x *keywordIndex) next(content []byte, from int) int {
	if from+3 >= len(content) {
		return from
	}
	key := uint32(content[from]&byteMask)<<(2*keyBits) | uint32(content[from+1]&byteMask)<<keyBits | uint32(content[from+2]&byteMask)
	starts := &x.starts
	for i, b := range content[from+3:] {
		key = key<<keyBits | uint32(b&byteMask)
		if starts[key&keyMask/64]&(1<<(key%64)) != 0 {
			return from + i
		}
	}
	return len(content) - 3
}

func hasPrefixFold(text []byte, word string) bool {
	if len(text) < len(word) {
		return false
	}
	for i := range len(word) {
		if lower(text[i]) != word[i] {
			return false
		}
	}
	return true
}

func lower(b byte) byte {
	if isUpper(b) {
		return b + 'a' - 'A'
	}
	return b
}

func isUpper(b byte) bool  { return 'A' <= b && b <= 'Z' }
func isLower(b byte) bool  { return 'a' <= b && b <= 'z' }
func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isLetter(b byte) bool { return isUpper(b) || isLower(b) }

package search

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A role is where on its page a word stands. Roles are bits.
type role uint8

const (
	inBody    role = 0
	inHeading role = 1 << (iota - 1)
	inSummary
	inName
)

// shortSize is the length up to which a word is its own key.
const shortSize = 16

// A key is the first bytes of a word, padded with zeros.
type key struct{ first, second uint64 }

// A term is a word, with what is known of it in the open part.
type term struct {
	key
	count uint32
	roles role
}

// A vocabulary numbers the words that one worker meets, and counts them in the open part.
type vocabulary struct {
	splitter splitter
	terms    []term   // the first is no word
	slots    []uint32 // a hash table of the short terms; a Go map would double the time of the whole index
	seed     key      // so that no text can make them collide
	long     map[string]uint32
	spelling map[uint32]string // of the long terms
	seen     []uint32          // the terms of the open part
	edges    []int32
	masks    [shortSize + 1]key // each keeps so many bytes
}

func newVocabulary() *vocabulary {
	v := &vocabulary{
		splitter: splitter{folds: map[rune]folding{}, word: make([]byte, 0, shortSize)},
		terms:    make([]term, 1, 1<<11), slots: make([]uint32, 1<<12),
		seed: key{rand.Uint64(), rand.Uint64()}, //nolint:gosec // it shows in no output
		long: map[string]uint32{}, spelling: map[uint32]string{},
	}
	for size := range v.masks {
		v.masks[size] = keyOf(bytes.Repeat([]byte{0xff}, size))
	}
	return v
}

func keyOf(word []byte) key {
	var b [shortSize]byte
	copy(b[:], word)
	return key{binary.LittleEndian.Uint64(b[:]), binary.LittleEndian.Uint64(b[8:])}
}

func (v *vocabulary) intern(word []byte) uint32 {
	if len(word) <= shortSize {
		return v.internShort(keyOf(word))
	}
	id, ok := v.long[string(word)]
	if !ok {
		id = v.newTerm(keyOf(word))
		v.spelling[id] = string(word)
		v.long[v.spelling[id]] = id
	}
	return id
}

func (v *vocabulary) internShort(k key) uint32 {
	slot := v.slot(k)
	if *slot != 0 {
		return *slot
	}
	id := v.newTerm(k)
	if *slot = id; 2*len(v.terms) > len(v.slots) {
		v.grow()
	}
	return id
}

// slot returns where a key's number is, or belongs.
func (v *vocabulary) slot(k key) *uint32 {
	high, low := bits.Mul64(k.first^v.seed.first, k.second^v.seed.second)
	for i := (high ^ low) * 0x9e3779b97f4a7c15 >> 32; ; i++ {
		if slot := &v.slots[i&uint64(len(v.slots)-1)]; *slot == 0 || v.terms[*slot].key == k {
			return slot
		}
	}
}

func (v *vocabulary) newTerm(k key) uint32 {
	v.terms = append(v.terms, term{key: k})
	return uint32(len(v.terms) - 1)
}

func (v *vocabulary) grow() {
	old := v.slots
	v.slots = make([]uint32, 4*len(old))
	v.terms = slices.Grow(v.terms, max(0, len(v.slots)/2-len(v.terms)+1)) // long terms take no slot, and may be more
	for _, id := range old {
		if id != 0 {
			*v.slot(v.terms[id].key) = id
		}
	}
}

func (v *vocabulary) count(id uint32, r role) {
	t := &v.terms[id]
	repeated := int(min(t.count, 1)) // arithmetic, since a branch here is mispredicted for every third word
	v.seen = append(v.seen, id)[:len(v.seen)+1-repeated]
	t.count++
	t.roles |= r
}

// addName enters a whole name as one word, such as "=pdf-tools", for a query that is just that name.
func (v *vocabulary) addName(name string, r role) {
	var words [][]byte
	for text := []byte(name); len(text) > 0; {
		text = text[v.splitter.split(text, func(word []byte) { words = append(words, bytes.Clone(word)) }):]
	}
	v.count(v.intern(append([]byte("="), bytes.Join(words, []byte("-"))...)), r)
}

func (v *vocabulary) appendWord(dst []byte, id uint32) []byte {
	k := v.terms[id].key
	if k.second>>56 != 0 && v.spelling[id] != "" {
		return append(dst, v.spelling[id]...)
	}
	return bytes.TrimRight(binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(dst, k.first), k.second), "\x00")
}

// A posting is a term's number, above its weight in a part.
type posting uint32

const weightBits = 5

func (p posting) term() uint32 { return uint32(p >> weightBits) }
func (p posting) weight() byte { return byte(p % (1 << weightBits)) }

// A weight is BM25's, without the word's rarity, which the reader works out. The usual length is a constant and not
// the mean, so that a part is weighed as soon as it is read.
const (
	saturation  = 1.2
	usualLength = 700 // words
	bodyWeight  = 14
)

// boosts are by the bits of a role. With bodyWeight they fill weightBits.
var boosts = [8]posting{0, 3, 5, 3 + 5, 9, 9 + 3, 9 + 5, 9 + 5 + 3}

// appendPostings ends the open part.
func (v *vocabulary) appendPostings(postings []posting) []posting {
	var length uint32
	for _, id := range v.seen {
		length += v.terms[id].count
	}
	damping := float32(saturation*0.25) + float32(float32(length)*(saturation*0.75/usualLength)) // no fused rounding
	for _, id := range v.seen {
		t := &v.terms[id]
		count := float32(t.count)
		weight := 1 + posting((bodyWeight-1)*count/(count+damping)) + boosts[t.roles&7]
		postings = append(postings, posting(id)<<weightBits|weight)
		t.count, t.roles = 0, inBody
	}
	v.seen = v.seen[:0]
	return postings
}

package search

import (
	"bytes"
	"cmp"
	"math/bits"
	"slices"
	"strconv"

	"github.com/proofleaf/proofleaf/internal/view"
)

// shardSize is what a word of a query costs its reader, unless that word alone has more postings.
const shardSize = 20 << 10

// A posting is written as the number of parts skipped since the word's last, in base 32 and with no digit for none,
// and then its weight. Neither range of characters needs an escape.
const (
	digitZero  = ']'
	weightZero = '('
)

// An inverted index has the postings of each word together.
type inverted struct {
	vocabularies []*vocabulary
	words        []entry // distinct and in order
	lists        []list  // one for each of them
	postings     []byte
}

// An entry is a word of one worker's vocabulary.
type entry struct {
	start      uint64 // its first bytes, in an order that sorts
	worker, id uint32
}

// A list is one word's postings in the making.
type list struct {
	end  int
	next uint32 // the part after its last
}

// invert measures every list before it fills them, so that they share one buffer.
func invert(vocabularies []*vocabulary, batches []batch) *inverted {
	x := &inverted{vocabularies: vocabularies}
	ranks := x.sortWords()
	x.lists = make([]list, len(x.words))
	eachPart(batches, ranks, x.measure)
	size := 0
	for i, l := range x.lists {
		x.lists[i], size = list{end: size}, size+l.end
	}
	x.postings = make([]byte, size)
	eachPart(batches, ranks, x.fill)
	return x
}

func eachPart(batches []batch, ranks [][]uint32, visit func(part uint32, postings []posting, ranks []uint32)) {
	var number uint32
	for _, b := range batches {
		for _, p := range b.parts {
			visit(number, b.postings[:p.postings], ranks[b.worker])
			number, b.postings = number+1, b.postings[p.postings:]
		}
	}
}

func digitCount(skipped uint32) int { return (bits.Len32(skipped) + 4) / 5 }

func (x *inverted) measure(part uint32, postings []posting, ranks []uint32) {
	for _, p := range postings {
		l := &x.lists[ranks[p.term()]]
		l.end, l.next = l.end+digitCount(part-l.next)+1, part+1
	}
}

func (x *inverted) fill(part uint32, postings []posting, ranks []uint32) {
	for _, p := range postings {
		l := &x.lists[ranks[p.term()]]
		skipped := part - l.next
		at := l.end + digitCount(skipped)
		x.postings[at] = weightZero + p.weight()
		l.end, l.next = at+1, part+1
		for ; skipped > 0; skipped /= 32 {
			at--
			x.postings[at] = digitZero + byte(skipped%32)
		}
	}
}

// sortWords merges the vocabularies, and returns for each the place of its terms in the result.
func (x *inverted) sortWords() (ranks [][]uint32) {
	size := 0
	for _, v := range x.vocabularies {
		ranks, size = append(ranks, make([]uint32, len(v.terms))), size+len(v.terms)
	}
	all := make([]entry, 0, size)
	for worker, v := range x.vocabularies {
		for id := 1; id < len(v.terms); id++ {
			all = append(all, entry{bits.ReverseBytes64(v.terms[id].first), uint32(worker), uint32(id)})
		}
	}
	slices.SortFunc(all, x.compare)
	x.words = all[:0]
	for _, e := range all {
		if len(x.words) == 0 || x.compare(x.words[len(x.words)-1], e) != 0 {
			x.words = append(x.words, e)
		}
		ranks[e.worker][e.id] = uint32(len(x.words) - 1)
	}
	return ranks
}

func (x *inverted) compare(a, b entry) int {
	if a.start != b.start || a.start&0xff == 0 {
		return cmp.Compare(a.start, b.start)
	}
	if p, q := x.vocabularies[a.worker].terms[a.id].second, x.vocabularies[b.worker].terms[b.id].second; p != q {
		return cmp.Compare(bits.ReverseBytes64(p), bits.ReverseBytes64(q))
	}
	var one, other [longest]byte
	return bytes.Compare(x.appendWord(one[:0], a), x.appendWord(other[:0], b))
}

func (x *inverted) appendWord(dst []byte, e entry) []byte {
	return x.vocabularies[e.worker].appendWord(dst, e.id)
}

// write writes the shards, and returns the first word of each.
func (x *inverted) write(out view.Output) (first []string, err error) {
	var shard []byte
	for i, start := 0, 0; i < len(x.words) && err == nil; {
		name := "search/words-" + strconv.Itoa(len(first)) + ".js"
		first = append(first, string(x.appendWord(nil, x.words[i])))
		shard = append(shard[:0], callStart+`"`...)
		for from := i; i < len(x.words) && (i == from || len(shard)+x.lists[i].end-start <= shardSize); i++ {
			shard = append(x.appendWord(shard, x.words[i]), ' ')
			shard = append(append(shard, x.postings[start:x.lists[i].end]...), ' ')
			start = x.lists[i].end
		}
		err = out.Write(name, append(shard[:len(shard)-1], `"`+callEnd...))
	}
	return first, err
}

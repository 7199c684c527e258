package search

import "encoding/binary"

// appendStored appends a batch for a later build, whose vocabulary will number its words in another way.
func (x *indexer) appendStored(b []byte, from *batch) []byte {
	put := func(n int) { b = binary.AppendUvarint(b, uint64(n)) }
	put(len(from.chunks))
	for _, parts := range from.chunks {
		put(parts)
	}
	put(len(from.parts))
	for _, p := range from.parts {
		if p.continued {
			put(2*p.postings + 1)
		} else {
			put(2 * p.postings)
		}
	}
	// A word is spelt out at its first posting, and numbered from then on.
	numbers, count := make([]uint32, len(x.words.terms)), uint32(0)
	put(len(from.postings))
	for _, p := range from.postings {
		b = binary.LittleEndian.AppendUint32(b, numbers[p.term()]<<weightBits|uint32(p.weight()))
		if numbers[p.term()] == 0 {
			count++
			numbers[p.term()], x.scratch = count, x.words.appendWord(x.scratch[:0], p.term())
			put(len(x.scratch))
			b = append(b, x.scratch...)
		}
	}
	return b
}

func (x *indexer) restore(b []byte, into *batch) {
	get := func() int {
		n, size := binary.Uvarint(b)
		b = b[size:]
		return int(n)
	}
	for range get() {
		into.chunks = append(into.chunks, get())
	}
	for range get() {
		n := get()
		into.parts = append(into.parts, part{n / 2, n%2 == 1})
	}
	terms := []uint32{0}
	into.postings = make([]posting, get())
	for i := range into.postings {
		p := posting(binary.LittleEndian.Uint32(b))
		term := terms[p.term()]
		if b = b[4:]; term == 0 {
			size := get()
			term, b = x.words.intern(b[:size]), b[size:]
			terms = append(terms, term)
		}
		into.postings[i] = posting(term)<<weightBits | posting(p.weight())
	}
}

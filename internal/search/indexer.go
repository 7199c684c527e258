package search

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/proofleaf/proofleaf/internal/prose"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A result costs its reader one chunk, and a chunk costs the build one file.
const (
	chunkSize = 44 << 10
	partSize  = 20 << 10 // a longer page goes on in another part
	pieceSize = 4 << 10  // a longer section is cut, so that a part can end within it
	titleSize = 1 << 10  // titles and headings are repeated with each piece
)

// An indexer is one worker. It counts the words of each part, and writes the text in chunks as it goes.
type indexer struct {
	site  *view.Site
	texts *prose.Cache
	out   view.Output
	words *vocabulary
	err   error

	batch    *batch
	postings []posting // of the batch
	page     page
	chunk    []byte // the parts that are not yet written
	parts    int    // how many those are
	part     []byte // the open part, if any
	scratch  []byte
	stored   []byte
	text     []byte // of the Markdown being indexed
	carried  bool   // the open part does not start its page
}

func (x *indexer) fail(err error) { x.err = cmp.Or(x.err, err) }

// run fills in a batch, from an earlier build if that can be.
func (x *indexer) run(site *view.Site, b *batch, packages []*view.Package, out view.Output) {
	stored, err := site.Run(fmt.Sprint("search ", b.number), packages, out, func(part *view.Site, out view.Output) ([]byte, error) {
		x.site, x.out = part, out
		x.index(b, packages)
		x.stored = x.appendStored(x.stored[:0], b)
		return x.stored, x.err
	})
	if x.fail(err); x.batch != b && err == nil {
		x.restore(stored, b)
	}
}

func (x *indexer) index(b *batch, packages []*view.Package) {
	x.batch, x.postings = b, x.postings[:0]
	for _, p := range packages {
		x.revision(p.Latest())
	}
	x.endPart()
	x.endChunk()
	b.postings = slices.Clone(x.postings)
}

func (x *indexer) startPage(p page) {
	x.endPart()
	p.title = clip(p.title, titleSize)
	x.page = p
	x.startPart(false)
}

func (x *indexer) startPart(carried bool) {
	x.carried = carried
	x.part = append(appendStrings(append(x.part, '['), x.page.path, x.page.kind, x.page.title, x.page.within), '[')
	x.count(x.page.title, inBody)
}

// section adds a section in pieces. Each has the heading, but only the first is found by it.
func (x *indexer) section(s section) {
	x.roomFor(len(s.text))
	if x.site.Language == "en" && x.page.kind == string(view.Agent) { // labels are English, and all skills have the same few
		x.count(s.label, inHeading)
	}
	x.count(s.heading, inHeading)
	if len(s.anchor) > titleSize {
		s.anchor = ""
	}
	for {
		n := pieceLength(s.text)
		x.part = appendStrings(append(x.part, '['), s.anchor, s.label, clip(s.heading, titleSize))
		start := len(x.part)
		x.part = slices.Grow(append(appendString(x.part, s.text[:n]), "],"...), slack)
		x.words.scan(x.part[start:], s.role) // quotes and escapes are punctuation
		if s.text = s.text[n:]; s.text == "" {
			return
		}
		x.roomFor(len(s.text))
	}
}

func (x *indexer) roomFor(size int) {
	if len(x.part)+min(size, pieceSize) > partSize {
		x.endPart()
		x.startPart(true)
	}
}

// pieceLength cuts a long text after a line, or else a word, or else a sentence of a script without spaces.
func pieceLength(text string) int {
	if len(text) <= pieceSize {
		return len(text)
	}
	for _, end := range []string{"\n", " ", "。", ","} {
		if i := strings.LastIndex(text[pieceSize/2:pieceSize], end); i >= 0 {
			return pieceSize/2 + i + len(end)
		}
	}
	return len(clip(text, pieceSize))
}

// clip returns the whole characters among the first bytes of a text.
func clip(text string, size int) string {
	for least := size - utf8.UTFMax; size > least && size < len(text) && !utf8.RuneStart(text[size]); {
		size--
	}
	return text[:min(size, len(text))]
}

// count counts the words of a text that is not a snippet's.
func (x *indexer) count(text string, r role) {
	if text == "" {
		return
	}
	x.scratch = slices.Grow(append(append(x.scratch[:0], text...), ' '), slack)
	x.words.scan(x.scratch, r)
}

func (x *indexer) endPart() {
	if len(x.part) == 0 {
		return
	}
	before := len(x.postings)
	x.postings = x.words.appendPostings(x.postings)
	x.batch.parts = append(x.batch.parts, part{len(x.postings) - before, x.carried})
	if len(x.chunk)+len(x.part) > chunkSize {
		x.endChunk()
	}
	if x.parts++; x.parts == 1 {
		x.chunk = append(x.chunk, callStart+"["...)
	}
	x.chunk, x.part = append(append(x.chunk, x.part...), "]],"...), x.part[:0]
}

func (x *indexer) endChunk() {
	if x.parts == 0 {
		return
	}
	name := fmt.Sprintf("search/text-%d-%d.js", x.batch.number, len(x.batch.chunks))
	x.fail(x.out.Write(name, append(x.chunk, "]"+callEnd...)))
	x.batch.chunks = append(x.batch.chunks, x.parts)
	x.chunk, x.parts = x.chunk[:0], 0
}

func appendStrings(dst []byte, texts ...string) []byte {
	for _, text := range texts {
		dst = append(appendString(dst, text), ',')
	}
	return dst
}

// special is all that does not stand for itself in a template literal.
const special = "`\\$"

// appendString appends a JavaScript template literal, which needs fewer escapes than any other string.
func appendString(dst []byte, text string) []byte {
	dst = append(dst, '`')
	var next [len(special)]int
	for k := range next {
		next[k] = indexFrom(text, special[k], 0)
	}
	for done := 0; ; {
		at := min(next[0], next[1], next[2])
		dst = append(dst, text[done:at]...)
		if at == len(text) {
			return append(dst, '`')
		}
		dst, done = append(dst, '\\'), at
		next[strings.IndexByte(special, text[at])] = indexFrom(text, text[at], at+1)
	}
}

// indexFrom returns the length of a text that has no more of c.
func indexFrom(text string, c byte, from int) int {
	if i := strings.IndexByte(text[from:], c); i >= 0 {
		return from + i
	}
	return len(text)
}

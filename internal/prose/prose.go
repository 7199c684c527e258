// Package prose parses each Markdown text once, for the link check and for every audience that reads it.
package prose

import (
	"encoding/binary"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/cache"
	"github.com/proofleaf/proofleaf/internal/markdown"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

// budget bounds the texts in memory. Past it, a text is read back, or else parsed again, when it is next needed.
const budget = 256 << 20

// A Text is parsed Markdown.
type Text struct {
	*markdown.Document
	Frontmatter string // the YAML above the body, if any
	Body        int    // the offset of the body, which the offsets of links count from
}

// A Cache is keyed by content, so it gives a caller nothing but what that caller already holds. The zero Cache is ready.
type Cache struct {
	Stored *cache.Cache // keeps the texts beyond the budget

	texts sync.Map
	size  atomic.Int64
}

// Limit lowers the budget of an empty cache.
func (c *Cache) Limit(bytes int64) { c.size.Store(max(0, budget-bytes)) }

// Parse returns the text that the pieces join to. A nil piece is a withheld passage.
func (c *Cache) Parse(pieces []*blob.Blob) (*Text, error) {
	id := key(pieces)
	if cached, ok := c.texts.Load(id); ok {
		return cached.(*Text), nil
	}
	at := cache.Key("text", id)
	if stored, ok := c.Stored.Get(at); ok {
		return restore(stored), nil
	}
	t, err := parse(pieces)
	if err != nil {
		return nil, err
	}
	if c.size.Add(int64(t.Size())) <= budget {
		c.texts.Store(id, t)
	} else {
		c.Stored.Put(at, t.appendStored)
	}
	return t, nil
}

func (t *Text) appendStored(b []byte) []byte {
	b = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(b, uint32(t.Body)), uint32(len(t.Frontmatter)))
	return t.AppendStored(append(b, t.Frontmatter...))
}

func restore(stored []byte) *Text {
	body, end := binary.LittleEndian.Uint32(stored), 8+binary.LittleEndian.Uint32(stored[4:])
	s := unsafe.String(&stored[0], len(stored)) // nobody else has these bytes
	return &Text{markdown.Restore(s[end:]), s[8:end], int(body)}
}

func key(pieces []*blob.Blob) string {
	id := make([]byte, 0, len(pieces)*len(seal.Hash{}))
	for _, piece := range pieces {
		var hash seal.Hash
		if piece != nil {
			hash = piece.Hash
		}
		id = append(id, hash[:]...)
	}
	return string(id)
}

func parse(pieces []*blob.Blob) (*Text, error) {
	parts := make([]markdown.Part, len(pieces))
	for i, piece := range pieces {
		if parts[i].Gap = piece == nil; parts[i].Gap {
			continue
		}
		var err error
		if parts[i].Text, err = piece.Bytes(); err != nil {
			return nil, err
		}
	}
	t := new(Text)
	if len(parts) > 0 {
		first := parts[0].Text
		start, end, body, _ := text.SplitFrontmatter(first) // what does not close is shown as part of the body
		t.Frontmatter, t.Body, parts[0].Text = string(first[start:end]), body, first[body:]
	}
	t.Document = markdown.Parse(parts...)
	return t, nil
}

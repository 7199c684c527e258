// Package prose parses each Markdown text once, for the link check and for every audience that reads it.
package prose

import (
	"sync"
	"sync/atomic"

	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/markdown"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

// budget bounds the cache. Past it, a text is parsed again when it is next needed.
const budget = 256 << 20

// A Text is parsed Markdown.
type Text struct {
	*markdown.Document
	Frontmatter string // the YAML above the body, if any
	Body        int    // the offset of the body, which the offsets of links count from
}

// A Cache is keyed by content, so it gives a caller nothing but what that caller already holds. The zero Cache is ready.
type Cache struct {
	texts sync.Map
	size  atomic.Int64
}

// Parse returns the text that the pieces join to. A nil piece is a withheld passage.
func (c *Cache) Parse(pieces []*blob.Blob) (*Text, error) {
	id := key(pieces)
	if cached, ok := c.texts.Load(id); ok {
		return cached.(*Text), nil
	}
	t, err := parse(pieces)
	if err == nil && c.size.Add(int64(t.Size())) <= budget {
		c.texts.Store(id, t)
	}
	return t, err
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

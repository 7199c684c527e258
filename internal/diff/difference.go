package diff

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/proofleaf/proofleaf/internal/change"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/resolve"
	"github.com/proofleaf/proofleaf/internal/schema"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

// A Difference is a change with what it changed: two values, or the lines of a text.
type Difference struct {
	Pointer string          `json:"pointer"`
	Subject string          `json:"subject"`
	Kind    change.Kind     `json:"kind"`
	Class   change.Class    `json:"class"`
	Before  json.RawMessage `json:"before,omitempty"`
	After   json.RawMessage `json:"after,omitempty"`
	Text    string          `json:"diff,omitempty"` // unified, without file names
}

func describe(c change.Change, a, b *document.Document) (Difference, error) {
	d := Difference{Pointer: c.Pointer, Subject: c.Subject, Kind: c.Kind, Class: c.Class}
	var err1, err2 error
	switch {
	case c.Reordered:
		d.Text = "The items stand in another order.\n"
	case c.Field.IsContent():
		var before, after []byte
		before, err1 = a.Blobs.Joined(c.Before)
		after, err2 = b.Blobs.Joined(c.After)
		d.Text = lines(before, after)
	default:
		d.Before, err1 = value(a, c.Field, c.Before)
		d.After, err2 = value(b, c.Field, c.After)
		if c.Kind == change.Changed && max(len(d.Before), len(d.After)) > longValue {
			d.Text = lines(spread(d.Before), spread(d.After))
		}
	}
	return d, cmp.Or(err1, err2)
}

// longValue is the length from which a change within a value is hard to spot without a diff.
const longValue = 120

func value(d *document.Document, f *schema.Field, n *seal.Node) (json.RawMessage, error) {
	if n == nil {
		return nil, nil
	}
	v, err := resolve.UnsealPart(d, f, n)
	if err != nil {
		return nil, err
	}
	return seal.Canonical(v)
}

// spread returns a string as its text, and any other value with a line for each part.
func spread(value json.RawMessage) []byte {
	var s string
	if json.Unmarshal(value, &s) == nil {
		return []byte(strings.TrimSuffix(s, "\n") + "\n")
	}
	var b bytes.Buffer
	_ = json.Indent(&b, value, "", "  ") // it is canonical JSON
	return append(b.Bytes(), '\n')
}

func lines(before, after []byte) string {
	if !text.Is(before) || !text.Is(after) {
		return "The bytes differ.\n"
	}
	return strings.TrimPrefix(udiff.Unified("a", "b", string(before), string(after)), "--- a\n+++ b\n")
}

// Package blob holds the bytes of files and passages under their hashes.
package blob

import (
	"fmt"
	"sync"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

// A Blob is bytes with a known hash, in memory or read on demand.
type Blob struct {
	Hash  seal.Hash
	bytes []byte
	read  func() ([]byte, error)

	once  sync.Once
	facts Facts
	err   error
}

// Facts are what can be told of a blob without holding it.
type Facts struct {
	Size   int
	IsText bool
}

// New returns a blob that keeps b in memory.
func New(b []byte) *Blob { return &Blob{Hash: seal.Sum(b), bytes: b} }

// Stored returns a blob whose bytes are read, and checked against the hash, each time they are needed.
func Stored(hash seal.Hash, read func() ([]byte, error)) *Blob {
	return &Blob{Hash: hash, read: func() ([]byte, error) {
		content, err := read()
		if err == nil && seal.Sum(content) != hash {
			return nil, fmt.Errorf("the content with hash %s changed after it was sealed", hash)
		}
		return content, err
	}}
}

// Release frees the bytes of a blob that is not yet shared. From then on it calls read, which must check them against the hash.
func (b *Blob) Release(read func() ([]byte, error)) {
	_, _ = b.Facts() // they are in memory
	b.bytes, b.read = nil, read
}

// Facts reads the blob at most once.
func (b *Blob) Facts() (Facts, error) {
	b.once.Do(func() {
		content, err := b.Bytes()
		b.facts, b.err = Facts{len(content), text.Is(content)}, err
	})
	return b.facts, b.err
}

// Bytes returns the content, which the caller must not change.
func (b *Blob) Bytes() ([]byte, error) {
	if b.read == nil {
		return b.bytes, nil
	}
	return b.read()
}

// A Set finds blobs by hash.
type Set map[seal.Hash]*Blob

// Bytes returns the content with a hash.
func (s Set) Bytes(hash seal.Hash) ([]byte, error) {
	b, ok := s[hash]
	if !ok {
		return nil, fmt.Errorf("the content with hash %s is missing", hash)
	}
	return b.Bytes()
}

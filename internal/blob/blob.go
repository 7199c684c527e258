// Package blob holds the bytes of files and passages under their hashes.
package blob

import (
	"fmt"

	"github.com/proofleaf/proofleaf/internal/seal"
)

// A Blob is bytes with a known hash, in memory or read on demand.
type Blob struct {
	Hash  seal.Hash
	bytes []byte
	read  func() ([]byte, error)
}

// New returns a blob that keeps b in memory.
func New(b []byte) *Blob { return &Blob{Hash: seal.Sum(b), bytes: b} }

// Stored returns a blob whose bytes are read, and checked against the hash, each time they are needed.
func Stored(hash seal.Hash, read func() ([]byte, error)) *Blob { return &Blob{Hash: hash, read: read} }

// Bytes returns the content, which the caller must not change.
func (b *Blob) Bytes() ([]byte, error) {
	if b.read == nil {
		return b.bytes, nil
	}
	content, err := b.read()
	if err == nil && seal.Sum(content) != b.Hash {
		return nil, fmt.Errorf("the content with hash %s changed after it was sealed", b.Hash)
	}
	return content, err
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

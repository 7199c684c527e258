package seal

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
)

// A Hash is a SHA-256 sum, written as 64 lowercase hex digits.
type Hash [sha256.Size]byte

// Sum returns the hash of b.
func Sum(b []byte) Hash { return sha256.Sum256(b) }

func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// MarshalText implements encoding.TextMarshaler.
func (h Hash) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, h[:]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (h *Hash) UnmarshalText(b []byte) error { return decodeHex(h[:], string(b)) }

// A Digest names a sealed document or a file: "sha256:" and a hash.
type Digest Hash

// ParseDigest reads a digest in its written form.
func ParseDigest(s string) (d Digest, err error) {
	digits, ok := strings.CutPrefix(s, "sha256:")
	if !ok || decodeHex(d[:], digits) != nil {
		return Digest{}, fmt.Errorf("%q is not a digest: want sha256: and 64 lowercase hex digits", s)
	}
	return d, nil
}

func (d Digest) String() string { return "sha256:" + d.Hex() }

// Hex returns the digest without its algorithm.
func (d Digest) Hex() string { return Hash(d).String() }

// MarshalText implements encoding.TextMarshaler.
func (d Digest) MarshalText() ([]byte, error) { return hex.AppendEncode([]byte("sha256:"), d[:]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Digest) UnmarshalText(b []byte) (err error) {
	*d, err = ParseDigest(string(b))
	return err
}

// A Salt is a workspace's secret, from which the salt of every leaf is derived.
type Salt [32]byte

// ParseSalt reads 64 hex digits.
func ParseSalt(s string) (salt Salt, err error) {
	err = decodeHex(salt[:], strings.ToLower(strings.TrimSpace(s)))
	return salt, err
}

func decodeHex(into []byte, s string) error {
	if len(s) == 2*len(into) && s == strings.ToLower(s) {
		if _, err := hex.Decode(into, []byte(s)); err == nil {
			return nil
		}
	}
	return fmt.Errorf("want %d lowercase hex digits", 2*len(into))
}

package document

import "github.com/proofleaf/proofleaf/internal/seal"

// DigestOf returns the digest of a document, or the zero digest if there is none.
func DigestOf(d *Document) seal.Digest {
	if d == nil {
		return seal.Digest{}
	}
	return d.Digest()
}

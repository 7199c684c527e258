package document

import "github.com/proofleaf/proofleaf/internal/seal"

// DigestOf returns the digest of a document, or the zero digest if there is none.
func DigestOf(d *Document) seal.Digest {
	if d == nil {
		return seal.Digest{}
	}
	return d.Digest()
}

// Bindings returns the digests of the packages that a document binds. The document may be nil.
func Bindings(d *Document) (digests []string) {
	if d == nil {
		return nil
	}
	for _, f := range d.Schema.Root.Fields {
		for _, item := range d.Root.Get(f.Name).Elements() {
			if f.Binds {
				digests = append(digests, item.Get("digest").Text())
			}
		}
	}
	return digests
}

// Package record defines the entries of a ledger, and seals, signs, writes and reads one at a time.
//
// A record is a sealed document like any other. Its file is JSON:
//
//	{"format": "proofleaf/entry/v1", "digest": D, "signatures": [{"keyid", "sig"}], "document": the whole tree}
//
// The signature is Ed25519 over DSSE's encoding of PayloadType and the text of D.
package record

import (
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// PayloadType is the DSSE type under which a record's digest is signed.
const PayloadType = "application/vnd.proofleaf.record-digest"

// Governance is the package of the records about the policy itself.
const Governance = "policy"

// A Record is a pointer to one of this package's kinds of record.
type Record interface{ Head() *Header }

// A Header is what every record holds.
type Header struct {
	Format     string        `json:"format"`
	Name       string        `json:"name"`
	Parents    []seal.Digest `json:"parents"`
	Package    string        `json:"package"`
	Policy     seal.Digest   `json:"policy,omitzero"`
	Revision   seal.Digest   `json:"revision,omitzero"`
	Actor      string        `json:"actor,omitempty"`
	ActorRole  string        `json:"actor_role,omitempty"`
	ActorName  string        `json:"actor_name,omitempty"`
	At         time.Time     `json:"at"`
	RecordedAt time.Time     `json:"recorded_at"`
	Answers    []seal.Digest `json:"answers,omitempty"`

	Tree       *seal.Node            `json:"-"`
	Signatures []signature.Signature `json:"-"`
	File       string                `json:"-"` // where it is stored, for findings
	Signer     signature.PublicKey   `json:"-"` // the key that is known to have signed it
}

// Head implements Record.
func (h *Header) Head() *Header { return h }

// Digest returns the digest of the sealed record.
func (h *Header) Digest() seal.Digest { return h.Tree.Digest() }

// Kind returns the name of the record's schema, such as "approval".
func (h *Header) Kind() string {
	return strings.TrimSuffix(strings.TrimPrefix(h.Format, "proofleaf/"), "/v1")
}

// SignedBy reports whether one of the signatures is the key's, over a record's digest.
func SignedBy(key signature.PublicKey, digest seal.Digest, signatures []signature.Signature) bool {
	for _, s := range signatures {
		if key.Verify(PayloadType, []byte(digest.String()), s) {
			return true
		}
	}
	return false
}

// Digests returns the digest of each record.
func Digests[R Record](records []R) (digests []seal.Digest) {
	for _, r := range records {
		digests = append(digests, r.Head().Digest())
	}
	return digests
}

// Short returns enough of a digest for a person to tell it from others.
func Short(d seal.Digest) string { return d.String()[:len("sha256:")+12] }

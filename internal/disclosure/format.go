// Package disclosure defines the files that make an audience's root verifiable, and writes them from a View.
// docs/format.md specifies them.
package disclosure

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// The files that have the same place in every root.
const (
	ManifestPath   = "manifest.json"
	SignaturePath  = "manifest.dsse.json"
	RedactionsPath = "redactions.json"
	GovernancePath = "policy/ledger.json" // gives the keys and rights that other records are checked against
)

// The value of "format" in each kind of file.
const (
	ManifestFormat   = "proofleaf/manifest/v1"
	DisclosureFormat = "proofleaf/disclosure/v1"
	LedgerFormat     = "proofleaf/ledger/v1"
	RedactionsFormat = "proofleaf/redactions/v1"
)

// A Header says what a file is, and for whom it was made.
type Header struct {
	Format   string `json:"format"`
	Audience string `json:"audience"`
}

// A Manifest lists every file of a root but itself and its signature.
type Manifest struct {
	Header
	AsOf        time.Time              `json:"as_of"`
	Policy      seal.Digest            `json:"policy"`
	Disclosures []string               `json:"disclosures"`
	Ledgers     []string               `json:"ledgers"`
	Files       map[string]seal.Digest `json:"files"`
}

// JSON returns the manifest of a root with these files.
func (m *Manifest) JSON(files map[string]seal.Digest) []byte {
	whole := *m
	whole.Files = files
	return encode(whole)
}

// A Disclosure is what an audience may see of one sealed document.
type Disclosure struct {
	Header
	Digest   seal.Digest `json:"digest"`
	Document *seal.Node  `json:"document"`
}

// A Ledger is the whole history of a package.
type Ledger struct {
	Header
	Heads   []seal.Digest `json:"heads"`
	Records []Record      `json:"records"`
}

// A Record is what an audience may see of one entry of a ledger.
type Record struct {
	Digest     seal.Digest     `json:"digest"`
	Document   *seal.Node      `json:"document"`
	Signatures json.RawMessage `json:"signatures,omitempty"`
}

// Redactions lists every withheld node of a root, by document and then pointer.
type Redactions struct {
	Header
	Redactions []Redaction `json:"redactions"`
}

// A Redaction is a withheld node of a document.
type Redaction struct {
	Document seal.Digest `json:"document"`
	view.Redaction
}

// Trees are appended by hand, because encoding/json would scan each of them again.

func (d Disclosure) json() []byte {
	return append(appendSealed(d.open(), d.Digest, d.Document), "}\n"...)
}

const usualRecord = 2400 // bytes

func (l Ledger) json() []byte {
	b := append(append(l.open(), `"heads":`...), bytes.TrimSpace(encode(l.Heads))...)
	b = append(slices.Grow(b, len(l.Records)*usualRecord), `,"records":[`...)
	for i, r := range l.Records {
		if i > 0 {
			b = append(b, ',')
		}
		b = appendSealed(append(b, "\n{"...), r.Digest, r.Document)
		if len(r.Signatures) > 0 {
			b = append(append(b, `,"signatures":`...), r.Signatures...)
		}
		b = append(b, '}')
	}
	return append(b, "]}\n"...)
}

// open returns the start of a file, up to its next key.
func (h Header) open() []byte {
	return append(append(make([]byte, 0, 2048), bytes.TrimSuffix(encode(h), []byte("}\n"))...), ',')
}

func appendSealed(b []byte, digest seal.Digest, tree *seal.Node) []byte {
	b = append(append(b, `"digest":"`...), digest.String()...)
	return tree.AppendJSON(append(b, `","document":`...))
}

func encoder(b *bytes.Buffer) *json.Encoder {
	e := json.NewEncoder(b)
	e.SetEscapeHTML(false)
	return e
}

func encode(value any) []byte {
	var b bytes.Buffer
	if err := encoder(&b).Encode(value); err != nil {
		panic(err) // the types above hold nothing that JSON cannot
	}
	return b.Bytes()
}

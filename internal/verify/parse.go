package verify

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// parse reads a file into its type. Unlike encoding/json, the library matches keys exactly, and refuses a repeated key
// and broken UTF-8: two readers must never see different things in the same bytes.
func parse(content []byte, into any, header *disclosure.Header, format string) error {
	err := json.Unmarshal(content, into, json.RejectUnknownMembers(true), wholeRedactions)
	if header.Format != format && (err == nil || header.Format != "") {
		return fmt.Errorf("has the format %.80q, where this version of Proofleaf reads %s", header.Format, format)
	}
	return explain(err)
}

// wholeRedactions ends a list at the first entry that names no node, since one of a few bytes takes the memory of a whole one.
var wholeRedactions = json.WithUnmarshalers(json.UnmarshalFromFunc(func(d *jsontext.Decoder, r *disclosure.Redaction) error {
	type plain disclosure.Redaction
	if err := json.UnmarshalDecode(d, (*plain)(r)); err != nil {
		return err
	}
	return require(key{"document", r.Document != seal.Digest{}}, key{"hash", r.Hash != seal.Hash{}})
}))

// explain puts the library's errors, whose wording varies on purpose, in terms of the file.
func explain(err error) error {
	if e, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		if errors.Is(err, jsontext.ErrDuplicateName) {
			return fmt.Errorf("repeats the key %.200q", e.JSONPointer)
		}
		return fmt.Errorf("is not valid JSON at byte %d: %w", e.ByteOffset, e.Err)
	}
	e, ok := errors.AsType[*json.SemanticError](err)
	switch {
	case !ok:
		return err
	case errors.Is(err, json.ErrUnknownName):
		return fmt.Errorf("has the unknown key %.200q", e.JSONPointer)
	case e.Err != nil:
		return fmt.Errorf("is malformed at %.200q: %.400s", e.JSONPointer, e.Err.Error())
	}
	return fmt.Errorf("has a value of the wrong type at %.200q", e.JSONPointer)
}

// A key is one that a file must have, and whether it has.
type key struct {
	name    string
	present bool
}

func require(keys ...key) error {
	for _, k := range keys {
		if !k.present {
			return fmt.Errorf("has no %q", k.name)
		}
	}
	return nil
}

func parseManifest(content []byte, scale Scale) (*disclosure.Manifest, error) {
	var m disclosure.Manifest
	if err := parse(content, &m, &m.Header, disclosure.ManifestFormat); err != nil {
		return nil, err
	}
	if max(len(m.Files), len(m.Disclosures)+len(m.Ledgers)) > maxEntries*int(scale) {
		return nil, errEntries
	}
	return &m, require(key{"audience", m.Audience != ""}, key{"as_of", !m.AsOf.IsZero()}, key{"policy", m.Policy != seal.Digest{}},
		key{"disclosures", m.Disclosures != nil}, key{"ledgers", m.Ledgers != nil}, key{"files", m.Files != nil})
}

func (f *file) parseDisclosure(content []byte) error {
	var d disclosure.Disclosure
	if err := parse(content, &d, &d.Header, disclosure.DisclosureFormat); err != nil {
		return err
	}
	f.audience, f.revision = d.Audience, &Revision{Document: Document{f.path, d.Digest, d.Document}}
	return f.revision.require()
}

func (d *Document) require() error {
	return require(key{"digest", d.Digest != seal.Digest{}}, key{"document", d.Tree != nil})
}

func (f *file) parseLedger(content []byte) error {
	var l disclosure.Ledger
	if err := parse(content, &l, &l.Header, disclosure.LedgerFormat); err != nil {
		return err
	}
	f.audience, f.ledger = l.Audience, &Ledger{File: f.path, Heads: l.Heads}
	for i, r := range l.Records {
		record := &Record{Document: Document{f.path, r.Digest, r.Document}}
		if err := record.require(); err != nil {
			return fmt.Errorf("record %d %w", i+1, err)
		}
		if len(r.Signatures) > 0 && (json.Unmarshal(r.Signatures, &record.Signatures) != nil || len(record.Signatures) > signature.MaxSignatures) {
			return fmt.Errorf("the signatures of record %d are not a list of at most %d", i+1, signature.MaxSignatures)
		}
		f.ledger.Records = append(f.ledger.Records, record)
	}
	return require(key{"heads", l.Heads != nil}, key{"records", len(l.Records) > 0})
}

func (f *file) parseRedactions(content []byte) error {
	var r disclosure.Redactions
	if err := parse(content, &r, &r.Header, disclosure.RedactionsFormat); err != nil {
		return err
	}
	f.audience, f.redactions = r.Audience, r.Redactions
	return require(key{"redactions", r.Redactions != nil})
}

// fold returns what a careless reader, or a file system, takes a name for.
func fold(name string) string { return strings.ToLower(strings.ToUpper(name)) }

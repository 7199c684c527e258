// Package attestation makes and checks the signed in-toto Statements about a release and about a site.
//
// A Statement is shown whole or not at all, so it names only what every reader of its subject may know.
package attestation

import (
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// payloadType is the DSSE type of an in-toto Statement.
const payloadType = "application/vnd.in-toto+json"

const (
	statementType = "https://in-toto.io/Statement/v1"
	manual        = "https://github.com/proofleaf/proofleaf/blob/main/docs/attestation.md"
)

type statement[P any] struct {
	Type          string     `json:"_type"`
	Subject       []resource `json:"subject"`
	PredicateType string     `json:"predicateType"`
	Predicate     P          `json:"predicate"`
}

// A resource is in-toto's ResourceDescriptor.
type resource struct {
	Name   string `json:"name"`
	Digest struct {
		SHA256 seal.Hash `json:"sha256"`
	} `json:"digest"`
}

func describe(name string, d seal.Digest) resource {
	r := resource{Name: name}
	r.Digest.SHA256 = seal.Hash(d)
	return r
}

func sign[P any](key signature.PrivateKey, subject resource, predicateType string, predicate P) signature.Envelope {
	payload, _ := seal.Canonical(statement[P]{statementType, []resource{subject}, predicateType, predicate}) // it holds only strings
	return key.Envelop(payloadType, payload)
}

// open returns the predicate of a Statement of the given type about the given subject. It checks no signature.
func open[P any](e signature.Envelope, subject resource, predicateType string) (P, error) {
	var s statement[P]
	switch {
	case e.PayloadType != payloadType || json.Unmarshal(e.Payload, &s) != nil || s.Type != statementType:
		return s.Predicate, errors.New("it does not hold an in-toto Statement")
	case s.PredicateType != predicateType:
		return s.Predicate, fmt.Errorf("it is a statement of type %q, not %s", s.PredicateType, predicateType)
	case len(s.Subject) != 1 || s.Subject[0] != subject:
		return s.Predicate, fmt.Errorf("it is not about %q with the digest %s", subject.Name, seal.Digest(subject.Digest.SHA256))
	}
	return s.Predicate, nil
}

// Package hacp gives a stop the form of a stop response in HACP v0.3-candidate.
//
// That form needs a real human decision, and says that no work began. A stop that fits neither is refused, not bent to fit.
package hacp

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// Why a stop has no such form.
var (
	ErrNoDecision = errors.New("no decision was evaluated in this stop, and HACP's candidate form needs a real one")
	ErrWorkBegan  = errors.New("work had begun before this stop, and HACP's candidate form can only say that none had")
)

// A Response is HACP's stop response.
type Response struct {
	RecordKind            string   `json:"recordKind"`
	SchemaVersion         string   `json:"schemaVersion"`
	StopID                string   `json:"stopId"`
	PacketID              string   `json:"packetId"`
	DecisionID            string   `json:"decisionId"`
	ProfileID             string   `json:"profileId"`
	SuccessorInvocationID string   `json:"successorInvocationId"`
	StopReason            string   `json:"stopReason"`
	WhatDoesNotLineUp     string   `json:"whatDoesNotLineUp"`
	EvidenceRefs          []string `json:"evidenceRefs"`
	MinimalCorrection     string   `json:"minimalCorrection"`
	SuccessorWorkBegan    bool     `json:"successorWorkBegan"`
	BoundaryStatement     string   `json:"boundaryStatement"`
	Digest                Digest   `json:"digest,omitzero"`
}

// A Digest is the SHA-256 of the RFC 8785 form of {"domain": DigestDomain, "record": the record without its digest}.
type Digest struct {
	Algorithm        string    `json:"algorithm"`
	Canonicalization string    `json:"canonicalization"`
	DigestDomain     string    `json:"digestDomain"`
	Value            seal.Hash `json:"value"`
}

// Export returns the response for the stop that the ledger holds under a digest.
func Export(record seal.Digest, s *stop.Stop) (Response, error) {
	switch {
	case s.Decision == "":
		return Response{}, ErrNoDecision
	case s.SuccessorWorkBegan:
		return Response{}, ErrWorkBegan
	}
	r := Response{
		RecordKind: "hacp.v0_3_candidate.stop_response", SchemaVersion: "hacp-0.3-candidate", ProfileID: "hacp-accountable-continuation-v0.3-candidate",
		StopID: record.String(), PacketID: s.Packet, DecisionID: s.Decision,
		SuccessorInvocationID: "invocation:" + record.Hex(), // the run that stopped is known only by the record that it left
		StopReason:            string(s.Reason),
		WhatDoesNotLineUp:     clip(s.Summary + "\nFailed condition: " + s.FailedCondition),
		EvidenceRefs:          slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.Evidence, []string{record.String()})))),
		MinimalCorrection:     clip(s.Unblock),
		BoundaryStatement:     "The command changed nothing in the ledger but the record of this stop. That says nothing of activity outside the ledger.",
	}
	r.Digest = r.digest()
	return r, nil
}

// clip keeps a text within the 4,096 characters that the form allows.
func clip(text string) string {
	if runes := []rune(text); len(runes) > 4096 {
		return string(runes[:4095]) + "…"
	}
	return text
}

func (r Response) digest() Digest {
	const domain = "io.hacp.stop-response.v0.3-candidate"
	r.Digest = Digest{}
	preimage, _ := seal.Canonical(map[string]any{"domain": domain, "record": r}) // it holds only strings and a boolean
	return Digest{"sha256", "json-rfc8785-jcs", domain, seal.Sum(preimage)}
}

// Parse reads a response, and checks that it has the form's fields, no others, and the digest that they give.
func Parse(content []byte) (r Response, err error) {
	if err := json.Unmarshal(content, &r); err != nil {
		return r, fmt.Errorf("this is not a HACP stop response: %w", err)
	}
	read, err := seal.Canonical(json.RawMessage(content))
	if again, _ := seal.Canonical(r); err != nil || r.Digest == (Digest{}) || !bytes.Equal(read, again) {
		return r, errors.New("this is not a HACP stop response: it lacks a field of that form, or has one too many")
	}
	if r.Digest != r.digest() {
		return r, errors.New("the response was edited: it does not give its own digest")
	}
	return r, nil
}

// Check compares a response with the one that the recorded stop gives. Its own digest proves little: anyone can recompute that.
func (r Response) Check(recorded Response) error {
	switch {
	case r.PacketID != recorded.PacketID:
		return fmt.Errorf("the response names the packet %q, but the stop was about %s", r.PacketID, recorded.PacketID)
	case r.DecisionID != recorded.DecisionID:
		return fmt.Errorf("the response names the decision %q, but the stop evaluated %s", r.DecisionID, recorded.DecisionID)
	case !reflect.DeepEqual(r, recorded):
		return errors.New("the response does not say what the recorded stop says")
	}
	return nil
}

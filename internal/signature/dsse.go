package signature

import (
	"crypto/ed25519"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	strict "github.com/go-json-experiment/json"
	"github.com/secure-systems-lab/go-securesystemslib/dsse"
)

// A Signature is one entry of a DSSE envelope's signatures. KeyID is a hint: the signature does not cover it.
type Signature struct {
	KeyID string `json:"keyid"`
	Sig   string `json:"sig"` // base64
}

// Sign signs a payload together with its type. The same input gives the same signature.
func (k PrivateKey) Sign(payloadType string, payload []byte) Signature {
	sig := ed25519.Sign(k.key, dsse.PAE(payloadType, payload))
	return Signature{k.Public().ID(), base64.StdEncoding.EncodeToString(sig)}
}

// Verify reports whether this key made s over the payload and its type. A KeyID that names another key fails.
func (k PublicKey) Verify(payloadType string, payload []byte, s Signature) bool {
	if s.KeyID != "" && s.KeyID != k.ID() {
		return false
	}
	sig, err := decode(s.Sig)
	return err == nil && ed25519.Verify(k.Ed25519(), dsse.PAE(payloadType, payload), sig)
}

// decode reads either base64 alphabet, as DSSE asks of a verifier.
func decode(s string) ([]byte, error) { return (&dsse.Envelope{Payload: s}).DecodeB64Payload() }

// An Envelope is a payload with its type and signatures, in DSSE's JSON form.
type Envelope struct {
	PayloadType string      `json:"payloadType"`
	Payload     []byte      `json:"payload"`
	Signatures  []Signature `json:"signatures"`
}

// Envelop signs a payload, and returns it in an envelope.
func (k PrivateKey) Envelop(payloadType string, payload []byte) Envelope {
	return Envelope{payloadType, payload, []Signature{k.Sign(payloadType, payload)}}
}

// MaxSignatures bounds the work of checking one envelope.
const MaxSignatures = 16

// ParseEnvelope reads an envelope, and refuses a repeated key. It verifies nothing.
func ParseEnvelope(raw []byte) (Envelope, error) {
	var read dsse.Envelope
	if err := strict.Unmarshal(raw, &read); err != nil {
		return Envelope{}, fmt.Errorf("not a DSSE envelope: %w", err)
	}
	if len(read.Signatures) > MaxSignatures {
		return Envelope{}, fmt.Errorf("has more than %d signatures", MaxSignatures)
	}
	payload, err := read.DecodeB64Payload()
	if err != nil || read.PayloadType == "" {
		return Envelope{}, errors.New("not a DSSE envelope: it needs a payloadType, and a payload in base64")
	}
	e := Envelope{PayloadType: read.PayloadType, Payload: payload}
	for _, s := range read.Signatures {
		e.Signatures = append(e.Signatures, Signature(s))
	}
	return e, nil
}

// JSON returns the envelope as the content of a file.
func (e Envelope) JSON() []byte {
	encoded, _ := json.Marshal(e) // strings and bytes always encode
	return append(encoded, '\n')
}

// Signer returns the first of the keys that signed the envelope.
func (e Envelope) Signer(keys []PublicKey) (PublicKey, bool) {
	for _, key := range keys {
		if slices.ContainsFunc(e.Signatures, func(s Signature) bool { return key.Verify(e.PayloadType, e.Payload, s) }) {
			return key, true
		}
	}
	return PublicKey{}, false
}

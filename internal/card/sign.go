package card

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"encoding/json"
	"maps"
	"slices"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// A Signature is a JWS without its payload.
type Signature struct {
	Protected string `json:"protected"`
	Signature string `json:"signature"`
}

type header struct {
	Algorithm string `json:"alg"`
	KeyID     string `json:"kid"`
	Type      string `json:"typ"`
	KeySet    string `json:"jku,omitempty"`
}

// Signed returns the card with its signatures. keySet is the URL of the key's JWKS, or empty.
//
// Some verifiers drop empty values first, and others take the card as it is served. Where a card needs an empty value,
// such as a requirement with no scopes, those are two payloads, and it gets a signature for each.
func (c Card) Signed(key signature.PrivateKey, keySet string) (Card, error) {
	c.Signatures = nil
	served, err := seal.Canonical(c)
	if err != nil {
		return c, err
	}
	reduced, err := Payload(served)
	for _, payload := range slices.CompactFunc([][]byte{reduced, served}, bytes.Equal) {
		c.Signatures = append(c.Signatures, sign(key.Ed25519(), key.Public().ID(), keySet, payload))
	}
	return c, err
}

func sign(key ed25519.PrivateKey, id, keySet string, payload []byte) Signature {
	encoded, _ := json.Marshal(header{"EdDSA", id, "JOSE", keySet}) // strings always encode
	protected := base64URL(encoded)
	return Signature{protected, base64URL(ed25519.Sign(key, []byte(protected+"."+base64URL(payload))))}
}

func base64URL(b []byte) string { return base64.RawURLEncoding.EncodeToString(b) }

// Payload returns what A2A signs of a card: its RFC 8785 form, without signatures and default values.
func Payload(card []byte) ([]byte, error) {
	var fields map[string]any
	if err := json.Unmarshal(card, &fields); err != nil {
		return nil, err
	}
	delete(fields, "signatures")
	capabilities, _ := fields["capabilities"].(map[string]any)
	extensions, _ := capabilities["extensions"].([]any)
	for _, e := range extensions {
		if extension, _ := e.(map[string]any); extension["required"] == false {
			delete(extension, "required")
		}
	}
	return seal.Canonical(withoutEmpty(fields))
}

// withoutEmpty removes empty strings, lists and objects at any depth, and returns nil if nothing is left.
func withoutEmpty(value any) any {
	size := 1
	switch v := value.(type) {
	case string:
		size = len(v)
	case []any:
		for i := range v {
			v[i] = withoutEmpty(v[i])
		}
		v = slices.DeleteFunc(v, func(item any) bool { return item == nil })
		value, size = v, len(v)
	case map[string]any:
		for key := range v {
			v[key] = withoutEmpty(v[key])
		}
		maps.DeleteFunc(v, func(_ string, field any) bool { return field == nil })
		size = len(v)
	}
	if size == 0 {
		return nil
	}
	return value
}

// A KeySet is a JSON Web Key Set.
type KeySet struct {
	Keys []webKey `json:"keys"`
}

type webKey struct {
	Type      string `json:"kty"`
	Curve     string `json:"crv"`
	X         string `json:"x"`
	ID        string `json:"kid"`
	Algorithm string `json:"alg"`
	Use       string `json:"use"`
}

// Keys returns the set that verifies the cards that a key signs.
func Keys(key signature.PublicKey) KeySet {
	return KeySet{[]webKey{{"OKP", "Ed25519", base64URL(key.Ed25519()), key.ID(), "EdDSA", "sig"}}}
}

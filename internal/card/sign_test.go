package card

import (
	"encoding/json"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2acrypto"

	"github.com/proofleaf/proofleaf/internal/signature"
)

func TestPayload(t *testing.T) {
	for name, c := range map[string]struct{ card, want string }{
		"keys sort by UTF-16 unit": {`{"\uff5a": 1, "\ud83d\udd11": 2, "z": 3}`, `{"z":3,"🔑":2,"ｚ":1}`},
		"text is not escaped":      {`{"name": "Z\u00fcrich <b> \u0026 \u2028"}`, "{\"name\":\"Zürich <b> & \u2028\"}"},
		"numbers are shortest":     {`{"a": 2.0, "b": 1e3}`, `{"a":2,"b":1000}`},
		"signatures go":            {`{"name": "a", "signatures": [{"protected": "e30"}]}`, `{"name":"a"}`},
		"empty values go":          {`{"name": "a", "iconUrl": "", "skills": [{"id": "b", "examples": [""]}], "provider": {"url": ""}}`, `{"name":"a","skills":[{"id":"b"}]}`},
		"a default goes":           {`{"capabilities": {"extensions": [{"uri": "u", "required": false}]}}`, `{"capabilities":{"extensions":[{"uri":"u"}]}}`},
		"a stated false stays":     {`{"capabilities": {"streaming": false, "extensions": [{"required": true}]}}`, `{"capabilities":{"extensions":[{"required":true}],"streaming":false}}`},
	} {
		if got, err := Payload([]byte(c.card)); err != nil || string(got) != c.want {
			t.Errorf("%s: got %s (%v), want %s", name, got, err, c.want)
		}
	}
}

// Ed25519 is deterministic, so the SDK's signer is an oracle for every byte.
func TestSignatureIsTheSDKs(t *testing.T) {
	key, err := signature.Generate()
	if err != nil {
		t.Fatal(err)
	}
	c := Card{Name: "Zürich <&> \u2028 🔑", Skills: []Skill{{ID: "a"}}}
	signed, err := c.Signed(key, "")
	if err != nil {
		t.Fatal(err)
	}
	signer, err := a2acrypto.NewSigner(a2acrypto.SignerConfig{PrivateKey: key.Ed25519(), KeyID: key.Public().ID()})
	if err != nil {
		t.Fatal(err)
	}
	served, _ := json.Marshal(c)
	want, err := signer.Sign(t.Context(), served)
	if err != nil {
		t.Fatal(err)
	}
	if got := signed.Signatures[len(signed.Signatures)-1]; got != (Signature{want.Protected, want.Signature}) {
		t.Errorf("got %v, want %v", got, want)
	}
}

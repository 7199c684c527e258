package signature

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// asSaved returns a file in the forms that editors, shells and pasting give it.
func asSaved(clean []byte) map[string][]byte {
	crlf := bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n"))
	return map[string][]byte{
		"clean":           clean,
		"CRLF":            crlf,
		"BOM":             append([]byte("\uFEFF"), clean...),
		"UTF-16":          must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(crlf)),
		"no last newline": bytes.TrimSpace(clean),
		"indented":        append([]byte("\n  "), bytes.ReplaceAll(clean, []byte("\n"), []byte(" \n  "))...),
	}
}

func TestKeysReadAsSaved(t *testing.T) {
	key, other := must(Generate()), must(Generate()).Public()
	for _, clean := range [][]byte{key.PEM(), pem.EncodeToMemory(must(ssh.MarshalPrivateKey(key.Ed25519(), "ana@laptop")))} {
		for form, raw := range asSaved(clean) {
			if got, err := ParsePrivateKey(raw); err != nil || !got.key.Equal(key.key) {
				t.Errorf("private key, %s: %v", form, err)
			}
		}
	}
	list := fmt.Sprintf("# publishers\n%s\n%s ana@laptop\n%[2]s again\n", key.Public().PEM(), other)
	for form, raw := range asSaved([]byte(list)) {
		if got, err := ParsePublicKeys(raw); !slices.Equal(got, []PublicKey{key.Public(), other}) {
			t.Errorf("public keys, %s: %v, %v", form, got, err)
		}
	}
}

func TestPassphrase(t *testing.T) {
	key := must(Generate())
	raw := pem.EncodeToMemory(must(ssh.MarshalPrivateKeyWithPassphrase(key.Ed25519(), "", []byte("right"))))
	if _, err := ParsePrivateKey(raw); !errors.Is(err, ErrPassphrase) {
		t.Errorf("without one: %v", err)
	}
	if _, err := ParseProtectedKey(raw, []byte("wrong")); err == nil || err.Error() != "the passphrase is wrong" {
		t.Errorf("with a wrong one: %v", err)
	}
	if got, err := ParseProtectedKey(raw, []byte("right")); err != nil || got.Public() != key.Public() {
		t.Errorf("with the right one: %v", err)
	}
}

func TestWrongKeysAreNamed(t *testing.T) {
	key, curve := must(Generate()), must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	block := func(kind string, der []byte) string {
		return string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}))
	}
	for raw, want := range map[string]string{
		block("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(curve))): "type ecdsa-sha2-nistp256",
		block("ENCRYPTED PRIVATE KEY", []byte("x")):                    "encrypted PEM",
		block("PRIVATE KEY", []byte("x")):                              "damaged",
		strings.ReplaceAll(string(key.PEM()), "\n", " "):               "line breaks",
		key.Public().String():                                          "this is a public key",
		"":                                                             "no PEM or OpenSSH private key",
	} {
		if _, err := ParsePrivateKey([]byte(raw)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("private key: got %v, want %q", err, want)
		}
	}
	for raw, want := range map[string]string{
		string(ssh.MarshalAuthorizedKey(must(ssh.NewPublicKey(curve.Public())))): "type ecdsa-sha2-nistp256",
		block("PUBLIC KEY", must(x509.MarshalPKIXPublicKey(curve.Public()))):     "type ecdsa-sha2-nistp256",
		key.Public().String() + "\n" + key.Public().String()[:40]:                "line 2: this is not a public key",
		string(key.Public().PEM()[:60]):                                          "cut off",
		string(key.PEM()):                                                        "this is a private key",
		"# nobody\n":                                                             "no public key",
	} {
		if _, err := ParsePublicKeys([]byte(raw)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("public keys: got %v, want %q", err, want)
		}
	}
}

func TestPublicKeyAsText(t *testing.T) {
	var got PublicKey
	want := must(Generate()).Public()
	if err := json.Unmarshal(must(json.Marshal(want)), &got); err != nil || got != want {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

// The signed bytes are those of the test vector in DSSE's protocol.md.
func TestSignsTheDSSEEncoding(t *testing.T) {
	key := must(Generate())
	s := key.Sign("http://example.com/HelloWorld", []byte("hello world"))
	encoded := "DSSEv1 29 http://example.com/HelloWorld 11 hello world"
	if !ed25519.Verify(key.Public().Ed25519(), []byte(encoded), must(base64.StdEncoding.DecodeString(s.Sig))) {
		t.Error("the signature is over other bytes")
	}
}

func TestEnvelope(t *testing.T) {
	key, other := must(Generate()), must(Generate()).Public()
	keys, raw := []PublicKey{other, key.Public()}, key.Envelop("type", []byte("body")).JSON()
	if signer, ok := must(ParseEnvelope(raw)).Signer(keys); !ok || signer != key.Public() {
		t.Errorf("signer: %v, %v", signer, ok)
	}
	for name, edit := range map[string]func(*Envelope){
		"type":      func(e *Envelope) { e.PayloadType = "other" },
		"payload":   func(e *Envelope) { e.Payload = []byte("bodY") },
		"key id":    func(e *Envelope) { e.Signatures[0].KeyID = other.ID() },
		"signature": func(e *Envelope) { e.Signatures[0].Sig = "AAAA" },
		"unsigned":  func(e *Envelope) { e.Signatures = nil },
	} {
		e := must(ParseEnvelope(raw))
		edit(&e)
		if _, ok := e.Signer(keys); ok {
			t.Errorf("%s: an edited envelope verifies", name)
		}
	}
}

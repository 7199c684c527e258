// Package signature signs and verifies with Ed25519 keys in PEM or OpenSSH form, by the rules of DSSE.
package signature

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"strings"

	"golang.org/x/crypto/ssh"
)

// A PrivateKey is an Ed25519 signing key. The zero value cannot sign.
type PrivateKey struct{ key ed25519.PrivateKey }

// Generate returns a new random key.
func Generate() (PrivateKey, error) {
	_, key, err := ed25519.GenerateKey(nil)
	return PrivateKey{key}, err
}

// Public returns the key that verifies this one's signatures.
func (k PrivateKey) Public() PublicKey { return PublicKey(k.key[ed25519.SeedSize:]) }

// Ed25519 returns the key for libraries that sign in other formats.
func (k PrivateKey) Ed25519() ed25519.PrivateKey { return k.key }

// PEM returns the key as an unencrypted PKCS #8 block.
func (k PrivateKey) PEM() []byte {
	der, _ := x509.MarshalPKCS8PrivateKey(k.key) // an Ed25519 key always has this form
	return pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})
}

// String keeps the secret out of anything that prints the key by mistake.
func (k PrivateKey) String() string { return "private key" }

// A PublicKey is an Ed25519 verification key. It compares with ==, and can key a map.
type PublicKey [ed25519.PublicKeySize]byte

// Ed25519 returns the key for libraries that verify other formats.
func (k PublicKey) Ed25519() ed25519.PublicKey { return k[:] }

// ID returns the key's fingerprint, as ssh-keygen -l prints it.
func (k PublicKey) ID() string { return ssh.FingerprintSHA256(k.ssh()) }

// String returns the key as an OpenSSH line without a comment.
func (k PublicKey) String() string {
	return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(k.ssh())))
}

// PEM returns the key as the PUBLIC KEY block that cosign and OpenSSL read.
func (k PublicKey) PEM() []byte {
	der, _ := x509.MarshalPKIXPublicKey(k.Ed25519()) // an Ed25519 key always has this form
	return pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: der})
}

// MarshalText writes the OpenSSH line.
func (k PublicKey) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads one key, in PEM or OpenSSH form.
func (k *PublicKey) UnmarshalText(b []byte) error {
	keys, err := ParsePublicKeys(b)
	if err != nil {
		return err
	}
	if len(keys) > 1 {
		return fmt.Errorf("there are %d keys where one is expected", len(keys))
	}
	*k = keys[0]
	return nil
}

func (k PublicKey) ssh() ssh.PublicKey {
	key, _ := ssh.NewPublicKey(k.Ed25519()) // it fails only on a wrong length
	return key
}

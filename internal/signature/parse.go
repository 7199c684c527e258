package signature

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"github.com/proofleaf/proofleaf/internal/text"
)

// ErrPassphrase reports an OpenSSH key that only ParseProtectedKey can read.
var ErrPassphrase = errors.New("the key is protected by a passphrase")

const makeOne = "make one with proofleaf keygen FILE, or ssh-keygen -t ed25519"

// ParsePrivateKey reads an Ed25519 key in PEM (PKCS #8) or OpenSSH form. No error quotes the key.
func ParsePrivateKey(raw []byte) (PrivateKey, error) { return parsePrivate(raw, parseUnprotected) }

// ParseProtectedKey reads an OpenSSH key for which ParsePrivateKey returned ErrPassphrase.
func ParseProtectedKey(raw, passphrase []byte) (PrivateKey, error) {
	return parsePrivate(raw, func(block []byte) (any, error) {
		key, err := ssh.ParseRawPrivateKeyWithPassphrase(block, passphrase)
		if errors.Is(err, x509.IncorrectPasswordError) || len(passphrase) == 0 {
			return nil, errors.New("the passphrase is wrong")
		}
		return key, err
	})
}

func parseUnprotected(block []byte) (any, error) {
	key, err := ssh.ParseRawPrivateKey(block)
	missing, protected := errors.AsType[*ssh.PassphraseMissingError](err)
	switch {
	case protected && missing.PublicKey != nil && missing.PublicKey.Type() == ssh.KeyAlgoED25519:
		return nil, ErrPassphrase
	case protected:
		return nil, otherType(missing.PublicKey)
	case err != nil:
		return nil, fmt.Errorf("the key is damaged, or is not a plain Ed25519 key (%w): %s", err, makeOne)
	}
	return key, nil
}

func parsePrivate(raw []byte, parse func(block []byte) (any, error)) (PrivateKey, error) {
	block, err := privateBlock(raw)
	if err != nil {
		return PrivateKey{}, err
	}
	parsed, err := parse(pem.EncodeToMemory(block))
	switch key := parsed.(type) {
	case nil:
		return PrivateKey{}, err
	case ed25519.PrivateKey:
		return PrivateKey{key}, nil
	case *ed25519.PrivateKey:
		return PrivateKey{ed25519.NewKeyFromSeed(key.Seed())}, nil
	}
	if signer, err := ssh.NewSignerFromKey(parsed); err == nil {
		return PrivateKey{}, otherType(signer.PublicKey())
	}
	return PrivateKey{}, otherType(nil)
}

func privateBlock(raw []byte) (*pem.Block, error) {
	lines, err := trimmedLines(raw)
	if err != nil {
		return nil, err
	}
	content := strings.Join(lines, "\n")
	for block, rest := pem.Decode([]byte(content)); block != nil; block, rest = pem.Decode(rest) {
		if strings.HasPrefix(block.Type, "ENCRYPTED") {
			return nil, errors.New("only an OpenSSH key may have a passphrase, and this is an encrypted PEM key: " + makeOne)
		}
		if strings.HasSuffix(block.Type, "PRIVATE KEY") {
			return block, nil
		}
	}
	if strings.Contains(content, "PRIVATE KEY") {
		return nil, errors.New("the key is cut off or has lost its line breaks: give all of it, from the BEGIN line to the END line")
	}
	if _, err := ParsePublicKeys(raw); err == nil {
		return nil, errors.New("this is a public key, and signing needs the private one: usually the same name without .pub")
	}
	return nil, errors.New("there is no PEM or OpenSSH private key in it: " + makeOne)
}

// ParsePublicKeys reads one or more Ed25519 keys: PEM blocks and OpenSSH lines in any mix, with # comments.
// A line that is none of these is an error, so that no key is dropped in silence.
func ParsePublicKeys(raw []byte) (keys []PublicKey, err error) {
	lines, err := trimmedLines(raw)
	if err != nil {
		return nil, err
	}
	for i := 0; i < len(lines); {
		if lines[i] == "" || lines[i][0] == '#' {
			i++
			continue
		}
		key, used, err := parsePublic(lines[i:])
		if err != nil && len(lines) > used {
			err = fmt.Errorf("line %d: %w", i+1, err)
		}
		if err != nil {
			return nil, err
		}
		if i += used; !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	if keys == nil {
		return nil, errors.New("there is no public key in it")
	}
	return keys, nil
}

// parsePublic reads the key that starts on the first line, and says how many lines it took.
func parsePublic(lines []string) (key PublicKey, used int, err error) {
	if strings.Contains(lines[0], "PRIVATE KEY") {
		return key, len(lines), errors.New("this is a private key, which must not be shared: give the public one, usually the same name with .pub")
	}
	if !strings.HasPrefix(lines[0], "-----BEGIN") {
		key, err = parseLine(lines[0])
		return key, 1, err
	}
	used = 1 + slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "-----END") })
	key, err = parseBlock(strings.Join(lines[:used], "\n"))
	return key, used, err
}

func parseLine(line string) (PublicKey, error) {
	key, _, _, _, err := ssh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return PublicKey{}, errors.New(`this is not a public key: want a whole line that starts "ssh-ed25519 AAAA", or a PEM block "BEGIN PUBLIC KEY"`)
	}
	return fromSSH(key)
}

func parseBlock(content string) (PublicKey, error) {
	block, _ := pem.Decode([]byte(content))
	if block == nil {
		return PublicKey{}, errors.New("the PEM block is cut off or has lost its line breaks: give all of it, from the BEGIN line to the END line")
	}
	parsed, err := x509.ParsePKIXPublicKey(block.Bytes)
	if err != nil {
		return PublicKey{}, fmt.Errorf("the PEM block %q does not hold an Ed25519 public key", block.Type)
	}
	key, err := ssh.NewPublicKey(parsed)
	if err != nil {
		return PublicKey{}, otherType(nil)
	}
	return fromSSH(key)
}

func fromSSH(key ssh.PublicKey) (PublicKey, error) {
	if plain, ok := key.(ssh.CryptoPublicKey); ok && key.Type() == ssh.KeyAlgoED25519 {
		if bytes, ok := plain.CryptoPublicKey().(ed25519.PublicKey); ok {
			return PublicKey(bytes), nil
		}
	}
	return PublicKey{}, otherType(key)
}

func otherType(key ssh.PublicKey) error {
	kind := "another type"
	if key != nil {
		kind = "type " + key.Type()
	}
	return fmt.Errorf("the key is of %s, and only Ed25519 keys are supported: %s", kind, makeOne)
}

// trimmedLines drops the indentation that a key picks up when it is pasted.
func trimmedLines(raw []byte) ([]string, error) {
	content, found := text.Decode("", raw)
	if len(found) > 0 {
		return nil, errors.New("this is not a key in PEM or OpenSSH form, which are text")
	}
	lines := strings.Split(strings.TrimRight(string(content), "\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return lines, nil
}

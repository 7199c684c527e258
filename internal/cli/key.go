package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/signature"
)

const (
	keyVariable        = "PROOFLEAF_KEY"
	passphraseVariable = "PROOFLEAF_KEY_PASSPHRASE"
)

// A keyFlag is --key, which falls back on the environment.
type keyFlag struct{ flag *pflag.Flag }

func newKeyFlag(flags *pflag.FlagSet) *keyFlag {
	flags.String("key", "", "the `FILE` of an Ed25519 private key, PEM or OpenSSH; "+keyVariable+" may hold its path or its text")
	return &keyFlag{flags.Lookup("key")}
}

// given reports whether the user named a key. An empty --key counts, so that an unset shell variable is an error.
func (k *keyFlag) given() bool { return k.flag.Changed || os.Getenv(keyVariable) != "" }

// load returns the key, and is a usage error without one. It may ask for a passphrase, so call it once.
func (k *keyFlag) load(t *terminal) (signature.PrivateKey, error) {
	origin, raw, err := k.read()
	if err != nil {
		return signature.PrivateKey{}, err
	}
	key, err := signature.ParsePrivateKey(raw)
	if errors.Is(err, signature.ErrPassphrase) {
		key, err = unlock(t, origin, raw)
	}
	if err != nil {
		return key, fmt.Errorf("%s: %w", origin, err)
	}
	return key, nil
}

// optional returns the key, or nil if none is given.
func (k *keyFlag) optional(t *terminal) (*signature.PrivateKey, error) {
	if !k.given() {
		return nil, nil
	}
	key, err := k.load(t)
	return &key, err
}

// read returns the key's bytes, and a name for where they came from. A value that may be a key itself is never repeated.
func (k *keyFlag) read() (origin string, raw []byte, err error) {
	origin, value := "--key", k.flag.Value.String()
	if !k.flag.Changed {
		origin, value = keyVariable, os.Getenv(keyVariable)
	}
	switch isText := strings.Contains(value, "PRIVATE KEY"); {
	case value == "":
		return "", nil, usagef("a key is needed: give --key FILE or set %s; proofleaf keygen FILE makes one", keyVariable)
	case isText && k.flag.Changed:
		return "", nil, usagef("--key takes the name of a file; put a key's text in %s", keyVariable)
	case isText:
		return origin, []byte(value), nil
	}
	raw, err = disk.Read(value, disk.MaxSmall)
	if problem, ok := errors.AsType[*fs.PathError](err); ok && !k.flag.Changed {
		return "", nil, fmt.Errorf("%s is neither a key's text nor a file that can be read: %s", origin, problem.Err.Error())
	}
	return value, raw, err
}

func unlock(t *terminal, origin string, raw []byte) (signature.PrivateKey, error) {
	if passphrase := os.Getenv(passphraseVariable); passphrase != "" {
		return signature.ParseProtectedKey(raw, []byte(passphrase))
	}
	input := int(os.Stdin.Fd())
	if !term.IsTerminal(input) {
		return signature.PrivateKey{}, fmt.Errorf("%w, and there is no terminal to ask on: set %s", signature.ErrPassphrase, passphraseVariable)
	}
	fmt.Fprintf(t.err, "Passphrase for %s: ", finding.Line(origin))
	passphrase, err := term.ReadPassword(input)
	if fmt.Fprintln(t.err); err != nil {
		return signature.PrivateKey{}, err
	}
	return signature.ParseProtectedKey(raw, passphrase)
}

package workspace

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

const saltVariable = "PROOFLEAF_SALT"

func (w *Workspace) readSalt() error {
	stored, err := readSalt(w.Path(SaltFile))
	missing := errors.Is(err, fs.ErrNotExist)
	if err != nil && !missing {
		return err
	}
	switch given := os.Getenv(saltVariable); {
	case given != "":
		if w.Salt, err = seal.ParseSalt(given); err != nil {
			return errors.New(saltVariable + " must be 64 hex digits")
		}
		if !missing && stored != w.Salt {
			return fmt.Errorf("%s and %s differ, and would give different digests; keep one", saltVariable, w.Path(SaltFile))
		}
		return nil
	case missing && w.Preview:
		w.Salt, err = userSalt()
		return err
	case missing:
		return fmt.Errorf("%s is missing; restore it or set %s. For a new workspace, run proofleaf init %s", w.Path(SaltFile), saltVariable, w.Dir)
	}
	w.Salt = stored
	return nil
}

func readSalt(name string) (seal.Salt, error) {
	raw, err := readRegular(name)
	if err != nil {
		return seal.Salt{}, err
	}
	digits, _ := text.Decode(name, raw) // what is not text fails to parse
	salt, err := seal.ParseSalt(string(digits))
	if err != nil {
		return salt, fmt.Errorf("%s must hold 64 hex digits; restore it from version control", name)
	}
	return salt, nil
}

// userSalt returns the salt for previews, which is made once.
func userSalt() (seal.Salt, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return seal.Salt{}, fmt.Errorf("a preview needs a configuration folder for its salt, or %s: %w", saltVariable, err)
	}
	name := filepath.Join(dir, "proofleaf", "preview.salt")
	if salt, err := readSalt(name); !errors.Is(err, fs.ErrNotExist) {
		return salt, err
	}
	if err := createSalt(name); err != nil {
		return seal.Salt{}, fmt.Errorf("a preview needs to store its salt, or to be given %s: %w", saltVariable, err)
	}
	return readSalt(name)
}

// createSalt links a finished file into place, so that two first runs at once agree on one salt.
func createSalt(name string) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	draft := name + "." + rand.Text()
	defer os.Remove(draft)
	if err := os.WriteFile(draft, newSalt(), 0o600); err != nil {
		return err
	}
	if err := os.Link(draft, name); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

func newSalt() []byte {
	var salt seal.Salt
	_, _ = rand.Read(salt[:]) // it never fails
	return append(hex.AppendEncode(nil, salt[:]), '\n')
}

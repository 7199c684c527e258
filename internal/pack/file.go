package pack

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"filippo.io/age"

	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/verify"
)

// Encrypt returns a zip in the age format.
func Encrypt(archive []byte, to []Recipient) ([]byte, error) {
	var keys []age.Recipient
	for _, r := range to {
		keys = append(keys, r.Recipient)
	}
	var sealed bytes.Buffer
	w, err := age.Encrypt(&sealed, keys...)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(archive)
	err = errors.Join(err, w.Close())
	return sealed.Bytes(), err
}

// CheckPlace refuses a name that is taken by anything but an earlier pack or an empty file.
func CheckPlace(name string) error {
	info, err := os.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.Mode().IsRegular() && (info.Size() == 0 || isPack(name)):
		return nil
	}
	return fmt.Errorf("%s is there already, and is not a pack; choose another name, or remove it", name)
}

func isPack(name string) bool {
	p, err := verify.OpenPack(name)
	if err != nil {
		return errors.Is(err, verify.ErrEncrypted)
	}
	defer func() { _ = p.Close() }()
	_, err = fs.Stat(p, disclosure.ManifestPath)
	return err == nil
}

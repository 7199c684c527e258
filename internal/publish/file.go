package publish

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/proofleaf/proofleaf/internal/disk"
)

// File writes one file that only its owner can read. It gets its name once it is on the disk and ready has succeeded.
// Until then it lies in a stage beside that name, which the next run clears away if this one dies.
func File(name string, content []byte, ready func() error) (err error) {
	place, err := disk.Resolve(filepath.Dir(name))
	if err == nil {
		err = os.MkdirAll(place, 0o777)
	}
	var a *area
	if err == nil {
		sweep(place, "")
		a, err = newArea(place, name)
	}
	if err == nil {
		defer func() { err = errors.Join(err, a.remove()) }()
		err = disk.Create(a.path(fresh, "file"), content, 0o600)
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	if err := ready(); err != nil {
		return err
	}
	return os.Rename(a.path(fresh, "file"), name)
}

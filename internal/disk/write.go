package disk

import (
	"errors"
	"io/fs"
	"os"
)

// Create writes a file that does not exist yet, through to the disk. If that fails, it leaves no part of it.
func Create(name string, content []byte, mode fs.FileMode) error {
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if err := Fill(f, content); err != nil {
		return errors.Join(err, os.Remove(name))
	}
	return nil
}

// Fill writes an open file through to the disk, and closes it.
func Fill(f *os.File, content []byte) error {
	_, err := f.Write(content)
	return errors.Join(err, f.Sync(), f.Close())
}

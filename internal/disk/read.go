// Package disk holds what must be known of file systems: where a path leads, which files are safe to read, how to write
// one that lasts, and which names every system takes.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
)

// MaxSmall is the limit for settings, keys and other files that people write by hand.
const MaxSmall = 16 << 20

// Why Read refuses a file.
var (
	ErrIrregular = errors.New("this is a pipe, a device or a folder, not an ordinary file")
	ErrTooLarge  = errors.New("this file is larger")
)

// Read returns an ordinary file of at most limit bytes. It never waits on a pipe or reads a device.
func Read(name string, limit int64) ([]byte, error) {
	f, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, &fs.PathError{Op: "read", Path: name, Err: ErrIrregular}
	case info.Size() > limit:
		return nil, tooLarge(name, limit)
	}
	content := make([]byte, info.Size())
	_, err = io.ReadFull(f, content)
	return content, err
}

// ReadArgument is like Read, but takes a pipe too: whoever names one on the command line means to wait for it.
func ReadArgument(name string, limit int64) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	if info, err := f.Stat(); err == nil && info.Size() > limit {
		return nil, tooLarge(name, limit)
	}
	content, err := io.ReadAll(io.LimitReader(f, limit+1))
	if int64(len(content)) > limit {
		return nil, tooLarge(name, limit)
	}
	return content, err
}

func tooLarge(name string, limit int64) error {
	return &fs.PathError{Op: "read", Path: name, Err: fmt.Errorf("%w than %d MiB", ErrTooLarge, limit>>20)}
}

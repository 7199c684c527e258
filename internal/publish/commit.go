package publish

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/proofleaf/proofleaf/internal/disk"
)

// Commit puts the new roots in place and removes those of other audiences. If it fails, the old roots are all back.
func (s *Stage) Commit() error {
	for _, name := range s.audiences {
		root := s.roots[name]
		if root == nil {
			return fmt.Errorf("the root for %s was never written", name)
		}
		if err := root.Finish(); err != nil {
			return err
		}
	}
	s.closeRoots()
	if err := s.makeOut(); err != nil {
		return err
	}
	return s.locked(func() error {
		var done moves
		if err := s.replace(&done); err != nil {
			return errors.Join(fmt.Errorf("cannot replace the roots in %s: %w", s.out, err), done.undo())
		}
		s.remember()
		s.made, s.roots = nil, nil
		return nil
	})
}

// locked keeps other builds from changing out while do runs.
func (s *Stage) locked(do func() error) error {
	if disk.Existing(s.out) != s.out {
		return do()
	}
	lock := lockFor(s.out)
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("cannot lock %s: %w", s.out, err)
	}
	return errors.Join(do(), lock.Unlock())
}

func (s *Stage) replace(done *moves) error {
	stale, err := survey(s.out, s.audiences)
	if err != nil {
		return err
	}
	for _, name := range stale {
		if err := done.rename(filepath.Join(s.out, name), s.area.path(retired, name)); err != nil {
			return err
		}
	}
	for _, name := range s.audiences {
		if err := done.swap(s.area.path(fresh, name), filepath.Join(s.out, name), s.area.path(aside, name)); err != nil {
			return err
		}
	}
	return nil
}

// moves remembers how to take back each step of a commit.
type moves []func() error

func (m *moves) rename(from, to string) error {
	err := os.Rename(from, to)
	if errors.Is(err, syscall.EXDEV) || errors.Is(err, syscall.EBUSY) {
		return &RefusedError{from, "cannot be moved, as with a mount point or a folder from a container's image", "delete it, or choose another folder with --out"}
	}
	if err == nil {
		*m = append(*m, func() error { return os.Rename(to, from) })
	}
	return err
}

// swap puts a staged root in the place of a live one: in one step where the file system can, or else by way of spare.
func (m *moves) swap(staged, live, spare string) error {
	if _, err := os.Lstat(live); errors.Is(err, fs.ErrNotExist) {
		return m.rename(staged, live)
	}
	if exchange(staged, live) == nil {
		*m = append(*m, func() error { return exchange(staged, live) })
		return nil
	}
	if err := m.rename(live, spare); err != nil {
		return err
	}
	return m.rename(staged, live)
}

func (m moves) undo() (err error) {
	for _, back := range slices.Backward(m) {
		err = errors.Join(err, back())
	}
	return err
}

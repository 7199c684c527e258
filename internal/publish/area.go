package publish

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"
)

// StagePrefix begins the name of every folder in which a build is staged.
const StagePrefix = ".proofleaf-stage-"

// What an area holds.
const (
	lockFile = "lock"
	outFile  = "out"   // the path of the output folder
	fresh    = "new"   // the new roots; after an exchange, the old ones
	aside    = "aside" // old roots that wait for their successors, where there is no exchange
	retired  = "gone"  // the roots of audiences that were not asked for
)

// An area is the folder of a stage, locked by the build that owns it.
type area struct {
	dir  string
	lock *flock.Flock
}

var errBusy = errors.New("another build holds the staging folder")

func (a *area) path(names ...string) string { return filepath.Join(a.dir, filepath.Join(names...)) }

func newArea(place, out string) (a *area, err error) {
	// Until it is locked, a new area looks abandoned, and another build may clear it away.
	for range 20 {
		var dir string
		if dir, err = os.MkdirTemp(place, StagePrefix); err != nil {
			return nil, err
		}
		if a, err = claim(dir); err == nil {
			if err = a.furnish(out); err == nil {
				return a, nil
			}
			_ = a.remove()
		}
		_ = os.Remove(dir)
		if !errors.Is(err, errBusy) && !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return nil, err
}

func claim(dir string) (*area, error) {
	a := &area{dir, flock.New(filepath.Join(dir, lockFile))}
	if ok, err := a.lock.TryLock(); err != nil {
		return nil, err
	} else if !ok {
		return nil, errBusy
	}
	held, err := a.lock.Stat()
	named, missing := os.Stat(a.lock.Path())
	if err != nil || missing != nil || !os.SameFile(held, named) {
		return nil, errors.Join(errBusy, a.lock.Unlock())
	}
	return a, nil
}

func (a *area) furnish(out string) error {
	if err := os.WriteFile(a.path(".gitignore"), []byte("*\n"), 0o600); err != nil {
		return err
	}
	if err := os.WriteFile(a.path(outFile), []byte(out), 0o600); err != nil {
		return err
	}
	return cmp.Or(os.Mkdir(a.path(fresh), 0o700), os.Mkdir(a.path(aside), 0o700), os.Mkdir(a.path(retired), 0o700))
}

// sweep clears away the areas of builds that died. One that resists is left for the next build.
func sweep(place, out string) {
	entries, _ := os.ReadDir(place)
	for _, entry := range entries {
		dir := filepath.Join(place, entry.Name())
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), StagePrefix) || !isMine(entry) || holdsLink(dir) {
			continue
		}
		a, err := claim(dir)
		switch {
		case err != nil:
		case a.restore(out):
			_ = a.remove()
		default:
			_ = a.lock.Unlock()
		}
	}
}

// holdsLink tells a folder that no build made, such as one that came with a cloned repository.
func holdsLink(dir string) bool {
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() && !e.Type().IsRegular() })
}

// restore puts back each old root whose successor never arrived. It reports false if that is for a build of another folder to do.
func (a *area) restore(out string) bool {
	owner, err := os.ReadFile(a.path(outFile))
	if err != nil {
		return true
	}
	entries, _ := os.ReadDir(a.path(aside))
	for _, entry := range entries {
		if _, err := os.Lstat(a.path(fresh, entry.Name())); err != nil {
			continue
		}
		if string(owner) != out {
			return false
		}
		_ = os.Rename(a.path(aside, entry.Name()), filepath.Join(out, entry.Name())) // refused if a root is there
	}
	return true
}

// remove deletes the area: first the note of out, so that no part of a root is ever restored, and last what hides it from git.
func (a *area) remove() error {
	_ = os.Remove(a.path(outFile))
	err := errors.Join(removeTree(a.path(aside)), removeTree(a.path(retired)), removeTree(a.path(fresh)))
	if err != nil {
		return errors.Join(err, a.lock.Unlock())
	}
	held := os.RemoveAll(a.dir)
	if err := a.lock.Unlock(); err != nil || held == nil {
		return err
	}
	return os.RemoveAll(a.dir) // Windows keeps an open file
}

// removeTree deletes a folder, even if parts of it were made read-only.
func removeTree(dir string) error {
	if os.RemoveAll(dir) == nil {
		return nil
	}
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	return os.RemoveAll(dir)
}

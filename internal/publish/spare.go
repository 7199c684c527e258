package publish

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
)

// Even links are costly by the thousand. So what a replaced root shares with its successor is kept as a spare, which the
// next build patches in the stage.

// A leftover is a file or folder of a spare that the build has not yet asked for.
type leftover struct {
	name  string
	isDir bool
}

// adopt puts a spare in the place of the root's empty folder. It looks at the spare only once no other build can reach it.
func (r *Root) adopt(spare string) error {
	fresh, err := os.Stat(r.dir)
	if err != nil {
		return err
	}
	if err := os.Remove(r.dir); err != nil {
		return err
	}
	if os.Rename(spare, r.dir) == nil {
		if left, err := leftovers(r.dir, fresh.Mode()); err == nil && os.Chmod(r.dir, fresh.Mode()) == nil {
			r.left = left
			return nil
		}
	}
	return cmp.Or(removeTree(r.dir), os.Mkdir(r.dir, 0o777))
}

// leftovers lists a spare, and fails if it holds what no build makes: a link, a folder with another mode, or names that differ only in case.
func leftovers(spare string, folderMode fs.FileMode) (map[string]leftover, error) {
	left := map[string]leftover{}
	return left, filepath.WalkDir(spare, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == spare && entry.IsDir() {
			return err
		}
		name := filepath.ToSlash(strings.TrimPrefix(path, spare+string(filepath.Separator)))
		key := strings.ToLower(name)
		if _, clash := left[key]; clash || path == spare || !entry.Type().IsRegular() && !hasMode(entry, folderMode) {
			return fs.ErrInvalid
		}
		left[key] = leftover{name, entry.IsDir()}
		return nil
	})
}

func hasMode(entry fs.DirEntry, mode fs.FileMode) bool {
	info, err := entry.Info()
	return err == nil && info.Mode() == mode
}

// take reports whether the spare has a file or folder of exactly this name. Anything else in its place is removed.
func (r *Root) take(key, name string, isDir bool) (bool, error) {
	found, ok := r.left[key]
	delete(r.left, key)
	if !ok || found == (leftover{name, isDir}) {
		return ok, nil
	}
	maps.DeleteFunc(r.left, func(within string, _ leftover) bool { return strings.HasPrefix(within, key+"/") })
	return false, r.remove(found.name)
}

func (r *Root) remove(name string) error {
	return os.RemoveAll(filepath.Join(r.dir, filepath.FromSlash(name)))
}

// prune removes what the build did not ask for.
func (r *Root) prune() error {
	for _, found := range r.left {
		if err := r.remove(found.name); err != nil {
			return err
		}
	}
	return nil
}

// leaveSpare moves the replaced root from wherever the commit left it, less what the new root does not share.
func (r *Root) leaveSpare(spare string, places ...string) {
	for _, old := range places {
		if r.live == nil || os.Rename(old, spare) != nil {
			continue
		}
		// Through a Root, since a user may have put a link in the place of a folder.
		folder, err := os.OpenRoot(spare)
		if err != nil {
			return
		}
		for _, name := range r.outdated {
			_ = folder.Remove(name)
		}
		_ = folder.Close()
	}
}

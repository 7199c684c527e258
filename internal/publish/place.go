package publish

import (
	"os"
	"path/filepath"
	"slices"
)

// places returns the folders that may hold a stage for out, best first.
func places(out, keepOut string) []string {
	list := []string{existing(filepath.Dir(out))}
	if cache, err := os.UserCacheDir(); err == nil {
		if cache, err = Resolve(filepath.Join(cache, "proofleaf")); err == nil {
			list = append(list, cache)
		}
	}
	list = slices.DeleteFunc(list, func(place string) bool { return within(place, out) || keepOut != "" && Holds(keepOut, place) })
	return append(list, out)
}

// Resolve returns an absolute path with no links in the part of it that exists.
func Resolve(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	top := existing(path)
	target, err := filepath.EvalSymlinks(top)
	return filepath.Join(target, path[len(top):]), err
}

// existing returns the nearest of an absolute path and its ancestors that exists.
func existing(path string) string {
	for {
		if _, err := os.Stat(path); err == nil || path == filepath.Dir(path) {
			return path
		}
		path = filepath.Dir(path)
	}
}

// Holds reports whether a path, which need not exist, is or lies within a folder. In doubt it does.
func Holds(folder, path string) bool {
	folder, err := Resolve(folder)
	if err == nil {
		path, err = Resolve(path)
	}
	return err != nil || within(path, folder)
}

func within(path, folder string) bool {
	rel, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(rel)
}

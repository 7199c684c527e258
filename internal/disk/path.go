package disk

import (
	"os"
	"path/filepath"
)

// RealPath returns the absolute path, without links, of something that exists.
func RealPath(name string) (string, error) {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// Resolve returns an absolute path with no links in the part of it that exists.
func Resolve(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	top := Existing(path)
	target, err := filepath.EvalSymlinks(top)
	return filepath.Join(target, path[len(top):]), err
}

// Existing returns the nearest of an absolute path and its ancestors that exists.
func Existing(path string) string {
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
	return err != nil || Within(path, folder)
}

// Within reports whether a path is or lies within a folder, by their names alone.
func Within(path, folder string) bool {
	rel, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(rel)
}

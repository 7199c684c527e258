package workspace

import (
	"cmp"
	"path/filepath"

	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/text"
)

// PathOf returns the workspace's own path for something on disk, which must exist. It starts with .. if that lies outside.
func (w *Workspace) PathOf(name string) (string, error) {
	root, err1 := disk.RealPath(w.Dir)
	real, err2 := disk.RealPath(name)
	rel, err3 := filepath.Rel(root, real)
	if err := cmp.Or(err1, err2, err3); err != nil {
		return "", err
	}
	return text.String(filepath.ToSlash(rel)), nil
}

func relative(real string) string {
	if here, err := disk.RealPath("."); err == nil {
		if rel, err := filepath.Rel(here, real); err == nil {
			return rel
		}
	}
	return real
}

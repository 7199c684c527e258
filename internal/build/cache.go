package build

import (
	"github.com/proofleaf/proofleaf/internal/cache"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// OpenCache returns the cache for builds of a workspace into out. It is nil where it would lie in either, and be uploaded or read.
func OpenCache(w *workspace.Workspace, out string) *cache.Cache {
	dir, err := cache.Dir()
	if err != nil || disk.Holds(out, dir) || disk.Holds(w.Dir, dir) {
		return nil
	}
	if out, err = disk.Resolve(out); err != nil {
		return nil
	}
	return cache.Open(dir, out)
}

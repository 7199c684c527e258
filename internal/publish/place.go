package publish

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/proofleaf/proofleaf/internal/disk"
)

// places returns the folders that may hold a stage for out, best first.
func places(out, keepOut string) []string {
	list := []string{disk.Existing(filepath.Dir(out))}
	if cache, err := os.UserCacheDir(); err == nil {
		if cache, err = disk.Resolve(filepath.Join(cache, "proofleaf")); err == nil {
			list = append(list, cache)
		}
	}
	list = slices.DeleteFunc(list, func(place string) bool { return disk.Within(place, out) || keepOut != "" && disk.Holds(keepOut, place) })
	return append(list, out)
}

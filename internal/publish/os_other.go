//go:build !unix

package publish

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/proofleaf/proofleaf/internal/seal"
)

type folder struct{ dir string }

func openFolder(dir string) (*folder, error) { return &folder{dir}, nil }

func (f *folder) mkdir(name string) error { return os.Mkdir(filepath.Join(f.dir, name), 0o777) }

func (f *folder) create(name string, content []byte) error {
	return os.WriteFile(filepath.Join(f.dir, name), content, 0o666)
}

func (f *folder) holds(name string, content []byte, mode fs.FileMode) bool {
	path := filepath.Join(f.dir, name)
	if info, err := os.Stat(path); err != nil || info.Mode() != mode || info.Size() != int64(len(content)) {
		return false
	}
	found, err := os.ReadFile(path)
	return err == nil && bytes.Equal(found, content)
}

func (f *folder) touch(name string) error {
	return os.Chtimes(filepath.Join(f.dir, name), time.Time{}, time.Now())
}

func (f *folder) close() {}

// lockFor keeps the lock among the user's temporary files, since Windows cannot lock a folder.
func lockFor(out string) *flock.Flock {
	return flock.New(filepath.Join(os.TempDir(), "proofleaf-"+seal.Sum([]byte(strings.ToLower(out))).String()[:32]+".lock"))
}

func sameMount(a, b string) bool {
	return strings.EqualFold(filepath.VolumeName(a), filepath.VolumeName(b))
}

func isMine(fs.DirEntry) bool { return true }

//go:build !unix

package publish

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"github.com/proofleaf/proofleaf/internal/seal"
)

type folder struct{ dir string }

func openFolder(dir string) (*folder, error) { return &folder{dir}, nil }

func (f *folder) mkdir(name string) error { return os.Mkdir(filepath.Join(f.dir, name), 0o777) }

func (f *folder) create(name string, content []byte) (stamp, error) {
	return stamp{}, os.WriteFile(filepath.Join(f.dir, name), content, 0o666)
}

// Without the time of a file's last change, no file is kept.
func (f *folder) stamp(string) stamp         { return stamp{} }
func (f *folder) link(*folder, string) error { return errors.ErrUnsupported }

func (f *folder) close() {}

// lockFor keeps the lock among the user's temporary files, since Windows cannot lock a folder.
func lockFor(out string) *flock.Flock {
	return flock.New(filepath.Join(os.TempDir(), "proofleaf-"+seal.Sum([]byte(strings.ToLower(out))).String()[:32]+".lock"))
}

func sameMount(a, b string) bool {
	return strings.EqualFold(filepath.VolumeName(a), filepath.VolumeName(b))
}

func isMine(fs.DirEntry) bool { return true }

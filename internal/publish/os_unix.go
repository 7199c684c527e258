//go:build unix

package publish

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/gofrs/flock"
	"golang.org/x/sys/unix"
)

// A folder creates each file in four system calls. Package os takes eight, and looks up the whole path.
type folder struct{ fd int }

func openFolder(dir string) (*folder, error) {
	fd, err := unix.Open(dir, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_CLOEXEC, 0)
	return &folder{fd}, pathError("open", dir, err)
}

func (f *folder) mkdir(name string) error {
	return pathError("create", name, retry(func() error { return unix.Mkdirat(f.fd, name, 0o777) }))
}

func (f *folder) create(name string, content []byte) (stamp, error) {
	var fd int
	err := retry(func() (err error) {
		fd, err = unix.Openat(f.fd, name, unix.O_WRONLY|unix.O_CREAT|unix.O_EXCL|unix.O_CLOEXEC, 0o666)
		return err
	})
	if err != nil {
		return stamp{}, pathError("create", name, err)
	}
	for len(content) > 0 && err == nil {
		err = retry(func() error {
			n, err := unix.Write(fd, content)
			content = content[max(n, 0):]
			return err
		})
	}
	var stat unix.Stat_t
	return stampOf(&stat, unix.Fstat(fd, &stat)), pathError("write", name, cmp.Or(err, unix.Close(fd)))
}

func (f *folder) stamp(name string) stamp {
	var stat unix.Stat_t
	return stampOf(&stat, unix.Fstatat(f.fd, name, &stat, unix.AT_SYMLINK_NOFOLLOW))
}

func stampOf(stat *unix.Stat_t, err error) stamp {
	if err != nil {
		return stamp{}
	}
	return stamp{stat.Ino, uint64(stat.Mtim.Nano()), uint64(stat.Ctim.Nano())}
}

func (f *folder) link(from *folder, name string) error {
	return unix.Linkat(from.fd, name, f.fd, name, 0)
}

func (f *folder) close() {
	if f.fd >= 0 {
		_ = unix.Close(f.fd) // nothing was written through it
		f.fd = -1
	}
}

func retry(call func() error) error {
	for {
		if err := call(); !errors.Is(err, unix.EINTR) {
			return err
		}
	}
}

func pathError(op, path string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: op, Path: path, Err: err}
}

// lockFor locks the folder itself, which leaves no file behind.
func lockFor(out string) *flock.Flock { return flock.New(out, flock.SetFlag(os.O_RDONLY)) }

// sameMount reports whether a rename can pass from one folder to another. Two mounts of one device differ only to rename,
// which says so before it looks for the file.
func sameMount(a, b string) bool {
	var x, y unix.Stat_t
	if unix.Stat(a, &x) != nil || unix.Stat(b, &y) != nil || x.Dev != y.Dev {
		return false
	}
	const absent = StagePrefix + "absent"
	return !errors.Is(unix.Rename(filepath.Join(a, absent), filepath.Join(b, absent)), unix.EXDEV)
}

// isMine keeps a build from acting on a folder that someone else put in a shared place.
func isMine(entry fs.DirEntry) bool {
	info, err := entry.Info()
	if err != nil {
		return false
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && int(stat.Uid) == os.Geteuid()
}

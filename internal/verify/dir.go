package verify

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Dir returns a folder on disk as a file system. Its files open without blocking: that saves four system calls apiece,
// and a pipe that took a file's place after the listing cannot hang the reader.
func Dir(path string) fs.FS { return dir{os.DirFS(path).(fs.ReadLinkFS), path} }

type dir struct {
	fs.ReadLinkFS
	path string
}

func (d dir) Open(name string) (fs.File, error) {
	local, err := filepath.Localize(name)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	f, err := os.OpenFile(d.path+string(filepath.Separator)+local, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	return f, nil
}

package publish

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"strings"
	"sync"

	"github.com/proofleaf/proofleaf/internal/seal"
)

// A Root takes the files of one audience, and keeps their digests. It is a view.Output.
type Root struct {
	folder *folder

	mu     sync.Mutex
	taken  map[string]string // each file's path, and each folder's with a final slash, by its name in lower case
	files  map[string]seal.Digest
	failed error
}

func newRoot(dir string, private bool) (*Root, error) {
	mode := fs.FileMode(0o777)
	if private {
		mode = 0o700
	}
	if err := os.Mkdir(dir, mode); err != nil {
		return nil, err
	}
	folder, err := openFolder(dir)
	return &Root{folder: folder, taken: map[string]string{}, files: map[string]seal.Digest{}}, err
}

// Write stores a new file at a slash-separated path. It is safe for concurrent use. After an error the root cannot be committed.
func (r *Root) Write(name string, content []byte) error {
	err := r.reserve(name, seal.Digest(seal.Sum(content)))
	if err == nil {
		err = r.folder.create(name, content)
	}
	if err != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.failed = err
	}
	return err
}

// Files returns the digest of every file written so far.
func (r *Root) Files() map[string]seal.Digest {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.files)
}

func (r *Root) failure() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.failed
}

func (r *Root) close() { r.folder.close() }

func (r *Root) reserve(name string, digest seal.Digest) error {
	if err := checkPath(name); err != nil {
		return err
	}
	key := strings.ToLower(name)
	r.mu.Lock()
	defer r.mu.Unlock()
	if other, ok := r.taken[key]; ok {
		return clash(name, other)
	}
	if err := r.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	r.taken[key], r.files[name] = name, digest
	return nil
}

func (r *Root) makeFolder(dir string) error {
	key := strings.ToLower(dir)
	other, ok := r.taken[key]
	switch {
	case dir == "." || other == dir+"/":
		return nil
	case ok:
		return clash(dir+"/", other)
	}
	if err := r.makeFolder(path.Dir(dir)); err != nil {
		return err
	}
	r.taken[key] = dir + "/"
	return r.folder.mkdir(dir)
}

func clash(name, other string) error {
	if name == other {
		return fmt.Errorf("%s is written twice", name)
	}
	return fmt.Errorf("%s and %s would be the same file on some systems", other, name)
}

// checkPath refuses a path that could leave its root on any system.
func checkPath(name string) error {
	if !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, "\\:\x00") {
		return fmt.Errorf("%q is not a path within a root", name)
	}
	return nil
}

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
	dir      string
	folder   *folder
	fileMode fs.FileMode // that a new file gets

	mu     sync.Mutex
	taken  map[string]string // each file's path, and each folder's with a final slash, by its name in lower case
	files  map[string]seal.Digest
	left   map[string]leftover // of a spare, by name in lower case
	failed error
}

func newRoot(dir, spare string, private bool) (*Root, error) {
	r := &Root{dir: dir, taken: map[string]string{}, files: map[string]seal.Digest{}}
	err := os.Mkdir(dir, 0o777)
	if err == nil && spare != "" {
		err = r.adopt(spare)
	}
	if err == nil && private { // until now, the stage kept others out
		err = os.Chmod(dir, 0o700)
	}
	if err == nil {
		r.folder, err = openFolder(dir)
	}
	return r, err
}

// Write stores a new file at a slash-separated path. It is safe for concurrent use. After an error the root cannot be committed.
func (r *Root) Write(name string, content []byte) error {
	err := r.write(name, content)
	if err != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.failed = err
	}
	return err
}

func (r *Root) write(name string, content []byte) error {
	exists, err := r.reserve(name, seal.Digest(seal.Sum(content)))
	// A file that comes back must be dated anew. Servers and sync tools would else take the version in between for the newer.
	if exists && r.folder.holds(name, content, r.fileMode) && r.folder.touch(name) == nil {
		return nil
	}
	if exists {
		err = r.remove(name) // never written over, since it may have other names
	}
	if err != nil {
		return err
	}
	return r.folder.create(name, content)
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

// reserve claims a path, and reports whether a file of the spare is there.
func (r *Root) reserve(name string, digest seal.Digest) (exists bool, err error) {
	if err := checkPath(name); err != nil {
		return false, err
	}
	key := strings.ToLower(name)
	r.mu.Lock()
	defer r.mu.Unlock()
	if other, ok := r.taken[key]; ok {
		return false, clash(name, other)
	}
	if err := r.makeFolder(path.Dir(name)); err != nil {
		return false, err
	}
	r.taken[key], r.files[name] = name, digest
	return r.take(key, name, false)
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
	if exists, err := r.take(key, dir, true); exists || err != nil {
		return err
	}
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

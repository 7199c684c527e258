package publish

import (
	"cmp"
	"fmt"
	"io/fs"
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
	live     *folder  // the root that it will replace, if files can be kept from that
	known    listing  // of live
	listed   bool     // whether the next build is to get a listing
	outdated []string // the files of live that it does not share, once it is finished

	mu     sync.Mutex
	taken  map[string]string // each file's path, and each folder's with a final slash, by its name in lower case
	files  listing
	left   map[string]leftover // of a spare, by name in lower case
	failed error
}

func newRoot(dir, live, spare string, private bool) (*Root, error) {
	r := &Root{dir: dir, listed: spare != "", left: map[string]leftover{}}
	err := os.Mkdir(dir, 0o777)
	if err == nil && spare != "" {
		err = r.follow(live, spare)
	}
	if err == nil && private { // until now, the stage kept others out
		err = os.Chmod(dir, 0o700)
	}
	if err == nil {
		r.folder, err = openFolder(dir)
	}
	r.taken, r.files = make(map[string]string, len(r.known)), make(listing, len(r.known))
	return r, err
}

// Write stores a new file at a slash-separated path. It is safe for concurrent use. After an error the root cannot be committed.
func (r *Root) Write(name string, content []byte) error {
	return r.WriteHashed(name, content, seal.Sum(content))
}

// WriteHashed is like Write, for a caller that has the content's hash.
func (r *Root) WriteHashed(name string, content []byte, hash seal.Hash) error {
	e := entry{digest: seal.Digest(hash)}
	exists, err := r.reserve(name)
	if err == nil {
		if e.stamp = r.keep(Kept{name, e.digest}, exists); e.stamp == (stamp{}) {
			e.stamp, err = r.folder.create(name, content)
		}
		r.enter(name, e)
	}
	r.fail(err)
	return err
}

func (r *Root) enter(name string, e entry) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.files[name] = e
}

// Files returns the digest of every file written so far.
func (r *Root) Files() map[string]seal.Digest {
	r.mu.Lock()
	defer r.mu.Unlock()
	digests := make(map[string]seal.Digest, len(r.files))
	for name, e := range r.files {
		digests[name] = e.digest
	}
	return digests
}

func (r *Root) fail(err error) {
	if err != nil {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.failed = cmp.Or(r.failed, err)
	}
}

// Finish ends the writing, and frees all that only served it. It returns the root's first error, as Commit would.
func (r *Root) Finish() error {
	if r.taken == nil {
		return r.failed
	}
	r.fail(r.prune())
	for name, was := range r.known {
		if r.files[name].digest != was.digest {
			r.outdated = append(r.outdated, name)
		}
	}
	if r.listed {
		_ = r.files.write(r.dir + listSuffix) // without it, the next build is only slower
	}
	r.known, r.taken, r.files, r.left = nil, nil, nil, nil
	return r.failed
}

func (r *Root) close() {
	if r.folder.close(); r.live != nil {
		r.live.close()
	}
}

// reserve claims a path, and reports whether a file of the spare is there.
func (r *Root) reserve(name string) (exists bool, err error) {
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
	r.taken[key] = name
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

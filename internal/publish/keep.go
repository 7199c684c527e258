package publish

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// Creating and deleting files is half the cost of a build. So a file of the live root that has the right digest, and has
// not been touched since the build that listed it, becomes a file of the new root too, by a hard link. Nothing is ever
// written through one.

const listSuffix = ".list"

// follow lets the root keep files of the live one, if that is the root which the last build listed.
func (r *Root) follow(live, spare string) error {
	if !sameUmask(r.dir, filepath.Join(live, disclosure.ManifestPath)) {
		return nil
	}
	known := readListing(spare + listSuffix)
	folder, err := openFolder(live)
	if manifest := known[disclosure.ManifestPath].stamp; err != nil || manifest == (stamp{}) || folder.stamp(disclosure.ManifestPath) != manifest {
		folder.close()
		return nil
	}
	r.live, r.known = folder, known.settled(spare+listSuffix)
	return r.adopt(spare)
}

// sameUmask reports whether an old file has the mode that a file in a new folder would get.
func sameUmask(newFolder, oldFile string) bool {
	folder, err := os.Stat(newFolder)
	if err != nil {
		return false
	}
	file, err := os.Stat(oldFile)
	return err == nil && file.Mode().Perm() == folder.Mode().Perm()&0o666
}

// A Kept is a file that an earlier build wrote.
type Kept struct {
	Path   string
	Digest seal.Digest
}

// Keep takes all these files from the live root, or none. It is safe for concurrent use.
func (r *Root) Keep(files []Kept) bool {
	for _, f := range files {
		if was, ok := r.known[f.Path]; !ok || was.digest != f.Digest {
			return false
		}
	}
	stamps := make([]stamp, len(files))
	for i, f := range files {
		exists, err := r.reserve(f.Path)
		if err != nil {
			r.fail(err)
			return false
		}
		if stamps[i] = r.keep(f, exists); stamps[i] == (stamp{}) {
			r.release(files[:i+1])
			return false
		}
	}
	for i, f := range files {
		r.enter(f.Path, entry{f.Digest, stamps[i]})
	}
	return true
}

// release gives paths up again, and treats what stands at them as left over.
func (r *Root) release(files []Kept) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, f := range files {
		key := strings.ToLower(f.Path)
		delete(r.taken, key)
		r.left[key] = leftover{name: f.Path}
	}
}

// keep returns the stamp of the file once it is in the new root. Otherwise it leaves nothing at that path.
func (r *Root) keep(f Kept, exists bool) stamp {
	was := r.known[f.Path]
	wanted := was.digest == f.Digest && was.stamp != stamp{}
	if wanted && exists && r.folder.stamp(f.Path) == was.stamp {
		return was.stamp
	}
	if exists {
		r.fail(r.remove(f.Path))
	}
	if !wanted || r.live.stamp(f.Path) != was.stamp || r.folder.link(r.live, f.Path) != nil {
		return stamp{}
	}
	if now := r.folder.stamp(f.Path); now.inode == was.stamp.inode && now.modified == was.stamp.modified {
		return now
	}
	r.fail(r.remove(f.Path))
	return stamp{}
}

// remember lists the new roots for the next build, and keeps spares of the old ones. A failure only slows that build.
func (s *Stage) remember() {
	if s.Spares == "" || removeTree(s.Spares) != nil || os.Mkdir(s.Spares, 0o700) != nil {
		return
	}
	for name, root := range s.roots {
		spare := filepath.Join(s.Spares, name)
		root.leaveSpare(spare, s.area.path(fresh, name), s.area.path(aside, name))
		_ = os.Chtimes(root.dir+listSuffix, time.Time{}, time.Now()) // until now, nobody else could change a file
		_ = os.Rename(root.dir+listSuffix, spare+listSuffix)
	}
}

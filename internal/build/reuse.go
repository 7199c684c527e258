package build

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"sync"

	"github.com/proofleaf/proofleaf/internal/cache"
	"github.com/proofleaf/proofleaf/internal/publish"
	"github.com/proofleaf/proofleaf/internal/render"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

// A reuser is a root that skips a task if the same binary ran it on the same View with the same theme, and the live root
// still has the files that it wrote.
type reuser struct {
	*publish.Root
	cache    *cache.Cache
	theme    string
	packages map[*view.Package]func() seal.Hash
}

func reusing(out *publish.Root, c *cache.Cache, site *view.Site, theme *render.Theme) root {
	if c == nil {
		return out
	}
	r := &reuser{out, c, hashOf(theme.Overrides()).String(), make(map[*view.Package]func() seal.Hash, len(site.Packages))}
	for _, p := range site.Packages {
		r.packages[p] = sync.OnceValue(func() seal.Hash { return fingerprint(p) })
	}
	return r
}

// hashOf goes by JSON, so that a field that the View gains counts without a change here.
func hashOf(values ...any) seal.Hash {
	h := sha256.New()
	if err := json.NewEncoder(h).Encode(values); err != nil {
		panic(err) // a View holds nothing that JSON cannot
	}
	return seal.Hash(h.Sum(nil))
}

// fingerprint lets a digest and its redactions stand for a document, since they decide all that it shows.
func fingerprint(p *view.Package) seal.Hash {
	values := []any{struct {
		*view.Package
		Revisions int // hides the list, whose items lead back here
	}{p, len(p.Revisions)}}
	for _, r := range p.Revisions {
		own := *r
		own.Package, own.Document, own.Documentation = nil, nil, nil
		values = append(values, own)
	}
	var shown []byte
	for _, d := range p.Documents() {
		digest := d.Digest()
		shown = append(shown, digest[:]...)
		for _, r := range d.Redactions { // by hand, since they are many and their format is fixed
			shown = append(append(shown, r.Pointer+"\x00"+string(r.Reason)+"\x00"+r.Summary...), 0, byte(r.VisibleTo))
		}
	}
	return hashOf(append(values, seal.Sum(shown))...)
}

func (r *reuser) key(name string, part *view.Site) seal.Hash {
	site, packages := *part, []byte(nil)
	site.Packages = nil
	for _, p := range part.Packages {
		hash := r.packages[p]()
		packages = append(packages, hash[:]...)
	}
	return cache.Key("task", name, r.theme, hashOf(site).String(), string(packages))
}

// Reuse stores each file as its path, a NUL and its digest; then a NUL, and what the task returned.
func (r *reuser) Reuse(name string, part *view.Site, task view.Task) ([]byte, error) {
	key := r.key(name, part)
	if stored, ok := r.cache.Get(key); ok {
		var files []publish.Kept
		for stored[0] != 0 {
			path, rest, _ := bytes.Cut(stored, []byte{0})
			files, stored = append(files, publish.Kept{Path: string(path), Digest: seal.Digest(rest)}), rest[sha256.Size:]
		}
		if r.Keep(files) {
			return stored[1:], nil
		}
	}
	written := &notes{root: r.Root}
	result, err := task(part, written)
	if err == nil {
		r.cache.Put(key, func(b []byte) []byte { return append(append(append(b, written.files...), 0), result...) })
	}
	return result, err
}

// notes is an Output that lists what passes through it.
type notes struct {
	root  *publish.Root
	mu    sync.Mutex
	files []byte
}

func (n *notes) Write(path string, content []byte) error {
	return n.WriteHashed(path, content, seal.Sum(content))
}

func (n *notes) WriteHashed(path string, content []byte, hash seal.Hash) error {
	n.mu.Lock()
	n.files = append(append(append(n.files, path...), 0), hash[:]...)
	n.mu.Unlock()
	return n.root.WriteHashed(path, content, hash)
}

// Package cache keeps, in the user's cache folder, what makes the next build into the same output folder quicker.
//
// Results are stored under a hash of all that decides them, and belong to one binary. A build gives the same bytes with
// a cache, without one, and with a damaged one, so no failure here is reported.
package cache

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/gofrs/flock"

	"github.com/proofleaf/proofleaf/internal/seal"
)

// What the folder of a cache holds.
const (
	lockFile    = "lock"
	outFile     = "out" // the path of the output folder
	resultsFile = "results"
	sparesDir   = "spares"
)

// A Cache belongs to one build at a time. A nil Cache keeps nothing.
type Cache struct {
	dir     string
	lock    *flock.Flock
	results *log
}

// Dir returns the folder of all caches.
func Dir() (string, error) {
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "proofleaf", "builds"), err
}

// Open returns the cache within dir for an output folder, or nil if it is in use or cannot be had.
func Open(dir, out string) *Cache {
	c := &Cache{dir: filepath.Join(dir, seal.Sum([]byte(out)).String()[:32])}
	if os.MkdirAll(c.Spares(), 0o700) != nil || !c.claim() {
		return nil
	}
	binary, err := binaryID()
	if err == nil {
		err = os.WriteFile(filepath.Join(c.dir, outFile), []byte(out), 0o600)
	}
	if err == nil {
		c.results, err = openLog(filepath.Join(c.dir, resultsFile), binary)
	}
	if err != nil {
		_ = c.lock.Unlock()
		return nil
	}
	return c
}

func (c *Cache) claim() bool {
	c.lock = flock.New(filepath.Join(c.dir, lockFile))
	ok, _ := c.lock.TryLock()
	return ok
}

// binaryID changes with every new binary, released or not.
func binaryID() (seal.Hash, error) {
	path, err := os.Executable()
	if err != nil {
		return seal.Hash{}, err
	}
	file, err := os.Stat(path)
	if err != nil {
		return seal.Hash{}, err
	}
	info, _ := debug.ReadBuildInfo()
	return seal.Sum(fmt.Append(nil, path, file.Size(), file.ModTime().UnixNano(), info)), nil
}

// Key returns the key for a kind of result and all that decides it.
func Key(kind string, inputs ...string) seal.Hash {
	return seal.Sum(fmt.Appendf(nil, "%s %x", kind, inputs))
}

// Get returns a result, which is the caller's own. It is safe for concurrent use.
func (c *Cache) Get(key seal.Hash) ([]byte, bool) {
	if c == nil {
		return nil, false
	}
	return c.results.get(key)
}

// Put stores the result that add appends to its argument. It is safe for concurrent use.
func (c *Cache) Put(key seal.Hash, add func([]byte) []byte) {
	if c != nil {
		c.results.put(key, add)
	}
}

// Spares returns the folder for publish.Stage.Spares, or "".
func (c *Cache) Spares() string {
	if c == nil {
		return ""
	}
	return filepath.Join(c.dir, sparesDir)
}

// Close gives the cache up, and deletes those of output folders that are gone.
func (c *Cache) Close() {
	if c == nil {
		return
	}
	c.results.close()
	discard(filepath.Dir(c.dir), func(out string) bool {
		_, err := os.Lstat(out)
		return errors.Is(err, fs.ErrNotExist)
	})
	_ = c.lock.Unlock()
}

// Clear deletes every cache that is not in use.
func Clear() {
	if dir, err := Dir(); err == nil {
		discard(dir, func(string) bool { return true })
	}
}

func discard(dir string, matches func(out string) bool) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		c := &Cache{dir: filepath.Join(dir, entry.Name())}
		if out, _ := os.ReadFile(filepath.Join(c.dir, outFile)); matches(string(out)) && c.claim() {
			_ = os.RemoveAll(c.dir)
			_ = c.lock.Unlock()
		}
	}
}

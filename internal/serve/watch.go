package serve

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/proofleaf/proofleaf/internal/text"
)

// A save is often several events. They count as one until they pause, or have gone on for too long.
const (
	pause    = 12 * time.Millisecond
	patience = time.Second
)

// A Watcher reports changes under a folder. It watches folders, since editors save a file by replacing it.
type Watcher struct {
	root    string
	notify  *fsnotify.Watcher
	matters func(name string) bool
}

// A Change is what happened to a folder in one burst.
type Change struct {
	Paths   []string // slash-separated, within the folder; "." if it is not known what changed
	Folders bool     // one is new, so Cover must be called again
}

// Watch returns a Watcher for a folder whose path has no links. It sees nothing until Cover is called.
func Watch(root string) (*Watcher, error) {
	notify, err := fsnotify.NewWatcher()
	return &Watcher{root: root, notify: notify}, err
}

// Close ends the watch.
func (w *Watcher) Close() error { return w.notify.Close() }

// Cover watches every folder that matters. It comes before the folders are read, so that no change falls between the two.
func (w *Watcher) Cover(matters func(name string) bool) error {
	w.matters = matters
	for _, dir := range w.notify.WatchList() {
		if _, err := os.Lstat(dir); err != nil {
			_ = w.notify.Remove(dir) // it was moved, and its watch may have gone with it
		}
	}
	return filepath.WalkDir(w.root, func(disk string, d fs.DirEntry, err error) error {
		switch {
		case err != nil || !d.IsDir(): // the build reports what cannot be read
			return nil
		case disk != w.root && !matters(w.name(disk)):
			return fs.SkipDir
		}
		if err := w.notify.Add(disk); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("%s cannot be watched; add folders that hold no packages to ignore in proofleaf.yaml, or raise the system's limit: %w", disk, err)
		}
		return nil
	})
}

func (w *Watcher) name(disk string) string {
	rel, _ := filepath.Rel(w.root, disk) // both are absolute
	return text.String(filepath.ToSlash(rel))
}

// Next waits for a change, or for the context to end.
func (w *Watcher) Next(ctx context.Context) (c Change, err error) {
	var paused, limit <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return c, ctx.Err()
		case <-paused:
			return c, nil
		case <-limit:
			return c, nil
		case <-w.notify.Errors: // events were lost
			c.Paths, c.Folders = append(c.Paths, "."), true
		case event := <-w.notify.Events:
			if !w.note(&c, event) {
				continue
			}
		}
		if paused = time.After(pause); limit == nil {
			limit = time.After(patience)
		}
	}
}

func (w *Watcher) note(c *Change, event fsnotify.Event) bool {
	if event.Name == "" || !w.matters(w.name(event.Name)) {
		return false
	}
	c.Paths = append(c.Paths, w.name(event.Name))
	if info, err := os.Lstat(event.Name); err == nil && info.IsDir() && !event.Has(fsnotify.Write) {
		c.Folders = true
	}
	return true
}

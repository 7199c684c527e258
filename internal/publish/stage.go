// Package publish replaces the roots of an output folder whole, or not at all.
//
// A build writes into a stage of its own: a hidden, private folder on the same file system. Commit then swaps each root
// into place. A stage is locked while its build lives, so the next build can tell which ones to clear away.
package publish

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/proofleaf/proofleaf/internal/disk"
)

// A Stage holds the new roots of one build until they are committed.
type Stage struct {
	Spares string // a private folder, of this build alone, for what lets the next one keep files; may be ""

	out       string
	audiences []string
	area      *area
	made      []string // folders that Close removes unless Commit filled them, outermost first

	mu    sync.Mutex
	roots map[string]*Root
}

// Begin starts a build that will leave out holding exactly these audiences. It returns a *RefusedError if that would
// destroy something that no build made. Nothing but out is written within the folder keepOut, unless that is "".
func Begin(out string, audiences []string, keepOut string) (*Stage, error) {
	for _, name := range audiences {
		if err := checkPath(name); err != nil || filepath.Base(name) != name {
			return nil, fmt.Errorf("%q cannot name an audience's folder", name)
		}
	}
	out, err := disk.Resolve(out)
	if err != nil {
		return nil, err
	}
	s := &Stage{out: out, audiences: slices.Compact(slices.Sorted(slices.Values(audiences))), roots: map[string]*Root{}}
	places := places(out, keepOut)
	for _, place := range places {
		sweep(place, out)
	}
	if err := s.locked(func() error { _, err := survey(out, s.audiences); return err }); err != nil {
		return nil, err
	}
	if err := s.settle(places); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// settle makes the stage in the first place from which a root can be renamed into out.
func (s *Stage) settle(places []string) (err error) {
	for _, place := range places {
		if !sameMount(disk.Existing(place), disk.Existing(s.out)) {
			continue
		}
		if place == s.out {
			err = s.makeOut()
		} else {
			err = os.MkdirAll(place, 0o700)
		}
		if err != nil {
			continue
		}
		if s.area, err = newArea(place, s.out); err == nil {
			return nil
		}
	}
	return fmt.Errorf("cannot prepare a build for %s: %w", s.out, err)
}

func (s *Stage) makeOut() error {
	var missing []string
	for dir, top := s.out, disk.Existing(s.out); dir != top; dir = filepath.Dir(dir) {
		missing = append(missing, dir)
	}
	slices.Reverse(missing)
	s.made = append(s.made, missing...)
	return os.MkdirAll(s.out, 0o777)
}

// Root returns the new root of an audience. Only its owner can enter a private one.
func (s *Stage) Root(audience string, private bool) (*Root, error) {
	if !slices.Contains(s.audiences, audience) {
		return nil, fmt.Errorf("the build was not begun for the audience %q", audience)
	}
	spare := ""
	if s.Spares != "" {
		spare = filepath.Join(s.Spares, audience)
	}
	root, err := newRoot(s.area.path(fresh, audience), filepath.Join(s.out, audience), spare, private)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.roots[audience] = root
	return root, nil
}

// Close discards the old roots, or the new ones if they were not committed, and unlocks the stage.
func (s *Stage) Close() (err error) {
	s.closeRoots()
	if s.area != nil {
		err, s.area = s.area.remove(), nil
	}
	for _, dir := range slices.Backward(s.made) {
		_ = os.Remove(dir) // it stays if another build has filled it
	}
	s.made = nil
	return err
}

func (s *Stage) closeRoots() {
	for _, root := range s.roots {
		root.close()
	}
}

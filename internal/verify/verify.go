// Package verify checks an audience's root with nothing but the root itself. It takes every byte for a stranger's:
// it follows no link, opens only regular files, and reads within limits.
package verify

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// Site verifies the root at the top of fsys.
func (s Scale) Site(fsys fs.FS) *Report {
	c := read(source{fsys, &tally{scale: s}})
	c.check(c.documents())
	return c.Report
}

// Within verifies a folder of fsys as the root of the audience that it is named after.
// An intact copy of a document in a built-in audience's root beside it can tell which field was edited.
func (s Scale) Within(fsys fs.FS, name string) *Report {
	limits := &tally{scale: s}
	open := func(name string) *checker {
		root, err := fs.Sub(fsys, name)
		if err != nil { // a name that is not UTF-8
			c := &checker{Report: &Report{}}
			c.Integrity.Fail(".", "", "%v", unreadable(err))
			return c
		}
		return read(source{root, limits})
	}
	c := open(name)
	if c.Manifest != nil && c.Manifest.Audience != name {
		c.Integrity.Fail(disclosure.ManifestPath, "", "made for %.80q, but its folder is named %q", c.Manifest.Audience, name)
	}
	witnesses := c.documents()
	if slices.ContainsFunc(witnesses, func(d *Document) bool { return !d.Intact() }) {
		for _, other := range slices.Backward(audience.Rungs) {
			if info, err := fs.Lstat(fsys, other); err == nil && info.IsDir() && other != name {
				witnesses = append(witnesses, open(other).documents()...)
			}
		}
	}
	c.check(witnesses)
	return c.Report
}

// MaxRoots is how many roots one command verifies.
const MaxRoots = 100

// FindRoots divides the entries of an output folder into roots and others. It finds neither if the folder is a root itself.
func FindRoots(fsys fs.FS) (roots, others []string) {
	if isRoot(fsys, ".") {
		return nil, nil
	}
	entries, _ := fs.ReadDir(fsys, ".") // Site says why a folder cannot be read
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() && (slices.Contains(audience.Rungs, name) || isRoot(fsys, name)) {
			roots = append(roots, name)
		} else if name != ".gitignore" {
			others = append(others, name)
		}
	}
	return roots, others
}

func isRoot(fsys fs.FS, dir string) bool {
	return slices.ContainsFunc([]string{disclosure.ManifestPath, disclosure.RedactionsPath}, func(name string) bool {
		_, err := fs.Lstat(fsys, path.Join(dir, name))
		return err == nil
	})
}

// A checker holds a root while it is read, and then while its parts are compared.
type checker struct {
	*Report
	source     source
	present    map[string]bool // every entry but folders, and whether it is a regular file
	files      []*file         // those that the manifest lists, by path
	redactions []disclosure.Redaction
	partial    bool // a document is unreadable, so a blob or a redaction may belong to it
}

func read(from source) *checker {
	c := &checker{Report: &Report{}, source: from, present: map[string]bool{}}
	if c.list() && c.readManifest() {
		c.readFiles()
	}
	return c
}

func (c *checker) check(witnesses []*Document) {
	if c.Manifest == nil {
		return
	}
	parts := c.checkDocuments(witnesses)
	c.checkBlobs(parts.blobs)
	c.checkRedactions(parts.withheld)
	c.checkHistory()
	c.readReleases()
	c.Integrity.sort()
	c.Integrity.Conclude(Passed, strings.Join([]string{
		finding.Plural(len(c.files), "file"),
		finding.Plural(len(c.documents()), "sealed document"),
		finding.Plural(len(c.redactions), "redaction"),
	}, ", "))
	c.checkPublisher()
	c.checkApprovals()
}

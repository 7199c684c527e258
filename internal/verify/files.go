package verify

import (
	"bytes"
	"io/fs"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/seal"
)

const bufferSize = 128 << 10

// A file is an entry of the manifest, and what reading it showed.
type file struct {
	path  string
	want  seal.Digest
	parse func(*file, []byte) error // nil unless it is in one of our formats

	read     bool
	digest   seal.Digest
	isText   bool // known of blobs only
	problems []string

	parsed     bool
	audience   string
	revision   *Revision
	ledger     *Ledger
	redactions []disclosure.Redaction
}

func (c *checker) readManifest() bool {
	if regular, found := c.present[disclosure.ManifestPath]; !regular {
		if !found {
			c.Integrity.Fail(disclosure.ManifestPath, "", "is missing; name one audience's root, such as site/public")
		}
		return false
	}
	buffer := make([]byte, bufferSize)
	content, err := c.source.load(disclosure.ManifestPath, maxList, buffer)
	var manifest *disclosure.Manifest
	if err == nil {
		manifest, err = parseManifest(content, c.source.scale)
	}
	if err != nil {
		c.Integrity.Fail(disclosure.ManifestPath, "", "%v", err)
		return false
	}
	c.Manifest, c.ManifestJSON = manifest, content
	if c.present[disclosure.SignaturePath] {
		if c.Signature, err = c.source.load(disclosure.SignaturePath, maxEnvelope, buffer); err != nil {
			c.Integrity.Fail(disclosure.SignaturePath, "", "%v", err)
		}
	}
	return true
}

func isUnlisted(path string) bool {
	return path == disclosure.ManifestPath || path == disclosure.SignaturePath
}

// plan compares the manifest's list with the root's, and returns the listed files by path.
func (c *checker) plan() map[string]*file {
	byPath, folded := make(map[string]*file, len(c.Manifest.Files)), make(map[string]string, len(c.Manifest.Files))
	for _, path := range slices.Sorted(maps.Keys(c.Manifest.Files)) {
		if !fs.ValidPath(path) || strings.ContainsAny(path, `\:`) || isUnlisted(fold(path)) {
			c.Integrity.Fail(disclosure.ManifestPath, "", "lists %.200q, which cannot be a listed file of a root", path)
			continue
		}
		if other, ok := folded[fold(path)]; ok {
			c.Integrity.Fail(disclosure.ManifestPath, "", "lists %.200q and %.200q, which differ only by case", other, path)
		}
		if _, found := c.present[path]; !found {
			c.Integrity.Fail(path, "", "is in the manifest, but missing")
		}
		byPath[path], folded[fold(path)] = &file{path: path, want: c.Manifest.Files[path]}, path
		c.files = append(c.files, byPath[path])
	}
	var extra []string
	for path, regular := range c.present {
		if regular && byPath[path] == nil && !isUnlisted(path) {
			extra = append(extra, path)
		}
	}
	slices.Sort(extra)
	for _, path := range extra {
		c.Integrity.Fail(path, "", "is not in the manifest")
	}
	return byPath
}

// assign says how the files at some paths are to be parsed, and returns them.
func (c *checker) assign(byPath map[string]*file, parse func(*file, []byte) error, paths ...string) (assigned []*file) {
	for _, path := range paths {
		switch f := byPath[path]; {
		case f == nil:
			c.Integrity.Fail(disclosure.ManifestPath, "", "does not list %.200q among its files", path)
			assigned = append(assigned, &file{path: path})
		case f.parse != nil:
			c.Integrity.Fail(disclosure.ManifestPath, "", "names %.200q twice", path)
		default:
			f.parse, assigned = parse, append(assigned, f)
		}
	}
	return assigned
}

func (c *checker) readFiles() {
	byPath := c.plan()
	lists := c.assign(byPath, (*file).parseRedactions, disclosure.RedactionsPath)
	disclosures := c.assign(byPath, (*file).parseDisclosure, c.Manifest.Disclosures...)
	ledgers := c.assign(byPath, (*file).parseLedger, c.Manifest.Ledgers...)
	c.readAll()
	if lists[0].parsed {
		c.redactions = lists[0].redactions
	}
	for _, f := range disclosures {
		if c.partial = c.partial || !f.parsed; f.parsed {
			c.Revisions = append(c.Revisions, f.revision)
		}
	}
	for _, f := range ledgers {
		if c.partial = c.partial || !f.parsed; f.parsed {
			c.Ledgers = append(c.Ledgers, f.ledger)
		} else {
			c.History.Fail(f.path, "", "cannot be read as a ledger")
		}
	}
}

func (c *checker) readAll() {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			buffer := make([]byte, bufferSize)
			for i := next.Add(1) - 1; i < int64(len(c.files)); i = next.Add(1) - 1 {
				if f := c.files[i]; c.present[f.path] {
					f.check(&c.source, buffer)
				}
			}
		})
	}
	workers.Wait()
	for _, f := range c.files {
		for _, problem := range f.problems {
			c.Integrity.Fail(f.path, "", "%s", problem)
		}
		if f.parsed && f.audience != c.Manifest.Audience {
			c.Integrity.Fail(f.path, "", "was made for the audience %.80q, and the manifest for %.80q", f.audience, c.Manifest.Audience)
		}
	}
}

func (f *file) check(s *source, buffer []byte) {
	read := f.hash
	if f.parse != nil {
		read = f.load
	}
	if err := read(s, buffer); err != nil {
		f.problems = append(f.problems, err.Error())
		return
	}
	f.read = true
	switch {
	case f.digest == f.want:
	case s.onlyLineEnds(f.path, f.want, buffer):
		f.problems = append(f.problems, "was changed, but only in its line endings; copy the site without converting them (in git: * -text)")
	default:
		f.problems = append(f.problems, "was changed: its digest is not the one in the manifest")
	}
}

// load parses the very bytes that it hashes. It does so for a changed file too, to tell what was changed.
func (f *file) load(s *source, buffer []byte) error {
	limit := int64(maxDocument)
	if f.path == disclosure.RedactionsPath {
		limit = maxList
	}
	content, err := s.load(f.path, limit, buffer)
	if err != nil {
		return err
	}
	f.digest = seal.Digest(seal.Sum(content))
	if err := f.parse(f, content); err != nil {
		f.problems = append(f.problems, err.Error())
	} else {
		f.parsed = true
	}
	return nil
}

func (f *file) hash(s *source, buffer []byte) (err error) {
	var content textCheck
	var head []byte
	f.digest, err = s.sum(f.path, buffer, func(b []byte) {
		if isBlob(f.path) {
			content.take(b)
		} else if head == nil && strings.HasSuffix(f.path, ".json") {
			head = bytes.Clone(b[:min(len(b), 48)])
		}
	})
	f.isText = content.isText()
	for _, format := range []string{disclosure.DisclosureFormat, disclosure.LedgerFormat} {
		if bytes.Contains(head, []byte(format)) {
			f.problems = append(f.problems, "holds sealed documents, but the manifest names it neither as a disclosure nor as a ledger")
		}
	}
	return err
}

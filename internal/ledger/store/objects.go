package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/proofleaf/proofleaf/internal/blob"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/seal"
)

func treeName(d seal.Digest) string { return "objects/trees/" + d.Hex() + ".json" }
func blobName(h seal.Hash) string   { return "objects/blobs/" + h.String() }

// Keep stores a document's blobs and then its tree, and mends any that differ. The caller holds the lock.
func (s *Store) Keep(d *document.Document) error {
	for hash, b := range d.Blobs {
		if err := s.keepBlob(hash, b); err != nil {
			return err
		}
	}
	return s.keep(treeName(d.Digest()), append(d.Root.AppendJSON(nil), '\n'))
}

func (s *Store) keepBlob(hash seal.Hash, b *blob.Blob) error {
	content, err := b.Bytes()
	if err != nil {
		return err
	}
	return s.keep(blobName(hash), content)
}

func (s *Store) keep(name string, content []byte) error {
	if stored, err := s.object(name); err == nil && bytes.Equal(stored, content) {
		return nil
	}
	return s.write(name, content)
}

func (s *Store) object(name string) ([]byte, error) {
	info, err := os.Lstat(s.path(name))
	if errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return nil, damaged(name, "is missing")
	}
	return disk.Read(s.path(name), maxObject)
}

func damaged(name, how string) error {
	var found finding.List
	found.Add(finding.LedgerObject, finding.Top(path.Join(Folder, name)), "this object, which the ledger names, "+how, "restore it from git")
	return found.Err()
}

// Revision returns the stored document with a digest. Its blobs are read and checked when they are needed.
func (s *Store) Revision(digest seal.Digest) (*document.Document, error) {
	raw, err := s.object(treeName(digest))
	if err != nil {
		return nil, err
	}
	tree, err := seal.ParseStored(raw)
	if err != nil || tree.Digest() != digest || !whole(tree) {
		return nil, damaged(treeName(digest), "is not the whole tree that has its digest")
	}
	return s.Document(tree)
}

func whole(tree *seal.Node) bool {
	ok := true
	tree.Walk(func(_ string, n *seal.Node) { ok = ok && !n.Is(seal.Withheld) })
	return ok
}

// Document returns a tree, such as a record's, with its stored blobs.
func (s *Store) Document(tree *seal.Node) (*document.Document, error) {
	return document.Open(tree, func(hash seal.Hash) *blob.Blob {
		return blob.Stored(hash, func() ([]byte, error) { return s.remembered(hash) })
	})
}

// heldBytes bounds the blobs that stay in memory. Releases share most of theirs, and each audience reads them several times.
const heldBytes = 16 << 20

func (s *Store) remembered(hash seal.Hash) ([]byte, error) {
	if content, ok := s.texts.Load(hash); ok {
		return content.([]byte), nil
	}
	content, err := s.blob(hash)
	if err == nil && s.held.Add(int64(len(content))) <= heldBytes {
		s.texts.Store(hash, slices.Clip(content))
	}
	return slices.Clip(content), err
}

func (s *Store) blob(hash seal.Hash) ([]byte, error) {
	content, err := s.object(blobName(hash))
	switch {
	case err != nil || seal.Sum(content) == hash:
		return content, err
	case seal.Sum(bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))) == hash:
		return nil, damaged(blobName(hash), "has had its line endings changed; commit ledger/.gitattributes")
	}
	return nil, damaged(blobName(hash), "was changed")
}

// Intact reads every byte of a stored revision, and says what is wrong with it.
func (s *Store) Intact(digest seal.Digest) error {
	d, err := s.Revision(digest)
	if err != nil {
		return err
	}
	for hash := range d.Blobs {
		if _, err := s.blob(hash); err != nil {
			return err
		}
	}
	return nil
}

// Missing returns the files that a stored revision lacks, by their paths in the workspace. It reads no blob.
func (s *Store) Missing(digest seal.Digest) (files []string) {
	d, err := s.Revision(digest)
	if err != nil {
		return []string{path.Join(Folder, treeName(digest))}
	}
	for hash := range d.Blobs {
		if _, err := os.Lstat(s.path(blobName(hash))); err != nil {
			files = append(files, path.Join(Folder, blobName(hash)))
		}
	}
	slices.Sort(files)
	return files
}

// Sources returns a way to store each file that some documents could supply, by its path in the workspace.
func (s *Store) Sources(documents []*document.Document) map[string]func() error {
	sources := map[string]func() error{}
	for _, d := range documents {
		sources[path.Join(Folder, treeName(d.Digest()))] = func() error { return s.Keep(d) }
		for hash, b := range d.Blobs {
			sources[path.Join(Folder, blobName(hash))] = func() error { return s.keepBlob(hash, b) }
		}
	}
	return sources
}

// Remove deletes blobs and then trees, so that a run that is cut short can be finished. The caller holds the lock.
func (s *Store) Remove(trees []seal.Digest, blobs []seal.Hash) (removed int, err error) {
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return 0, err
	}
	defer func() { _ = root.Close() }()
	var names []string
	for _, hash := range blobs {
		names = append(names, blobName(hash))
	}
	for _, digest := range trees {
		names = append(names, treeName(digest))
	}
	for _, name := range names {
		if err := root.Remove(name); err == nil {
			removed++
		} else if !errors.Is(err, fs.ErrNotExist) {
			return removed, err
		}
	}
	return removed, nil
}

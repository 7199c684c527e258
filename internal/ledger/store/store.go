// Package store keeps a ledger's records and objects as plain files. It judges none of them.
//
//	ledger/policy/TIME-KIND-DIGEST.json
//	ledger/packs/TIME-KIND-DIGEST.json
//	ledger/packages/ID/TIME-KIND-DIGEST.json
//	ledger/objects/trees/DIGEST.json    a revision's whole sealed tree
//	ledger/objects/blobs/HASH           the bytes of a file or a passage
//
// A file appears whole or not at all, and is never changed. Names only help people: a record says where it belongs.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"

	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/parallel"
	"github.com/proofleaf/proofleaf/internal/record"
)

// Folder is the ledger's folder within a workspace.
const Folder = "ledger"

const (
	lockFile    = ".lock"
	partialFile = ".partial" // one name will do under the lock, so a killed command leaves nothing for long
)

const (
	maxRecord = 32 << 20
	maxObject = 256 << 20
)

// A Store is the ledger folder of one workspace, which need not exist yet.
type Store struct {
	dir   string
	texts sync.Map     // the content of blobs, by hash
	held  atomic.Int64 // the bytes in texts
}

// At returns the store of the workspace in a folder.
func At(workspace string) *Store { return &Store{dir: filepath.Join(workspace, Folder)} }

func (s *Store) path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// Lock waits until no other command uses the ledger. The system frees the lock of a command that is killed.
func (s *Store) Lock() (unlock func(), err error) {
	if err := os.MkdirAll(s.dir, 0o777); err != nil {
		return nil, err
	}
	lock := flock.New(s.path(lockFile), flock.SetPermissions(0o666))
	if err := lock.Lock(); err != nil {
		return nil, fmt.Errorf("locking the ledger: %w", err)
	}
	return func() { _ = lock.Unlock() }, nil
}

// Share waits until no command writes to the ledger, and keeps it so. It creates nothing.
func (s *Store) Share() (unlock func()) {
	lock := flock.New(s.path(lockFile), flock.SetFlag(os.O_RDONLY))
	_ = lock.RLock() // without a lock file, nothing has written here
	return func() { _ = lock.Unlock() }
}

// Records reads every record. Findings name the files that are not records.
func (s *Store) Records() ([]record.Record, finding.List) {
	names, found := s.list()
	records, failures := make([]record.Record, len(names)), make([]error, len(names))
	parallel.Each(len(names), func(i int) { records[i], failures[i] = s.read(names[i]) })
	whole := records[:0]
	for i, r := range records {
		if failures[i] != nil {
			found.Add(finding.LedgerRecord, finding.Top(path.Join(Folder, names[i])), failures[i].Error(), "restore the file from git; to correct a record, add another")
			continue
		}
		whole = append(whole, r)
	}
	return whole, found
}

func (s *Store) read(name string) (record.Record, error) {
	raw, err := disk.Read(s.path(name), maxRecord)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	r, err := record.Decode(raw)
	if err != nil {
		return nil, err
	}
	if h := r.Head(); path.Dir(name) != folder(h) {
		return nil, fmt.Errorf("the record belongs in %s, and was moved or copied here", path.Join(Folder, folder(h)))
	}
	r.Head().File = path.Join(Folder, name)
	return r, nil
}

func (s *Store) list() (names []string, found finding.List) {
	_ = fs.WalkDir(os.DirFS(s.dir), ".", func(name string, entry fs.DirEntry, err error) error {
		at := finding.Top(Folder + "/" + name)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			found.Add(finding.Unreadable, at, err.Error(), "make the folder readable")
		case name == "objects" && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir():
		case !entry.Type().IsRegular():
			found.Add(finding.LedgerRecord, at, "this is a link, a pipe or a device, and is not followed", "put the file itself here")
		case path.Ext(name) == ".json" && entry.Name()[0] != '.':
			names = append(names, name)
		}
		return nil
	})
	return names, found
}

func folder(h *record.Header) string {
	if h.Package == record.Governance || h.Package == record.Packs {
		return h.Package
	}
	return "packages/" + h.Package
}

// Append stores a sealed record durably. The caller holds the lock.
func (s *Store) Append(r record.Record) error {
	h := r.Head()
	name := fmt.Sprintf("%s/%s-%s-%s.json", folder(h), h.RecordedAt.Format("20060102T150405Z"), h.Kind(), h.Digest().Hex()[:12])
	h.File = path.Join(Folder, name)
	if err := s.prepare(); err != nil {
		return err
	}
	return s.write(name, record.Encode(r))
}

// prepare tells git to keep the bytes as they are, and to leave out the lock.
func (s *Store) prepare() error {
	for name, content := range map[string]string{".gitignore": "/" + lockFile + "\n/" + partialFile + "\n", ".gitattributes": "* -text\nobjects/** linguist-generated\n"} {
		if _, err := os.Lstat(s.path(name)); err != nil {
			if err := s.write(name, []byte(content)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Store) write(name string, content []byte) error {
	if err := s.replace(name, content); err != nil {
		return fmt.Errorf("%s could not be written; the ledger is whole, so mend the cause and run the command again: %w", path.Join(Folder, name), err)
	}
	return nil
}

// replace goes through an os.Root, so that a link in a checked-out ledger cannot lead it elsewhere.
func (s *Store) replace(name string, content []byte) error {
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	_ = root.Remove(partialFile) // left by a command that was killed, if it is there
	f, err := root.OpenFile(partialFile, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err := disk.Fill(f, content); err != nil {
		_ = root.Remove(partialFile)
		return err
	}
	if err := root.Rename(partialFile, name); err != nil {
		return err
	}
	if dir, err := root.Open(path.Dir(name)); err == nil {
		_, _ = dir.Sync(), dir.Close() // not every system can sync a folder
	}
	return nil
}

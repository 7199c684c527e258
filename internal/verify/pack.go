package verify

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
	"syscall"
	"unicode"

	"github.com/proofleaf/proofleaf/internal/disclosure"
)

// Limits on a pack, besides those on any site. docs/packs.md states them.
const (
	maxPackEntries = 200_000
	maxDirectory   = 32 << 20 // the zip's list of its entries
	maxName        = 1024
	maxUnpacked    = 4 << 30
	freeUnpacked   = 64 << 20 // what any pack may unpack to

	// MaxExpansion is how many times its own size a pack may unpack to beyond that.
	MaxExpansion = 100
)

// What a file may be, other than a zip.
var (
	ErrEncrypted = errors.New("is encrypted")
	ErrNoZip     = errors.New("is not a whole zip: it may have been cut short or damaged on its way")
)

// A Pack is the root within a zip. Nothing of it is unpacked to disk.
type Pack struct {
	fs.FS
	io.Closer
}

// OpenPack opens a zip, unless unpacking it could do harm or give other files than those that are verified.
// An error's text follows the name of the file.
func OpenPack(name string) (*Pack, error) {
	f, err := os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, unreadable(err)
	}
	info, err := f.Stat()
	var root fs.FS
	if err == nil {
		root, err = ReadPack(f, info.Size())
	}
	if err != nil {
		_ = f.Close()
		return nil, err
	}
	return &Pack{root, f}, nil
}

// ReadPack is OpenPack for a zip's bytes.
func ReadPack(r io.ReaderAt, size int64) (fs.FS, error) {
	head := make([]byte, 40)
	_, _ = r.ReadAt(head, 0) // what is too short is no zip either
	if bytes.HasPrefix(head, []byte("age-encryption.org/")) || bytes.HasPrefix(head, []byte("-----BEGIN AGE ENCRYPTED FILE")) {
		return nil, ErrEncrypted
	}
	metered := &meter{r, maxDirectory}
	archive, err := zip.NewReader(metered, size)
	switch {
	case metered.left < 0 || archive != nil && len(archive.File) > maxPackEntries:
		return nil, fmt.Errorf("is refused: it lists more than %d entries, or takes more than %d MiB to list them", maxPackEntries, maxDirectory>>20)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // screen names that path
		return nil, ErrNoZip
	}
	metered.left = unmetered
	if err := screen(r, size, archive); err != nil {
		return nil, fmt.Errorf("is refused, and should not be unpacked: %w", err)
	}
	// A file manager that zips a root puts it in a folder.
	if top, _ := fs.ReadDir(archive, "."); len(top) == 1 && top[0].IsDir() {
		if _, err := fs.Stat(archive, path.Join(top[0].Name(), disclosure.ManifestPath)); err == nil {
			return fs.Sub(archive, top[0].Name())
		}
	}
	return archive, nil
}

// A meter ends the reading of a zip's directory, which is kept in memory, at a limit.
type meter struct {
	io.ReaderAt
	left int
}

const unmetered = maxDirectory + 1

func (m *meter) ReadAt(b []byte, offset int64) (int, error) {
	if m.left != unmetered {
		if m.left -= len(b); m.left < 0 {
			return 0, io.ErrShortBuffer
		}
	}
	return m.ReaderAt.ReadAt(b, offset)
}

// screen goes by stated sizes, since archive/zip fails an entry as soon as it exceeds its own.
func screen(r io.ReaderAt, size int64, archive *zip.Reader) error {
	limit := uint64(min(maxUnpacked, freeUnpacked+MaxExpansion*size)) //nolint:gosec // a size is not negative
	left, taken, layout := limit, names{}, layout{ReaderAt: r}
	for _, e := range archive.File {
		if e.UncompressedSize64 > left || e.CompressedSize64 > uint64(size) { //nolint:gosec // likewise
			return fmt.Errorf("it would unpack to more than its limit of %d MiB", limit>>20)
		}
		left -= e.UncompressedSize64
		for _, check := range []func(*zip.File) error{checkEntry, taken.take, layout.follow} {
			if err := check(e); err != nil {
				return fmt.Errorf("the entry %.200q %w", e.Name, err)
			}
		}
	}
	if len(archive.File) > 0 && !layout.ends(archive, size) {
		return errors.New("it holds data that its directory does not list")
	}
	return nil
}

func checkEntry(e *zip.File) error {
	name, isFolder := strings.CutSuffix(e.Name, "/")
	switch {
	case len(name) > maxName || strings.Count(name, "/") > maxFolders:
		return fmt.Errorf("has a name of more than %d bytes or %d folders", maxName, maxFolders)
	case !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `\:`) || strings.ContainsFunc(name, unicode.IsControl) ||
		strings.Contains(name+"/", "./") || strings.Contains(name+"/", " /"): // Windows drops a last dot or space
		return errors.New("has a path that could lead elsewhere")
	case !e.Mode().IsRegular() && (!isFolder || e.Mode().Type() != fs.ModeDir):
		return errors.New("is a link, a pipe or a device")
	case isFolder && e.UncompressedSize64 > 0:
		return errors.New("is a folder with content")
	case e.Flags&1 != 0:
		return errors.New("has a password")
	case renamed(e.Extra):
		return errors.New("has a second name")
	}
	return nil
}

// renamed reports whether an entry's extra fields hold Info-ZIP's Unicode path, which some programs prefer to its name.
func renamed(extra []byte) bool {
	for len(extra) >= 4 {
		if binary.LittleEndian.Uint16(extra) == 0x7075 {
			return true
		}
		extra = extra[min(len(extra), 4+int(binary.LittleEndian.Uint16(extra[2:]))):]
	}
	return false
}

// names holds each path, as a file system that ignores case has it, and whether that is a folder.
type names map[string]bool

func (n names) take(e *zip.File) error {
	name, isFolder := strings.CutSuffix(fold(e.Name), "/")
	for ; name != "."; name, isFolder = path.Dir(name), true {
		if wasFolder, seen := n[name]; seen && wasFolder && isFolder {
			break
		} else if seen {
			return errors.New("is there twice, or clashes with another")
		}
		if n[name] = isFolder; len(n) > maxPackEntries {
			return fmt.Errorf("is beyond the limit of %d files and folders", maxPackEntries)
		}
	}
	return nil
}

// A layout reads a zip from its start, as a program that unpacks a stream does. It must meet the entries of the
// directory and no others, so none is hidden and none overlaps another.
type layout struct {
	io.ReaderAt
	offset    int64
	described bool // the last entry's sizes follow its data
}

// endsAt moves past what may follow an entry's data, to a signature.
func (l *layout) endsAt(signature string) bool {
	gaps, found := []int64{0}, make([]byte, 4)
	if l.described {
		gaps = []int64{16, 24, 12, 20}
	}
	for _, gap := range gaps {
		if _, err := l.ReadAt(found, l.offset+gap); err == nil && string(found) == signature {
			l.offset += gap
			return true
		}
	}
	return false
}

// ends reports whether only the directory and its closing records are left. Programs differ on which of two they read.
func (l *layout) ends(archive *zip.Reader, size int64) bool {
	const header, closing, closing64 = 46, 22, 76
	listed, rest := l.endsAt("PK\x01\x02"), closing+len(archive.Comment)
	for _, e := range archive.File {
		rest += header + len(e.Name) + len(e.Extra) + len(e.Comment)
	}
	spare := size - l.offset - int64(rest)
	return listed && (spare == 0 || spare == closing64)
}

func (l *layout) follow(e *zip.File) error {
	const fixed = 30
	misplaced := errors.New("is not stored where and as the directory says")
	start, err := e.DataOffset()
	if err != nil || !l.endsAt("PK\x03\x04") || start-l.offset < fixed || start-l.offset > fixed+2<<16 {
		return misplaced
	}
	header := make([]byte, start-l.offset)
	if _, err := l.ReadAt(header, l.offset); err != nil {
		return misplaced
	}
	field := func(at int) int { return int(binary.LittleEndian.Uint16(header[at:])) }
	name := fixed + field(26)
	if name+field(28) != len(header) || string(header[fixed:name]) != e.Name || field(8) != int(e.Method) || renamed(header[name:]) {
		return misplaced
	}
	l.offset, l.described = start+int64(e.CompressedSize64), field(6)&8 != 0 //nolint:gosec // screen has bounded it
	if stated := binary.LittleEndian.Uint32(header[18:]); !l.described && stated != 1<<32-1 && uint64(stated) != e.CompressedSize64 {
		return misplaced
	}
	return nil
}

package verify

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/text"
)

// Limits on what is read. docs/verification.md states them.
const (
	maxEntries  = 500_000
	maxFolders  = 32 // within one another
	maxFile     = 1 << 30
	maxDocument = 32 << 20 // a disclosure or a ledger
	maxList     = 1 << 30  // the manifest or the redactions
	maxEnvelope = 1 << 20
	maxKept     = 192 << 20 // those five kinds and all paths together, since they stay in memory
	maxMarks    = 4_000_000 // braces, brackets and commas in those files, since a tiny value takes many times its size in memory
	maxHinted   = 16 << 20
	maxTotal    = 32 << 30
)

const tooLarge = "; if you trust its source and have the memory, add --large"

var (
	errEntries = errors.New("lists more than the limit of files and folders" + tooLarge)
	errKept    = errors.New("was not read: the site's documents and paths are larger than the limit" + tooLarge)
	errMarks   = errors.New("was not read: the site's documents hold more braces, brackets and commas than the limit" + tooLarge)
)

// A Scale multiplies the limits on a site as a whole.
type Scale int64

const (
	Ordinary Scale = 1 // keeps to 1 GiB of memory
	Large    Scale = 16
)

// A tally counts the bytes that really come, rather than trust a stated size.
type tally struct {
	scale                      Scale
	kept, marks, hinted, total atomic.Int64
}

// exceeds adds to a count, and reports whether that is past its limit.
func (t *tally) exceeds(count *atomic.Int64, more int, limit int64) bool {
	return count.Add(int64(more)) > limit*int64(t.scale)
}

// A source reads files within the limits of a tally.
type source struct {
	fsys fs.FS
	*tally
}

// list finds every entry of the root without opening any. It reports whether the list is complete.
func (c *checker) list() bool {
	entries := 0
	err := fs.WalkDir(c.source.fsys, ".", func(path string, entry fs.DirEntry, err error) error {
		_, seen := c.present[path]
		switch entries++; {
		case entries > maxEntries*int(c.source.scale):
			return errEntries
		case c.source.exceeds(&c.source.kept, len(path), maxKept):
			return errKept
		case err != nil:
			c.Integrity.Fail(path, "", "%v", unreadable(err))
		case seen:
			c.Integrity.Fail(path, "", "is there twice")
		case entry.IsDir() && strings.Count(path, "/") >= maxFolders:
			c.Integrity.Fail(path, "", "lies more than %d folders deep", maxFolders)
			return fs.SkipDir
		case !entry.IsDir():
			if c.present[path] = entry.Type().IsRegular(); !c.present[path] {
				c.Integrity.Fail(path, "", "is a link, a pipe or a device, and was not opened")
			}
		}
		return nil
	})
	if err != nil {
		c.Integrity.Fail(".", "", "%v", err)
	}
	return err == nil
}

func unreadable(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("cannot be read: %w", err)
}

// stream passes a file to take, a buffer at a time.
func (s *source) stream(path string, limit int64, buffer []byte, take func([]byte) error) error {
	f, err := s.fsys.Open(path)
	if err != nil {
		return unreadable(err)
	}
	defer func() { _ = f.Close() }()
	for left := limit; ; {
		n, err := f.Read(buffer)
		if left -= int64(n); left < 0 {
			return fmt.Errorf("is larger than the limit of %d MiB", limit>>20)
		}
		if s.total.Add(int64(n)) > maxTotal {
			return fmt.Errorf("was not read: the site is larger than the limit of %d GiB", maxTotal>>30)
		}
		if err := take(buffer[:n]); err != nil {
			return err
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return unreadable(err)
		}
	}
}

// load returns the whole of a file that is to be parsed.
func (s *source) load(path string, limit int64, buffer []byte) (content []byte, err error) {
	var pieces [][]byte
	err = s.stream(path, limit, buffer, func(b []byte) error {
		switch marks := bytes.Count(b, []byte("{")) + bytes.Count(b, []byte("[")) + bytes.Count(b, []byte(",")); {
		case s.exceeds(&s.kept, len(b), maxKept):
			return errKept
		case s.exceeds(&s.marks, marks, maxMarks):
			return errMarks
		case len(b) > 0:
			pieces = append(pieces, bytes.Clone(b))
		}
		return nil
	})
	switch {
	case err != nil:
		return nil, err
	case len(pieces) == 1:
		return pieces[0], nil
	}
	return bytes.Join(pieces, nil), nil
}

// sum returns the digest of a file, and shows its bytes to watch on the way.
func (s *source) sum(path string, buffer []byte, watch func([]byte)) (digest seal.Digest, err error) {
	h := sha256.New()
	err = s.stream(path, maxFile, buffer, func(b []byte) error {
		h.Write(b)
		watch(b)
		return nil
	})
	h.Sum(digest[:0])
	return digest, err
}

// onlyLineEnds reports whether a changed file has the wanted digest with LF or with CRLF throughout.
// That is only a hint, so it gets a share of the reading and no more.
func (s *source) onlyLineEnds(path string, want seal.Digest, buffer []byte) bool {
	var content []byte
	if s.stream(path, maxHinted, buffer, func(b []byte) error {
		if s.exceeds(&s.hinted, len(b), maxHinted) {
			return errKept
		}
		content = append(content, b...)
		return nil
	}) != nil {
		return false
	}
	lf := bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
	return seal.Sum(lf) == seal.Hash(want) || seal.Sum(bytes.ReplaceAll(lf, []byte("\n"), []byte("\r\n"))) == seal.Hash(want)
}

// A textCheck applies text.Is to bytes that come in pieces, which may end within a character.
type textCheck struct {
	binary  bool
	pending []byte
}

func (t *textCheck) take(b []byte) {
	if t.binary {
		return
	}
	if len(t.pending) > 0 {
		b = append(t.pending, b...)
	}
	end := len(b)
	for i := max(0, len(b)-utf8.UTFMax+1); i < end; i++ {
		if !utf8.FullRune(b[i:]) {
			end = i
		}
	}
	t.binary, t.pending = !text.Is(b[:end]), bytes.Clone(b[end:])
}

func (t *textCheck) isText() bool { return !t.binary && len(t.pending) == 0 }

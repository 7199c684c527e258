package publish

import (
	"bytes"
	"encoding/binary"
	"os"

	"github.com/proofleaf/proofleaf/internal/seal"
)

// A listing has the files of a root, by path.
type listing map[string]entry

type entry struct {
	digest seal.Digest
	stamp  stamp
}

// A stamp tells a file from every other, and from itself after any change: no user can set the time of that.
// The zero stamp matches no file.
type stamp struct{ inode, modified, changed uint64 }

const entrySize = len(seal.Digest{}) + 3*8

func (l listing) write(path string) error {
	b := make([]byte, 0, 128*len(l))
	for name, e := range l {
		b = append(append(append(b, name...), 0), e.digest[:]...)
		for _, n := range []uint64{e.stamp.inode, e.stamp.modified, e.stamp.changed} {
			b = binary.LittleEndian.AppendUint64(b, n)
		}
	}
	return os.WriteFile(path, b, 0o600)
}

// readListing needs no checksum, since a damaged entry matches no file.
func readListing(path string) listing {
	b, _ := os.ReadFile(path)
	l := make(listing, len(b)/100)
	for {
		name, rest, _ := bytes.Cut(b, []byte{0})
		if len(rest) < entrySize {
			return l
		}
		n := func(i int) uint64 { return binary.LittleEndian.Uint64(rest[len(seal.Digest{})+8*i:]) }
		l[string(name)], b = entry{seal.Digest(rest), stamp{n(0), n(1), n(2)}}, rest[entrySize:]
	}
}

// settled voids the stamps of files that are no older than the listing, since a coarse clock would not show a change to those.
func (l listing) settled(path string) listing {
	info, err := os.Stat(path)
	for name, e := range l {
		if err != nil || int64(e.stamp.changed) >= info.ModTime().UnixNano() {
			l[name] = entry{digest: e.digest}
		}
	}
	return l
}

// Package pack puts the files of a root into one zip, encrypts it if asked, and stores it whole or not at all.
package pack

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"hash/crc32"
	"io"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/proofleaf/proofleaf/internal/parallel"
	"github.com/proofleaf/proofleaf/internal/verify"
)

// Zip writes files by name, with nothing of the machine or the moment in their headers.
func Zip(w io.Writer, files map[string][]byte, date time.Time) error {
	names := slices.Sorted(maps.Keys(files))
	entries := make([]entry, len(names))
	parallel.Each(len(names), func(i int) { entries[i] = newEntry(names[i], files[names[i]], date) })
	archive := zip.NewWriter(w)
	for _, e := range entries {
		body, err := archive.CreateRaw(&e.FileHeader)
		if err == nil {
			_, err = body.Write(e.body)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

type entry struct {
	zip.FileHeader
	body []byte
}

func newEntry(name string, content []byte, date time.Time) entry {
	const version = 20 // of the format, times ten: the first with deflate
	e := entry{zip.FileHeader{Name: name, ReaderVersion: version, CreatorVersion: version, CRC32: crc32.ChecksumIEEE(content)}, content}
	// What shrinks too well is stored, so that no pack of ours looks like a bomb.
	if small := deflate(content); len(small) < len(content) && len(content) <= len(small)*verify.MaxExpansion {
		e.Method, e.body = zip.Deflate, small
	}
	e.UncompressedSize64, e.CompressedSize64 = uint64(len(content)), uint64(len(e.body))
	e.SetMode(0o600)
	if date.Year() < 1980 { // where the format's calendar starts
		date = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	e.SetModTime(date) //nolint:staticcheck // CreateRaw does not read Modified
	return e
}

var compressors = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.DefaultCompression) // the level is valid
	return w
}}

func deflate(content []byte) []byte {
	var small bytes.Buffer
	w := compressors.Get().(*flate.Writer)
	defer compressors.Put(w)
	w.Reset(&small)
	_, _ = w.Write(content) // a Buffer takes all
	_ = w.Close()
	return small.Bytes()
}

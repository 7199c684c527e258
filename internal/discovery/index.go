package discovery

import (
	"archive/zip"
	"bytes"
	"hash/crc32"
	"sync"
	"unicode/utf16"

	"github.com/proofleaf/proofleaf/internal/parallel"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/view"
)

const (
	indexSchema    = "https://schemas.agentskills.io/discovery/0.2.0/schema.json"
	maxDescription = 1024
)

type skillIndex struct {
	Schema string       `json:"$schema"`
	Skills []skillEntry `json:"skills"`
}

type skillEntry struct {
	Name        string      `json:"name"`
	Type        string      `json:"type"`
	Description string      `json:"description"`
	URL         string      `json:"url"`
	Digest      seal.Digest `json:"digest"`
}

func (w writer) skills() error {
	offered, err := Offered(w.Site)
	if err != nil {
		return err
	}
	index := skillIndex{indexSchema, make([]skillEntry, len(offered))}
	err = parallel.Try(len(offered), func(i int) (err error) {
		index.Skills[i], err = w.artifact(offered[i])
		return err
	})
	if err != nil {
		return err
	}
	return w.json(SkillIndexPath, index)
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// artifact writes a skill's archive, unless the skill is one blob, which the site serves anyway.
func (w writer) artifact(s *Skill) (skillEntry, error) {
	entry := skillEntry{Name: s.Name, Description: shorten(s.Revision.Get("description").Text(), maxDescription)}
	at := s.Archive()
	if at == "" {
		only := s.Revision.Blobs[s.files[0].content.Blob]
		at, err := view.BlobPath(only)
		entry.Type, entry.URL, entry.Digest = "skill-md", relative(SkillIndexPath, at), seal.Digest(only.Hash)
		return entry, err
	}
	sum, err := w.Run("archive", []*view.Package{s.Revision.Package}, w.out, s.writeArchive)
	entry.Type, entry.URL = "archive", relative(SkillIndexPath, at)
	copy(entry.Digest[:], sum)
	return entry, err
}

// writeArchive returns the archive's hash.
func (s *Skill) writeArchive(_ *view.Site, out view.Output) ([]byte, error) {
	scratch := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(scratch)
	scratch.Reset()
	if err := s.archive(scratch); err != nil {
		return nil, err
	}
	sum := seal.Sum(scratch.Bytes())
	return sum[:], view.WriteHashed(out, s.Archive(), scratch.Bytes(), sum)
}

// archive writes a zip that depends on nothing but paths and content. Storing is quick, and the same in every version of Go.
func (s *Skill) archive(to *bytes.Buffer) error {
	const utf8Names, newYear1980, version = 0x800, 1<<5 | 1, 20
	z := zip.NewWriter(to)
	for _, f := range s.files {
		content, err := s.Revision.Blobs.Joined(f.content)
		if err != nil {
			return err
		}
		size := uint64(len(content))
		header := &zip.FileHeader{Name: f.path, Method: zip.Store, Flags: utf8Names, CreatorVersion: version, ReaderVersion: version,
			CRC32: crc32.ChecksumIEEE(content), CompressedSize64: size, UncompressedSize64: size}
		header.ModifiedDate = newYear1980 //nolint:staticcheck // CreateRaw does not read Modified
		header.SetMode(0o644)
		entry, err := z.CreateRaw(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(content); err != nil {
			return err
		}
	}
	return z.Close()
}

// shorten cuts text to a length in UTF-16 units, which is how JavaScript clients count.
func shorten(s string, limit int) string {
	units, cut := 0, 0
	for i, r := range s {
		if units < limit {
			cut = i
		}
		if units += utf16.RuneLen(r); units > limit {
			return s[:cut] + "…"
		}
	}
	return s
}

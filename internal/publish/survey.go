package publish

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/disk"
)

// A RefusedError says why a build will not touch its output folder. It is the user's to mend, not a fault of the machine.
type RefusedError struct {
	Path    string
	Problem string
	Fix     string
}

func (e *RefusedError) Error() string { return fmt.Sprintf("%s %s: %s", e.Path, e.Problem, e.Fix) }

const moveIt = "move it away, or choose another folder with --out"

// survey checks that the audiences' roots in out may be replaced, and returns the roots of other audiences, the public one last.
func survey(out string, audiences []string) (stale []string, err error) {
	if info, err := os.Stat(disk.Existing(out)); err == nil && !info.IsDir() {
		return nil, &RefusedError{disk.Existing(out), "is not a folder", moveIt}
	}
	if madeFor(disk.Existing(out)) != "" {
		return nil, &RefusedError{disk.Existing(out), "is one audience's root", "name the folder that holds the roots with --out"}
	}
	entries, err := os.ReadDir(out)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		name := entry.Name()
		asked := slices.Contains(audiences, name)
		ours, err := inspect(filepath.Join(out, name), entry.IsDir(), asked)
		switch {
		case err != nil:
			return nil, err
		case asked || !ours:
		case name == audience.Public.String():
			stale = append(stale, name)
		default:
			stale = slices.Insert(stale, 0, name)
		}
	}
	return stale, nil
}

// inspect reports whether an entry of the output folder is a root that a build made.
func inspect(path string, isDir, asked bool) (ours bool, err error) {
	made := ""
	if isDir {
		made = madeFor(path)
	}
	switch {
	case made == filepath.Base(path):
		if _, err := os.Lstat(filepath.Join(path, ".git")); err == nil {
			return false, &RefusedError{path, "holds a git repository, which a build would delete", moveIt}
		}
		return true, nil
	case made != "" && made != audience.Public.String():
		return false, &RefusedError{path, fmt.Sprintf("is a copy of the root for %q, which would be uploaded with the rest", made), moveIt}
	case !asked:
		return false, nil
	case !isDir:
		return false, &RefusedError{path, "is a file or a link, where an audience's root belongs", moveIt}
	}
	entries, err := os.ReadDir(path)
	if len(entries) > 0 {
		return false, &RefusedError{path, "is not empty, and Proofleaf did not make it", moveIt}
	}
	return false, err
}

// madeFor returns the audience for which a folder was built, or "". A root is still known with one of its two lists damaged.
func madeFor(dir string) string {
	if h := readHeader(filepath.Join(dir, disclosure.ManifestPath)); strings.HasPrefix(h.Format, "proofleaf/manifest/") {
		return h.Audience
	}
	if h := readHeader(filepath.Join(dir, disclosure.RedactionsPath)); strings.HasPrefix(h.Format, "proofleaf/redactions/") {
		return h.Audience
	}
	return ""
}

// readHeader reads no further than it must, since a manifest can be megabytes long.
func readHeader(path string) (h disclosure.Header) {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return h
	}
	file, err := os.Open(path)
	if err != nil {
		return h
	}
	defer func() { _ = file.Close() }()
	d := json.NewDecoder(io.LimitReader(file, 256<<20))
	_, err = d.Token()
	for err == nil && (h.Format == "" || h.Audience == "") {
		var into any = new(json.RawMessage)
		switch key, _ := d.Token(); key {
		case "format":
			into = &h.Format
		case "audience":
			into = &h.Audience
		}
		err = d.Decode(into)
	}
	return h
}

// Package access keeps the log of who built which audiences' sites from a workspace, and why. The log is never part of a site.
package access

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/user"
	"strconv"
	"time"

	"github.com/proofleaf/proofleaf/internal/seal"
)

// Path is where the log is, within its workspace.
const Path = folder + "/access.log"

const folder = ".proofleaf"

// An Entry is one line of the log: one build.
type Entry struct {
	Time      time.Time  `json:"time"`
	Principal string     `json:"principal"`     // whose key signed the build, or else the account that ran it
	Key       string     `json:"key,omitempty"` // the signing key's fingerprint
	Purpose   string     `json:"purpose"`
	Audiences []Audience `json:"audiences"`
	Pack      *Pack      `json:"pack,omitempty"`
}

// A Pack is what an entry says besides of a site that was handed over as one file.
type Pack struct {
	Recipient   string   `json:"recipient,omitempty"`
	EncryptedTo []string `json:"encrypted_to,omitempty"`
	Path        string   `json:"path,omitempty"`     // of its one package
	Revealed    []string `json:"revealed,omitempty"` // each a document's digest, then a pointer
}

// Account names the user of the machine, in a form that no principal's id has.
func Account() string {
	if u, err := user.Current(); err == nil {
		return "account:" + u.Username
	}
	return "account:" + strconv.Itoa(os.Getuid())
}

// An Audience is one site of a build.
type Audience struct {
	Name     string        `json:"name"`
	Manifest seal.Digest   `json:"manifest"` // of manifest.json, which names every file
	Digests  []seal.Digest `json:"digests"`  // the revisions that the site discloses
}

// Append adds an entry to a workspace's log, which only its owner can read and git ignores.
func Append(workspace string, e Entry) error {
	e.Time = e.Time.UTC().Truncate(time.Second)
	line, err := json.Marshal(e)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(workspace) // no link leads the log out of the workspace
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	if err := prepare(root); err != nil {
		return err
	}
	log, err := root.OpenFile(Path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	if endsWithinALine(log) {
		line = append([]byte("\n"), line...)
	}
	_, err = log.Write(append(line, '\n')) // in one write, so that builds at once do not interleave
	return errors.Join(err, log.Close())
}

// endsWithinALine tells a log whose last entry a full disk cut short.
func endsWithinALine(log *os.File) bool {
	last := []byte("\n")
	if info, err := log.Stat(); err == nil && info.Size() > 0 {
		_, _ = log.ReadAt(last, info.Size()-1)
	}
	return last[0] != '\n'
}

func prepare(root *os.Root) error {
	if err := root.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	info, err := root.Lstat(folder + "/.gitignore")
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 { // as a kill or a full disk leaves it
		return root.WriteFile(folder+"/.gitignore", []byte("*\n"), 0o600)
	}
	return err
}

// Package workspace opens the folder that a build reads: its settings, its policy and its salt.
package workspace

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/seal"
)

// The workspace's own files and folders.
const (
	SettingsFile = "proofleaf.yaml"
	SaltFile     = "proofleaf.salt"
	LedgerDir    = "ledger"
	ThemeDir     = "theme"
	RegimeDir    = "regimes"
)

// A Workspace is a folder with proofleaf.yaml or, without one, a preview.
// Paths in findings are relative to it until Locate is called, so that a site does not depend on where it was built.
type Workspace struct {
	Dir      string // as the user named it
	Preview  bool
	Settings Settings
	Source   *data.Value // the settings with their positions; empty in a preview
	Policy   audience.Policy
	Salt     seal.Salt
}

// IsSettings reports whether a file's name marks its folder as a workspace.
func IsSettings(name string) bool {
	return slices.Contains([]string{SettingsFile, "proofleaf.yml", "proofleaf.json", ".proofleaf.yaml", ".proofleaf.yml", "proofleaf.yaml.txt"}, strings.ToLower(name))
}

func settingsIn(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if IsSettings(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// Default returns the folder that commands read when none is named: content if that is a workspace, else the current one.
func Default() string {
	if names, _ := settingsIn("content"); len(names) > 0 { // a missing folder is no workspace
		return "content"
	}
	return "."
}

// Find returns the folder of the nearest workspace at or above dir, or "".
func Find(dir string) string {
	real, err := disk.RealPath(dir)
	if err != nil {
		return ""
	}
	for ; ; real = filepath.Dir(real) {
		if names, _ := settingsIn(real); len(names) > 0 { // nor is one that cannot be listed
			return relative(real)
		}
		if real == filepath.Dir(real) {
			return ""
		}
	}
}

// Open reads a workspace, or opens a folder as a preview. Faults in its settings come back as a *finding.Failure.
func Open(dir string) (*Workspace, error) {
	if info, err := os.Stat(dir); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; name the folder that holds it", dir)
	}
	names, err := settingsIn(dir)
	if err != nil {
		return nil, err
	}
	w := &Workspace{Dir: dir, Preview: len(names) == 0, Source: data.NewMap(finding.Top(SettingsFile))}
	if err := w.configure(names); err != nil {
		return nil, err
	}
	return w, w.readSalt()
}

func (w *Workspace) configure(names []string) error {
	switch {
	case len(names) > 1:
		return fmt.Errorf("%s holds both %s and %s; keep one", w.Dir, names[0], names[1])
	case !w.Preview:
		if err := w.checkOwn(); err != nil {
			return err
		}
		return w.readSettings(names[0])
	}
	// A preview of part of a workspace would publish names that the workspace hides.
	if above := Find(w.Dir); above != "" {
		return fmt.Errorf("%s is inside the workspace %s, whose policy applies to it; name that folder instead", w.Dir, above)
	}
	w.Policy = audience.Policy{Visibility: audience.Public, Confidentiality: "confidential"}
	return nil
}

// Path returns where a slash-separated path of the workspace is on disk.
func (w *Workspace) Path(name string) string { return filepath.Join(w.Dir, filepath.FromSlash(name)) }

// Locate returns the findings with paths that open from the current folder.
func (w *Workspace) Locate(findings finding.List) finding.List {
	located := slices.Clone(findings)
	for i, f := range located {
		located[i].File = filepath.ToSlash(w.Path(f.File))
	}
	return located
}

// ClockVariable replaces the ledger's clock, for tests and made-up histories.
const ClockVariable = "PROOFLEAF_CLOCK"

// Clock returns the time by which records are dated and judged.
func Clock() (time.Time, error) {
	now, _, err := timeFrom(ClockVariable)
	return now, err
}

// Now returns the date of a site. SOURCE_DATE_EPOCH fixes it.
func Now() (now time.Time, fixed bool, err error) { return timeFrom("SOURCE_DATE_EPOCH") }

// timeFrom returns the time that a variable holds, or else the real one, in UTC and to the second.
func timeFrom(variable string) (now time.Time, fixed bool, err error) {
	epoch := os.Getenv(variable)
	if epoch == "" {
		return time.Now().UTC().Truncate(time.Second), false, nil
	}
	seconds, err := strconv.ParseInt(epoch, 10, 38)
	if err != nil || seconds < 0 {
		return now, true, errors.New(variable + " must be a whole number of seconds since 1970")
	}
	return time.Unix(seconds, 0).UTC(), true, nil
}

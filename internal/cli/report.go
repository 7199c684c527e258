package cli

import (
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/text"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

// folderOf returns the folder that args name, or the default one.
func folderOf(args []string) string { return append(args, workspace.Default())[0] }

// writeReport writes findings, whose paths open from the current folder, in a format that programs read.
func (c *checkCommand) writeReport(w io.Writer, findings finding.List, packages []judgedPackage) error {
	if *c.format == "json" {
		return writeFindings(w, findings, packages)
	}
	findings, err := inRepository(c.dir, findings)
	if err != nil {
		return err
	}
	if *c.format == "sarif" {
		return text.WriteJSON(w, finding.NewSARIF(findings, version()))
	}
	finding.WriteGitHub(w, findings)
	return nil
}

// inRepository makes paths relative to the git checkout that holds dir. Outside one, they are relative to the current folder.
func inRepository(dir string, findings finding.List) (finding.List, error) {
	real, err := disk.RealPath(dir)
	if err != nil {
		return nil, err
	}
	top, err := checkout(real)
	if err != nil {
		return nil, err
	}
	findings = slices.Clone(findings)
	for i, f := range findings {
		// Only the workspace's own path is resolved: a finding may be about a link.
		within, err := filepath.Rel(dir, filepath.FromSlash(f.File))
		if err != nil {
			continue
		}
		if name, err := filepath.Rel(top, filepath.Join(real, within)); err == nil {
			findings[i].File = filepath.ToSlash(name)
		}
	}
	return findings, nil
}

func checkout(real string) (string, error) {
	if top := findCheckout(real); top != "" {
		return top, nil
	}
	return disk.RealPath(".")
}

// findCheckout returns the top of the git checkout that holds a real path, or "".
func findCheckout(real string) string {
	for ; ; real = filepath.Dir(real) {
		if _, err := os.Lstat(filepath.Join(real, ".git")); err == nil {
			return real
		}
		if real == filepath.Dir(real) {
			return ""
		}
	}
}

package workspace

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/disk"
)

// checkOwn refuses a workspace whose own folders would lead a command out of it, or leave one waiting on a pipe.
func (w *Workspace) checkOwn() error {
	entries, err := os.ReadDir(w.Dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if own := strings.ToLower(entry.Name()); own != entry.Name() && slices.Contains([]string{LedgerDir, ThemeDir, RegimeDir}, own) {
			return fmt.Errorf("%s is the workspace's own %s on Windows and macOS, but not on Linux; rename it", w.Path(entry.Name()), own)
		}
	}
	for _, name := range []string{LedgerDir, LedgerDir + "/.lock", LedgerDir + "/objects", LedgerDir + "/objects/trees", LedgerDir + "/objects/blobs",
		ThemeDir, RegimeDir, ".proofleaf", ".proofleaf/access.log"} {
		// Whoever reads it reports one that is missing or cannot be reached.
		if info, err := os.Lstat(w.Path(name)); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
			return irregular(w.Path(name))
		}
	}
	return nil
}

// readRegular reads a file of the workspace's own, which may not be a link, a pipe or a device.
func readRegular(name string) ([]byte, error) {
	if info, err := os.Lstat(name); err == nil && !info.Mode().IsRegular() {
		return nil, irregular(name)
	}
	return disk.Read(name, disk.MaxSmall)
}

func irregular(name string) error {
	return fmt.Errorf("%s must be an ordinary file or folder of the workspace; links, pipes and devices are not followed", name)
}

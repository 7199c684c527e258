package browser

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// NodePackage returns the folder of an npm package that a test runs with node, under the one that PROOFLEAF_NODE_MODULES names.
func NodePackage(t testing.TB, name string) string {
	t.Helper()
	modules := os.Getenv("PROOFLEAF_NODE_MODULES")
	dir := filepath.Join(modules, filepath.FromSlash(name))
	if _, err := os.Stat(dir); modules == "" || err != nil {
		lacks(t, name+" in the folder that PROOFLEAF_NODE_MODULES names")
	}
	if _, err := exec.LookPath("node"); err != nil {
		lacks(t, "node")
	}
	return dir
}

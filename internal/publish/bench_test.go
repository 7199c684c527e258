package publish

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/proofleaf/proofleaf/internal/seal"
)

// BenchmarkCreate compares a Root with the standard library's ways to write a small file.
func BenchmarkCreate(b *testing.B) {
	content := make([]byte, 8<<10)
	run := func(name string, open func(dir string) func(string, []byte) error) {
		b.Run(name, func(b *testing.B) {
			write := open(filepath.Join(b.TempDir(), "root"))
			for i := 0; b.Loop(); i++ {
				must(b, write(fmt.Sprint("blobs/", i), content))
			}
		})
	}
	run("Root", func(dir string) func(string, []byte) error {
		root, err := newRoot(dir, "", "", true)
		must(b, err)
		b.Cleanup(root.close)
		return root.Write
	})
	run("os.WriteFile", func(dir string) func(string, []byte) error {
		must(b, os.MkdirAll(filepath.Join(dir, "blobs"), 0o700))
		return func(name string, content []byte) error {
			seal.Sum(content)
			return os.WriteFile(filepath.Join(dir, name), content, 0o666)
		}
	})
}

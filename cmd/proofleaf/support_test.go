package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

// A folder is a place where a test works as a user would.
type folder struct {
	testing.TB
	dir string
}

func newFolder(t testing.TB) folder { return folder{t, t.TempDir()} }

// project returns this repository's own folder.
func project(t testing.TB) folder {
	dir, err := filepath.Abs("../..")
	folder{t, dir}.must(err)
	return folder{t, dir}
}

func (f folder) clone() folder {
	copied := newFolder(f.TB)
	f.must(os.CopyFS(copied.dir, os.DirFS(f.dir)))
	return copied
}

func (f folder) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

func (f folder) write(name, content string) {
	f.Helper()
	f.must(os.MkdirAll(filepath.Dir(f.path(name)), 0o777))
	f.must(os.WriteFile(f.path(name), []byte(content), 0o666))
}

func (f folder) read(name string) string {
	f.Helper()
	content, err := os.ReadFile(f.path(name))
	f.must(err)
	return string(content)
}

func (f folder) edit(name, old, next string) {
	f.Helper()
	if !strings.Contains(f.read(name), old) {
		f.Fatalf("%s does not hold %q", name, old)
	}
	f.write(name, strings.Replace(f.read(name), old, next, 1))
}

func (f folder) decode(name string, into any) {
	f.Helper()
	f.must(yaml.Unmarshal([]byte(f.read(name)), into))
}

func (f folder) names(dir string) (names []string) {
	entries, _ := os.ReadDir(f.path(dir)) // it need not exist
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func (f folder) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = f.dir, append(os.Environ(), "PROOFLEAF_SALT="+testSalt, "SOURCE_DATE_EPOCH=1800000000", "PROOFLEAF_CLOCK=1800000000")
	return cmd
}

func (f folder) run(name string, args ...string) string {
	f.Helper()
	return f.succeed(f.command(name, args...))
}

func (f folder) succeed(cmd *exec.Cmd) string {
	f.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		f.Fatalf("%q: %v\n%s", cmd.Args, err, out)
	}
	return string(out)
}

func (f folder) git(args ...string) string {
	f.Helper()
	return f.run("git", append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"}, args...)...)
}

func (f folder) commit() {
	f.Helper()
	f.git("add", "-A")
	f.git("commit", "-qm", "Edit")
}

func (f folder) wantIn(text string, parts ...string) {
	f.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			f.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

// requirePrograms skips a test without one of some programs, or fails it in CI.
func requirePrograms(t testing.TB, names ...string) {
	t.Helper()
	for _, name := range names {
		if _, err := exec.LookPath(name); err != nil && os.Getenv("CI") == "true" {
			t.Fatalf("this test needs %s on PATH", name)
		} else if err != nil {
			t.Skipf("this test needs %s on PATH", name)
		}
	}
}

// proofleaf runs the binary in dir, and wants it to succeed.
func proofleaf(t testing.TB, dir string, args ...string) string {
	t.Helper()
	return folder{t, dir}.run("proofleaf", args...)
}

// buildSite builds a folder with the real command, and returns the output folder.
func buildSite(tb testing.TB, dir string, options ...string) string {
	tb.Helper()
	out := filepath.Join(tb.TempDir(), "site")
	proofleaf(tb, ".", append([]string{"build", dir, "--out", out}, options...)...)
	return out
}

func writeTree(t testing.TB, dir string, files map[string]string) {
	t.Helper()
	for name, content := range files {
		folder{t, dir}.write(name, content)
	}
}

// treeOf is readTree for a folder that must be there.
func treeOf(t testing.TB, dir string) map[string]string {
	t.Helper()
	files, err := readTree(dir)
	folder{t, dir}.must(err)
	return files
}

// readTree returns the content of each file under dir, by slash-separated path.
func readTree(dir string) (map[string]string, error) {
	files, fsys := map[string]string{}, os.DirFS(dir)
	return files, fs.WalkDir(fsys, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		content, err := fs.ReadFile(fsys, name)
		files[name] = string(content)
		return err
	})
}

// difference describes the first way in which two trees differ.
func difference(a, b map[string]string) error {
	for name, ours := range a {
		theirs, ok := b[name]
		if !ok {
			return fmt.Errorf("%s is in the first only", name)
		}
		if ours != theirs {
			i := 0
			for i < min(len(ours), len(theirs)) && ours[i] == theirs[i] {
				i++
			}
			from := max(0, i-150)
			return fmt.Errorf("%s differs:\n%s\n%s", name, ours[from:min(len(ours), i+150)], theirs[from:min(len(theirs), i+150)])
		}
	}
	if len(a) != len(b) {
		return fmt.Errorf("the first has %d files and the second %d", len(a), len(b))
	}
	return nil
}

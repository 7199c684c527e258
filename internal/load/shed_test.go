package load

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/proofleaf/proofleaf/internal/workspace"
)

func TestShedFilesAreReadAgainAndChecked(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PROOFLEAF_SALT", strings.Repeat("0", 64))
	write := func(name, content string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write("SKILL.md", "\ufeff---\r\nname: a\r\ndescription: b\r\n---\r\n")
	write("run.bat", "echo\r\n")
	w, err := workspace.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	tree, err := Load(w, Options{Hold: func(int) int64 { return 0 }})
	if err != nil {
		t.Fatal(err)
	}
	d := tree.Packages[0].Document
	read := func(i int) (string, error) {
		content, err := d.Blobs.Joined(d.Root.Get("files").Items[i].Get("content"))
		return string(content), err
	}
	for i, want := range []string{"---\nname: a\ndescription: b\n---\n", "echo\r\n"} {
		if got, err := read(i); got != want || err != nil {
			t.Errorf("file %d is %q, %v", i, got, err)
		}
	}
	write("run.bat", "exit\r\n")
	if _, err := read(1); err == nil || !strings.Contains(err.Error(), "run.bat changed") {
		t.Errorf("a changed file gives %v", err)
	}
}

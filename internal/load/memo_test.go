package load

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/proofleaf/proofleaf/internal/workspace"
)

func TestMemoReadsOnlyWhatChanged(t *testing.T) {
	dir, memo := t.TempDir(), new(Memo)
	t.Setenv("PROOFLEAF_SALT", strings.Repeat("1", 64))
	write := func(name, body string) error {
		_ = os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777) // the write reports it
		return os.WriteFile(filepath.Join(dir, name), []byte("---\nname: x\ndescription: y\n---\n"+body), 0o666)
	}
	for _, step := range []struct {
		what string
		do   func() error
		read []string
	}{
		{"a first skill", func() error { return write("a/SKILL.md", "") }, []string{"a"}},
		{"a second", func() error { return write("ab/SKILL.md", "") }, []string{"ab"}},
		{"nothing", func() error { return nil }, nil},
		{"an edit", func() error { return write("a/SKILL.md", "more") }, []string{"a"}},
		{"a new file", func() error { return write("a/in/notes.md", "") }, []string{"a"}},
		{"a nested skill takes it", func() error { return write("a/in/SKILL.md", "") }, []string{"a", "a/in"}},
		{"a rename", func() error {
			return os.Rename(filepath.Join(dir, "a/in/notes.md"), filepath.Join(dir, "a/in/other.md"))
		}, []string{"a/in"}},
		{"word of a change", func() error { memo.Forget("ab/SKILL.md"); return nil }, []string{"ab"}},
		{"another salt", func() error { return os.Setenv("PROOFLEAF_SALT", strings.Repeat("2", 64)) }, []string{"a", "a/in", "ab"}},
	} {
		if err := step.do(); err != nil {
			t.Fatal(err)
		}
		digests, read := loadDigests(t, dir, memo)
		if clean, _ := loadDigests(t, dir, nil); !slices.Equal(digests, clean) || !slices.Equal(read, step.read) {
			t.Errorf("after %s, read %v, want %v; got %v, want %v", step.what, read, step.read, digests, clean)
		}
	}
}

func loadDigests(t *testing.T, dir string, memo *Memo) (digests, read []string) {
	w, err := workspace.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	var mu sync.Mutex
	tree, err := Load(w, Options{Memo: memo, Inspect: func(p *Package) {
		mu.Lock()
		defer mu.Unlock()
		read = append(read, p.Path)
	}})
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range tree.Packages {
		digests = append(digests, p.Document.Digest().String())
	}
	slices.Sort(read)
	return digests, read
}

package publish

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/proofleaf/proofleaf/internal/disclosure"
	"github.com/proofleaf/proofleaf/internal/seal"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sandbox returns an empty folder, and gives the test a cache folder of its own.
func sandbox(t testing.TB) string {
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, home)
	}
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	return dir
}

// fill writes a root for each audience, in which every page holds the edition.
func fill(s *Stage, edition string) error {
	for _, name := range s.audiences {
		root, err := s.Root(name, name != "public")
		if err != nil {
			return err
		}
		for _, page := range []string{"index.html", "a/b/deep.html", "only-" + edition} {
			err = errors.Join(err, root.Write(page, []byte(edition)))
		}
		m := disclosure.Manifest{Header: disclosure.Header{Format: disclosure.ManifestFormat, Audience: name}}
		if err := errors.Join(err, root.Write(disclosure.ManifestPath, m.JSON(root.Files()))); err != nil {
			return err
		}
	}
	return nil
}

func build(out, edition string, audiences ...string) error {
	s, err := Begin(out, audiences, "")
	if err != nil {
		return err
	}
	if err = fill(s, edition); err == nil {
		err = s.Commit()
	}
	return errors.Join(err, s.Close())
}

func names(t *testing.T, dir string) string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	must(t, err)
	var list []string
	for _, entry := range entries {
		list = append(list, entry.Name())
	}
	return strings.Join(list, " ")
}

func wantNames(t *testing.T, dir, want string) {
	t.Helper()
	if got := names(t, dir); got != want {
		t.Errorf("%s holds %q, want %q", dir, got, want)
	}
}

// edition returns the one build that a root comes from, and fails the test on a mixture.
func edition(t *testing.T, root string) string {
	t.Helper()
	index, err := os.ReadFile(filepath.Join(root, "index.html"))
	must(t, err)
	deep, err := os.ReadFile(filepath.Join(root, "a/b/deep.html"))
	must(t, err)
	if string(deep) != string(index) {
		t.Errorf("%s mixes %q and %q", root, index, deep)
	}
	wantNames(t, root, "a index.html manifest.json only-"+string(index))
	return string(index)
}

func put(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(content), 0o666))
}

func snapshot(t *testing.T, dir string) map[string]string {
	t.Helper()
	all := map[string]string{}
	must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(path)
		all[path] = string(content)
		return err
	}))
	return all
}

func TestOutHoldsExactlyWhatWasAskedFor(t *testing.T) {
	dir := sandbox(t)
	out := filepath.Join(dir, "site")
	put(t, filepath.Join(out, ".gitignore"), "*")
	put(t, filepath.Join(out, "app/manifest.json"), `{"name": "a web app", "audience": "app"}`)
	must(t, build(out, "1", "public", "owner", "partner"))
	if info, err := os.Stat(filepath.Join(out, "owner")); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o700 {
		t.Errorf("the owner's root is %v, %v", info, err)
	}
	must(t, os.Remove(filepath.Join(out, "owner/manifest.json")))
	put(t, filepath.Join(out, "owner/redactions.json"), `{"redactions": [], "audience": "owner", "format": "proofleaf/redactions/v1"}`)
	must(t, build(out, "2", "public"))
	wantNames(t, dir, "site")
	wantNames(t, out, ".gitignore app public")
	if got := edition(t, filepath.Join(out, "public")); got != "2" {
		t.Errorf("the root is of build %s", got)
	}
}

func TestAbandonedBuildChangesNothing(t *testing.T) {
	dir := sandbox(t)
	must(t, build(filepath.Join(dir, "site"), "1", "owner"))
	before := snapshot(t, dir)
	for _, out := range []string{"site", "new", "deep/er/still"} {
		s, err := Begin(filepath.Join(dir, out), []string{"public"}, "")
		must(t, err)
		must(t, fill(s, "2"))
		must(t, s.Close())
		must(t, s.Close())
		if !maps.Equal(before, snapshot(t, dir)) {
			t.Errorf("--out %s left %v", out, slices.Sorted(maps.Keys(snapshot(t, dir))))
		}
	}
}

func TestRefusals(t *testing.T) {
	const owners = `{"format": "proofleaf/manifest/v1", "audience": "owner"}`
	for want, files := range map[string]map[string]string{
		"did not make it":        {"site/public/thesis.txt": "years of work"},
		"is a file or a link":    {"site/public": ""},
		"is not a folder":        {"site": ""},
		"is one audience's root": {"site/manifest.json": owners},
		"is a copy":              {"site/owner.old/manifest.json": owners},
		"git repository":         {"site/owner/manifest.json": owners, "site/owner/.git/HEAD": ""},
	} {
		dir := sandbox(t)
		for path, content := range files {
			put(t, filepath.Join(dir, path), content)
		}
		before := snapshot(t, dir)
		_, err := Begin(filepath.Join(dir, "site"), []string{"public"}, "")
		if _, ok := errors.AsType[*RefusedError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if !maps.Equal(before, snapshot(t, dir)) {
			t.Errorf("%s: the refusal changed something", want)
		}
	}
}

func TestBadPathsSpoilTheBuild(t *testing.T) {
	out := filepath.Join(sandbox(t), "site")
	for _, path := range []string{"a/page.html", "a/PAGE.html", "A/other.html", "a", "a/page.html/x", "../x", "/x", "a/../x", `a\x`, "c:x", "", "."} {
		s, err := Begin(out, []string{"public"}, "")
		must(t, err)
		root, err := s.Root("public", false)
		must(t, err)
		must(t, root.Write("a/page.html", []byte("text")))
		refused := root.Write(path, nil)
		if want := map[string]seal.Digest{"a/page.html": seal.Digest(seal.Sum([]byte("text")))}; !maps.Equal(root.Files(), want) {
			t.Errorf("after %q the files are %v", path, root.Files())
		}
		if refused == nil || s.Commit() == nil {
			t.Errorf("%q was accepted", path)
		}
		must(t, s.Close())
	}
}

func TestPreviewIsStagedOutsideItsSource(t *testing.T) {
	source := sandbox(t)
	s, err := Begin(filepath.Join(source, "site"), []string{"owner"}, source)
	must(t, err)
	must(t, fill(s, "1"))
	wantNames(t, source, "")
	must(t, errors.Join(s.Commit(), s.Close()))
	wantNames(t, source, "site")
}

func TestStageInsideOutAsLastResort(t *testing.T) {
	source := sandbox(t)
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, "")
	}
	for _, step := range []struct {
		commit bool
		want   string
	}{{false, ""}, {true, "site"}} {
		s, err := Begin(filepath.Join(source, "site"), []string{"owner"}, source)
		must(t, err)
		must(t, fill(s, "1"))
		wantNames(t, source, "site")
		if step.commit {
			must(t, s.Commit())
		}
		must(t, s.Close())
		wantNames(t, source, step.want)
	}
	wantNames(t, filepath.Join(source, "site"), "owner")
}

func TestFailedCommitIsTakenBack(t *testing.T) {
	out := filepath.Join(sandbox(t), "site")
	must(t, build(out, "1", "auditor", "owner", "public"))
	before := snapshot(t, out)
	s, err := Begin(out, []string{"auditor", "deployer", "public"}, "")
	must(t, err)
	must(t, fill(s, "2"))
	must(t, os.RemoveAll(s.area.path(fresh, "public")))
	if s.Commit() == nil {
		t.Error("the commit succeeded without its last root")
	}
	must(t, s.Close())
	if !maps.Equal(before, snapshot(t, out)) {
		t.Errorf("out holds %s", names(t, out))
	}
}

func TestDeathBetweenTwoRenamesIsMended(t *testing.T) {
	dir := sandbox(t)
	out := filepath.Join(dir, "site")
	must(t, build(out, "1", "public"))
	dead, err := Begin(out, []string{"public"}, "")
	must(t, err)
	must(t, fill(dead, "2"))
	dead.closeRoots()
	must(t, os.Rename(filepath.Join(out, "public"), dead.area.path(aside, "public")))
	must(t, dead.area.lock.Unlock())

	must(t, build(filepath.Join(dir, "other"), "1", "owner"))
	wantNames(t, out, "")
	wantNames(t, filepath.Join(dir, "other"), "owner")

	next, err := Begin(out, []string{"public"}, "")
	must(t, err)
	must(t, next.Close())
	wantNames(t, dir, "other site")
	if got := edition(t, filepath.Join(out, "public")); got != "1" {
		t.Errorf("the root is of build %s", got)
	}
}

func TestBuildsAtOnce(t *testing.T) {
	dir := sandbox(t)
	out := filepath.Join(dir, "site")
	var builds sync.WaitGroup
	for i := range 24 {
		builds.Go(func() {
			if err := build(out, fmt.Sprint(i), "public", []string{"owner", "auditor"}[i%2]); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	wantNames(t, dir, "site")
	other, _, _ := strings.Cut(names(t, out), " ")
	wantNames(t, out, other+" public")
	if a, b := edition(t, filepath.Join(out, other)), edition(t, filepath.Join(out, "public")); a != b {
		t.Errorf("the roots are of builds %s and %s", a, b)
	}
}

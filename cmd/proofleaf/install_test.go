package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// startAfresh uses an installed command in an empty folder, with no settings, no Go and no checkout in reach.
func startAfresh(t *testing.T, program string) {
	f := newFolder(t)
	for _, args := range [][]string{{"init"}, {"build", "--audience", "all"}, {"verify", "site/owner"}, {"verify", "site"}} {
		cmd := exec.Command(program, args...)
		cmd.Dir, cmd.Env = f.dir, []string{"HOME=" + t.TempDir()}
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%q: %v\n%s", args, err, out)
		}
	}
	f.wantIn(f.read("site/owner/index.html"), "first-agent")
}

func TestInstallFromAnArchive(t *testing.T) {
	if testing.Short() || runtime.GOOS != "linux" {
		t.Skip("this test compiles the command, and needs GNU tar")
	}
	requirePrograms(t, "bash", "tar", "gzip", "sha256sum")
	f, name := newFolder(t), "proofleaf_1.2.3_linux_"+runtime.GOARCH
	for _, out := range []string{"first", "second"} {
		f.run(project(t).path(".ci/release"), "v1.2.3", out, "linux/"+runtime.GOARCH)
	}
	if want := fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256([]byte(f.read("first/"+name+".tar.gz"))), name); f.read("second/SHA256SUMS") != want {
		t.Errorf("a second run gives %s, want %s", f.read("second/SHA256SUMS"), want)
	}
	f.run("tar", "-xzf", "first/"+name+".tar.gz")
	f.wantIn(f.run(f.path(name+"/proofleaf"), "--version"), "proofleaf v1.2.3\n")
	startAfresh(t, f.path(name+"/proofleaf"))
}

// TestInstallFromAClone runs the GitLab recipe, whose first lines clone the last commit and install it.
func TestInstallFromAClone(t *testing.T) {
	if _, err := os.Stat(project(t).path(".git")); err != nil || testing.Short() {
		t.Skip("this test compiles the command from a git checkout")
	}
	var recipe struct {
		Default struct {
			Before []string `yaml:"before_script"`
		}
		Check, Pages struct {
			Script  []string
			Publish string
		}
	}
	project(t).decode("docs/recipes/gitlab-ci.yml", &recipe)
	r, bin := newRunner(newRepository(t, "--catalogue")), newFolder(t)
	r.temp.write("path", bin.dir+"\n")
	r.script(strings.Join(slices.Concat(recipe.Default.Before, recipe.Check.Script, recipe.Pages.Script), "\n"),
		vars{"PROOFLEAF_SOURCE": "file://" + project(t).dir, "GOBIN": bin.dir, "TMPDIR": r.temp.dir, "CI_PAGES_URL": "https://group.pages.example/skills"})
	r.passed().wantIn(r.read(recipe.Pages.Publish+"/sitemap.xml"), "https://group.pages.example/skills/skills/alpha.html")
	r.must(os.RemoveAll(r.temp.dir))
	startAfresh(t, bin.path("proofleaf"))
}

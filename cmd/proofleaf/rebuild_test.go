package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// A rebuild is a workspace that is edited and built again and again, with one cache and one output folder.
type rebuild struct {
	folder
	*rand.Rand
	args []string
}

func (r *rebuild) one(of ...string) string { return of[r.IntN(len(of))] }
func (r *rebuild) skill() string           { return r.one("alpha", "beta", "gamma", "alpha/inner") }

// any returns a file under a folder, or "".
func (r *rebuild) any(dir string) string {
	var names []string
	_ = filepath.WalkDir(r.path(dir), func(name string, d fs.DirEntry, err error) error {
		if err == nil && d.Type().IsRegular() && d.Name() != "manifest.json" { // by which a root is known as ours
			names = append(names, name)
		}
		return nil
	})
	if names == nil {
		return ""
	}
	return r.one(names...)
}

// flip changes a byte of a file, and keeps its size and time.
func (r *rebuild) flip(name string, at func(content []byte) int) {
	content, err := os.ReadFile(name)
	if info, _ := os.Stat(name); err == nil && len(content) > 0 {
		content[at(content)] ^= 1
		r.must(errors.Join(os.WriteFile(name, content, 0), os.Chtimes(name, info.ModTime(), info.ModTime())))
	}
}

func (r *rebuild) anywhere(content []byte) int { return r.IntN(len(content)) }

var rebuildEdits = []func(*rebuild){
	func(*rebuild) {},
	func(r *rebuild) {
		r.write("w/"+r.skill()+"/SKILL.md", skillWith(r.one("alpha", "beta"), r.one("# One\n\n[Notes](notes.md#two)", "Text.",
			"Open.\n<!-- proofleaf:only "+r.one("auditor", "owner")+" reason=\"security\" -->\nClosed.\n<!-- proofleaf:end -->\nAfter.",
			"Hidden \u202etext.", "ghp_"+"x7Kq2mWv9ZpL4nRt8YbC3dFg6HjS1aEu5XoB")))
	},
	func(r *rebuild) {
		r.write("w/"+r.skill()+"/"+r.one("notes.md", "run.sh"), r.one("# Two\n", "# Three\n", "\x00"))
	},
	func(r *rebuild) { r.flip(r.path("w/"+r.skill()+"/SKILL.md"), func(b []byte) int { return len(b) - 2 }) },
	func(r *rebuild) { r.must(os.RemoveAll(r.path("w/" + r.one("beta", "gamma", "alpha/inner", "theme")))) },
	func(r *rebuild) {
		r.write("w/proofleaf.yaml", fmt.Sprintf("publish: working-tree\nlanguage: %s\ndefaults: {visibility: %s, confidentiality: %s}\nrules: [{path: alpha, visibility: %s}]\n",
			r.one("en", "de"), r.one("public", "auditor"), r.one("public", "internal", "confidential"), r.one("public", "deployer", "owner")))
	},
	func(r *rebuild) { r.write("w/theme/css/custom.css", "h1 { color: "+r.one("teal", "navy")+" }\n") },
	func(r *rebuild) {
		r.write("w/theme/html/footer.html", r.one("{{len .Packages}} here", "{{range .Packages}}{{.Name}} {{end}}"))
	},
	func(r *rebuild) { // enough skills for several groups, one of them a namesake or a copy of another
		for i := range 70 {
			r.write(fmt.Sprintf("w/many/%d/SKILL.md", i), skillWith(fmt.Sprint("skill-", i), "Text."))
		}
		r.write("w/many/twin/SKILL.md", skillWith(r.one("skill-69", "skill-1", "twin"), r.one("Text.", "Other.")))
	},
	func(r *rebuild) { r.args = []string{"--audience", r.one("all", "all", "public", "owner,deployer")} },
	func(r *rebuild) { r.flip(r.any(r.one("site", "cache")), r.anywhere) },
	func(r *rebuild) {
		if name := r.any("cache"); name != "" {
			r.must(os.Truncate(name, r.Int64N(2000)))
		}
	},
	func(r *rebuild) { // what a user leaves in a root must not come back with it
		name := r.any("site")
		switch other := filepath.Join(filepath.Dir(name), "stray"); r.IntN(4) {
		case 0:
			_ = os.Link(name, other)
		case 1:
			_, _ = os.Rename(name, other), os.Symlink(other, name)
		case 2:
			_, _ = os.Remove(name), os.MkdirAll(filepath.Join(name, "deep"), 0o777)
		case 3:
			_ = os.Chmod(name, 0o604)
		}
	},
}

// build returns all that a user sees of a build: its messages, and each file's bytes and mode.
func (r *rebuild) build(out, cache string) map[string]string {
	cmd := r.command("proofleaf", append([]string{"build", "w", "--skip-invalid", "--out", out}, r.args...)...)
	cmd.Env = append(cmd.Env, "HOME="+r.path(cache), "XDG_CACHE_HOME="+r.path(cache), "LocalAppData="+r.path(cache))
	said, err := cmd.CombinedOutput()
	if err != nil {
		r.Fatalf("%v\n%s", err, said)
	}
	files := treeOf(r, r.path(out))
	r.must(fs.WalkDir(os.DirFS(r.path(out)), ".", func(name string, d fs.DirEntry, _ error) error {
		info, err := d.Info()
		files[name] += " " + info.Mode().String()
		return err
	}))
	files["messages"] = strings.ReplaceAll(string(said), out+string(filepath.Separator), "")
	return files
}

func TestRebuildEqualsACleanBuild(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := &rebuild{newCatalogue(t), rand.New(rand.NewPCG(seed, 7)), []string{"--audience", "all"}}
			r.build("site", "cache")
			for step, edit := range slices.Concat(r.Perm(len(rebuildEdits)), r.Perm(len(rebuildEdits))) {
				rebuildEdits[edit](r)
				if err := difference(r.build("site", "cache"), r.build(fmt.Sprint("clean", step), fmt.Sprint("empty", step))); err != nil {
					t.Fatalf("after step %d, edit %d: %v", step, edit, err)
				}
			}
		})
	}
}

func TestCacheIsUsedPrivateAndClearedAway(t *testing.T) {
	r := &rebuild{folder: newCatalogue(t)}
	r.build("site", "cache")
	first, err := os.Stat(r.path("site/public/skills/alpha.html"))
	r.must(err)
	// A file is written again once, if the clock had not moved on by the end of its build.
	for kept, tries := false, 0; !kept && runtime.GOOS != "windows"; tries++ {
		r.build("site", "cache")
		next, err := os.Stat(r.path("site/public/skills/alpha.html"))
		r.must(err)
		if kept, first = first.ModTime().Equal(next.ModTime()), next; tries == 20 {
			t.Fatal("a page that has not changed is always written again")
		}
	}
	r.write("w/alpha/SKILL.md", skillWith("alpha", "# Second"))
	r.build("site", "cache")
	spares := treeOf(r, r.path("cache"))
	for name, content := range spares {
		if strings.Contains(name, "/spares/") && strings.Contains(content, "# First") {
			t.Errorf("%s has text that has left the site", name)
		}
	}
	caches := func() []string {
		var found []string
		r.must(filepath.WalkDir(r.dir, func(name string, d fs.DirEntry, err error) error {
			if err == nil && d.Name() == "results" {
				found = append(found, filepath.Dir(name))
			}
			return err
		}))
		return found
	}
	old := caches()
	if info, err := os.Stat(old[0]); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o700 {
		t.Errorf("the cache is not private: %v, %v", info, err)
	}
	r.must(os.RemoveAll(r.path("site")))
	r.build("other", "cache")
	r.build("site", "site/cache")
	r.build("site", "w/cache")
	if now := caches(); len(now) != 1 || now[0] == old[0] {
		t.Errorf("the caches are %v, and were %v", now, old)
	}
}

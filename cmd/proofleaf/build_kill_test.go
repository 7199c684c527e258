//go:build unix

package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/proofleaf/proofleaf/internal/publish"
)

// A press is a team's workspace with releases, whose sites differ from one edition to the next.
type press struct {
	folder
	out, cache string
	clean      []map[string]map[string]string // of each edition, the files of each root
	took       time.Duration
	status     string
}

const editions = 3 // so that a spare root is neither the old nor the new

func newPress(t *testing.T) *press {
	p := &press{folder: approvedTeam(t), out: "ws/site", cache: "cache"}
	p.run("proofleaf", signed("ops release --all")...)
	for edition := range editions {
		began := time.Now()
		p.succeed(p.build(edition))
		p.took, p.clean = time.Since(began), append(p.clean, p.roots())
		p.must(os.RemoveAll(p.path(p.out)))
		p.must(os.RemoveAll(p.path(p.cache)))
	}
	p.status = p.ledgerStatus()
	return p
}

func (p *press) dated(edition int, args ...string) *exec.Cmd {
	cmd := p.command("proofleaf", args...)
	cmd.Env = append(cmd.Env, "HOME="+p.path(p.cache), "XDG_CACHE_HOME="+p.path(p.cache), fmt.Sprint("SOURCE_DATE_EPOCH=", 1800000000+edition*86400))
	return cmd
}

// build gives an edition. The last has fewer roots and another signer than the one before, and shares most of its files.
func (p *press) build(edition int) *exec.Cmd {
	key, audiences := []string{"ops", "ops", "ada"}[edition], []string{"all", "public,auditor,owner", "public,auditor"}[edition]
	return p.dated(min(edition, 1), "build", "ws", "--out", p.out, "--key", "keys/"+key, "--audience", audiences)
}

func (p *press) pack(edition int, file string) *exec.Cmd {
	return p.dated(edition, "pack", "ws", "--audience", "auditor", "--purpose", "Audit", "--key", "keys/ops", "--out", file)
}

func (p *press) roots() map[string]map[string]string {
	roots := map[string]map[string]string{}
	for _, name := range p.names(p.out) {
		files := treeOf(p, p.path(p.out+"/"+name))
		roots[name] = files
	}
	return roots
}

// wantWhole wants the output to hold nothing but roots of these editions, and the ledger to be as it was.
func (p *press) wantWhole(of ...int) {
	p.Helper()
	roots := p.roots()
	for name, files := range roots {
		if !slices.ContainsFunc(of, func(e int) bool { return p.clean[e][name] != nil && difference(p.clean[e][name], files) == nil }) {
			p.Fatalf("%s is of none of the editions %v: %v", name, of, difference(p.clean[of[0]][name], files))
		}
		if info, err := os.Stat(p.path(p.out + "/" + name)); err != nil || name != "public" && info.Mode().Perm()&0o077 != 0 {
			p.Fatalf("%s is not private: %v", name, err)
		}
	}
	if roots["public"] == nil || roots["auditor"] == nil {
		p.Fatalf("a root of every edition is gone: there are %v", p.names(p.out))
	}
	p.run("proofleaf", "verify", p.out)
	if status := p.ledgerStatus(); status != p.status {
		p.Fatalf("the status is\n%s\nand was\n%s", status, p.status)
	}
}

// wantRecovery wants the next build to succeed, and to leave no trace of those before.
func (p *press) wantRecovery(edition int) {
	p.Helper()
	p.succeed(p.build(edition))
	if p.wantWhole(edition); len(p.roots()) != len(p.clean[edition]) || p.stages() != nil {
		p.Fatalf("the next build left the roots %v and the stages %v", p.names(p.out), p.stages())
	}
}

func (p *press) stages() (found []string) {
	_ = filepath.WalkDir(p.dir, func(path string, d fs.DirEntry, err error) error {
		if err == nil && strings.HasPrefix(d.Name(), publish.StagePrefix) {
			found = append(found, path)
		}
		return nil
	})
	return found
}

func (p *press) logSize() int64 {
	info, err := os.Stat(p.path("ws/.proofleaf/access.log"))
	p.must(err)
	return info.Size()
}

// kill ends a command at any moment, or while it has a stage in a folder, or just after it is logged and about to commit.
func (p *press) kill(cmd *exec.Cmd, place string, random *rand.Rand) (died bool) {
	logged, done := p.logSize(), make(chan struct{})
	staged := func() bool {
		return slices.ContainsFunc(p.names(place), func(name string) bool { return strings.HasPrefix(name, publish.StagePrefix) })
	}
	aim := []struct {
		reached func() bool
		within  time.Duration
	}{{func() bool { return true }, p.took}, {staged, p.took >> random.IntN(8)}, {func() bool { return p.logSize() > logged }, 3 * time.Millisecond >> random.IntN(4)}}[random.IntN(3)]
	p.must(cmd.Start())
	go func() { _ = cmd.Wait(); close(done) }()
	for !aim.reached() {
		select {
		case <-done:
			return false
		case <-time.After(50 * time.Microsecond):
		}
	}
	time.Sleep(time.Duration(random.Int64N(int64(aim.within))))
	_ = cmd.Process.Kill() // it may just have ended
	<-done
	return !cmd.ProcessState.Exited()
}

// untilKilled tries seeded points until enough of them have met a running command.
func untilKilled(t *testing.T, want int, try func(point int, random *rand.Rand) (died bool)) {
	point := 0
	for died := 0; died < want; point++ {
		if try(point, rand.New(rand.NewPCG(uint64(point), 1))) {
			died++
		} else if point > 20*want {
			t.Fatalf("only %d of %d runs were killed", died, point)
		}
	}
	t.Logf("%d of %d runs were killed", want, point)
}

func TestKilledBuilds(t *testing.T) {
	t.Parallel()
	p, staged, warm := newPress(t), 0, 0
	p.wantRecovery(0)
	untilKilled(t, *kills, func(point int, random *rand.Rand) bool {
		old, next, cold := point%editions, (point+1)%editions, random.IntN(4) == 0
		if cold {
			p.must(os.RemoveAll(p.path(p.cache)))
		}
		died := p.kill(p.build(next), "ws", random)
		if died && !cold {
			warm++
		}
		staged += len(p.stages())
		p.wantWhole(old, next)
		p.wantRecovery(next)
		return died
	})
	t.Logf("%d of them had a cache, and %d left a stage", warm, staged)
}

func TestKilledPacks(t *testing.T) {
	t.Parallel()
	p, staged := newPress(t), 0
	var clean []string
	for edition := range 2 {
		p.succeed(p.pack(edition, "packs/a.zip"))
		p.run("proofleaf", "verify", "packs/a.zip")
		clean = append(clean, p.read("packs/a.zip"))
	}
	recorded := func() int { return strings.Count(p.run("proofleaf", "log", "-C", "ws"), "packed the site") }
	untilKilled(t, (*kills+1)/2, func(point int, random *rand.Rand) bool {
		next, before := point%2, recorded()
		died := p.kill(p.pack(next, "packs/a.zip"), "packs", random)
		if now, after := p.read("packs/a.zip"), recorded(); now != clean[1-next] && (now != clean[next] || after != before+1) {
			t.Fatalf("point %d: the pack is neither the old one, nor the new one and recorded", point)
		}
		staged += len(p.stages())
		if p.succeed(p.pack(next, "packs/a.zip")); p.read("packs/a.zip") != clean[next] || len(p.names("packs")) != 1 {
			t.Fatalf("point %d: the next run left %v", point, p.names("packs"))
		}
		return died
	})
	t.Logf("%d of them left a stage", staged)
}

func TestBuildsAtOnce(t *testing.T) {
	t.Parallel()
	p := newPress(t)
	for round := range max(1, *kills/10) {
		var running []*exec.Cmd
		for i := range 6 {
			p.out = []string{"ws/site", "ws/site", "other"}[i/2] // which shares the folder of caches
			cmd := p.build((round + i) % editions)
			cmd.Stderr = new(bytes.Buffer)
			p.must(cmd.Start())
			running = append(running, cmd)
		}
		for _, cmd := range running {
			if err := cmd.Wait(); err != nil {
				t.Errorf("%q: %v\n%s", cmd.Args, err, cmd.Stderr)
			}
		}
		for _, p.out = range []string{"ws/site", "other"} {
			// The last to commit decides on all the roots.
			p.wantWhole(slices.IndexFunc(p.clean, func(c map[string]map[string]string) bool { return len(c) == len(p.names(p.out)) }))
		}
		if p.stages() != nil {
			t.Fatalf("%v are left", p.stages())
		}
	}
}

//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

var tmpfs = flag.Int("tmpfs", 0, "how often TestFullDisk fills each of its disks, which it mounts; it needs root on Linux")

// limited lets no file of a command grow beyond some blocks of 512 bytes.
func limited(cmd *exec.Cmd, blocks int) *exec.Cmd {
	cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", fmt.Sprintf(`ulimit -f %d && exec "$@"`, blocks), "sh"}, cmd.Args...)
	return cmd
}

func TestWritesFail(t *testing.T) {
	t.Parallel()
	p := newPress(t)
	p.wantRecovery(0)
	for _, blocks := range []int{0, 1, 16} {
		p.wantMachineFailure(limited(p.build(1), blocks), "nothing in ws/site was changed")
		p.wantWhole(0)
		if p.wantMachineFailure(limited(p.pack(1, "a.zip"), blocks), "cannot write a.zip"); p.stages() != nil {
			t.Errorf("%v are left", p.stages())
		}
	}
	p.wantRecovery(1)
}

func TestRebuildUnderAnotherUmask(t *testing.T) {
	f := newCatalogue(t)
	for _, umask := range []string{"077", "022"} {
		cmd := f.command("sh", "-c", "umask "+umask+" && exec proofleaf build w")
		cmd.Env = append(cmd.Env, "HOME="+f.path("cache"), "XDG_CACHE_HOME="+f.path("cache"))
		f.succeed(cmd)
	}
	if unreadable := f.run("find", "site/public", "!", "-perm", "-044"); unreadable != "" {
		t.Errorf("a web server cannot read\n%s", unreadable)
	}
}

func TestAccessLogOutlastsAFullDisk(t *testing.T) {
	f := newCatalogue(t)
	f.write("w/.proofleaf/.gitignore", "")
	f.write("w/.proofleaf/access.log", `{"time":"20`)
	f.run("proofleaf", "build", "w")
	if _, entry, _ := strings.Cut(f.read("w/.proofleaf/access.log"), "\n"); !json.Valid([]byte(entry)) || f.read("w/.proofleaf/.gitignore") != "*\n" {
		t.Errorf("the entry is %q, and git ignores %q", entry, f.read("w/.proofleaf/.gitignore"))
	}
}

// mount moves a folder onto a small disk.
func (p *press) mount(dir string) {
	p.must(os.MkdirAll(p.path(dir), 0o777))
	p.must(os.Rename(p.path(dir), p.path("moving")))
	p.must(os.Mkdir(p.path(dir), 0o777))
	p.run("mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", dir)
	p.Cleanup(func() { p.run("umount", dir) })
	p.run("cp", "-a", "moving/.", dir)
	p.must(os.RemoveAll(p.path("moving")))
}

// whenFull runs a command with so many bytes free on the disk of a folder. It may only succeed, or blame the disk.
func (p *press) whenFull(dir string, free int64, cmd *exec.Cmd) (done bool) {
	p.Helper()
	ballast := p.path(dir + "/.proofleaf-ballast")
	if err := os.WriteFile(ballast, make([]byte, 25<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		p.Fatalf("the disk is not full: %v", err)
	}
	info, err := os.Stat(ballast)
	p.must(err)
	p.must(os.Truncate(ballast, max(0, info.Size()-free)))
	out, err := cmd.CombinedOutput()
	if p.must(os.Remove(ballast)); err != nil && (cmd.ProcessState.ExitCode() != 4 || strings.Count(string(out), "no space left") != 1) {
		p.Fatalf("with %d bytes free, %q: %v\n%s", free, cmd.Args, err, out)
	}
	return err == nil
}

func TestFullDisk(t *testing.T) {
	if *tmpfs == 0 {
		t.Skip("-tmpfs is not given")
	}
	for name, disk := range map[string]struct{ dir, out, cache string }{
		"output": {"disk", "disk/site", "cache"}, "cache": {"disk", "site", "disk/cache"}, "everything": {"ws", "ws/site", "ws/.proofleaf/cache"},
		"output and cache": {"disk", "disk/site", "disk/cache"}, "output as a mount point": {"site", "site", "cache"},
	} {
		t.Run(name, func(t *testing.T) {
			p, failed := newPress(t), 0
			p.mount(disk.dir)
			p.out, p.cache = disk.out, disk.cache
			p.wantRecovery(0)
			for point := range *tmpfs {
				random, old, next := rand.New(rand.NewPCG(uint64(point), 2)), point%editions, (point+1)%editions
				if p.whenFull(disk.dir, random.Int64N(4<<20>>random.IntN(10)), p.build(next)) {
					old = next
				} else if failed++; name == "cache" {
					t.Fatal("a full cache fails the build")
				}
				p.wantWhole(old)
				p.wantRecovery(next)
			}
			t.Logf("%d of %d builds ran out of space", failed, *tmpfs)
		})
	}
	t.Run("ledger", func(t *testing.T) {
		steps, failed := teamLife(t), 0
		for point := range *tmpfs {
			s := steps[point%len(steps)]
			p := &press{folder: s.before.clone()}
			p.mount("ws")
			if !p.whenFull("ws", rand.New(rand.NewPCG(uint64(point), 3)).Int64N(3*4096), p.command("proofleaf", s.args...)) {
				failed++
				p.ledgerStatus()
				p.run("proofleaf", s.args...)
			}
			if got := p.ledgerStatus(); withoutPolicyDigest(got) != withoutPolicyDigest(s.status) {
				t.Errorf("%q: the status is\n%s\nand not\n%s", s.args, got, s.status)
			}
		}
		t.Logf("%d of %d commands ran out of space", failed, *tmpfs)
	})
}

func TestReadOnlyFolders(t *testing.T) {
	p := newPress(t)
	p.out = "www/site"
	p.wantRecovery(0)
	program, err := os.Executable()
	p.must(err)
	p.run("cp", program, "proofleaf")
	var user *syscall.Credential
	if os.Geteuid() == 0 { // whom no mode holds back
		user = &syscall.Credential{Uid: 65534, Gid: 65534}
		p.run("chown", "-R", "65534:65534", filepath.Dir(p.dir))
	}
	with := func(dir string, cmd *exec.Cmd) *exec.Cmd {
		p.run("chmod", "-R", "u+w", ".")
		p.run("chmod", append([]string{"a-w"}, strings.Fields(dir)...)...)
		cmd.Path, cmd.SysProcAttr = p.path("proofleaf"), &syscall.SysProcAttr{Credential: user}
		return cmd
	}
	defer p.run("chmod", "-R", "u+w", ".")
	for _, dir := range []string{"www/site", "-R www cache", "www/site/public", "-R ws"} {
		p.wantMachineFailure(with(dir, p.build(1)), "permission denied")
		p.wantWhole(0)
	}
	for _, dir := range []string{"www", "-R ws/ledger"} {
		p.wantMachineFailure(with(dir, p.pack(1, "www/a.zip")), "permission denied")
	}
	for i, dir := range []string{"-R cache", "www", "-R ws/ledger ws/skills", "-R www/site/public/skills www/site/auditor/agents", "keys", "keys"} {
		p.succeed(with(dir, p.build((i+1)%editions)))
		p.wantWhole((i + 1) % editions)
	}
	if left := p.names("www"); len(left) != 1 || p.stages() != nil {
		t.Errorf("%v and %v are left", left, p.stages())
	}
}

// An editor saves a text again and again, each time with a restricted passage in another place.
func TestFileChangesDuringTheBuild(t *testing.T) {
	t.Parallel()
	f, stop, stopped := newCatalogue(t), make(chan struct{}), make(chan error)
	version := func(n int) string {
		return skillWith("beta", fmt.Sprintf("Edition%dx.\n\n%s<!-- proofleaf:only owner reason=\"security\" -->\nCanary words.\n<!-- proofleaf:end -->\n", n, strings.Repeat("Open.\n", n%7)))
	}
	f.write("w/beta/SKILL.md", version(0))
	go func() {
		for n := 1; ; n++ {
			select {
			case <-stop:
				close(stopped)
				return
			case <-time.After(time.Millisecond):
			}
			_, _ = os.WriteFile(f.path("next"), []byte(version(n)), 0o666), os.Rename(f.path("next"), f.path("w/beta/SKILL.md"))
			if _ = os.RemoveAll(f.path("w/alpha/notes")); n%2 == 0 {
				_, _ = os.Mkdir(f.path("w/alpha/notes"), 0o777), os.WriteFile(f.path("w/alpha/notes/a.md"), []byte("Notes."), 0o666)
			}
		}
	}()
	built := 0
	for range *kills {
		cmd := f.command("proofleaf", "build", "w", "--audience", "public,owner")
		if out, err := cmd.CombinedOutput(); err != nil {
			if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(out), "alpha/notes") {
				t.Errorf("%v\n%s", err, out)
			}
			continue
		}
		built++
		f.run("proofleaf", "verify", "site")
		files := treeOf(f, f.path("site"))
		seen := map[string]bool{}
		for name, content := range files {
			if _, rest, ok := strings.Cut(content, "Edition"); ok && rest != "" && rest[0] >= '0' && rest[0] <= '9' {
				seen[rest[:strings.IndexByte(rest, 'x')]] = true
			}
			if strings.HasPrefix(name, "public/") && strings.Contains(content, "Canary") {
				t.Errorf("%s holds the restricted passage", name)
			}
		}
		if len(seen) != 1 {
			t.Errorf("one build shows the editions %v", seen)
		}
	}
	close(stop)
	<-stopped
	t.Logf("%d of %d builds succeeded", built, *kills)
	f.run("proofleaf", "build", "w")
}

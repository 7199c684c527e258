//go:build unix

package main

import (
	"bytes"
	"flag"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

var kills = flag.Int("kills", 24, "at how many points each test of faults kills or disturbs a command")

// A ledgerStep is a command of a team's life, with the folder as it was before and what the command made of it.
type ledgerStep struct {
	args    []string
	before  folder
	took    time.Duration
	changes int // in the number of the ledger's files
	status  string
	objects map[string]string
}

func newTeamFolder(t *testing.T) folder {
	f := newFolder(t)
	f.must(unpackTeam(f.dir, func(string, string) {}))
	return f
}

func (f folder) ledgerStatus() string { return f.run("proofleaf", "status", "-C", "ws") }

func (f folder) ledgerObjects() map[string]string {
	objects, _ := readTree(f.path("ws/ledger/objects")) // there are none before the first proposal
	return objects
}

func (f folder) ledgerFiles() (n int) {
	_ = filepath.WalkDir(f.path("ws/ledger"), func(_ string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			n++
		}
		return nil
	})
	return n
}

// teamLife runs every verb that writes to the ledger.
func teamLife(t *testing.T) (steps []ledgerStep) {
	f := newTeamFolder(t)
	do := func(lines ...string) {
		for _, line := range lines {
			s, files, began := ledgerStep{args: signed(line), before: f.clone()}, f.ledgerFiles(), time.Now()
			f.run("proofleaf", s.args...)
			s.took, s.changes, s.status, s.objects = time.Since(began), max(1, f.ledgerFiles()-files), f.ledgerStatus(), f.ledgerObjects()
			steps = append(steps, s)
		}
	}
	const manifest = "ws/agents/triage/configuration.yaml"
	f.write("report.xml", "<testsuite><testcase/></testsuite>")
	do("ada policy", "ada propose --all", "ben approve --all", "ops release --all", "ops bind triage --env pilot")
	f.edit(manifest, "by urgency", "by colour")
	do("ada propose triage")
	abandoned := strings.Fields(f.run("proofleaf", "digest", "ws"))[0]
	f.edit(manifest, "by colour", "by date")
	f.edit(manifest, "# more fields", "suites: [accuracy]")
	do("ada propose triage", "ops evaluate triage -- cp report.xml {result}", "ben approve triage", "ops release triage", "ops bind triage --env pilot",
		"ops rollback triage --env pilot --incident INC-1", "ops disable triage --env pilot --incident INC-1", "ops deprecate triage@1.0.0 -m Old",
		"ops withdraw triage@1.0.0 -m Old", "ben annotate triage -m Noted", "ada hand-over triage --to cy", "dee hold tone --reference CASE-1 --authority Court")
	f.edit("ws/proofleaf.yaml", "retention: P1Y", "retention: P0D")
	do("ada policy", "ben approve --policy", "dee dispose triage -m Abandoned --digest "+abandoned)
	return steps
}

// kill ends the command as its ledger changes for the nth time or, with none, at some moment of its run.
func (s ledgerStep) kill(f folder, random *rand.Rand) (died bool) {
	cmd, files, done := f.command("proofleaf", s.args...), f.ledgerFiles(), make(chan struct{})
	changes, delay := random.IntN(s.changes+1), time.Duration(random.Int64N(int64(time.Millisecond)))
	if changes == 0 {
		delay = time.Duration(random.Int64N(int64(s.took)))
	}
	f.must(cmd.Start())
	go func() { _ = cmd.Wait(); close(done) }()
	for changes > 0 {
		select {
		case <-done:
			return false
		default:
			now := f.ledgerFiles()
			changes, files = changes-max(now-files, files-now), now
		}
	}
	time.Sleep(delay)
	_ = cmd.Process.Kill() // it may just have ended
	<-done
	return !cmd.ProcessState.Exited()
}

// After each kill the ledger replays, and the same command, run again, ends where a whole run does.
func TestKilledLedgerCommands(t *testing.T) {
	steps, died, writing := teamLife(t), 0, 0
	for point := range *kills {
		s := steps[point%len(steps)]
		f := s.before.clone()
		if s.kill(f, rand.New(rand.NewPCG(uint64(point), 0))) {
			if died++; f.ledgerFiles() != s.before.ledgerFiles() {
				writing++
			}
		}
		// Once a policy is proposed, the same command asks to put it in force, and rightly stops.
		if status := f.ledgerStatus(); !strings.Contains(status, "next: proofleaf approve --policy") || s.args[0] != "policy" {
			f.run("proofleaf", s.args...)
		}
		if got := f.ledgerStatus(); withoutPolicyDigest(got) != withoutPolicyDigest(s.status) {
			t.Errorf("point %d, %q: the status is\n%s\nand not\n%s", point, s.args, got, s.status)
		}
		if err := difference(s.objects, f.ledgerObjects()); err != nil {
			t.Errorf("point %d, %q: the objects are not those of a whole run: %v", point, s.args, err)
		}
	}
	t.Logf("of %d runs %d were killed, %d of them after they had begun to write", *kills, died, writing)
	if died == 0 {
		t.Error("no command was killed")
	}
}

// withoutPolicyDigest drops what depends on the records that a run left before it was cut short.
func withoutPolicyDigest(status string) string {
	_, rest, _ := strings.Cut(status, ": ")
	return rest
}

// approvedTeam has two packages ready for their first release.
func approvedTeam(t *testing.T) folder {
	f := newTeamFolder(t)
	for _, line := range []string{"ada policy", "ada propose --all", "ben approve --all"} {
		f.run("proofleaf", signed(line)...)
	}
	return f
}

func (f folder) wantReleases(want int) {
	f.Helper()
	if log := f.run("proofleaf", "log", "-C", "ws"); strings.Count(log, "  released 1.0.0") != want {
		f.Errorf("want %d releases in\n%s", want, log)
	}
}

func TestLedgerCommandsAtOnce(t *testing.T) {
	f := approvedTeam(t)
	var running []*exec.Cmd
	for range 3 {
		running = append(running, f.command("proofleaf", signed("ops release --all")...), f.command("proofleaf", "check", "ws"))
	}
	for _, cmd := range running {
		cmd.Stderr = new(bytes.Buffer)
		f.must(cmd.Start())
	}
	for _, cmd := range running {
		if err := cmd.Wait(); err != nil {
			t.Errorf("%q: %v\n%s", cmd.Args, err, cmd.Stderr)
		}
	}
	f.wantReleases(2)
}

func (f folder) wantMachineFailure(cmd *exec.Cmd, message string) {
	f.Helper()
	if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != 4 || !strings.Contains(string(out), message) {
		f.Errorf("want exit code 4 and %q, got %v:\n%s", message, cmd.ProcessState, out)
	}
}

func TestLedgerWriteFails(t *testing.T) {
	f := approvedTeam(t)
	files := f.ledgerFiles()
	limited := append([]string{"-c", `ulimit -f 1 && exec proofleaf "$@"`, "sh"}, signed("ops release --all")...)
	f.wantMachineFailure(f.command("sh", limited...), "run the command again")
	if f.wantReleases(0); f.ledgerFiles() != files {
		t.Error("part of a file was left")
	}
	f.run("proofleaf", signed("ops release --all")...)
	f.wantReleases(2)
}

func TestLedgerIsReadOnly(t *testing.T) {
	f := approvedTeam(t)
	program, err := os.Executable()
	f.must(err)
	f.run("cp", program, "proofleaf")
	f.run("chmod", "-R", "a+rX", filepath.Dir(f.dir))
	f.run("chmod", "-R", "a-w", "ws/ledger")
	defer f.run("chmod", "-R", "u+w", "ws/ledger")
	unprivileged := func(args ...string) *exec.Cmd {
		cmd := f.command(f.path("proofleaf"), args...)
		if os.Geteuid() == 0 { // whom no mode holds back
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		return cmd
	}
	f.wantMachineFailure(unprivileged(signed("ops release --all")...), "permission denied")
	for _, args := range [][]string{{"status", "-C", "ws"}, {"check", "ws"}, signed("ops release --all --dry-run")} {
		if out, err := unprivileged(args...).CombinedOutput(); err != nil {
			t.Errorf("%q: %v\n%s", args, err, out)
		}
	}
	f.wantReleases(0)
}

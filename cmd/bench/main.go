//go:build unix

// Bench prints the table of docs/speed.md for any folder of skills. Run it from the top of the repository.
//
//	go run ./cmd/bench DIR [--runs N] [--rows hugo,scan,verify,small,scale,memory]
//
// It needs hugo, betterleaks and sha256sum on PATH for the rows that compare with them.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"
)

// A bench works on a copy of the skills, in a folder of its own.
type bench struct {
	dir, skills, binary string
	runs, used          int
}

var rows = []struct {
	name string
	run  func(*bench)
}{
	{"hugo", (*bench).againstHugo}, {"scan", (*bench).scan}, {"verify", (*bench).verify},
	{"small", (*bench).small}, {"scale", (*bench).scale}, {"memory", (*bench).memory},
}

func main() {
	log.SetFlags(0)
	var names []string
	for _, row := range rows {
		names = append(names, row.name)
	}
	runs := pflag.Int("runs", 7, "timed runs of each command, after those that warm it up")
	chosen := pflag.StringSlice("rows", names, "the groups of rows to measure")
	if pflag.Parse(); pflag.NArg() != 1 || *runs < 1 {
		log.Fatal("usage: go run ./cmd/bench DIR [--runs N] [--rows NAME,…]")
	}
	dir, err := os.MkdirTemp("", "proofleaf-bench-")
	must(err)
	defer func() { must(os.RemoveAll(dir)) }()
	b := &bench{dir: dir, skills: filepath.Join(dir, "skills"), binary: filepath.Join(dir, "proofleaf"), runs: *runs}
	measure(exec.Command("go", "build", "-o", b.binary, "./cmd/proofleaf"))
	copySkills(pflag.Arg(0), b.skills)
	fmt.Println("| Work | Proofleaf | Against | Ratio | Target |\n|---|---|---|---|---|")
	for _, row := range rows {
		if slices.Contains(*chosen, row.name) {
			row.run(b)
		}
	}
}

// must panics, so that the scratch folder is removed.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// fresh names a folder that does not exist yet.
func (b *bench) fresh() string {
	b.used++
	return filepath.Join(b.dir, fmt.Sprint(b.used))
}

// command runs in an environment that has nothing of the user's, with its cache in home.
func command(home, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home}
	return cmd
}

// build writes sites into home/site.
func (b *bench) build(home, source, audience string) *exec.Cmd {
	return command(home, b.binary, "build", source, "--audience", audience, "--skip-invalid", "--out", filepath.Join(home, "site"))
}

// cold builds with no earlier site and no cache.
func (b *bench) cold(source, audience string) func() *exec.Cmd {
	return func() *exec.Cmd { return b.build(b.fresh(), source, audience) }
}

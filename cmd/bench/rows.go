//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

func (b *bench) againstHugo() {
	site := b.fresh()
	writeHugoSite(b.skills, site)
	hugo := func() *exec.Cmd { return command(b.fresh(), "hugo", "--quiet", "-s", site, "-d", b.fresh()) }
	owner := b.race(b.cold(b.skills, "owner"), hugo)
	owner.printTime("`--audience owner`, cold", "Hugo", 0.5)
	owner.printMemory("Its peak memory", "Hugo", 0.33)
	b.race(b.cold(b.skills, "all"), hugo).printTime("`--audience all`, cold", "Hugo", 1)

	home, edited := b.fresh(), filepath.Join(b.skills, mainFiles(b.skills)[0])
	again := func() *exec.Cmd { return b.build(home, b.skills, "all") }
	b.race(again, hugo).printTime("`--audience all`, nothing changed", "Hugo", 0.25)
	b.race(func() *exec.Cmd {
		write(edited, fmt.Sprintf("%s\nEdit %d.\n", read(edited), b.used))
		return again()
	}, hugo).printTime("`--audience all`, one file edited", "Hugo", 0.25)
}

// scan times the whole of check, which has no command for its secret scan alone. Findings make either exit 1.
func (b *bench) scan() {
	home := b.fresh()
	b.race(func() *exec.Cmd { return command(home, b.binary, "check", b.skills) },
		func() *exec.Cmd { return command(home, "betterleaks", "dir", "--no-banner", b.skills) }, 1,
	).printTime("`check`, with its secret scan", "`betterleaks dir`", 0.5)
}

func (b *bench) verify() {
	home := b.fresh()
	measure(b.build(home, b.skills, "all"))
	for _, audience := range []string{"owner", "public"} {
		root := filepath.Join(home, "site", audience)
		b.race(func() *exec.Cmd { return command(home, b.binary, "verify", root) },
			func() *exec.Cmd { return command(home, "find", root, "-type", "f", "-exec", "sha256sum", "{}", "+") },
		).printTime("`verify`, "+audience, "`sha256sum`", 2)
	}
}

func (b *bench) small() {
	example := b.fresh()
	must(os.CopyFS(example, os.DirFS("content")))
	r := b.race(b.cold(example, "all"), func() *exec.Cmd { return command(b.dir, b.binary, "--help") })
	fmt.Printf("| The example, `--audience all`, cold | %.0f ms | | | 100 ms |\n| `--help` | %.0f ms | | | 20 ms |\n", r.ours.ms, r.theirs.ms)
}

func (b *bench) scale() {
	n := len(mainFiles(b.skills))
	b.race(b.cold(b.manySkills(10*n), "owner"), b.cold(b.manySkills(n), "owner")).printTime(fmt.Sprint(10*n, " skills"), fmt.Sprint(n), 11)
	b.race(b.cold(b.manyReleases(200), "all"), b.cold(b.manyReleases(20), "all")).printTime("200 releases of an agent", "20", 11)
}

func (b *bench) memory() {
	c := measure(b.cold(b.manySkills(50_000), "all")())
	fmt.Printf("| 50,000 skills, `--audience all` | %.0f MiB, %.0f s | | | 1024 MiB |\n", c.mib, c.ms/1000)
}

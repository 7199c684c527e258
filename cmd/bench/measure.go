//go:build unix

package main

import (
	"fmt"
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// A cost is wall time in milliseconds and peak memory in MiB, or the ratios of those.
type cost struct{ ms, mib float64 }

// measure runs a command, which may end with one of the given exit codes.
func measure(cmd *exec.Cmd, codes ...int) cost {
	start := time.Now()
	said, err := cmd.CombinedOutput()
	took := time.Since(start)
	if err != nil && !slices.Contains(codes, cmd.ProcessState.ExitCode()) {
		must(fmt.Errorf("%s: %w\n%s", cmd, err, said[max(0, len(said)-2000):]))
	}
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" { // which counts bytes, not KiB
		peak /= 1024
	}
	return cost{took.Seconds() * 1000, peak}
}

// A race holds the medians of two commands that ran in turn, and of their ratios.
type race struct{ ours, theirs, ratio cost }

// warmUps is two, since the second build into a folder is the one that leaves a spare.
const warmUps = 2

func (b *bench) race(ours, theirs func() *exec.Cmd, codes ...int) race {
	var us, them, ratios []cost
	for range warmUps + b.runs {
		x, y := measure(ours(), codes...), measure(theirs(), codes...)
		us, them, ratios = append(us, x), append(them, y), append(ratios, cost{x.ms / y.ms, x.mib / y.mib})
	}
	return race{median(us[warmUps:]), median(them[warmUps:]), median(ratios[warmUps:])}
}

func median(costs []cost) cost {
	var ms, mib []float64
	for _, c := range costs {
		ms, mib = append(ms, c.ms), append(mib, c.mib)
	}
	slices.Sort(ms)
	slices.Sort(mib)
	return cost{ms[len(ms)/2], mib[len(mib)/2]}
}

func (r race) printTime(work, against string, target float64) {
	fmt.Printf("| %s | %.0f ms | %s, %.0f ms | %.2f | %g |\n", work, r.ours.ms, against, r.theirs.ms, r.ratio.ms, target)
}

func (r race) printMemory(work, against string, target float64) {
	fmt.Printf("| %s | %.0f MiB | %s, %.0f MiB | %.2f | %g |\n", work, r.ours.mib, against, r.theirs.mib, r.ratio.mib, target)
}

// Package parallel spreads many small, independent jobs over the cores.
package parallel

import (
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Each calls do for each number below n, and returns when all are done.
func Each(n int, do func(i int)) {
	_ = Try(n, func(i int) error { do(i); return nil })
}

// Try is like Each, but stops at an error. It keeps one goroutine for each core, since a fresh one would grow its stack for every job.
func Try(n int, do func(i int) error) error {
	var next atomic.Int64
	var workers errgroup.Group
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() error {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				if err := do(i); err != nil {
					next.Store(int64(n))
					return err
				}
			}
			return nil
		})
	}
	return workers.Wait()
}

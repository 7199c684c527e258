package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// A run is short, and its heap is mostly text that costs little to mark. So the collector rests while the heap is small,
// and then keeps it close to what is live.
const (
	smallHeap = 52 << 20
	leastRoom = 30  // percent
	mostRoom  = 400 // since a fresh page costs more than a collection of next to nothing
	softLimit = 880 << 20
)

func tuneHeap() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit)
		pace(struct{}{})
	}
}

// pace sets the goal of the next collection, and runs again after it.
func pace(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(min(mostRoom, max(leastRoom, int(100*smallHeap/max(live[0].Value.Uint64(), 1))-100)))
	runtime.AddCleanup(new([16]byte), pace, struct{}{})
}

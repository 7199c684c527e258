package main

import (
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// A run is short, and its heap is mostly text that costs little to mark. So the collector rests while the heap is small,
// and then keeps it close to what is live.
const (
	smallHeap = 56 << 20
	leastRoom = 42  // percent
	mostRoom  = 400 // since a fresh page costs more than a collection of next to nothing
	softLimit = 830 << 20
)

func tuneHeap() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit)
		debug.SetGCPercent(mostRoom)
		go pace()
	}
}

// pace narrows the room as the heap grows, in the first seconds. It polls, since a finalizer hears of a collection too late.
func pace() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for room, end := mostRoom, time.Now().Add(2*time.Second); room > leastRoom && time.Now().Before(end); time.Sleep(5 * time.Millisecond) {
		metrics.Read(live)
		if next := int(100*smallHeap/max(live[0].Value.Uint64(), 1)) - 100; next < room {
			room = max(next, leastRoom)
			debug.SetGCPercent(room)
		}
	}
	debug.SetGCPercent(leastRoom)
}

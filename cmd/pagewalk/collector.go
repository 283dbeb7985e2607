package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// minGarbage is how much may be allocated between two collections, however little is in use. An unchanged
// pass keeps about 6 MB, and at Go's usual pace would spend a third of its time collecting its pages.
const minGarbage = 24 << 20

// collectorPercent is GOGC for a heap of which so many bytes are in use, from 50 to 400. A large heap
// is mostly text, which the collector need not scan, so Go's usual 100 would only cost memory.
func collectorPercent(inUse uint64) int {
	return int(min(400, max(50, 100*minGarbage/max(1, inUse))))
}

// paceCollector sets GOGC now, and again after each collection.
func paceCollector() {
	inUse := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(inUse)
	debug.SetGCPercent(collectorPercent(inUse[0].Value.Uint64()))
	// The next collection finds this object unused. Its size keeps it from sharing a block with others.
	runtime.AddCleanup(new([64]byte), func(struct{}) { paceCollector() }, struct{}{})
}

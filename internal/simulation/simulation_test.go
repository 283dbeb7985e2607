package simulation

import (
	"flag"
	"maps"
	"runtime/debug"
	"slices"
	"testing"

	"pagewalk/domain/eventlog"
	"pagewalk/internal/testkit"
)

var (
	first    = flag.Uint64("first", 1, "the first seed")
	seeds    = flag.Uint64("seeds", defaultSeeds, "how many seeds to run")
	failures = flag.Int("failures", 5, "stop after so many seeds have failed")
	trace    = flag.Bool("trace", false, "log all that happens")
)

const (
	// defaultSeeds are enough to meet all that checkReach asks for.
	defaultSeeds = 400
	// onDiskEvery says which seeds run on the store as it ships.
	onDiskEvery = 25
)

func TestSimulation(t *testing.T) {
	met := runSeeds(t, *seeds, (*world).play)
	if *seeds >= defaultSeeds && !t.Failed() {
		checkReach(t, met)
	}
}

// runSeeds plays so many seeds, and returns how often they met each thing.
func runSeeds(t *testing.T, count uint64, play func(*world)) map[string]int {
	t.Helper()
	stores := map[bool]*stores{false: openStores(t, false), true: openStores(t, true)}
	defer debug.SetGCPercent(debug.SetGCPercent(800))
	met := map[string]int{}
	failed := 0
	for seed := *first; seed < *first+count && failed < *failures; seed++ {
		w := newWorld(stores[seed%onDiskEvery == 0], seed, met)
		if *trace {
			w.trace = t.Log
		}
		err := w.run(play)
		if err != nil {
			failed++
			t.Errorf("seed %d: %v\nto see it: go test ./internal/simulation -run '%s$' -first %[1]d -seeds 1 -trace", seed, err, t.Name())
		}
	}
	for _, what := range slices.Sorted(maps.Keys(met)) {
		if !t.Failed() {
			t.Logf("%9d %s", met[what], what)
		}
	}
	return met
}

// checkReach fails a simulation that has stopped meeting what it is there to meet.
func checkReach(t *testing.T, met map[string]int) {
	t.Helper()
	wanted := []string{
		"conflict", "redelivery", "half an append delivered", "repeated command", "deletion: missing", "deletion: requested",
		"outcome: failed", "outcome: unchanged", "SourceFenced", "PassRestarted", "RecordsDeferred", "RecordsFound", "ProcessingDelayed",
		"deletion: deleted_when", "deletion: unmatched", "MissingAccepted", "RecordsMatched", "DocumentTagged", "retry by step", "retry by " + retrying,
		"a spooled response", "parallel pipelines", aPlacedRecord, aLongStep, lostMemos, movedRecords, "a rebuild", "an incremental pass", "a sparse delta",
		"with children: indexed", "with children: unchanged", "with children: failed",
		"PassClosing", "a source's deletion in parts",
		notModified, "a past version", "a time that is not kept",
		"a whole copy", "shown as unknown", "shown as partial", "shown as stale", slidPast, jumpedToHead, endedEarly,
	}
	for _, f := range faults {
		wanted = append(wanted, f.name)
	}
	for _, l := range lies {
		wanted = append(wanted, string(l))
	}
	for _, s := range styles {
		wanted = append(wanted, s.name)
	}
	for _, write := range []string{"append", "projection", "text", "index", "lease", "sweep"} {
		wanted = append(wanted, "crash before "+write, "crash after "+write, "lost reply to "+write)
	}
	requireMet(t, met, wanted)
}

func requireMet(t *testing.T, met map[string]int, wanted []string) {
	t.Helper()
	for _, what := range wanted {
		if met[what] == 0 {
			t.Errorf("no seed met this: %s", what)
		}
	}
}

func TestASeedReproducesItsRun(t *testing.T) {
	inMemory := openStores(t, false)
	onDisk := openStores(t, true)
	logOf := func(s *stores, seed uint64) []eventlog.Recorded {
		w := newWorld(s, seed, map[string]int{})
		testkit.Must(t, w.run((*world).play))
		return w.log
	}
	list := []uint64{largeEvery - 1}
	for seed := *first; seed <= *first+*seeds/100; seed++ {
		list = append(list, seed)
	}
	for _, seed := range list {
		testkit.Equal(t, "the event log of a second run, on the other stores", logOf(onDisk, seed), logOf(inMemory, seed))
	}
}

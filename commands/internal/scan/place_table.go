package scan

import (
	"hash/maphash"
	"strings"

	"pagewalk/domain/numbers"
	"pagewalk/domain/paging"
)

// placeTable is a map from record IDs to what is remembered of them. Its entries hold no
// pointers: with strings, a shuffled pass takes 10 MB more.
type placeTable struct {
	seeds   [2]maphash.Seed
	entries map[idHash]placeEntry
	// fingerprints holds those of the entries, end to end.
	fingerprints strings.Builder
	batches      []string
	batchIndexes map[string]uint32
}

// idHash stands for a record's ID. It has 128 bits and random seeds, so no two IDs share one.
type idHash [2]uint64

type placeEntry struct {
	number numbers.Number
	batch  uint32
	// start and end are offsets into the fingerprints.
	start, end uint32
}

func newPlaceTable(size int) *placeTable {
	return &placeTable{
		seeds:        [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()},
		entries:      make(map[idHash]placeEntry, size),
		batchIndexes: map[string]uint32{},
	}
}

func (t *placeTable) hash(id string) idHash {
	return idHash{maphash.String(t.seeds[0], id), maphash.String(t.seeds[1], id)}
}

// add keeps none of its arguments' memory.
func (t *placeTable) add(id string, r remembered) {
	batch, known := t.batchIndexes[r.Batch]
	if !known {
		name := strings.Clone(r.Batch)
		batch = uint32(len(t.batches))
		t.batchIndexes[name] = batch
		t.batches = append(t.batches, name)
	}
	start := uint32(t.fingerprints.Len())
	t.fingerprints.WriteString(r.fingerprint)
	t.entries[t.hash(id)] = placeEntry{number: r.Number, batch: batch, start: start, end: uint32(t.fingerprints.Len())}
}

// find returns the zero remembered for an ID that has not been added.
func (t *placeTable) find(id string) remembered {
	entry, found := t.entries[t.hash(id)]
	if !found {
		return remembered{}
	}
	return remembered{paging.Place{Number: entry.number, Batch: t.batches[entry.batch]}, t.fingerprints.String()[entry.start:entry.end]}
}

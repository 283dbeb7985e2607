package eventstore

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"pagewalk/domain/eventlog"
)

// usualSnapshotPart is half of what a log takes, which leaves the log room for its own wrapping.
const usualSnapshotPart = eventlog.MaxAppendBytes / 2

// manifest stands in for a snapshot that is too large for the log. That is cut into parts, each of
// which is stored as the snapshot of a stream that has no events. Only EventStoreDB's log compresses them.
type manifest struct {
	Parts int
	// Slot is 0 and 1 by turns, so that a save which is cut short leaves the earlier snapshot whole.
	Slot int
	// Hash shows parts that two processes have written at once.
	Hash []byte
}

func (m manifest) partName(stream string, index int) string {
	return fmt.Sprintf("%s-part-%d-%d", stream, m.Slot, index)
}

// manifestIn returns a manifest of no parts for data that is a snapshot itself, or is damaged.
func manifestIn(data []byte) manifest {
	var m manifest
	if !bytes.HasPrefix(data, []byte(`{"Parts":`)) || json.Unmarshal(data, &m) != nil {
		return manifest{}
	}
	return m
}

// snapshots keeps a snapshot of any size for each stream.
type snapshots struct {
	log       eventlog.Log
	partBytes int
}

func (s snapshots) save(ctx context.Context, stream string, data []byte) error {
	if len(data) <= s.partBytes {
		return s.log.SaveSnapshot(ctx, stream, data)
	}
	earlier, err := s.log.Snapshot(ctx, stream)
	if err != nil {
		return err
	}
	hash := sha256.Sum256(data)
	m := manifest{Slot: 1 - manifestIn(earlier).Slot, Hash: hash[:]}
	for part := range slices.Chunk(data, s.partBytes) {
		if err := s.log.SaveSnapshot(ctx, m.partName(stream, m.Parts), part); err != nil {
			return err
		}
		m.Parts++
	}
	encoded, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return s.log.SaveSnapshot(ctx, stream, encoded)
}

// load returns nil if the stream has no snapshot, or if its parts do not belong together.
func (s snapshots) load(ctx context.Context, stream string) ([]byte, error) {
	data, err := s.log.Snapshot(ctx, stream)
	m := manifestIn(data)
	if err != nil || m.Parts == 0 {
		return data, err
	}
	var whole []byte
	for index := range m.Parts {
		part, err := s.log.Snapshot(ctx, m.partName(stream, index))
		if err != nil {
			return nil, err
		}
		whole = append(whole, part...)
	}
	hash := sha256.Sum256(whole)
	if !bytes.Equal(hash[:], m.Hash) {
		return nil, nil
	}
	return whole, nil
}

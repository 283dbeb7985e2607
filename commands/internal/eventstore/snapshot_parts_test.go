package eventstore

import (
	"context"
	"testing"

	"pagewalk/domain/eventlog"
)

// snapshotLog is a log of snapshots alone.
type snapshotLog struct {
	eventlog.Log
	saved map[string]string
}

func (l snapshotLog) SaveSnapshot(_ context.Context, stream string, data []byte) error {
	l.saved[stream] = string(data)
	return nil
}

func (l snapshotLog) Snapshot(_ context.Context, stream string) ([]byte, error) {
	return []byte(l.saved[stream]), nil
}

func TestPartsInAnotherFormCountAsNoSnapshotAndAreReplacedByPlainOnes(t *testing.T) {
	// The hash is that of what the part's base64 stands for.
	log := snapshotLog{saved: map[string]string{
		"s":          `{"Parts":1,"Slot":1,"Hash":"ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0="}`,
		"s-part-1-0": `"YWJj"`,
	}}
	s := snapshots{log: log, partBytes: 8}
	data, err := s.load(t.Context(), "s")
	if data != nil || err != nil {
		t.Errorf("got %q, %v", data, err)
	}

	const state = `{"Version":1}`
	if err := s.save(t.Context(), "s", []byte(state)); err != nil {
		t.Fatal(err)
	}
	data, err = s.load(t.Context(), "s")
	if string(data) != state || err != nil || log.saved["s-part-0-1"] != state[8:] {
		t.Errorf("got %q, %v from %q", data, err, log.saved)
	}
}

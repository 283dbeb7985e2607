package records

import (
	"context"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"

	"pagewalk/domain/eventlog"
	"pagewalk/domain/numbers"
	"pagewalk/domain/source"
	"pagewalk/projections/internal/runner"
	"pagewalk/projections/internal/tables"
)

// idsPerLookUp keeps a look-up's statement short enough for SQLite's statement cache.
const idsPerLookUp = 250

// atRevision runs work on a view of the tracked records that has applied a
// source's stream up to the revision at least. The caller has awaited it.
func (q *Queries) atRevision(ctx context.Context, sourceID string, revision int64, work func(tables.Set) error) error {
	return q.DB.Read(ctx, func(tx *sqlx.Tx) error {
		t := tables.Live(tx)
		state, err := runner.ReadStream(ctx, t, Name, eventlog.SourceStream(sourceID))
		switch {
		case err != nil:
			return err
		case state.Parked != "":
			return runner.SourceParked(state.Parked)
		case state.Revision < revision:
			return fmt.Errorf("tracked records of %s stand at revision %d, not %d", sourceID, state.Revision, revision)
		default:
			return work(t)
		}
	})
}

// Known returns those of the record IDs that a source tracks.
func (q *Queries) Known(ctx context.Context, sourceID string, revision int64, ids []string) (map[string]source.Known, error) {
	known := make(map[string]source.Known, len(ids))
	err := q.atRevision(ctx, sourceID, revision, func(t tables.Set) error {
		return findInTable(ctx, t, sourceID, ids, known)
	})
	return known, err
}

// findInTable adds to known those of the record IDs that the source tracks.
func findInTable(ctx context.Context, t tables.Set, sourceID string, ids []string, known map[string]source.Known) error {
	var id string
	var k source.Known
	// In order, each part reads its own stretch of the index.
	for part := range slices.Chunk(slices.Sorted(slices.Values(ids)), idsPerLookUp) {
		keys := make([]string, len(part))
		for i, recordID := range part {
			keys[i] = sourceID + "/" + recordID
		}
		if err := t.Each(ctx, []any{&id, &k.Number, &k.Fingerprint, &k.Listed}, func() { known[id] = k },
			`select record_id, number, fingerprint, listed from tracked_records where source_id || '/' || record_id in (?)`,
			keys); err != nil {
			return err
		}
	}
	return nil
}

// Pieces returns the latest queued version of each of the numbers, which ascend.
func (q *Queries) Pieces(ctx context.Context, sourceID string, revision int64, list []numbers.Number) ([]source.Piece, error) {
	pieces := make([]source.Piece, 0, len(list))
	err := q.atRevision(ctx, sourceID, revision, func(t tables.Set) error {
		var piece source.Piece
		for part := range slices.Chunk(list, tables.MaxList) {
			where, args := whereNumbers(sourceID, part)
			if err := t.Each(ctx, []any{
				&piece.Number, &piece.RecordID, &piece.QueuedAt, &piece.Forced, &piece.Listed, &piece.Current, &piece.Chunks.Revision, &piece.Chunks.Profile,
			}, func() {
				piece.Chunks.Number = piece.Number
				pieces = append(pieces, piece)
			}, `select number, record_id, queued_revision, forced, listed, indexed_batch, chunk_revision, chunk_profile
				from tracked_records`+where+` order by number`, args...); err != nil {
				return err
			}
		}
		return nil
	})
	return pieces, err
}

// TextCount returns how many rows of text a source's documents refer to.
func (q *Queries) TextCount(ctx context.Context, sourceID string) (count int, err error) {
	_, err = q.reader().Get(ctx, &count, `select count(*) + count(nullif(nullif(indexed_batch, ''), listed))
		from tracked_records where source_id = ?`, sourceID)
	return count, err
}

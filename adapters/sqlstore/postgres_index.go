package sqlstore

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
	"golang.org/x/sync/semaphore"

	"pagewalk/domain/document"
	"pagewalk/domain/fulltext"
	"pagewalk/domain/numbers"
	"pagewalk/internal/searchindex"
)

// postgresIndexers leaves connections for commands, projectors and leases, however much there is to index.
const postgresIndexers = postgresWriters / 2

// PostgresIndex is the full-text index on Postgres. It finds what SQLiteIndex finds.
type PostgresIndex struct {
	upkeep   upkeep
	db       *Database
	indexers *semaphore.Weighted
	caches   *indexCaches
}

var (
	_ searchindex.Store   = (*PostgresIndex)(nil)
	_ searchindex.Checker = (*PostgresIndex)(nil)
	_ searchindex.Reader  = (*PostgresIndex)(nil)
	_ searchindex.Scanner = (*PostgresIndex)(nil)
	_ searchindex.Heir    = (*PostgresIndex)(nil)
)

func (x *PostgresIndex) writer(tx *sqlx.Tx) postgresIndexWriter {
	return postgresIndexWriter{tx, x.caches}
}

// HasEntries reports whether any document is indexed.
func (x *PostgresIndex) HasEntries(ctx context.Context) (bool, error) { return hasEntries(ctx, x.db) }

// Checkpoint returns how far the index has followed the event log.
func (x *PostgresIndex) Checkpoint(ctx context.Context) (string, error) {
	return indexCheckpoint(ctx, x.db)
}

// Apply changes entries and moves the checkpoint, in one transaction.
func (x *PostgresIndex) Apply(ctx context.Context, update searchindex.Update) error {
	err := x.db.Write(ctx, func(tx *sqlx.Tx) error { return applyUpdate(ctx, tx, x.writer(tx), update) })
	if err == nil {
		x.upkeep.after(ctx, update, x.sortInWords)
	}
	return err
}

// sortInWords empties the GIN indexes' lists of new words, while the writer goes on. That takes
// a fifth off a first pass (part postgres of cmd/bench).
func (x *PostgresIndex) sortInWords(ctx context.Context) error {
	_, err := x.db.exec(ctx, `select gin_clean_pending_list('indexed_whole_documents'),
		gin_clean_pending_list('indexed_split_documents'), gin_clean_pending_list('indexed_labels_by_word')`)
	return err
}

// Put indexes entries, which ascend by number. It skips any whose document is
// already indexed at a later revision, or has been removed.
func (x *PostgresIndex) Put(ctx context.Context, sourceID string, entries []document.Entry) error {
	if err := x.indexers.Acquire(ctx, 1); err != nil {
		return err
	}
	defer x.indexers.Release(1)
	return x.writeSource(ctx, sourceID, func(w postgresIndexWriter) error {
		return w.write(ctx, searchindex.Change{Source: sourceID, Entries: entries})
	})
}

// Remove takes deleted documents out of the index for good.
func (x *PostgresIndex) Remove(ctx context.Context, sourceID string, deleted numbers.Set) error {
	return removeInParts(deleted, func(part numbers.Set) error {
		return x.writeSource(ctx, sourceID, func(w postgresIndexWriter) error { return w.remove(ctx, sourceID, part) })
	})
}

// writeSource runs work in turn with the source's other writers, unless it has been purged.
func (x *PostgresIndex) writeSource(ctx context.Context, sourceID string, work func(postgresIndexWriter) error) error {
	return x.db.Write(ctx, func(tx *sqlx.Tx) error {
		w := x.writer(tx)
		if err := w.lockSource(ctx, sourceID); err != nil {
			return err
		}
		return work(w)
	})
}

// Purge takes a deleted source out of the index for good.
func (x *PostgresIndex) Purge(ctx context.Context, sourceID string) error {
	if err := x.db.markPurged(ctx, indexLock, sourceID); err != nil {
		return err
	}
	for reached := int64(0); reached < math.MaxUint32; {
		err := x.db.writeLocked(ctx, indexLock+sourceID, func(tx *sqlx.Tx) (err error) {
			reached, err = x.writer(tx).purgeSome(ctx, sourceID, reached)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Clear empties the index, and forgets its checkpoint and what was removed from it.
func (x *PostgresIndex) Clear(ctx context.Context) error {
	return x.db.Write(ctx, func(tx *sqlx.Tx) error { return clearIndex(ctx, tx, x.writer(tx)) })
}

// Discard is Clear: the index has no file of its own.
func (x *PostgresIndex) Discard(ctx context.Context) error { return x.Clear(ctx) }

// Count returns how many of a source's documents are indexed.
func (x *PostgresIndex) Count(ctx context.Context, sourceID string) (count int, err error) {
	_, err = get(ctx, x.db.reader, &count,
		`select count(*) from indexed_documents where source_id = ? and part = 0 and revision < ?`, sourceID, tombstone)
	return count, err
}

// Search returns the documents of the given sources that hold every phrase,
// best first by ts_rank. A split document may hold each phrase in another part.
func (x *PostgresIndex) Search(ctx context.Context, q fulltext.Query, sources []string, offset, limit int) ([]document.Hit, error) {
	if len(q.Phrases) == 0 || len(sources) == 0 {
		return nil, nil
	}
	query, args := postgresRanking(q, sources, offset, limit)
	var hits []document.Hit
	err := x.db.reader.SelectContext(ctx, &hits, query, args...)
	return hits, err
}

// EachHit implements searchindex.Scanner.
func (x *PostgresIndex) EachHit(ctx context.Context, q fulltext.Query, sources []string, visit func(document.Hit) bool) error {
	if len(q.Phrases) == 0 || len(sources) == 0 {
		return nil
	}
	query, args := postgresRanking(q, sources, 0, math.MaxInt)
	return eachHit(ctx, x.db, visit, query, args...)
}

func postgresRanking(q fulltext.Query, sources []string, offset, limit int) (string, []any) {
	phrases := tsqueries(q)
	args := []any{pq.StringArray(sources), strings.Join(phrases, " & "), strings.Join(phrases, " | "),
		// Given & or <->, ts_rank would score nearness and not frequency.
		strings.ReplaceAll(strings.Join(phrases, " | "), "<->", "|"), limit, offset}
	each := make([]string, len(phrases))
	for i, phrase := range phrases {
		each[i] = fmt.Sprintf(`bool_or(words @@ $%d::tsquery)`, len(args)+1)
		args = append(args, phrase)
	}
	return `
		select source_id as source, number, ts_rank(words, $4::tsquery, 1) as score from indexed_documents
			where not split and source_id = any ($1) and words @@ $2::tsquery
		union all
		select source_id, number, max(ts_rank(words, $4::tsquery, 1)) from indexed_documents
			where split and source_id = any ($1) and words @@ $3::tsquery
			group by source_id, number having ` + strings.Join(each, " and ") + `
		order by score desc, source, number limit $5 offset $6`, args
}

package sqlstore

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/jmoiron/sqlx"

	"pagewalk/domain/document"
	"pagewalk/domain/fulltext"
	"pagewalk/domain/numbers"
	"pagewalk/internal/searchindex"
)

const (
	// tombstone is a revision that no late writer can exceed.
	tombstone int64 = math.MaxInt64
	// titleWeight is how much more a word counts in the title.
	titleWeight = 3.0
)

// SQLiteIndex is the full-text index of the embedded store, on FTS5. While its
// file is damaged, its methods refuse with a message that names `pagewalk rebuild`.
type SQLiteIndex struct {
	file   *indexFile
	caches *indexCaches
	upkeep upkeep
}

var (
	_ searchindex.Store   = (*SQLiteIndex)(nil)
	_ searchindex.Checker = (*SQLiteIndex)(nil)
	_ searchindex.Reader  = (*SQLiteIndex)(nil)
	_ searchindex.Scanner = (*SQLiteIndex)(nil)
	_ searchindex.Heir    = (*SQLiteIndex)(nil)
)

func (x *SQLiteIndex) writer(tx *sqlx.Tx) sqliteIndexWriter { return sqliteIndexWriter{tx, x.caches} }

// HasEntries reports whether any document is indexed.
func (x *SQLiteIndex) HasEntries(ctx context.Context) (found bool, err error) {
	err = x.file.use(ctx, func(db *Database) error {
		found, err = hasEntries(ctx, db)
		return err
	})
	return found, err
}

// Checkpoint returns how far the index has followed the event log.
func (x *SQLiteIndex) Checkpoint(ctx context.Context) (state string, err error) {
	err = x.file.use(ctx, func(db *Database) error {
		state, err = indexCheckpoint(ctx, db)
		return err
	})
	return state, err
}

// Apply changes entries and moves the checkpoint, in one transaction.
func (x *SQLiteIndex) Apply(ctx context.Context, update searchindex.Update) error {
	err := x.file.write(ctx, func(tx *sqlx.Tx) error { return applyUpdate(ctx, tx, x.writer(tx), update) })
	if err == nil {
		x.upkeep.after(ctx, update, x.file.emptyLog)
	}
	return err
}

// Put indexes entries, which ascend by number. It skips any whose document is
// already indexed at a later revision, or has been removed.
func (x *SQLiteIndex) Put(ctx context.Context, sourceID string, entries []document.Entry) error {
	return x.writeSource(ctx, sourceID, func(w sqliteIndexWriter, slot int64) error {
		return w.write(ctx, slot, searchindex.Change{Source: sourceID, Entries: entries})
	})
}

// Remove takes deleted documents out of the index for good.
func (x *SQLiteIndex) Remove(ctx context.Context, sourceID string, deleted numbers.Set) error {
	return removeInParts(deleted, func(part numbers.Set) error {
		return x.writeSource(ctx, sourceID, func(w sqliteIndexWriter, slot int64) error { return w.remove(ctx, slot, sourceID, part) })
	})
}

func (x *SQLiteIndex) writeSource(ctx context.Context, sourceID string, work func(w sqliteIndexWriter, slot int64) error) error {
	return x.file.write(ctx, func(tx *sqlx.Tx) error {
		w := x.writer(tx)
		slot, err := w.slot(ctx, sourceID)
		if err != nil {
			return err
		}
		return work(w, slot)
	})
}

// Clear empties the index, and forgets its checkpoint and what was removed from it.
func (x *SQLiteIndex) Clear(ctx context.Context) error {
	return x.file.write(ctx, func(tx *sqlx.Tx) error { return clearIndex(ctx, tx, x.writer(tx)) })
}

// Discard deletes the index's file and makes an empty one. Other processes turn to that by themselves.
func (x *SQLiteIndex) Discard(ctx context.Context) error {
	if x.file.dir == "" {
		return x.Clear(ctx)
	}
	return x.file.reopen(ctx, true)
}

// ofSource joins the indexed source s to its documents d, leaving tombstones out.
const ofSource = `d.id between s.slot << 32 and (s.slot << 32) + 4294967295 and d.revision < 9223372036854775807`

// Count returns how many of a source's documents are indexed.
func (x *SQLiteIndex) Count(ctx context.Context, sourceID string) (count int, err error) {
	err = x.file.use(ctx, func(db *Database) error {
		return db.reader.GetContext(ctx, &count,
			`select count(*) from indexed_sources s join indexed_documents d on `+ofSource+` where s.source_id = ?`, sourceID)
	})
	return count, err
}

// Search returns the documents of the given sources that hold every phrase,
// best first by BM25.
func (x *SQLiteIndex) Search(ctx context.Context, q fulltext.Query, sources []string, offset, limit int) ([]document.Hit, error) {
	if len(q.Phrases) == 0 || len(sources) == 0 {
		return nil, nil
	}
	query, args, err := sqliteRanking(q, sources, offset, limit)
	if err != nil {
		return nil, err
	}
	var hits []document.Hit
	err = x.file.use(ctx, func(db *Database) error { return db.reader.SelectContext(ctx, &hits, query, args...) })
	return hits, err
}

// EachHit implements searchindex.Scanner.
func (x *SQLiteIndex) EachHit(ctx context.Context, q fulltext.Query, sources []string, visit func(document.Hit) bool) error {
	if len(q.Phrases) == 0 || len(sources) == 0 {
		return nil
	}
	query, args, err := sqliteRanking(q, sources, 0, -1)
	if err != nil {
		return err
	}
	return x.file.use(ctx, func(db *Database) error { return eachHit(ctx, db, visit, query, args...) })
}

// sqliteRanking returns the query for some hits, or for all if the limit is negative.
func sqliteRanking(q fulltext.Query, sources []string, offset, limit int) (string, []any, error) {
	// Tokens hold no quote, so quoting leaves nothing for FTS5 to read as syntax.
	phrases := make([]string, len(q.Phrases))
	for i, tokens := range q.Phrases {
		phrases[i] = `"` + strings.Join(tokens, " ") + `"`
	}
	// With a limit clause, SQLite keeps only the best rows as it goes. Without one, it sorts faster, and on disk.
	bounds := ""
	if limit >= 0 {
		bounds = fmt.Sprintf("order by cost, id limit %d offset %d", limit, offset)
	}
	// FTS5 can seek to one source's rows. Those of several are picked from all that match.
	ofSources := `rowid >> 32 in (select slot from searched)`
	if len(sources) == 1 {
		ofSources = `rowid between (select slot << 32 from searched) and (select (slot << 32) + 4294967295 from searched)`
	}
	return sqlx.In(`with searched as (select slot from indexed_sources where source_id in (?))
		select s.source_id as source, hit.id & 4294967295 as number, -hit.cost as score
		from (select rowid as id, bm25(words, ?, 1.0) as cost from words
			where words match ? and `+ofSources+` `+bounds+`) hit
		cross join indexed_sources s on s.slot = hit.id >> 32 order by hit.cost, hit.id`,
		sources, titleWeight, strings.Join(phrases, " "))
}

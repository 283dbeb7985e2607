package sqlstore

import (
	"context"
	"math"
	"strings"

	"github.com/jmoiron/sqlx"

	"pagewalk/domain/numbers"
	"pagewalk/internal/searchindex"
)

// sqliteZones names the FTS5 table of each zone.
var sqliteZones = [...]string{searchindex.Content: "words", searchindex.Labels: "labels"}

// sqliteEntries is the entryTables of the source with a slot.
type sqliteEntries struct {
	tx   *sqlx.Tx
	slot int64
}

func (s sqliteEntries) versions(ctx context.Context, documents numbers.Set) (versions []indexedVersion, err error) {
	if documents.IsZero() {
		return nil, nil
	}
	where, args := amongRows(s.slot, documents.List())
	err = s.tx.SelectContext(ctx, &versions, `select id & 4294967295 as number, revision, digest from indexed_documents where `+where, args...)
	return versions, err
}

// listedRows is a condition on id. It takes a source's first row ID, and a JSON array of numbers.
const listedRows = `id in (select value + ? from json_each(?))`

// amongRows is a condition on id that takes in an ascending list. If they are dense it is their range, which is quicker to read.
func amongRows(slot int64, list []numbers.Number) (string, []any) {
	if isDense(list) {
		return `id between ? and ?`, []any{rowID(slot, list[0]), rowID(slot, list[len(list)-1])}
	}
	return listedRows, []any{rowID(slot, 0), jsonArray(list)}
}

func (s sqliteEntries) wholeSize(ctx context.Context) (size indexSize, err error) {
	err = s.tx.GetContext(ctx, &size, `select `+sizeColumns+` from indexed_documents where id between ? and ?`,
		rowID(s.slot, 0), rowID(s.slot, math.MaxUint32))
	return size, err
}

func (s sqliteEntries) sizeOf(ctx context.Context, list []numbers.Number) (size indexSize, err error) {
	err = s.tx.GetContext(ctx, &size, `select `+sizeColumns+` from indexed_documents where `+listedRows, rowID(s.slot, 0), jsonArray(list))
	return size, err
}

func (s sqliteEntries) deleteWords(ctx context.Context, list []numbers.Number) error {
	return execIn(ctx, s.tx, `delete from words where rowid in (?)`, rowIDs(s.slot, list))
}

func (s sqliteEntries) deleteLabels(ctx context.Context, list []numbers.Number) error {
	ids := rowIDs(s.slot, list)
	if err := execIn(ctx, s.tx, `delete from labels where rowid in (?)`, ids); err != nil {
		return err
	}
	return execIn(ctx, s.tx, `delete from indexed_documents where id in (?)`, ids)
}

func (s sqliteEntries) insertWords(ctx context.Context, entries []newEntry) error {
	rows := make([][]any, 0, len(entries))
	for i := range entries {
		e := &entries[i]
		if !e.keepsWords {
			rows = append(rows, []any{rowID(s.slot, e.Number), e.foldedTitle, e.foldedText})
		}
	}
	return insertEach(ctx, s.tx, "words", []string{"rowid", "title", "body"}, rows)
}

func (s sqliteEntries) insertLabels(ctx context.Context, entries []newEntry) error {
	facts := make([][]any, len(entries))
	labels := make([][]any, len(entries))
	for i := range entries {
		e := &entries[i]
		id := rowID(s.slot, e.Number)
		facts[i] = []any{id, e.Revision, digest(e.Entry), int64(e.length()), packFacts(e.Entry)}
		labels[i] = []any{id, e.labels.ID, e.labels.Body()}
	}
	if err := insertMany(ctx, s.tx, "indexed_documents", []string{"id", "revision", "digest", "length", "facts"}, facts); err != nil {
		return err
	}
	return insertEach(ctx, s.tx, "labels", []string{"rowid", "title", "body"}, labels)
}

// skippingDuplicates avoids "on conflict", for which SQLite would write a journal to undo each statement.
func (sqliteEntries) skippingDuplicates(insert string) string {
	return strings.Replace(insert, "insert", "insert or ignore", 1)
}

func (s sqliteEntries) holders(ctx context.Context, words []string) ([]term, error) {
	return holdersOneByOne(ctx, words, s.holder)
}

func (s sqliteEntries) holder(ctx context.Context, word string) (numbers.Number, error) {
	for _, table := range sqliteZones {
		var number numbers.Number
		found, err := get(ctx, s.tx, &number, `select rowid & 4294967295 from `+table+`
			where `+table+` match ? and rowid between ? and ? order by rowid desc limit 1`,
			`"`+word+`"`, rowID(s.slot, 0), rowID(s.slot, math.MaxUint32))
		if found || err != nil {
			return number, err
		}
	}
	return 0, nil
}

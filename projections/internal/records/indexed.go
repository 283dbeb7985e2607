package records

import (
	"cmp"
	"context"
	"database/sql"
	"math"
	"slices"

	"pagewalk/domain/document"
	"pagewalk/domain/numbers"
	"pagewalk/internal/sharedsql"
	"pagewalk/projections/internal/tables"
)

// smallDocumentBytes is the largest document that is read together with others.
// One statement can thus bring 8 MB at most, and a larger document is read alone.
const smallDocumentBytes = 16 << 10

// LastNumbers returns the highest number among each source's documents.
func (q *Queries) LastNumbers(ctx context.Context) (map[string]numbers.Number, error) {
	lasts := map[string]numbers.Number{}
	var id string
	var last numbers.Number
	err := q.reader().Each(ctx, []any{&id, &last}, func() { lasts[id] = last },
		`select source_id, max(number) from tracked_records group by source_id`)
	return lasts, err
}

// IndexEntries reads documents of an ascending list until it has maxBytes. It returns
// those that have searchable text or have failed, and how many of the list it has been through.
func (q *Queries) IndexEntries(ctx context.Context, sourceID string, list []numbers.Number, maxBytes int) (entries []document.Entry, read int, err error) {
	for part := range slices.Chunk(list, tables.MaxList) {
		if maxBytes <= 0 {
			break
		}
		rows, err := q.indexRows(ctx, sourceID, part, smallDocumentBytes)
		if err == nil && len(rows) < len(part) {
			rows, err = q.withOthers(ctx, sourceID, part, rows)
		}
		if err != nil {
			return nil, 0, err
		}
		for _, row := range rows {
			if maxBytes <= 0 {
				return entries, read + slices.Index(part, row.Number), nil
			}
			whole := []indexRow{row}
			if row.leftOut {
				whole, err = q.indexRows(ctx, sourceID, []numbers.Number{row.Number}, math.MaxInt32)
			}
			if err != nil {
				return nil, 0, err
			}
			if len(whole) > 0 { // It may have been deleted since.
				entries = append(entries, whole[0].Entry)
				maxBytes -= len(whole[0].Title) + len(whole[0].Text) + len(whole[0].Fields)
			}
		}
		read += len(part)
	}
	return entries, read, nil
}

// indexRow is a document's entry. If it is too large, all but its number is left out.
type indexRow struct {
	document.Entry
	leftOut bool
}

// indexRows passes over the documents above maxSize. It reads rows, text and Enhanced Sync's sentences in one statement, so
// a sweep cannot come between them. An entry's revision is that of the latest piece known to have had its text.
func (q *Queries) indexRows(ctx context.Context, sourceID string, list []numbers.Number, maxSize int) ([]indexRow, error) {
	where, args := whereNumbers(sourceID, list)
	rows := make([]indexRow, 0, len(list))
	var row indexRow
	var sentences sql.NullString
	visit := func() {
		row.Text += sentences.String
		rows = append(rows, row)
	}
	err := q.reader().Each(ctx, []any{&row.Number, &row.RecordID, &row.Revision, &row.Updated, &row.Fields, &row.Title, &row.Text, &sentences}, visit,
		`select t.number, t.record_id, case when t.state = ? then t.queued_revision else t.chunk_revision end,
			c.updated, c.fields, c.title, c.body,
			case when t.chunk_profile <> '' then (
				select string_agg(' ' || k.context, '' order by k.seq) from `+sharedsql.ChunkContexts+` k
				where k.source_id = t.source_id and k.number = t.number and k.revision = t.chunk_revision and k.profile = t.chunk_profile) end
		from (select * from tracked_records`+where+`) t
		join `+sharedsql.Texts+` c on c.batch = t.indexed_batch and c.number = t.number where c.size <= ? order by t.number`,
		slices.Concat([]any{document.Synced}, args, []any{maxSize})...)
	return rows, err
}

// withOthers adds the documents of a list that are not among its small rows. Those with searchable text are left to be read alone.
func (q *Queries) withOthers(ctx context.Context, sourceID string, list []numbers.Number, rows []indexRow) ([]indexRow, error) {
	where, args := whereNumbers(sourceID, list)
	large := indexRow{leftOut: true}
	err := q.reader().Each(ctx, []any{&large.Number}, func() { rows = append(rows, large) },
		`select number from tracked_records`+where+` and indexed_batch <> ''`, args...)
	if err != nil {
		return nil, err
	}
	rows, err = q.withFailed(ctx, sourceID, list, rows)
	// Of a document's rows, the first stays.
	slices.SortStableFunc(rows, func(a, b indexRow) int { return cmp.Compare(a.Number, b.Number) })
	return slices.CompactFunc(rows, func(a, b indexRow) bool { return a.Number == b.Number }), err
}

// withFailed adds the documents that failed before they had any searchable text. They are
// found by their title, ID and fields, which are cut or left out if they made it too large.
func (q *Queries) withFailed(ctx context.Context, sourceID string, list []numbers.Number, rows []indexRow) ([]indexRow, error) {
	where, args := whereNumbers(sourceID, list)
	var row indexRow
	err := q.reader().Each(ctx, []any{&row.Number, &row.RecordID, &row.Title, &row.Updated, &row.Fields}, func() { rows = append(rows, row) },
		`select t.number, t.record_id, coalesce(substr(c.title, 1, 2000), t.record_id), coalesce(substr(c.updated, 1, 2000), ''),
			case when octet_length(c.fields) <= ? then c.fields else '' end
		from (select * from tracked_records`+where+` and state = ? and indexed_batch = '') t left join `+shownText,
		slices.Concat([]any{smallDocumentBytes}, args, []any{document.Failed})...)
	return rows, err
}

// CountUnembedded counts the searchable documents of some sources whose chunks have none of the profiles.
func (q *Queries) CountUnembedded(ctx context.Context, sourceIDs, profiles []string) (int, error) {
	var count int
	_, err := q.reader().Get(ctx, &count, `select count(*) from tracked_records
		where source_id in (?) and chunk_profile not in (?) and indexed_batch <> ''`, sourceIDs, profiles)
	return count, err
}

package sqlstore

import (
	"context"
	"slices"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"

	"pagewalk/domain/numbers"
	"pagewalk/internal/searchindex"
)

// postgresZones names the table of each zone.
var postgresZones = [...]string{searchindex.Content: "indexed_documents", searchindex.Labels: "indexed_labels"}

// matchIn is the condition that a zone's row matches the tsquery $2. Whole and split documents have an index each.
func matchIn(zone searchindex.Zone) string {
	if zone == searchindex.Content {
		return `(split and words @@ $2::tsquery or not split and words @@ $2::tsquery)`
	}
	return `words @@ $2::tsquery`
}

// postgresEntries is the entryTables of one source on Postgres.
type postgresEntries struct {
	tx       *sqlx.Tx
	sourceID string
}

func (p postgresEntries) versions(ctx context.Context, documents numbers.Set) (versions []indexedVersion, err error) {
	if documents.IsZero() {
		return nil, nil
	}
	err = p.tx.SelectContext(ctx, &versions, `select d.number, d.revision,
			(select digest from indexed_labels l where l.source_id = d.source_id and l.number = d.number and l.part = 0) as digest
		from indexed_documents d where d.source_id = $1 and d.number = any ($2) and d.part = 0`, p.sourceID, numberArray(documents.List()))
	return versions, err
}

func (p postgresEntries) wholeSize(ctx context.Context) (size indexSize, err error) {
	err = p.tx.GetContext(ctx, &size, `select `+sizeColumns+` from indexed_labels where source_id = $1`, p.sourceID)
	return size, err
}

func (p postgresEntries) sizeOf(ctx context.Context, list []numbers.Number) (size indexSize, err error) {
	err = p.tx.GetContext(ctx, &size, `select `+sizeColumns+` from indexed_labels where source_id = $1 and number = any ($2)`,
		p.sourceID, numberArray(list))
	return size, err
}

func (p postgresEntries) deleteWords(ctx context.Context, list []numbers.Number) error {
	return execIn(ctx, p.tx, `delete from indexed_documents where source_id = ? and number in (?)`, list, p.sourceID)
}

func (p postgresEntries) deleteLabels(ctx context.Context, list []numbers.Number) error {
	return execIn(ctx, p.tx, `delete from indexed_labels where source_id = ? and number in (?)`, list, p.sourceID)
}

func (p postgresEntries) insertWords(ctx context.Context, entries []newEntry) error {
	if len(entries) >= entriesOfLargeWrite {
		// GIN lists new words, and its writer stops to sort them in whenever the list has 4 MB. Here sortInWords does that.
		if _, err := execute(ctx, p.tx, `set local gin_pending_list_limit = '64MB'`); err != nil {
			return err
		}
	}
	// Each row is made as it is sent, so Postgres indexes one while the next is being split into words.
	return copyRows(ctx, p.tx, "indexed_documents", indexColumns, func(yield func([]any) bool) {
		for i := range entries {
			e := &entries[i]
			if e.keepsWords {
				continue
			}
			parts := foldedVectors(e.foldedTitle, e.foldedText)
			for part, words := range parts {
				if !yield([]any{p.sourceID, int64(e.Number), part, e.Revision, len(parts) > 1, words}) {
					return
				}
			}
		}
	})
}

func (p postgresEntries) insertLabels(ctx context.Context, entries []newEntry) error {
	var rows [][]any
	for i := range entries {
		e := &entries[i]
		parts := foldedVectors(e.labels.ID, e.labels.Body())
		rows = append(rows, []any{p.sourceID, int64(e.Number), 0, e.length(), digest(e.Entry), packFacts(e.Entry), parts[0]})
		for part := 1; part < len(parts); part++ {
			rows = append(rows, []any{p.sourceID, int64(e.Number), part, nil, nil, nil, parts[part]})
		}
	}
	columns := []string{"source_id", "number", "part", "length", "digest", "facts", "words"}
	return copyRows(ctx, p.tx, "indexed_labels", columns, slices.Values(rows))
}

const (
	// maxWordLookUps is about as many look-ups as take the time of reading a large source's entries.
	maxWordLookUps = 1000
	// documentsPerScan keeps each statement of such a reading far inside its time limit.
	documentsPerScan = 2000
)

func (postgresEntries) skippingDuplicates(insert string) string {
	return insert + ` on conflict do nothing`
}

// holders reads the entries from the newest back, until few enough words are left to be looked up.
func (p postgresEntries) holders(ctx context.Context, words []string) (held []term, err error) {
	var last int64
	if len(words) > maxWordLookUps {
		err = p.tx.GetContext(ctx, &last, `select coalesce(max(number), 0) from indexed_documents where source_id = $1`, p.sourceID)
	}
	for ; len(words) > maxWordLookUps && last > 0 && err == nil; last -= documentsPerScan {
		var found map[string]numbers.Number
		found, err = p.holdersUpTo(ctx, words, last)
		for word, holder := range found {
			held = append(held, term{word, holder})
		}
		words = slices.DeleteFunc(words, func(word string) bool { return found[word] != 0 })
	}
	if err != nil || len(words) > maxWordLookUps {
		return held, err
	}
	rest, err := holdersOneByOne(ctx, words, p.holder)
	return append(held, rest...), err
}

func (p postgresEntries) holdersUpTo(ctx context.Context, words []string, last int64) (map[string]numbers.Number, error) {
	const scanned = ` where source_id = $1 and number > $2 and number <= $3`
	var rows []struct {
		Word   string
		Holder numbers.Number
	}
	err := p.tx.SelectContext(ctx, &rows, `select word, max(number) as holder
		from (select number, words from indexed_documents`+scanned+` union all select number, words from indexed_labels`+scanned+`) entries,
			unnest(tsvector_to_array(words)) word
		where word = any ($4) group by word`, p.sourceID, last-documentsPerScan, last, pq.StringArray(words))
	found := make(map[string]numbers.Number, len(rows))
	for _, row := range rows {
		found[row.Word] = row.Holder
	}
	return found, err
}

func (p postgresEntries) holder(ctx context.Context, word string) (numbers.Number, error) {
	for zone, table := range postgresZones {
		// Given a limit, Postgres would read the table in the hope of an early match, and all of it for a word that has gone.
		var number numbers.Number
		err := p.tx.GetContext(ctx, &number, `with holders as materialized (
				select source_id, number from `+table+` where `+matchIn(searchindex.Zone(zone))+`)
			select coalesce((select number from holders where source_id = $1 limit 1), 0)`, p.sourceID, tsphrase([]string{word}))
		if number != 0 || err != nil {
			return number, err
		}
	}
	return 0, nil
}

package sqlstore

import (
	"context"

	"pagewalk/domain/numbers"
	"pagewalk/internal/sharedsql"
)

// TextUpTo returns those of the documents that have a row of at most maxBytes in a batch. It reads no text.
func (c *Content) TextUpTo(ctx context.Context, batch string, documents numbers.Set, maxBytes int) (numbers.Set, error) {
	if documents.IsZero() {
		return numbers.Set{}, nil
	}
	first := documents.At(0)
	last := documents.Last()
	// This reads only an index. Measuring each row would add a thirtieth to the CPU time of a first pass.
	var rowsInRange int
	_, err := get(ctx, c.db.reader, &rowsInRange, `select count(*) from contents where batch = ? and number between ? and ?
		and exists (select 1 from content_batches where id = ? and largest <= ?)`, batch, first, last, batch, maxBytes)
	if err != nil {
		return numbers.Set{}, err
	}
	if rowsInRange == int(last-first)+1 {
		return documents, nil
	}
	var small []numbers.Number
	err = c.db.reader.SelectContext(ctx, &small,
		c.db.reader.Rebind(`select number from `+sharedsql.Texts+` c where batch = ? and number between ? and ? and size <= ?`),
		batch, first, last, maxBytes)
	return numbers.Of(small...).Within(documents), err
}

package sqlstore

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/jmoiron/sqlx"

	"pagewalk/domain/document"
	"pagewalk/domain/numbers"
	"pagewalk/domain/record"
	"pagewalk/domain/source"
)

// The kinds of batch.
const (
	textBatch  = "text"
	notesBatch = "notes"
)

// Content is the store of everything that an event may name but not hold.
type Content struct{ db *Database }

// NewContent returns the content store that db holds.
func NewContent(db *Database) *Content { return &Content{db} }

// WriteText stores a batch of documents.
func (c *Content) WriteText(ctx context.Context, batch document.Batch, texts []document.Text) error {
	rows := make([][]any, len(texts))
	list := make([]numbers.Number, len(texts))
	largest := 0
	for i, t := range texts {
		content := t.Content
		largest = max(largest, len(content.Title)+len(content.Link)+len(content.Updated)+len(content.Fields)+len(content.Text))
		rows[i] = []any{batch.ID, int64(t.Number), content.Title, content.Link, content.Updated, string(content.Fields), content.Record, content.Text, content.Markup, len(content.Raw)}
		list[i] = t.Number
	}
	batch.Numbers = numbers.Of(list...)
	blocks := packRaw(texts)
	return c.write(ctx, batch, batchShape{kind: textBatch, size: len(rows), largest: largest}, func(tx *sqlx.Tx) error {
		if err := c.writeRaw(ctx, tx, batch.ID, blocks); err != nil {
			return err
		}
		return c.db.Load(ctx, tx, "contents", []string{"batch", "number", "title", "link", "updated", "fields", "record", "body", "markup", "raw_size"}, rows)
	})
}

// WriteNotes stores a batch of notes, in order.
func (c *Content) WriteNotes(ctx context.Context, batch document.Batch, notes []string) error {
	return c.write(ctx, batch, batchShape{kind: notesBatch, size: len(notes)}, func(tx *sqlx.Tx) error {
		// A spool can be a whole response, so only a part is copied at a time.
		seq := 0
		for part := range slices.Chunk(notes, rowsPerStatement) {
			rows := make([][]any, len(part))
			for i, note := range part {
				rows[i] = []any{batch.ID, seq, []byte(note)}
				seq++
			}
			if err := c.db.Load(ctx, tx, "content_notes", []string{"batch", "seq", "data"}, rows); err != nil {
				return err
			}
		}
		return nil
	})
}

// batchShape is what a batch's row says of its content.
type batchShape struct {
	kind string
	// size counts its rows, and largest is the bytes of its largest document, as sharedsql.Texts measures them.
	size, largest int
}

func (c *Content) write(ctx context.Context, batch document.Batch, shape batchShape, load func(*sqlx.Tx) error) error {
	held, _ := batch.Numbers.MarshalText() // It never fails.
	err := c.db.writeLocked(ctx, contentLock+batch.Source, func(tx *sqlx.Tx) error {
		if err := refusePurged(ctx, tx, batch.Source); err != nil {
			return err
		}
		if err := insert(ctx, tx, "content_batches", []string{"id", "source_id", "revision", "kind", "numbers", "size", "largest"},
			[][]any{{batch.ID, batch.Source, batch.Revision, shape.kind, string(held), shape.size, shape.largest}}); err != nil {
			return err
		}
		return load(tx)
	})
	if err != nil {
		return fmt.Errorf("store %s: %w", shape.kind, err)
	}
	return nil
}

// markPurged leaves a source's tombstone, once the writer that holds its lock
// has finished. So whatever gets past refusePurged is there for the purge to find.
func (d *Database) markPurged(ctx context.Context, lock, sourceID string) error {
	return d.writeLocked(ctx, lock+sourceID, func(tx *sqlx.Tx) error {
		_, err := execute(ctx, tx, `insert into purged_sources (source_id) values (?) on conflict do nothing`, sourceID)
		return err
	})
}

// refusePurged turns a late writer away from a deleted source.
func refusePurged(ctx context.Context, tx *sqlx.Tx, sourceID string) error {
	purged, err := get(ctx, tx, new(int), `select 1 from purged_sources where source_id = ?`, sourceID)
	if purged {
		return source.ErrNotFound
	}
	return err
}

// Notes returns up to limit notes of a batch, from an offset, and stops early
// once it has maxBytes. It returns none if the batch is gone.
func (c *Content) Notes(ctx context.Context, batch string, offset, limit, maxBytes int) ([]string, error) {
	rows, err := c.db.reader.QueryContext(ctx,
		c.db.reader.Rebind(`select data from content_notes where batch = ? and seq >= ? order by seq limit ?`), batch, offset, limit)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var notes []string
	for maxBytes > 0 && rows.Next() {
		var note string
		if err := rows.Scan(&note); err != nil {
			return nil, err
		}
		notes = append(notes, note)
		maxBytes -= len(note)
	}
	return notes, rows.Err()
}

// Text returns the contents of refs, which ascend by number, with nil for one
// that is gone. It returns only the first few once it has maxBytes.
func (c *Content) Text(ctx context.Context, refs []document.Ref, maxBytes int) ([]*record.Content, error) {
	contents := make([]*record.Content, 0, len(refs))
	for len(contents) < len(refs) && maxBytes > 0 {
		rest := refs[len(contents):]
		var list []numbers.Number
		for len(list) < min(len(rest), rowsPerStatement) && rest[len(list)].Batch == rest[0].Batch {
			list = append(list, rest[len(list)].Number)
		}
		part, err := c.text(ctx, rest[0].Batch, list, &maxBytes)
		if err != nil {
			return nil, fmt.Errorf("read stored text: %w", err)
		}
		contents = append(contents, part...)
	}
	return contents, nil
}

// text reads rows of one batch, and takes their sizes from the budget. It stops when that is spent.
func (c *Content) text(ctx context.Context, batch string, list []numbers.Number, budget *int) ([]*record.Content, error) {
	contents := make([]*record.Content, len(list))
	if batch == "" {
		return contents, nil
	}
	query, args, err := sqlx.In(
		`select number, title, link, updated, fields, record, body, markup, raw_size from contents where batch = ? and number in (?) order by number`, batch, list)
	if err != nil {
		return nil, err
	}
	rows, err := c.db.reader.QueryContext(ctx, c.db.reader.Rebind(query), args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var withRaw []int
	for i := 0; rows.Next(); {
		var number numbers.Number
		var rawSize int
		var content record.Content
		var fields string
		if err := rows.Scan(&number, &content.Title, &content.Link, &content.Updated, &fields, &content.Record, &content.Text, &content.Markup, &rawSize); err != nil {
			return nil, err
		}
		if fields != "" {
			content.Fields = json.RawMessage(fields)
		}
		for list[i] != number {
			i++
		}
		contents[i] = &content
		*budget -= len(content.Title) + len(content.Text) + len(fields) + len(content.Record) + len(content.Markup) + rawSize
		if rawSize > 0 {
			withRaw = append(withRaw, i)
		}
		if *budget <= 0 {
			contents = contents[:i+1]
			break
		}
	}
	// The rows give their connection back before the raw records take one.
	if err := errors.Join(rows.Err(), rows.Close()); err != nil {
		return nil, err
	}
	return contents, c.addRaw(ctx, batch, list, contents, withRaw)
}

// Kept returns those of the batches that still exist.
func (c *Content) Kept(ctx context.Context, batches []string) (map[string]bool, error) {
	ids, err := selectIn[string](ctx, c.db.reader, `select id from content_batches where id in (?)`, batches)
	if err != nil {
		return nil, err
	}
	kept := make(map[string]bool, len(ids))
	for _, id := range ids {
		kept[id] = true
	}
	return kept, nil
}

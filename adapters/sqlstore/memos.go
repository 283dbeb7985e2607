package sqlstore

import (
	"context"
	"maps"
	"slices"

	"github.com/jmoiron/sqlx"
)

// Memo returns the memo of one of a source's pages, or "" if there is none.
func (c *Content) Memo(ctx context.Context, sourceID, key string) (memo string, err error) {
	_, err = get(ctx, c.db.reader, &memo, `select memo from page_memos where source_id = ? and page = ?`, sourceID, key)
	return memo, err
}

// EachMemo visits a source's memos, in any order.
func (c *Content) EachMemo(ctx context.Context, sourceID string, visit func(memo string)) error {
	var memo string
	return eachRow(ctx, c.db, []any{&memo}, func() { visit(memo) }, `select memo from page_memos where source_id = ?`, sourceID)
}

// PutMemos replaces the memos under some keys. "" removes one.
func (c *Content) PutMemos(ctx context.Context, sourceID string, memos map[string]string) error {
	var rows [][]any
	for key, memo := range memos {
		if memo != "" {
			rows = append(rows, []any{sourceID, key, []byte(memo)})
		}
	}
	return c.db.writeLocked(ctx, contentLock+sourceID, func(tx *sqlx.Tx) error {
		if err := refusePurged(ctx, tx, sourceID); err != nil {
			return err
		}
		if err := execIn(ctx, tx, `delete from page_memos where source_id = ? and page in (?)`, slices.Collect(maps.Keys(memos)), sourceID); err != nil {
			return err
		}
		return insertAll(ctx, tx, "page_memos", []string{"source_id", "page", "memo"}, rows)
	})
}

// DropMemos removes all of a source's memos. It writes nothing if there are none.
func (c *Content) DropMemos(ctx context.Context, sourceID string) error {
	hasAny, err := get(ctx, c.db.reader, new(int), `select 1 from page_memos where source_id = ? limit 1`, sourceID)
	if err != nil || !hasAny {
		return err
	}
	_, err = c.db.exec(ctx, `delete from page_memos where source_id = ?`, sourceID)
	return err
}

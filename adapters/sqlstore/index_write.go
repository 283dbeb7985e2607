package sqlstore

import (
	"context"
	"fmt"

	"github.com/jmoiron/sqlx"
	"golang.org/x/sync/errgroup"

	"pagewalk/domain/numbers"
	"pagewalk/internal/panics"
	"pagewalk/internal/searchindex"
)

// entryTables is one database's way of keeping the entries of one source, within a transaction.
type entryTables interface {
	// versions returns what is indexed of some documents. It may add others.
	versions(ctx context.Context, documents numbers.Set) ([]indexedVersion, error)
	wholeSize(ctx context.Context) (indexSize, error)
	sizeOf(ctx context.Context, list []numbers.Number) (indexSize, error)
	deleteWords(ctx context.Context, list []numbers.Number) error
	// deleteLabels deletes the facts too.
	deleteLabels(ctx context.Context, list []numbers.Number) error
	// insertWords passes over the entries that keep their words.
	insertWords(ctx context.Context, entries []newEntry) error
	insertLabels(ctx context.Context, entries []newEntry) error
	// skippingDuplicates makes an insert statement pass over the rows whose key is there already.
	skippingDuplicates(insert string) string
	// holders returns those of some words that a document has, each with one such document.
	holders(ctx context.Context, words []string) ([]term, error)
}

// writeEntries changes a source's entries, and keeps its vocabulary true to them.
func writeEntries(ctx context.Context, tx *sqlx.Tx, tables entryTables, caches *indexCaches, change searchindex.Change) error {
	if len(change.Entries) == 0 && change.Gone.IsZero() {
		return nil
	}
	indexed, err := tables.versions(ctx, searchindex.NumbersOf(change.Entries))
	if err != nil {
		return err
	}
	write := planWrite(change, indexed)
	stamp, err := readStamp(ctx, tx, change.Source)
	if err != nil {
		return err
	}
	size, err := sizeAfter(ctx, tables, stamp, write)
	if err != nil {
		return err
	}
	words := caches.openVocabulary(tx, change.Source, stamp)
	if err := words.release(ctx, write.replaced); err != nil {
		return err
	}
	if err := replaceEntries(ctx, tables, write, words); err != nil {
		return fmt.Errorf("index documents: %w", err)
	}
	if err := words.save(ctx, tables); err != nil {
		return err
	}
	return caches.closeVocabulary(ctx, words, newStamp(size))
}

// replaceEntries works out the labels and the new words on another core, while the database indexes the text.
func replaceEntries(ctx context.Context, tables entryTables, write entryWrite, words *vocabulary) error {
	if err := tables.deleteLabels(ctx, write.replaced); err != nil {
		return err
	}
	if err := tables.deleteWords(ctx, write.reworded); err != nil {
		return err
	}
	var group errgroup.Group
	group.Go(func() (err error) {
		defer panics.Into(&err)
		for i := range write.entries {
			write.entries[i].labels = searchindex.LabelsOf(write.entries[i].Entry)
		}
		words.collect(write.entries)
		return nil
	})
	group.Go(func() (err error) {
		defer panics.Into(&err)
		return tables.insertWords(ctx, write.entries)
	})
	if err := group.Wait(); err != nil {
		return err
	}
	return tables.insertLabels(ctx, write.entries)
}

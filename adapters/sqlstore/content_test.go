package sqlstore_test

import (
	"encoding/json"
	"errors"
	"math"
	"testing"

	"github.com/jmoiron/sqlx"

	"pagewalk/adapters/sqlstore"
	"pagewalk/domain/auth"
	"pagewalk/domain/document"
	"pagewalk/domain/numbers"
	"pagewalk/domain/record"
	"pagewalk/domain/source"
	"pagewalk/internal/testkit"
	"pagewalk/internal/testkit/pgtest"
)

func texts(list ...numbers.Number) (rows []document.Text) {
	for _, n := range list {
		rows = append(rows, document.Text{Number: n, Content: record.Content{Title: "title", Text: "text"}})
	}
	return rows
}

func TestTextComesBackAsItWasWritten(t *testing.T) {
	onBoth(t, func(t *testing.T, s store) {
		content := sqlstore.NewContent(s.db)
		odd := record.Content{Title: `\N`, Text: "tab\t\\.\n\\.\r\n'日本語' ? $1", Link: "l", Updated: "u", Fields: json.RawMessage(`{"a": "\u0000"}`)}
		plain := record.Content{Title: "last"}
		must(t, content.WriteText(t.Context(), document.Batch{ID: "b", Source: "s"},
			[]document.Text{{Number: 1, Content: odd}, {Number: math.MaxUint32, Content: plain}}))
		refs := []document.Ref{{Batch: "b", Number: 1}, {Batch: "b", Number: 2}, {Batch: "gone", Number: 3}, {Batch: "b", Number: math.MaxUint32}}

		all, err := content.Text(t.Context(), refs, 1<<20)
		must(t, err)
		testkit.Equal(t, "text", all, []*record.Content{&odd, nil, nil, &plain})
		first, err := content.Text(t.Context(), refs, 1)
		must(t, err)
		testkit.Equal(t, "text within one byte", first, []*record.Content{&odd})
	})
}

func TestOnlyRowsThatAreThereAndSmallCountAsSmall(t *testing.T) {
	onBoth(t, func(t *testing.T, s store) {
		const usualBytes = len("title") + len("text")
		content := sqlstore.NewContent(s.db)
		withLarge := texts(1, 2, 3)
		withLarge[1].Content.Fields = json.RawMessage("1")
		batches := map[string][]document.Text{"small": texts(1, 2, 3), "with a gap": texts(1, 3), "with a large one": withLarge, "older": withLarge}
		for id, rows := range batches {
			must(t, content.WriteText(t.Context(), document.Batch{ID: id, Source: "s"}, rows))
		}
		must(t, s.db.Write(t.Context(), func(tx *sqlx.Tx) error {
			_, err := tx.ExecContext(t.Context(), `update content_batches set largest = null where id = 'older'`)
			return err
		}))
		for id, want := range map[string][]numbers.Number{"small": {1, 2, 3}, "with a gap": {1, 3}, "with a large one": {1, 3}, "older": {1, 3}} {
			small, err := content.TextUpTo(t.Context(), id, numbers.Of(1, 2, 3), usualBytes)
			must(t, err)
			testkit.Equal(t, id, small.List(), want)
		}
	})
}

func TestNotesKeepAnyBytesAndTheirOrder(t *testing.T) {
	onBoth(t, func(t *testing.T, s store) {
		content := sqlstore.NewContent(s.db)
		notes := []string{"first", "\x00\xff\\x41", "", "last"}
		must(t, content.WriteNotes(t.Context(), document.Batch{ID: "n", Source: "s"}, notes))
		got, err := content.Notes(t.Context(), "n", 1, 2, 1<<20)
		must(t, err)
		testkit.Equal(t, "notes", got, notes[1:3])
	})
}

func TestALookUpOfAnyStringFindsNothingAndDoesNotFail(t *testing.T) {
	onBoth(t, func(t *testing.T, s store) {
		kept, err := sqlstore.NewContent(s.db).Kept(t.Context(), []string{"a\x00b", "\xff"})
		must(t, err)
		testkit.Equal(t, "kept", kept, map[string]bool{})
	})
}

func TestASweepTakesOnlyWhatItIsGiven(t *testing.T) {
	onBoth(t, func(t *testing.T, s store) {
		ctx := t.Context()
		content := sqlstore.NewContent(s.db)
		must(t, content.WriteText(ctx, document.Batch{ID: "old", Source: "s", Revision: 3}, texts(1, 2, 3)))
		must(t, content.WriteText(ctx, document.Batch{ID: "ahead", Source: "s", Revision: 9}, texts(1)))
		for id, revision := range map[string]int64{"stale": 3, "used": 3, "early": 9} {
			must(t, content.WriteNotes(ctx, document.Batch{ID: id, Source: "s", Revision: revision}, []string{id}))
		}
		must(t, content.SweepNotes(ctx, "s", 5, []string{"used"}))
		for _, step := range []struct {
			gone numbers.Set
			left int
		}{{numbers.Of(2), 3}, {numbers.Of(1, 3), 1}} {
			batches, err := content.TextBatches(ctx, "s", 5)
			must(t, err)
			testkit.Equal(t, "batches", len(batches), 1)
			must(t, content.DropText(ctx, batches[0], step.gone))
			left, err := content.TextCount(ctx, "s")
			must(t, err)
			testkit.Equal(t, "rows counted and stored", []int{left, count(t, s.db, "contents")}, []int{step.left, step.left})
		}
		kept, err := content.Kept(ctx, []string{"old", "ahead", "stale", "used", "early"})
		must(t, err)
		testkit.Equal(t, "kept", kept, map[string]bool{"ahead": true, "used": true, "early": true})
	})
}

func TestAPurgeTakesOneSourceAndTurnsLateWritersAway(t *testing.T) {
	onBoth(t, func(t *testing.T, s store) {
		ctx := t.Context()
		content := sqlstore.NewContent(s.db)
		for _, id := range []string{"gone", "stays"} {
			must(t, content.WriteText(ctx, document.Batch{ID: id + "-text", Source: id}, texts(1)))
			must(t, content.WriteNotes(ctx, document.Batch{ID: id + "-notes", Source: id}, []string{"note"}))
		}
		must(t, content.Purge(ctx, "gone"))
		must(t, content.Purge(ctx, "gone"))
		wantError(t, content.WriteText(ctx, document.Batch{ID: "late", Source: "gone"}, texts(1)), source.ErrNotFound)
		wantError(t, newVault(t, s.db, 1).Put(ctx, "org", "gone", "c", 1, auth.Credentials{}), source.ErrNotFound)
		var left []string
		must(t, s.db.Reader().Select(&left, `select batch from contents union all select batch from content_notes order by 1`))
		testkit.Equal(t, "rows left", left, []string{"stays-notes", "stays-text"})
	})
}

func TestAPurgeWaitsForAWriterThatHasPassedTheTombstone(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	postgres := openPostgres(t, pgtest.URL(t))
	content := sqlstore.NewContent(postgres.Database)
	vault := newVault(t, postgres.Database, 1)
	for table, write := range map[string]func(id string) error{
		"content_batches":   func(id string) error { return content.WriteText(ctx, document.Batch{ID: "b", Source: id}, texts(1)) },
		"credentials":       func(id string) error { return vault.Put(ctx, "org", id, "c", 1, auth.Credentials{}) },
		"indexed_documents": func(id string) error { return postgres.Index.Put(ctx, id, []document.Entry{{Number: 1, Text: "word"}}) },
	} {
		release := hold(t, postgres.Database, `lock table `+table+` in share mode`)
		written := background(func() error { return write(table) })
		awaitBlocked(t, postgres.Database, 1, written)
		purged := background(func() error {
			return errors.Join(content.Purge(ctx, table), vault.Sweep(ctx, table, math.MaxInt64, ""), postgres.Index.Purge(ctx, table))
		})
		awaitBlocked(t, postgres.Database, 2, written, purged)
		release()
		must(t, errors.Join(<-written, <-purged))
		testkit.Equal(t, "rows left in "+table, count(t, postgres.Database, table), 0)
	}
}

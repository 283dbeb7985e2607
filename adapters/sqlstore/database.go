// Package sqlstore keeps Pagewalk's state in SQL: the event log, content,
// credentials, leases and the search index. SQL is written once, with ?
// placeholders; a dialect supplies only what truly differs.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"

	"pagewalk/schemas"
)

// rowsPerStatement keeps a statement far below every database's limit on parameters.
const rowsPerStatement = 500

// ErrNewerStore refuses a store that a later release has migrated.
var ErrNewerStore = errors.New("this store was written by a newer Pagewalk; upgrade to open it")

// Database is one SQL database.
type Database struct {
	// reader serves single queries and snapshots serves Read. They may be the same pool.
	reader, snapshots, writer *sqlx.DB
	dialect                   dialect
}

type dialect interface {
	// snapshot returns the options of a transaction that sees one moment.
	snapshot() *sql.TxOptions
	// rejected reports whether err is about the data, so that a retry cannot help.
	rejected(err error) bool
	// lostLockWait reports whether err only ended a wait for a lock, so that a retry may succeed.
	lostLockWait(err error) bool
	load(ctx context.Context, tx *sqlx.Tx, table string, columns []string, rows [][]any) error
	// columns adapts the column list of a new table.
	columns(list string) string
	statements() statements
}

// statements holds the SQL that only a database with many writers needs. SQLite's are empty.
type statements struct {
	// beginRead begins a snapshot, and excludeReaders waits until there is none.
	beginRead, excludeReaders string
	// liftTimeout lets the transaction's statements take any time.
	liftTimeout string
	// lock takes the lock that its argument names, until the transaction ends.
	lock string
}

// Reader returns the pool for single queries.
func (d *Database) Reader() *sqlx.DB { return d.reader }

// Read runs work on one unchanging view of the database.
func (d *Database) Read(ctx context.Context, work func(*sqlx.Tx) error) error {
	return transact(ctx, d.snapshots, d.dialect.snapshot(), withPreamble(ctx, work, d.dialect.statements().beginRead))
}

// Write runs work in a transaction, which is durable once Write returns nil.
// work must not call Write.
func (d *Database) Write(ctx context.Context, work func(*sqlx.Tx) error) error {
	return transact(ctx, d.writer, nil, work)
}

// Load inserts many rows in the fastest way that the database has.
func (d *Database) Load(ctx context.Context, tx *sqlx.Tx, table string, columns []string, rows [][]any) error {
	return d.dialect.load(ctx, tx, table, columns, rows)
}

// Rejected reports whether err is a refusal of the data, and not an outage.
func (d *Database) Rejected(err error) bool { return d.dialect.rejected(err) }

// Close closes the pools, the writer last so that it can fold the write-ahead log into the file.
func (d *Database) Close() error {
	return errors.Join(d.reader.Close(), d.snapshots.Close(), d.writer.Close())
}

func transact(ctx context.Context, pool *sqlx.DB, options *sql.TxOptions, work func(*sqlx.Tx) error) error {
	tx, err := pool.BeginTxx(ctx, options)
	if err != nil {
		return explainStandby(explainDiskFull(fmt.Errorf("begin a transaction: %w", err)))
	}
	defer tx.Rollback() //nolint:errcheck // It fails only after a commit, or with the connection.
	err = work(tx)
	if err == nil {
		err = tx.Commit()
	}
	if err != nil && ctx.Err() != nil && !errors.Is(err, ctx.Err()) {
		return ctx.Err() // database/sql says only that the transaction is over.
	}
	return explainReadOnly(explainDiskFull(err))
}

// exec runs one statement in a transaction of its own, and returns the rows it changed.
func (d *Database) exec(ctx context.Context, query string, args ...any) (changed int64, err error) {
	err = d.Write(ctx, func(tx *sqlx.Tx) error {
		changed, err = execute(ctx, tx, query, args...)
		return err
	})
	return changed, err
}

func execute(ctx context.Context, tx *sqlx.Tx, query string, args ...any) (changed int64, err error) {
	result, err := tx.ExecContext(ctx, tx.Rebind(query), args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// get reads one row into dest, and reports whether there was one.
func get(ctx context.Context, from sqlx.ExtContext, dest any, query string, args ...any) (bool, error) {
	err := sqlx.GetContext(ctx, from, dest, from.Rebind(query), args...)
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	return err == nil, err
}

// eachRow scans every row of a query into dest, and then calls visit.
func eachRow(ctx context.Context, db *Database, dest []any, visit func(), query string, args ...any) error {
	rows, err := db.reader.QueryContext(ctx, db.reader.Rebind(query), args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(dest...); err != nil {
			return err
		}
		visit()
	}
	return rows.Err()
}

// execIn runs a statement whose last argument is a list, a part of the list at a time.
func execIn[T any](ctx context.Context, tx *sqlx.Tx, query string, list []T, args ...any) error {
	for part := range slices.Chunk(list, rowsPerStatement) {
		expanded, all, err := sqlx.In(query, append(slices.Clip(args), part)...)
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, tx.Rebind(expanded), all...); err != nil {
			return err
		}
	}
	return nil
}

// selectIn runs a query whose last argument is a list, a part of the list at a time.
func selectIn[Row, T any](ctx context.Context, from *sqlx.DB, query string, list []T, args ...any) ([]Row, error) {
	var rows []Row
	for part := range slices.Chunk(list, rowsPerStatement) {
		expanded, all, err := sqlx.In(query, append(slices.Clip(args), part)...)
		if err != nil {
			return nil, err
		}
		var found []Row
		if err := from.SelectContext(ctx, &found, from.Rebind(expanded), all...); err != nil {
			return nil, err
		}
		rows = append(rows, found...)
	}
	return rows, nil
}

// insert adds rows with one statement.
func insert(ctx context.Context, tx *sqlx.Tx, table string, columns []string, rows [][]any) error {
	_, err := execute(ctx, tx, insertion(table, columns, len(rows)), slices.Concat(rows...)...)
	return err
}

func insertion(table string, columns []string, rows int) string {
	row := ",(?" + strings.Repeat(",?", len(columns)-1) + ")"
	return fmt.Sprintf("insert into %s (%s) values %s", table, strings.Join(columns, ","), strings.Repeat(row, rows)[1:])
}

// insertAll adds any number of rows.
func insertAll(ctx context.Context, tx *sqlx.Tx, table string, columns []string, rows [][]any) error {
	for part := range slices.Chunk(rows, rowsPerStatement) {
		if err := insert(ctx, tx, table, columns, part); err != nil {
			return err
		}
	}
	return nil
}

// migrate brings the database up to the migrations in the named folder.
func (d *Database) migrate(ctx context.Context, kind goose.Dialect, folder string) error {
	files, err := fs.Sub(schemas.Migrations, "migrations/"+folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(kind, d.writer.DB, files, goose.WithTableName("pagewalk_migrations"))
	if err != nil {
		return err
	}
	current, target, err := provider.GetVersions(ctx)
	switch {
	case err != nil:
		return err
	case current > target:
		return ErrNewerStore
	case current < target:
		_, err = provider.Up(ctx)
	}
	return err
}

package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/jmoiron/sqlx"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"pagewalk/internal/searchindex"
)

// errReplaced says that search.db is not the file that was opened.
var errReplaced = errors.New("the search index's file has been replaced")

// indexFile is search.db. A damaged file cannot be repaired in place, so a
// rebuild deletes it and makes another, perhaps while other processes have it
// open. Each use therefore checks that the name still leads to the open file.
type indexFile struct {
	// dir is "" for an index in memory, which is never replaced.
	dir      string
	patience *atomic.Pointer[Patience]

	// mu is held for reading during each use, and for writing to change files.
	mu sync.RWMutex
	// db is nil while the file is too damaged to open.
	db     *Database
	opened os.FileInfo
	closed bool
}

func (f *indexFile) path() string { return filepath.Join(f.dir, searchFile) }

// use runs work on the file, and again if that was replaced meanwhile. work must not call use.
func (f *indexFile) use(ctx context.Context, work func(*Database) error) error {
	for {
		err := f.try(work)
		if !errors.Is(err, errReplaced) {
			return explainDamage(err)
		}
		if err := f.reopen(ctx, false); err != nil {
			return err
		}
	}
}

func (f *indexFile) try(work func(*Database) error) error {
	f.mu.RLock()
	defer f.mu.RUnlock()
	if !f.isCurrent() {
		return errReplaced
	}
	err := work(f.db)
	if !f.isCurrent() {
		return errReplaced
	}
	return err
}

// write is use with a transaction.
func (f *indexFile) write(ctx context.Context, work func(*sqlx.Tx) error) error {
	return f.use(ctx, func(db *Database) error {
		return db.Write(ctx, func(tx *sqlx.Tx) error {
			// A connection that was made just as the files changed may have the old
			// database and the new write-ahead log. It must write nothing.
			if !f.isCurrent() {
				return errReplaced
			}
			return work(tx)
		})
	})
}

// emptyLog copies the write-ahead log into the file, while the writer goes on. That takes
// a twentieth off a first pass (part script of cmd/bench).
func (f *indexFile) emptyLog(ctx context.Context) error {
	return f.try(func(db *Database) error {
		conn, err := db.reader.Connx(ctx)
		if err != nil {
			return err
		}
		defer conn.Close()
		// As in write. The query makes the connection open its log.
		if err := conn.GetContext(ctx, new(int), `select count(*) from sqlite_schema`); err != nil {
			return err
		}
		if !f.isCurrent() {
			return errReplaced
		}
		_, err = conn.ExecContext(ctx, `pragma wal_checkpoint(passive)`)
		return err
	})
}

func (f *indexFile) isCurrent() bool {
	if f.db == nil || f.dir == "" {
		return f.db != nil
	}
	named, err := os.Stat(f.path())
	return err == nil && os.SameFile(named, f.opened)
}

// reopen turns to the file that has the name. With discard, it deletes that first.
func (f *indexFile) reopen(ctx context.Context, discard bool) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.closed {
		return sql.ErrConnDone
	}
	if f.isCurrent() && !discard {
		return nil
	}
	lock, err := lockFolder(ctx, f.dir)
	if err != nil {
		return err
	}
	defer lock.Close()
	_ = f.release() // What a file that is given up fails to save is of no use.
	if discard {
		if err := removeIfPresent(f.path()); err != nil {
			return fmt.Errorf("delete the damaged search index; stop any other Pagewalk that has it open: %w", err)
		}
	}
	return f.open(ctx)
}

// open opens the file, or makes it. The caller has locked the folder.
func (f *indexFile) open(ctx context.Context) (err error) {
	f.opened, err = os.Stat(f.path())
	if errors.Is(err, os.ErrNotExist) {
		f.opened, err = createDatabaseFile(f.path())
	}
	if err != nil {
		return err
	}
	// With mode=rw no connection makes the file by itself while a rebuild is replacing it.
	// The writer lets its log grow to 16 MB, which gives emptyLog time to do that work.
	f.db, err = openSQLite(ctx, f.path(), "sqlite_search", "&mode=rw&_pragma=wal_autocheckpoint(4000)", f.patience)
	return explainDamage(err)
}

// createDatabaseFile makes an empty database, clear of the write-ahead log of any earlier one.
func createDatabaseFile(path string) (os.FileInfo, error) {
	if err := errors.Join(removeIfPresent(path+"-wal"), removeIfPresent(path+"-shm")); err != nil {
		return nil, err
	}
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		return nil, err
	}
	return os.Stat(path)
}

func removeIfPresent(path string) error {
	err := os.Remove(path)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	return err
}

func (f *indexFile) release() error {
	if f.db == nil {
		return nil
	}
	err := f.db.Close()
	f.db = nil
	return err
}

func (f *indexFile) close() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.closed = true
	return f.release()
}

// explainDamage recognizes the errors of a damaged index. Its statements are
// fixed, so a missing table or a broken constraint is damage too.
func explainDamage(err error) error {
	switch sqliteCode(err) {
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT:
		return fmt.Errorf("%w (%w)", searchindex.ErrDamaged, err)
	default:
		return err
	}
}

// sqliteCode returns the primary result code of an error from SQLite, and SQLITE_OK for any other.
func sqliteCode(err error) int {
	cause, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return sqlite3.SQLITE_OK
	}
	return cause.Code() & 0xff
}

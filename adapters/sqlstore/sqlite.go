package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	sqlite3 "modernc.org/sqlite/lib"

	"pagewalk/internal/searchindex"
)

// The files of an embedded store. The index has a file of its own because
// SQLite allows one writer to a file, and indexing is most of an import.
const (
	mainFile   = "pagewalk.db"
	searchFile = "search.db"
	lockFile   = "setup.lock"
)

// maxReaders bounds the connections, and so the page caches, of one file.
const maxReaders = 8

// Embedded is the store that needs no set-up: two SQLite files in a folder.
type Embedded struct {
	Main  *Database
	Index *SQLiteIndex
	// Key is the secret key that was given, or else the folder's own.
	Key Key

	patience atomic.Pointer[Patience]
}

// EmbeddedExists reports whether dir holds a store.
func EmbeddedExists(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, mainFile))
	return !errors.Is(err, os.ErrNotExist)
}

// OpenEmbedded opens the store in dir, creating and migrating it as needed.
// Any number of processes may have it open. A nil key means the folder's own.
func OpenEmbedded(ctx context.Context, dir string, key *Key) (*Embedded, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	lock, err := lockFolder(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer lock.Close()

	store := &Embedded{}
	store.Main, err = openSQLite(ctx, filepath.Join(dir, mainFile), "sqlite", "", &store.patience)
	if err != nil {
		return nil, err
	}
	store.Index = &SQLiteIndex{caches: new(indexCaches), file: &indexFile{dir: dir, patience: &store.patience}}
	// A damaged index holds up only search. Each use of it tries the file again.
	err = store.Index.file.open(ctx)
	if err != nil && !errors.Is(err, searchindex.ErrDamaged) {
		return nil, errors.Join(err, store.Close())
	}
	if key != nil {
		store.Key = *key
		return store, nil
	}
	store.Key, err = folderKey(dir)
	if err != nil {
		return nil, errors.Join(err, store.Close())
	}
	return store, nil
}

// lockFolder keeps other processes from making, migrating or replacing the store's files.
func lockFolder(ctx context.Context, dir string) (*flock.Flock, error) {
	lock := flock.New(filepath.Join(dir, lockFile))
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); err != nil {
		return nil, fmt.Errorf("lock %s: %w", dir, err)
	}
	return lock, nil
}

// Close closes both files.
func (e *Embedded) Close() error { return errors.Join(e.Main.Close(), e.Index.file.close()) }

// openSQLite opens and migrates one file. options is added to the query of its address.
func openSQLite(ctx context.Context, path, migrations, options string, patience *atomic.Pointer[Patience]) (*Database, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := "file:" + (&url.URL{Path: filepath.ToSlash(absolute)}).EscapedPath() + "?_pragma=" + busyTimeout(longestLockWait)
	address += "&_pragma=synchronous(full)" + options
	// One writing connection makes writers queue in Go, fairly, instead of polling for
	// SQLite's lock. secure_delete zeroes freed pages, so that deleted text leaves the file.
	writer := sqliteWriter(address+"&_txlock=immediate&_pragma=journal_mode(wal)"+
		"&_pragma=cache_size(-3000)&_pragma=journal_size_limit(33554432)&_pragma=secure_delete(on)", patience)
	reader := sqlitePool(address+"&_pragma=query_only(on)", maxReaders)

	db := &Database{reader: reader, snapshots: reader, writer: writer, dialect: sqliteDialect{}}
	if err := db.migrate(ctx, goose.DialectSQLite3, migrations); err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, explainDiskFull(err)), db.Close())
	}
	return db, nil
}

type sqliteDialect struct{}

func (sqliteDialect) snapshot() *sql.TxOptions { return nil }

func (sqliteDialect) statements() statements { return statements{} }

func (sqliteDialect) columns(list string) string { return list }

func (sqliteDialect) lostLockWait(error) bool { return false }

func (sqliteDialect) rejected(err error) bool { return sqliteCode(err) == sqlite3.SQLITE_CONSTRAINT }

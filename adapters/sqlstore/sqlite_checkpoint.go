package sqlstore

import (
	"context"
	"sync"

	"github.com/jmoiron/sqlx"
)

const (
	// rowsOfBulkWrite is the size from which a write is followed by a checkpoint in the background.
	rowsOfBulkWrite = 1000
	// pagesBeforeCheckpoint is how long the write-ahead log gets before a commit makes a checkpoint itself: 16 MB.
	pagesBeforeCheckpoint = "4000"
)

// checkpointer copies a SQLite file's write-ahead log into it, while the writer goes on. Left to the
// writer, that and its waits for the disk take a tenth of a first pass (part script of cmd/bench).
type checkpointer struct {
	pool *sqlx.DB
	// running is held during a checkpoint, and for good once the file is closing.
	running sync.Mutex
	stop    sync.Once
}

// afterWrite begins a checkpoint if the write was large, unless one is under way. c may be nil.
func (c *checkpointer) afterWrite(ctx context.Context, rows int) {
	if c == nil || rows < rowsOfBulkWrite || !c.running.TryLock() {
		return
	}
	go func() {
		defer c.running.Unlock()
		// What this fails to copy stays in the log, for the writer's own checkpoint.
		_, _ = c.pool.ExecContext(context.WithoutCancel(ctx), `pragma wal_checkpoint(passive)`)
	}()
}

// close waits for any checkpoint, and lets no other begin. c may be nil.
func (c *checkpointer) close() {
	if c != nil {
		c.stop.Do(c.running.Lock)
	}
}

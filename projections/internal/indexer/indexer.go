// Package indexer keeps the search index up with the event log.
//
// Events say which documents have changed. Their text is then read through the
// query tables, as it stands, so the index never holds a word that no event has
// made current. The index's checkpoint moves in the transaction that writes the words.
package indexer

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"pagewalk/domain/document"
	"pagewalk/domain/numbers"
	"pagewalk/internal/searchindex"
	"pagewalk/internal/storehealth"
	"pagewalk/projections/internal/runner"
)

// Index is the index that is kept up.
type Index interface {
	Put(ctx context.Context, sourceID string, entries []document.Entry) error
	Count(ctx context.Context, sourceID string) (int, error)
	Clear(ctx context.Context) error
}

// Documents reads the text that the index should hold.
type Documents interface {
	// LastNumbers returns the highest number among each source's documents.
	LastNumbers(ctx context.Context) (map[string]numbers.Number, error)
	// IndexEntries reads documents of a list until it has maxBytes. It returns
	// those that have searchable text, and how many of the list it has been through.
	IndexEntries(ctx context.Context, sourceID string, list []numbers.Number, maxBytes int) (entries []document.Entry, read int, err error)
	// NeverProcessed returns a source's documents that have no searchable text, by state.
	NeverProcessed(ctx context.Context, sourceID string) (map[string]numbers.Set, error)
}

// Processing knows the sources whose documents some process is about to index.
type Processing interface {
	IsBeingIndexed(ctx context.Context, sourceID string) (bool, error)
}

// Dependencies is what an Indexer needs.
type Dependencies struct {
	Index Index
	// DB keeps the checkpoint of an Index that is no searchindex.Store.
	DB  Database
	Log runner.Log
	// Applied returns the last event that Documents shows.
	Applied   func(ctx context.Context) (runner.Anchor, error)
	Documents Documents
	// TablesVersion is that of the tables behind Documents. Those of a new version may
	// hold events that the old ones could not apply, so the index is then filled again.
	TablesVersion int
	Processing    Processing
	Logger        *slog.Logger
	// StoreHealth may be nil.
	StoreHealth *storehealth.Tracker
}

// Indexer writes the search index. Any number of goroutines and processes may
// do so at once: of two updates from one checkpoint, the second is turned down.
type Indexer struct {
	Dependencies
	store searchindex.Store
	// running says that Run is at work, and warned that a damaged index has been logged.
	running, warned atomic.Bool

	// An update is read under the first lock and written under the second, so
	// that the next one can be read while this one is written.
	reading, writing *semaphore.Weighted
	// round is the latest one that was worked out. It belongs to the holder of reading.
	round round

	mu sync.Mutex
	// beingWritten is the checkpoint that the update in progress moves to, or nil.
	beingWritten *checkpoint
	// trusted is the text of the latest checkpoint that was found to belong to the log.
	trusted string
	quiet   quietRange
}

// New returns an Indexer.
func New(deps Dependencies) *Indexer {
	store, keepsCheckpoint := deps.Index.(searchindex.Store)
	if !keepsCheckpoint {
		store = externalStore{deps.Index, deps.DB}
	}
	return &Indexer{Dependencies: deps, store: store, reading: semaphore.NewWeighted(1), writing: semaphore.NewWeighted(1)}
}

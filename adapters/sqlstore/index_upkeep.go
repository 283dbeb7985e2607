package sqlstore

import (
	"context"
	"sync/atomic"

	"pagewalk/internal/searchindex"
)

// entriesOfLargeWrite is the size from which a write to an index leaves its upkeep to the background.
const entriesOfLargeWrite = 1000

// upkeep runs the work that a database would otherwise have its index's writer do, on another core. That writer paces an
// import. The work changes no answer, and the database does it by itself in the end, so its failure matters to nobody.
type upkeep struct{ running atomic.Bool }

// after begins the work if the update was large, unless it is under way.
func (u *upkeep) after(ctx context.Context, update searchindex.Update, work func(context.Context) error) {
	entries := 0
	for _, change := range update.Changes {
		entries += len(change.Entries)
	}
	if entries < entriesOfLargeWrite || u.running.Swap(true) {
		return
	}
	go func() {
		defer u.running.Store(false)
		_ = work(context.WithoutCancel(ctx))
	}()
}

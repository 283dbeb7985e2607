package simulation

import (
	"context"
	"sync"
	"time"

	"github.com/jmoiron/sqlx"

	"pagewalk/adapters/sqlstore"
	"pagewalk/commands"
	"pagewalk/domain/auth"
	"pagewalk/domain/document"
	"pagewalk/domain/eventlog"
	"pagewalk/domain/numbers"
	"pagewalk/domain/source"
	"pagewalk/internal/lease"
	"pagewalk/internal/searchindex"
	"pagewalk/projections"
)

type faultyTables struct {
	projections.Database
	node *node
}

func (t faultyTables) Write(_ context.Context, work func(*sqlx.Tx) error) error {
	return t.node.write("projection", func() error { return t.Database.Write(ctx, work) })
}

type faultyView struct {
	commands.View
	node *node
}

func (v faultyView) Await(_ context.Context, position eventlog.Position) error {
	return v.View.Await(ctx, position)
}

func (v faultyView) Known(_ context.Context, id string, revision int64, ids []string) (map[string]source.Known, error) {
	v.node.stall("look-up", 1)
	return v.View.Known(ctx, id, revision, ids)
}

func (v faultyView) CatchUpIndex(context.Context) error { return v.node.queries.CatchUpIndex(ctx) }

type faultyContent struct {
	*sqlstore.Content
	node *node
}

func (c faultyContent) WriteText(_ context.Context, batch document.Batch, texts []document.Text) error {
	return c.node.stalledWrite("text", func() error { return c.Content.WriteText(ctx, batch, texts) })
}

func (c faultyContent) WriteNotes(_ context.Context, batch document.Batch, notes []string) error {
	return c.node.stalledWrite("notes", func() error { return c.Content.WriteNotes(ctx, batch, notes) })
}

func (c faultyContent) EachMemo(ctx context.Context, id string, visit func(string)) error {
	c.node.world.note(movedRecords)
	return c.Content.EachMemo(ctx, id, visit)
}

// PutMemos often fails to replace memos without a word, as a crash would. That leaves stale ones.
func (c faultyContent) PutMemos(_ context.Context, id string, memos map[string]string) error {
	replaces := false
	for key, memo := range memos {
		replaces = replaces || memo != "" && value(c.Memo(ctx, id, key)) != ""
	}
	// A removal is never lost, since the step that asks for it could then not end.
	if replaces && c.node.world.chance(0.7) {
		c.node.world.note(lostMemos)
		return nil
	}
	return c.node.stalledWrite("memos", func() error { return c.Content.PutMemos(ctx, id, memos) })
}

func (c faultyContent) UnsweptText(_ context.Context, id string) ([]document.Batch, error) {
	c.node.stall("sweep", 10)
	return c.Content.UnsweptText(ctx, id)
}

func (c faultyContent) MarkSwept(_ context.Context, id string, batches []string, revision int64, eventID string) error {
	return c.node.stalledWrite("sweep", func() error { return c.Content.MarkSwept(ctx, id, batches, revision, eventID) })
}

func (c faultyContent) DropText(_ context.Context, batch document.Batch, gone numbers.Set) error {
	return c.node.stalledWrite("sweep", func() error { return c.Content.DropText(ctx, batch, gone) })
}

func (c faultyContent) RetireText(_ context.Context, batch document.Batch, retired numbers.Set, at time.Time) error {
	return c.node.stalledWrite("sweep", func() error { return c.Content.RetireText(ctx, batch, retired, at) })
}

func (c faultyContent) SweepNotes(_ context.Context, id string, revision int64, keep []string) error {
	return c.node.stalledWrite("sweep", func() error { return c.Content.SweepNotes(ctx, id, revision, keep) })
}

func (c faultyContent) Purge(_ context.Context, id string) error {
	return c.node.stalledWrite("purge", func() error { return c.Content.Purge(ctx, id) })
}

type faultyIndex struct {
	*sqlstore.SQLiteIndex
	node *node
}

func (x faultyIndex) Apply(_ context.Context, update searchindex.Update) error {
	x.node.stall("index", 3)
	return x.node.write("index", func() error { return x.SQLiteIndex.Apply(ctx, update) })
}

func (x faultyIndex) Remove(_ context.Context, id string, deleted numbers.Set) error {
	return x.node.stalledWrite("index", func() error { return x.SQLiteIndex.Remove(ctx, id, deleted) })
}

func (x faultyIndex) Purge(_ context.Context, id string) error {
	return x.node.stalledWrite("purge", func() error { return x.SQLiteIndex.Purge(ctx, id) })
}

type faultyVault struct {
	commands.Vault
	node *node
}

func (v faultyVault) Put(_ context.Context, organization, sourceID, id string, revision int64, c auth.Credentials) error {
	return v.node.stalledWrite("vault", func() error { return v.Vault.Put(ctx, organization, sourceID, id, revision, c) })
}

func (v faultyVault) Sweep(_ context.Context, sourceID string, revision int64, current string) error {
	return v.node.stalledWrite("vault", func() error { return v.Vault.Sweep(ctx, sourceID, revision, current) })
}

type faultyLeases struct {
	leaseStore
	node    *node
	holders sync.Map
}

// Take ignores renewals, which come from another goroutine by the real clock.
func (l *faultyLeases) Take(_ context.Context, name, holder, note string, _, _ time.Time) (taken bool, err error) {
	if _, renewal := l.holders.LoadOrStore(holder, true); renewal {
		return true, nil
	}
	n := l.node
	clock := l.node.world.clock
	take := func() error {
		taken, err = l.leaseStore.Take(ctx, name, holder, note, clock.Now(), clock.Now().Add(lease.Life))
		return err
	}
	// Start would wait by the real clock, so here the holder's lease runs out.
	if err = n.stalledWrite("lease", take); err == nil && !taken && n.running != nil && n.running.kind == starting {
		clock.Advance(lease.Life)
		err = take()
	}
	return taken, err
}

func (l *faultyLeases) Release(_ context.Context, name, holder string) error {
	return l.node.write("lease", func() error { return l.leaseStore.Release(ctx, name, holder) })
}

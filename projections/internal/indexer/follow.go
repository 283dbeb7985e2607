package indexer

import (
	"context"
	"errors"
	"time"

	"pagewalk/domain/eventlog"
	"pagewalk/internal/panics"
	"pagewalk/internal/searchindex"
	"pagewalk/internal/storehealth"
)

// lookEvery is how often Run looks for events that nobody has indexed. It can be
// seldom, since processing and deleting catch the index up, and so does a search.
const lookEvery = 5 * time.Second

// Run catches the index up, at once and from time to time, until ctx ends.
func (x *Indexer) Run(ctx context.Context) {
	x.running.Store(true)
	defer x.running.Store(false)
	ticker := time.NewTicker(lookEvery)
	defer ticker.Stop()
	stalled := false
	for {
		err := x.CatchUpUnlessDamaged(ctx)
		if err != nil && !stalled && ctx.Err() == nil {
			x.Logger.Warn("the search index is stalled", "error", err)
		}
		stalled = err != nil
		if ctx.Err() == nil {
			x.reportHealth(err)
		}
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// reportHealth lets an index that cannot be written show as a failing store. No
// other work would, once the documents that it lacks have been processed.
func (x *Indexer) reportHealth(err error) {
	if x.StoreHealth == nil {
		return
	}
	job := storehealth.Job{Kind: storehealth.Index}
	if storehealth.IsStoreFault(err) {
		x.StoreHealth.Failed(job, err)
	} else {
		x.StoreHealth.Succeeded(job)
	}
}

// CatchUpUnlessDamaged is CatchUp for work that a damaged index must not stop. It logs the damage once.
func (x *Indexer) CatchUpUnlessDamaged(ctx context.Context) error {
	if x.Index == nil {
		return nil // A program that never searches need not give one.
	}
	err := x.CatchUp(ctx)
	damaged := errors.Is(err, searchindex.ErrDamaged)
	alreadyWarned := x.warned.Swap(damaged)
	if !damaged {
		return err
	}
	if !alreadyWarned {
		x.Logger.Warn("search is off", "error", err)
	}
	return nil
}

// CatchUp returns once the index holds every event that the tables show now.
func (x *Indexer) CatchUp(ctx context.Context) error {
	_, err := x.catchUp(ctx)
	return err
}

// catchUp also returns the checkpoint that it found at the end.
func (x *Indexer) catchUp(ctx context.Context) (_ checkpoint, err error) {
	defer panics.Into(&err)
	c, applied, err := x.load(ctx)
	goal := applied.Position
	for err == nil && !x.covers(c, goal) {
		err = x.step(ctx, goal)
		if err != nil && !errors.Is(err, searchindex.ErrMoved) {
			return c, err
		}
		c, applied, err = x.load(ctx)
		if applied.Position.Before(goal) {
			goal = applied.Position // The tables have gone back.
		}
	}
	return c, err
}

// step reads one update and writes it. If the update that is being written
// reaches the goal, it only waits for that.
func (x *Indexer) step(ctx context.Context, goal eventlog.Position) error {
	update, err := x.readAndQueue(ctx, goal)
	if err != nil {
		return err
	}
	defer x.writing.Release(1)
	defer x.setBeingWritten(nil)
	if update == nil {
		return nil
	}
	return x.store.Apply(ctx, update.Update)
}

// readAndQueue reads the next update, if there is one, and takes the writing lock.
// It takes that before it lets the next reader in, so updates are written in the order read.
func (x *Indexer) readAndQueue(ctx context.Context, goal eventlog.Position) (*update, error) {
	if err := x.reading.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer x.reading.Release(1)
	x.mu.Lock()
	expected := x.beingWritten
	x.mu.Unlock()
	from, applied, err := x.load(ctx)
	if err != nil {
		return nil, err
	}
	if expected != nil {
		from = *expected
	}
	var next *update
	if !x.covers(from, goal) {
		next, err = x.readUpdate(ctx, from, applied)
	}
	if err != nil {
		return nil, err
	}
	if err := x.writing.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	if next != nil {
		x.setBeingWritten(&next.to)
	}
	return next, nil
}

func (x *Indexer) setBeingWritten(c *checkpoint) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.beingWritten = c
}

package indexer

import (
	"context"

	"pagewalk/domain/eventlog"
	"pagewalk/domain/numbers"
	"pagewalk/internal/searchindex"
	"pagewalk/projections/internal/runner"
)

const (
	// An update ends at either of these. It is large because the index writes a
	// segment for each, and at most two are in memory.
	maxDocumentsPerUpdate = 8000
	maxBytesPerUpdate     = 8 << 20
	// maxQuietEvents is how many events that change nothing may pass before the
	// checkpoint is moved past them, and so the most that a new process reads again.
	maxQuietEvents = 1000
)

// update is one transaction on the index.
type update struct {
	searchindex.Update
	to checkpoint
}

// round is the backlog of the events from one position to another.
type round struct {
	generation string
	done, goal eventlog.Position
	backlog    backlog
}

// readUpdate works out the transaction that follows a checkpoint. It returns nil if none is needed.
func (x *Indexer) readUpdate(ctx context.Context, from checkpoint, applied runner.Anchor) (*update, error) {
	// Tables from another log must not empty the index, nor send it looking for events that never come.
	if err := applied.Check(ctx, x.Log); err != nil {
		return nil, err
	}
	u := &update{Update: searchindex.Update{From: from.text}, to: from}
	if from.Generation == "" {
		inherited, err := x.isInherited(ctx, from)
		if err != nil {
			return nil, err
		}
		u.Clear = !inherited
		u.to = x.emptyCheckpoint()
		u.to.Inherited = inherited
	}
	if !u.to.inRound() {
		u.to.Goal = applied.Position
	}
	pending, events, err := x.backlogOfRound(ctx, u.to)
	if err != nil {
		return nil, err
	}
	if len(pending) == 0 && from.filled() && x.extendQuiet(from, u.to.Goal, events) < maxQuietEvents {
		return nil, nil
	}
	x.round = round{u.to.Generation, u.to.Done, u.to.Goal, pending}
	if err := x.fill(ctx, u, pending); err != nil {
		return nil, err
	}
	u.to.Seen, err = x.Applied(ctx)
	u.to = u.to.encoded()
	u.To = u.to.text
	return u, err
}

// backlogOfRound returns all of the work of a checkpoint's round, and how many events it read for that.
func (x *Indexer) backlogOfRound(ctx context.Context, c checkpoint) (backlog, int, error) {
	switch {
	case x.round.generation == c.Generation && x.round.done == c.Done && x.round.goal == c.Goal:
		return x.round.backlog, 0, nil
	case c.filled():
		return x.readBacklog(ctx, x.reached(c), c.Goal)
	default:
		all, err := x.everything(ctx)
		return all, 0, err
	}
}

// fill gives an update as much of what remains of its round as fits, and moves its checkpoint past that.
func (x *Indexer) fill(ctx context.Context, u *update, pending backlog) error {
	room := budget{documents: maxDocumentsPerUpdate, bytes: maxBytesPerUpdate}
	for _, id := range pending.sources() {
		if id < u.to.After.Source {
			continue
		}
		if pending[id].deleted {
			u.Changes = append(u.Changes, searchindex.Change{Source: id, Purge: true})
			continue
		}
		left := pending[id].documents
		if id == u.to.After.Source {
			left = left.After(u.to.After.Number)
		}
		p, err := x.readPage(ctx, id, left, &room)
		if err != nil {
			return err
		}
		if len(p.numbers) > 0 {
			gone := numbers.Of(p.numbers...).Without(searchindex.NumbersOf(p.entries))
			u.Changes = append(u.Changes, searchindex.Change{Source: id, Entries: p.entries, Overwrite: u.to.Inherited, Gone: gone})
			u.to.After = documentKey{id, p.last()}
		}
		if len(p.numbers) < left.Len() {
			return nil
		}
	}
	u.DropInherited = u.to.Inherited
	u.to.Inherited = false
	u.to.Done = u.to.Goal
	u.to.Goal = eventlog.Position{}
	u.to.After = documentKey{}
	return nil
}

package syncrun

import (
	"cmp"
	"context"
	"time"

	"golang.org/x/sync/errgroup"

	"pagewalk/commands/internal/caller"
	"pagewalk/commands/internal/eventstore"
	"pagewalk/domain/source"
)

// run is one sync, under the scan lease of its version.
type run struct {
	deps     *Syncer
	caller   caller.Caller
	sourceID string
	version  int
	options  Options
	// These close when scanning and processing have done all that they can.
	scanningDone   chan struct{}
	processingDone chan struct{}
}

func (r *run) scanAndProcess(ctx context.Context) (Outcome, error) {
	scanning, err := r.begin(ctx)
	if err != nil {
		return Stopped, err
	}
	var processing Outcome
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		defer close(r.scanningDone)
		if scanning == Done {
			scanning, err = r.scanPass(ctx)
		}
		return err
	})
	group.Go(func() (err error) {
		defer close(r.processingDone)
		rounds := r.deps.Processor.BeginSeries(ctx, r.sourceID)
		processing, err = r.processQueue(ctx, rounds)
		return cmp.Or(err, rounds.End())
	})
	err = group.Wait()
	if processing == Stopped || scanning == Done {
		return processing, err
	}
	return scanning, err
}

// load returns the source as it is now, unless ctx has ended.
func (r *run) load(ctx context.Context) (eventstore.Source, source.Standing, error) {
	current, err := r.deps.Streams.Source(ctx, r.sourceID)
	if ctx.Err() != nil {
		return current, source.Standing{}, ctx.Err()
	}
	if err != nil {
		return current, source.Standing{}, err
	}
	standing, err := r.deps.Streams.Standing(ctx, current.State)
	return current, standing, err
}

// waitUntil sits out a rate limit, and takes the time from waitLeft. It reports
// false if there is not enough left, or if ctx ends.
func (r *run) waitUntil(ctx context.Context, until time.Time, waitLeft *time.Duration) bool {
	now := r.deps.Now()
	if !until.After(now) {
		return true
	}
	*waitLeft -= until.Sub(now)
	if *waitLeft < 0 {
		return false
	}
	if r.options.Waiting != nil {
		r.options.Waiting(until)
	}
	select {
	case <-r.deps.Timer.At(until):
		return true
	case <-ctx.Done():
		return false
	}
}

package syncrun

import (
	"context"
	"errors"
	"time"

	"pagewalk/commands/internal/process"
	"pagewalk/domain/source"
	"pagewalk/internal/lease"
)

// retryHeldAfter is when to try again for a lease that another process has, and may have died with.
const retryHeldAfter = time.Second

// A round costs six commits, however small it is, and the scan's writes queue behind those. So while the scan
// runs, a large round is followed by the next only once that is full, or a little time has passed.
const (
	largeRound = 1000
	fullRound  = 6000
	fillTime   = 500 * time.Millisecond
)

// processQueue works the queue while the scan runs, and then until it is empty or must wait.
func (r *run) processQueue(ctx context.Context, rounds *process.Series) (Outcome, error) {
	scanningDone := r.scanningDone // Nil once it has closed.
	waitLeft := r.options.MaxWait
	var fillUntil time.Time
	for {
		changed := r.deps.View.Changed()
		current, standing, err := r.load(ctx)
		if err != nil {
			return Stopped, err
		}
		src := current.State
		at, ready := src.ProcessAt(standing)
		var retry <-chan time.Time
		switch {
		case ready && !r.waitToProcess(ctx, src, at, &waitLeft):
			// While only a model is in the way, whatever the scan still finds can have its words indexed.
			onlyModel := src.WaitsForModel() && src.Documents.Backlog().IsZero()
			if !onlyModel || scanningDone == nil {
				return Waiting, ctx.Err()
			}
		case ready && scanningDone != nil && src.Documents.Queued.Len() < fullRound && time.Now().Before(fillUntil):
			retry = time.After(time.Until(fillUntil))
		case ready:
			remaining, err := rounds.Process(ctx)
			if err == nil {
				if src.Documents.Queued.Len() >= largeRound && !src.Settings.AsksPerRecord() {
					fillUntil = time.Now().Add(fillTime)
				}
				if remaining < src.Documents.Queued.Len() {
					waitLeft = r.options.MaxWait
				}
				continue
			}
			if !errors.Is(err, lease.ErrHeld) {
				return Stopped, err
			}
			retry = time.After(retryHeldAfter)
		case scanningDone == nil:
			return r.finalOutcome(src), nil
		}
		select {
		case <-changed:
		case <-retry:
		case <-scanningDone:
			scanningDone = nil
		case <-ctx.Done():
		}
	}
}

// waitToProcess reports whether processing can go on at the given time. It sits
// out a wait that the API or a model asked for, but not the backoff after an outage.
func (r *run) waitToProcess(ctx context.Context, src source.Source, at time.Time, waitLeft *time.Duration) bool {
	if !at.After(r.deps.Now()) {
		return true
	}
	askedFor := at.Equal(src.RateLimitedUntil()) || src.Delays == 0
	return askedFor && r.waitUntil(ctx, at, waitLeft)
}

// finalOutcome is how processing ends when the scan has ended and nothing can be processed.
func (r *run) finalOutcome(src source.Source) Outcome {
	if src.Trouble.Stopped && src.Approved == r.version {
		return Stopped
	}
	return Done
}

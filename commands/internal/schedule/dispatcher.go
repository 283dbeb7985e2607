package schedule

import (
	"context"
	"errors"
	"slices"
	"time"

	"pagewalk/domain/refusal"
	"pagewalk/domain/source"
	"pagewalk/internal/lease"
	"pagewalk/internal/panics"
	"pagewalk/internal/storehealth"
)

const (
	// backoffAfterHeld spaces the tries at a source that another process is working on.
	backoffAfterHeld = time.Second
	// backoffAfterError spaces the tries at listing the work, when that fails.
	backoffAfterError = 5 * time.Second
)

// dispatcher is the state of one Run. Only Run's goroutine changes it.
type dispatcher struct {
	deps       *Scheduler
	options    Options
	scans      *fairQueue
	processing *fairQueue
	nextLook   time.Time
	// owedStep holds the sources that the latest paced look chose, until their step begins.
	owedStep map[string]bool
	finished chan finishedJob
}

// finishedJob is a worker's report that it has ended.
type finishedJob struct {
	queue    *fairQueue
	sourceID string
	// retryAt is the time before which the source must not be tried again, or zero.
	retryAt time.Time
}

// dispatch begins what is due, and returns when to look again at the latest.
func (d *dispatcher) dispatch(ctx context.Context) (time.Time, error) {
	now := d.deps.Now()
	d.scans.freed = nil
	d.processing.freed = nil
	if d.deps.StoreHealth.RefusesWrites() {
		// Work would read the API and then lose what it read. The next probe that succeeds wakes Run.
		return now.Add(d.options.LookEvery), nil
	}
	nextDue, err := d.dispatchSteps(ctx, now)
	if err != nil {
		return now, err
	}
	if err := d.dispatchProcessing(ctx, now); err != nil {
		return now, err
	}
	wake := d.nextLook
	if !d.options.Paced && !nextDue.IsZero() && nextDue.Before(wake) {
		wake = nextDue
	}
	wake = d.scans.wakeBy(wake)
	return d.processing.wakeBy(wake), nil
}

// dispatchSteps gives each source one step at a time, so that a long list does
// not keep its worker. It returns when the next source falls due, or zero.
func (d *dispatcher) dispatchSteps(ctx context.Context, now time.Time) (time.Time, error) {
	due, nextDue, err := d.deps.View.Due(ctx, now)
	if err != nil {
		return time.Time{}, err
	}
	d.deps.StoreHealth.KeepOnly(storehealth.Scan, due)
	due = slices.DeleteFunc(due, d.options.backlogged)
	if !now.Before(d.nextLook) {
		d.regularLook(ctx, due, now)
	}
	if d.options.Paced {
		due = slices.DeleteFunc(due, func(w source.Work) bool { return !d.owedStep[w.Source] && !w.Starting })
	}
	for _, w := range d.scans.take(due, now) {
		delete(d.owedStep, w.Source)
		d.begin(ctx, d.scans, storehealth.Scan, w, func(ctx context.Context) error { return d.step(ctx, w.Source) })
	}
	return nextDue, nil
}

func (d *dispatcher) dispatchProcessing(ctx context.Context, now time.Time) error {
	queued, err := d.deps.View.Processable(ctx)
	if err != nil {
		return err
	}
	d.deps.StoreHealth.KeepOnly(storehealth.Process, queued)
	for _, w := range d.processing.take(queued, now) {
		d.begin(ctx, d.processing, storehealth.Process, w, func(ctx context.Context) error {
			_, err := d.deps.Processor.Process(ctx, w.Source)
			return err
		})
	}
	return nil
}

// regularLook does what happens once every Options.LookEvery.
func (d *dispatcher) regularLook(ctx context.Context, due []source.Work, now time.Time) {
	d.nextLook = now.Add(d.options.LookEvery)
	if d.options.Paced {
		d.owedStep = d.scans.choose(due, maxStepsPerLook)
	}
	err := d.deps.Purger.FinishInterrupted(ctx)
	if err != nil && ctx.Err() == nil {
		d.deps.Logger.Error("could not finish deleting a source", "error", err)
	}
	d.deps.Eraser.TryToFinish(ctx)
}

// begin runs a job that has been taken. Whatever goes wrong with it holds up only its own source.
func (d *dispatcher) begin(ctx context.Context, queue *fairQueue, kind storehealth.Kind, w source.Work, run func(context.Context) error) {
	job := queue.running[w.Source]
	go func() {
		var err error
		defer func() {
			job.End() // The next job that is ready need not wait for Run.
			d.finished <- finishedJob{queue: queue, sourceID: w.Source, retryAt: d.recordOutcome(ctx, kind, w, err)}
		}()
		defer panics.Into(&err)
		err = d.deps.Waker.Watch(job.In(ctx), w, run)
	}()
}

// finishWaiting takes in the jobs that have ended meanwhile, so that one look for work serves them all.
func (d *dispatcher) finishWaiting() {
	for {
		select {
		case job := <-d.finished:
			d.finish(job)
		default:
			return
		}
	}
}

func (d *dispatcher) finish(job finishedJob) {
	job.queue.finish(job.sourceID)
	if !job.retryAt.IsZero() {
		job.queue.delay(job.sourceID, job.retryAt)
	}
}

// recordOutcome tells StoreHealth how a job ended, and returns until when the source must wait, or zero.
func (d *dispatcher) recordOutcome(ctx context.Context, kind storehealth.Kind, w source.Work, err error) time.Time {
	now := d.deps.Now() // It is read first, so that the try comes no later than the monitor says.
	job := storehealth.Job{Kind: kind, Source: w.Source}
	refused, isRefusal := errors.AsType[*refusal.Refusal](err)
	switch {
	case ctx.Err() != nil:
		return time.Time{}
	case err == nil:
		d.deps.StoreHealth.Succeeded(job)
		return time.Time{}
	case isRefusal && refused.Kind != refusal.Unavailable:
		return time.Time{} // A pause, an edit or a deletion came first.
	case errors.Is(err, lease.ErrHeld):
		return now.Add(backoffAfterHeld)
	default:
		backoff := d.deps.StoreHealth.Failed(job, err)
		d.deps.Logger.Error("work on a source failed, and will be tried again",
			"organization", w.Organization, "source", w.Source, "error", err, "retry_in", backoff)
		return now.Add(backoff)
	}
}

func (d *dispatcher) step(ctx context.Context, sourceID string) error {
	if d.options.Paced {
		return d.deps.Scanner.PacedStep(ctx, sourceID)
	}
	return d.deps.Scanner.BriefStep(ctx, sourceID)
}

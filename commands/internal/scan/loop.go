package scan

import (
	"context"
	"math"

	"pagewalk/commands/internal/caller"
	"pagewalk/commands/internal/eventstore"
	"pagewalk/domain/source"
	"pagewalk/internal/panics"
)

// NoLimit is the Options.MaxSteps that lets a scan go on to the end of its pass.
const NoLimit = math.MaxInt

// Options adjusts Scan.
type Options struct {
	// MaxSteps is how many steps may run. A scan of one step never reads ahead.
	MaxSteps int
	// Start makes the first step the one that approves and starts the source's version.
	Start bool
	// Paced keeps each step to its usual number of requests, whatever request.concurrency says.
	Paced bool
	// Brief ends a step early on a slow API: see BriefStep.
	Brief bool
	// Long lets an idle first step be followed by a long one, whatever MaxSteps says: see idle.go.
	// The first is always recorded, so the monitor shows the pass, and every scan gets somewhere.
	Long bool
	// GivesWay ends a long step for a sync or a verification that is waiting for the lease.
	GivesWay bool
}

// Scan runs a step, and more for as long as each does no more than move the pass
// along. It returns the source as the last one left it. The caller holds the lease.
//
// From the second step on, it reads the next step's pages while it commits this
// one's. If this one then stops, waits or spools, those pages are thrown away.
func (s *Scanner) Scan(ctx context.Context, c caller.Caller, current eventstore.Source, options Options) (eventstore.Source, error) {
	lookupAt := current
	ahead := s.throttle.NewAhead(ctx, current.State.ID, current.State.Settings.Request, s.Now)
	defer ahead.Close()
	paceOf := func(step int) pace {
		return pace{ahead: ahead, isPaced: options.Paced, isLast: step >= options.MaxSteps, showAfter: options.showAfter()}
	}
	next := s.beginRead(ctx, current.State, paceOf(1))
	defer func() { next.close() }()
	idle := &idleSteps{}
	moved := &movedRecords{}
	defer s.releasePlaces(moved)
	// A Start waits for the lease, and so nothing long is begun while one may come.
	mayBeLong := options.Long && current.State.Started == current.State.Version
	for count := 1; ; count++ {
		this := next
		pages, err := this.wait()
		if err != nil {
			return s.recordIdle(ctx, c, current, idle, err)
		}
		pages.step.Start = options.Start && count == 1
		pages.idle = idle
		if count > 1 || options.MaxSteps > 1 { // One step alone is quicker to look up.
			pages.moved = moved
		}
		pages.mayGoUnrecorded = mayBeLong && count > 1 && idle.hasRoom(s.Now())
		expected := current.State.Evolve(idle.read.Then(source.PageRead{Progress: pages.step.Progress}))
		more := count < options.MaxSteps && pages.mayReadAhead && current.State.Pass.Open && s.mayScan(current.State)
		readsAhead := more && count > 1
		if readsAhead {
			next = s.beginRead(ctx, expected, paceOf(count+1))
		}
		current, err = s.commit(ctx, c, lookupAt, pages)
		staysIdle := pages.isUnrecorded() || mayBeLong && count == 1 && pages.isIdle()
		this.close()
		if err != nil {
			return current, err
		}
		reached := idle.after(current.State)
		goesOn := staysIdle || more && samePosition(reached, expected)
		if !goesOn || !s.mayScan(reached) || options.GivesWay && s.Leases.IsAwaited(ctx, LeaseName(reached)) {
			return s.recordIdle(ctx, c, current, idle, nil)
		}
		// The next look-up need not wait for the projections to show a step that queued nothing.
		if !more || queuedSince(lookupAt.State, current.State) {
			lookupAt = current
		}
		if !readsAhead {
			next = s.beginRead(ctx, reached, paceOf(count+1))
		}
	}
}

// mayScan reports whether processing lets scanning go on: it has no backlog, and no detail has met a rate limit.
func (s *Scanner) mayScan(src source.Source) bool {
	return src.Documents.Backlog().Len() <= MaxQueued && !src.RateLimitedUntil().After(s.Now())
}

// samePosition reports whether the pages that follow expected also follow src.
func samePosition(src, expected source.Source) bool {
	return src.Mark == expected.Mark && src.Pass.Progress.Pages == expected.Pass.Progress.Pages && src.Pass.Spool.ID == ""
}

// queuedSince reports whether a pass has added or changed a record between two of its steps.
func queuedSince(before, after source.Source) bool {
	return before.Pass.Totals.Added != after.Pass.Totals.Added || before.Pass.Totals.Changed != after.Pass.Totals.Changed
}

// pendingRead is a step's pages being read in the background.
type pendingRead struct {
	cancel context.CancelFunc
	// done closes once pages and err are final.
	done  chan struct{}
	pages *stepPages
	err   error
}

func (s *Scanner) beginRead(ctx context.Context, src source.Source, at pace) *pendingRead {
	ctx, cancel := context.WithCancel(ctx)
	p := &pendingRead{cancel: cancel, done: make(chan struct{}), pages: &stepPages{pace: at}}
	go func() {
		defer close(p.done)
		defer panics.Into(&p.err)
		p.err = s.read(ctx, src, p.pages)
	}()
	return p
}

func (p *pendingRead) wait() (*stepPages, error) {
	<-p.done
	return p.pages, p.err
}

// close stops the read and frees its pages. It may be called more than once.
func (p *pendingRead) close() {
	p.cancel()
	<-p.done
	p.pages.free()
}

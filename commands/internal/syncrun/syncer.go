// Package syncrun is `pagewalk sync`: it saves one source, and then scans and
// processes it side by side until its pass has ended or must wait.
package syncrun

import (
	"context"
	"errors"
	"time"

	"pagewalk/commands/internal/caller"
	"pagewalk/commands/internal/eventstore"
	"pagewalk/commands/internal/process"
	"pagewalk/commands/internal/scan"
	"pagewalk/domain/auth"
	"pagewalk/domain/organization"
	"pagewalk/domain/settings"
	"pagewalk/domain/source"
	"pagewalk/internal/lease"
)

// Options adjusts a sync.
type Options struct {
	// Full makes the pass a full one.
	Full bool
	// AcceptMissing makes it a full one too, and accepts the loss of whatever it or the last one misses.
	AcceptMissing bool
	// RetryFailed queues the failed documents first.
	RetryFailed bool
	// MaxWait bounds how long Sync sits out rate limits without reading a page,
	// and how long it waits for another run of the same source.
	MaxWait time.Duration
	// Saved, if set, is told the source's ID as soon as there is one.
	Saved func(id string)
	// Replaced, if set, is told which of an existing source's settings have changed, before the pass.
	Replaced func(changes []settings.Change)
	// Waiting, if set, is told of each rate limit that is sat out. Scanning and processing may call it at once.
	Waiting func(until time.Time)
}

// Outcome is how a sync ended.
type Outcome int

// The outcomes. Package commands says what each means.
const (
	Done Outcome = iota
	Stopped
	Waiting
	Busy
)

// Streams loads the aggregates.
type Streams interface {
	Source(ctx context.Context, id string) (eventstore.Source, error)
	SourceFor(ctx context.Context, c caller.Caller, role organization.Role, id string) (eventstore.Source, error)
	Standing(ctx context.Context, src source.Source) (source.Standing, error)
}

// Saver creates and edits sources.
type Saver interface {
	FindOrCreate(ctx context.Context, c caller.Caller, def settings.Definition) (source.Source, error)
	Edit(ctx context.Context, c caller.Caller, id string, edition int, edit func(*settings.Definition)) error
}

// Scanner runs a source's steps.
type Scanner interface {
	NeedsStart(ctx context.Context, src source.Source) (bool, error)
	StartVersion(ctx context.Context, c caller.Caller, id string, version int) (eventstore.Source, error)
	RequestPass(ctx context.Context, c caller.Caller, id string, check source.Check) error
	AcceptMissingInAdvance(ctx context.Context, c caller.Caller, id string) error
	RetryFailed(ctx context.Context, c caller.Caller, id string) error
	Scan(ctx context.Context, c caller.Caller, current eventstore.Source, options scan.Options) (eventstore.Source, error)
}

// Processor runs the rounds of a source's processing.
type Processor interface {
	BeginSeries(ctx context.Context, sourceID string) *process.Series
}

// Index is the search index, which follows the log.
type Index interface {
	CatchUp(ctx context.Context) error
}

// View says when the projections have moved.
type View interface {
	Changed() <-chan struct{}
}

// Leases lets one process at a time scan a source.
type Leases interface {
	Wait(ctx context.Context, name string) (*lease.Lease, error)
}

// Timer delivers once a time has come.
type Timer interface {
	At(t time.Time) <-chan time.Time
}

// Syncer runs syncs.
type Syncer struct {
	Streams   Streams
	Saver     Saver
	Scanner   Scanner
	Processor Processor
	Index     Index
	View      View
	Leases    Leases
	Timer     Timer
	Now       func() time.Time
}

// Sync saves a definition under its name, runs one pass to its end and processes the documents.
func (s *Syncer) Sync(ctx context.Context, c caller.Caller, def settings.Definition, options Options) (Outcome, error) {
	if err := caller.Require(c, organization.RoleAdmin); err != nil {
		return Stopped, err
	}
	src, err := s.saveSource(ctx, c, def, options)
	if err != nil {
		return Stopped, err
	}
	return s.runPass(ctx, c, src, options)
}

// runPass approves a source's version, runs one pass to its end and processes the documents.
func (s *Syncer) runPass(ctx context.Context, c caller.Caller, src source.Source, options Options) (Outcome, error) {
	waiting, cancel := context.WithTimeout(ctx, options.MaxWait)
	defer cancel()
	held, err := s.Leases.Wait(waiting, scan.LeaseName(src))
	if errors.Is(err, lease.ErrHeld) {
		return Busy, ctx.Err()
	}
	if err != nil {
		return Stopped, err
	}
	defer held.Release()

	options.Full = options.Full || options.AcceptMissing
	if err := s.prepare(ctx, c, src.ID, options); err != nil {
		return Stopped, err
	}
	r := &run{
		deps:           s,
		caller:         c,
		sourceID:       src.ID,
		version:        src.Version,
		options:        options,
		scanningDone:   make(chan struct{}),
		processingDone: make(chan struct{}),
	}
	outcome, err := r.scanAndProcess(ctx)
	if err != nil {
		return outcome, err
	}
	// Even a pass that changed nothing may find the index behind, as after a restore.
	return outcome, s.Index.CatchUp(ctx)
}

// prepare gives the commands that the options ask for before the pass.
func (s *Syncer) prepare(ctx context.Context, c caller.Caller, id string, options Options) error {
	if options.AcceptMissing {
		if err := s.Scanner.AcceptMissingInAdvance(ctx, c, id); err != nil {
			return err
		}
	}
	if options.RetryFailed {
		return s.Scanner.RetryFailed(ctx, c, id)
	}
	return nil
}

// saveSource creates or updates a source, with no check but validation. It
// leaves alone a source that could not then be started.
func (s *Syncer) saveSource(ctx context.Context, c caller.Caller, def settings.Definition, options Options) (source.Source, error) {
	if def.Auth == nil {
		def.Auth = &auth.Credentials{Type: auth.None}
	}
	src, err := s.Saver.FindOrCreate(ctx, c, def)
	if err != nil {
		return source.Source{}, err
	}
	if options.Saved != nil {
		options.Saved(src.ID)
	}
	if _, err := s.Scanner.NeedsStart(ctx, src); err != nil {
		return source.Source{}, err
	}
	if err := s.Saver.Edit(ctx, c, src.ID, 0, func(saved *settings.Definition) { *saved = def }); err != nil {
		return source.Source{}, err
	}
	current, err := s.Streams.Source(ctx, src.ID)
	if err != nil {
		return source.Source{}, err
	}
	changes := settings.Diff(src.Settings, current.State.Settings)
	if len(changes) > 0 && options.Replaced != nil {
		options.Replaced(changes)
	}
	return current.State, nil
}

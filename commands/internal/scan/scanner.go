// Package scan reads a source's list and records it, a step at a time.
//
// Start, the scheduler and `sync` all run the loop in loop.go. A step reads its
// pages (read.go), looks their records up (lookup.go), and appends (commit.go).
package scan

import (
	"context"
	"strconv"
	"sync"
	"time"

	"pagewalk/commands/internal/caller"
	"pagewalk/commands/internal/connection"
	"pagewalk/commands/internal/eventstore"
	"pagewalk/commands/internal/locks"
	"pagewalk/domain/auth"
	"pagewalk/domain/document"
	"pagewalk/domain/eventlog"
	"pagewalk/domain/numbers"
	"pagewalk/domain/organization"
	"pagewalk/domain/record"
	"pagewalk/domain/settings"
	"pagewalk/domain/source"
	"pagewalk/internal/lease"
)

const (
	// DefaultStepTime is how long a step usually may go on reading pages.
	DefaultStepTime = 40 * time.Second
	// MaxQueued is how many of a source's documents may be in its backlog before its scanning waits.
	MaxQueued = 20_000
)

// Streams loads and changes the aggregates.
type Streams interface {
	Source(ctx context.Context, id string) (eventstore.Source, error)
	SourceFor(ctx context.Context, c caller.Caller, role organization.Role, id string) (eventstore.Source, error)
	IsRepeat(current eventstore.Source, c caller.Caller) (bool, error)
	ChangeSource(ctx context.Context, c caller.Caller, id string, decide eventstore.SourceDecision) (eventstore.Source, error)
	ControlSource(ctx context.Context, c caller.Caller, id string, edition int, decide eventstore.ControlDecision) (eventstore.Source, error)
	Organization(ctx context.Context, name string) (organization.Organization, error)
	Standing(ctx context.Context, src source.Source) (source.Standing, error)
	Await(ctx context.Context, position eventlog.Position, limit time.Duration) error
}

// Connector connects to a source's API.
type Connector interface {
	Connect(organizationName, rateKey string, s settings.Settings) (*connection.Connection, error)
	Credentials(ctx context.Context, src source.Source) (auth.Credentials, error)
	StoredSecrets(ctx context.Context, src source.Source) (auth.Credentials, error)
}

// View looks records up among the tracked ones.
type View interface {
	Known(ctx context.Context, sourceID string, revision int64, ids []string) (map[string]source.Known, error)
	Pieces(ctx context.Context, sourceID string, revision int64, list []numbers.Number) ([]source.Piece, error)
}

// Content stores what an event may name but not hold.
type Content interface {
	WriteText(ctx context.Context, batch document.Batch, texts []document.Text) error
	Text(ctx context.Context, refs []document.Ref, maxBytes int) ([]*record.Content, error)
	WriteNotes(ctx context.Context, batch document.Batch, notes []string) error
	Notes(ctx context.Context, batch string, offset, limit, maxBytes int) ([]string, error)
	Kept(ctx context.Context, batches []string) (map[string]bool, error)
}

// Budget holds a step to what its organization may spend.
type Budget interface {
	Remaining(ctx context.Context, org organization.Organization, src source.Source) (source.Budget, error)
	DecideStep(ctx context.Context, c caller.Caller, current eventstore.Source, step source.Step) (source.Decision, error)
}

// Sweeper removes the content that a finished pass has left unused.
type Sweeper interface {
	Sweep(ctx context.Context, current eventstore.Source) error
}

// Leases lets one process at a time scan a source.
type Leases interface {
	Try(ctx context.Context, name, note string) (*lease.Lease, error)
	Wait(ctx context.Context, name string) (*lease.Lease, error)
	IsAwaited(ctx context.Context, name string) bool
}

// Scanner runs sources' steps. It is safe for concurrent use.
type Scanner struct {
	Streams   Streams
	Connector Connector
	View      View
	Content   Content
	Budget    Budget
	Sweeper   Sweeper
	Leases    Leases
	Now       func() time.Time
	NewID     func() string
	// StepTime is how long a step may go on reading pages.
	StepTime time.Duration
	PartSize source.PartSize
	// Memos may be nil, and every page is then read in full.
	Memos MemoStore

	// leaseLocks lets Start and Step wait for each other within this process.
	leaseLocks locks.Set
	throttle   connection.Throttle
	rejected   rejectedCache
	// holdingPlaces is held by the scan that has all of its source's places in memory.
	holdingPlaces sync.Mutex
}

// LeaseName names the lease on a source's steps. Each settings version has its
// own, so that Start never waits for a step that an edit has already made useless.
func LeaseName(src source.Source) string {
	return "scan/" + src.ID + "/" + strconv.Itoa(src.Version)
}

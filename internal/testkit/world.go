package testkit

import (
	"context"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/jmoiron/sqlx"

	"pagewalk/adapters/listapi"
	"pagewalk/commands"
	"pagewalk/domain/organization"
	"pagewalk/domain/source"
	"pagewalk/internal/app"
	"pagewalk/projections"
)

// World is the whole application on real stores and a test's clock. Nothing runs
// in the background until the test starts it: commands project their own events.
type World struct {
	*app.App
	T      testing.TB
	Clock  *Clock
	Stores app.Stores
	// Admin gives commands in the default organization.
	Admin commands.Caller
}

// NewWorld opens new stores. When the test ends, it checks that a rebuild gives the live tables.
func NewWorld(t testing.TB, adjust ...func(*commands.Dependencies)) *World {
	t.Helper()
	w := Open(t, ChosenLayout().MigratedStores(t), NewClock(), adjust...)
	t.Cleanup(w.Verify)
	return w
}

// Node opens the same stores again, as another process would.
func (w *World) Node(adjust ...func(*commands.Dependencies)) *World {
	w.T.Helper()
	return Open(w.T, w.Stores, w.Clock, adjust...)
}

// Open opens the application on the given stores, until the test ends.
func Open(t testing.TB, stores app.Stores, clock *Clock, adjust ...func(*commands.Dependencies)) *World {
	t.Helper()
	a, err := app.Open(t.Context(), app.Options{Stores: stores, Create: true, Adjust: func(deps *commands.Dependencies) {
		deps.Clock = clock
		deps.API = listapi.New(listapi.Options{Now: clock.Now, Sleep: func(context.Context, time.Duration) error { return nil }})
		for _, change := range adjust {
			change(deps)
		}
	}})
	Must(t, err)
	t.Cleanup(func() { Must(t, a.Close()) })
	Must(t, a.Ready(t.Context()))
	return &World{App: a, T: t, Clock: clock, Stores: stores, Admin: commands.Operator(organization.Default, "tester")}
}

// Must ends the test if there is an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal fails the test if the values differ.
func Equal[T any](t testing.TB, what string, got, want T, options ...cmp.Option) {
	t.Helper()
	if diff := cmp.Diff(want, got, options...); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// Verify fails the test if a rebuild would differ from the live tables.
func (w *World) Verify() {
	w.T.Helper()
	differences, err := w.Queries.Verify(context.Background(), func(projections.Progress) {})
	Must(w.T, err)
	Equal(w.T, "differences from a rebuild", differences, []projections.Difference{})
}

// Exec runs statements on the database behind the application's back.
func (w *World) Exec(statements ...string) {
	w.T.Helper()
	for _, statement := range statements {
		Must(w.T, w.DB.Write(w.T.Context(), func(tx *sqlx.Tx) error {
			_, err := tx.Exec(statement)
			return err
		}))
	}
}

// Sync runs `sync` on a source file, without waiting for anything, and returns its monitor.
func (w *World) Sync(file string) (commands.Outcome, source.Monitor) {
	w.T.Helper()
	return w.SyncWith(file, commands.SyncOptions{})
}

// SyncWith is Sync with options.
func (w *World) SyncWith(file string, options commands.SyncOptions) (commands.Outcome, source.Monitor) {
	w.T.Helper()
	var id string
	options.Saved = func(saved string) { id = saved }
	outcome, err := w.Commands.Sync(w.T.Context(), w.Admin, Define(w.T, file), options)
	Must(w.T, err)
	return outcome, w.Monitor(id)
}

// Create saves a source without starting it, and returns its ID.
func (w *World) Create(file string) string {
	w.T.Helper()
	id, err := w.Commands.CreateSource(w.T.Context(), w.Admin, Define(w.T, file))
	Must(w.T, err)
	return id
}

// Settle does what the scheduler would, one job at a time, until nothing is due or queued.
func (w *World) Settle() {
	w.T.Helper()
	for ctx := w.T.Context(); ; {
		Must(w.T, w.Queries.CatchUp(ctx))
		due, _, err := w.Queries.Due(ctx, w.Clock.Now())
		Must(w.T, err)
		queued, err := w.Queries.Processable(ctx)
		Must(w.T, err)
		switch {
		case len(queued) > 0:
			_, err = w.Commands.Process(ctx, queued[0].Source)
		case len(due) > 0:
			err = w.Commands.Step(ctx, due[0].Source)
		default:
			return
		}
		Must(w.T, err)
	}
}

// Schedule runs the real projectors and scheduler until the test ends.
func (w *World) Schedule(options commands.ScheduleOptions) {
	w.Project()
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		w.Commands.Schedule(ctx, options)
	}()
	w.T.Cleanup(func() {
		stop()
		<-stopped
	})
}

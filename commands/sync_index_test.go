package commands_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"pagewalk/commands"
	"pagewalk/domain/source"
	"pagewalk/internal/testkit"
	"pagewalk/projections"
)

var errIndexWrite = errors.New("the index cannot be written")

// failingOnce fails the first wait for the search index.
type failingOnce struct {
	*projections.Projections
	failed *atomic.Bool
}

func (v failingOnce) CatchUpIndex(ctx context.Context) error {
	if !v.failed.Swap(true) {
		return errIndexWrite
	}
	return v.Projections.CatchUpIndex(ctx)
}

// heldIndex holds up each wait for the search index.
type heldIndex struct {
	*projections.Projections
	release <-chan struct{}
}

func (v heldIndex) CatchUpIndex(ctx context.Context) error {
	<-v.release
	return v.Projections.CatchUpIndex(ctx)
}

func TestAnIndexThatASyncHasYetToWriteIsNoFault(t *testing.T) {
	t.Parallel()
	var deps commands.Dependencies
	w := testkit.NewWorld(t, func(wired *commands.Dependencies) { deps = *wired })
	list := testkit.NewList(t, testkit.Records(5))
	_, m := w.Sync(list.File("Tickets"))
	list.Change(func([]testkit.Record) []testkit.Record { return testkit.Records(8) })
	release := make(chan struct{})
	deps.View = heldIndex{w.Queries, release}
	ended := make(chan error, 1)
	go func() {
		_, err := commands.New(deps).Sync(t.Context(), w.Admin, testkit.Define(t, list.File("Tickets")), commands.SyncOptions{})
		ended <- err
	}()
	w.Until(m.ID, func(m source.Monitor) bool { return m.Processing.Synced == 8 })
	w.Verify()
	close(release)
	testkit.Must(t, <-ended)
}

// A sync's pipelines wait for the index in the background.
func TestSyncReportsAFailureOfTheIndex(t *testing.T) {
	t.Parallel()
	var deps commands.Dependencies
	w := testkit.NewWorld(t, func(wired *commands.Dependencies) { deps = *wired })
	deps.View = failingOnce{w.Queries, new(atomic.Bool)}
	w.Commands = commands.New(deps)
	list := testkit.NewList(t, testkit.Records(30))
	_, err := w.Commands.Sync(t.Context(), w.Admin, testkit.Define(t, list.File("Tickets")), commands.SyncOptions{})
	wantError(t, err, errIndexWrite)

	w.Sync(list.File("Tickets"))
	testkit.Equal(t, "the last record", w.Search("r30"), []string{"r30"})
}

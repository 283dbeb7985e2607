package process

import (
	"context"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
)

// pipelinesAhead is how many pipelines may have ended before the index has their text:
// one that it is writing, and one that it is reading.
const pipelinesAhead = 2

// Series is rounds that follow each other at once. Its pipelines leave their wait for the search index
// to the background, so the index, which paces an import, does not stand idle between two of them.
type Series struct {
	processor *Processor
	// indexing is the context of the waits. It ends with the first that fails, or soon after the series' own.
	indexing context.Context
	release  func()
	waits    *errgroup.Group
	ahead    *semaphore.Weighted
}

// BeginSeries returns a series that the caller must end.
func (p *Processor) BeginSeries(ctx context.Context) *Series {
	ctx, release := withStopGrace(ctx)
	waits, indexing := errgroup.WithContext(ctx)
	return &Series{processor: p, indexing: indexing, release: release, waits: waits, ahead: semaphore.NewWeighted(pipelinesAhead)}
}

// Process is Processor.Process, except that the index may still be behind when it returns.
func (s *Series) Process(ctx context.Context, sourceID string) (int, error) {
	return s.processor.process(ctx, sourceID, s.catchUpLater)
}

// catchUpLater begins a wait at once, so that its goal is this pipeline's outcomes and no later ones.
// It returns when the index is near enough, or when any wait has failed.
func (s *Series) catchUpLater(context.Context) error {
	caughtUp := make(chan struct{})
	s.waits.Go(func() error {
		defer close(caughtUp)
		return s.processor.Index.CatchUp(s.indexing)
	})
	if s.ahead.Acquire(s.indexing, 1) != nil {
		return context.Cause(s.indexing)
	}
	s.waits.Go(func() error {
		<-caughtUp
		s.ahead.Release(1)
		return nil
	})
	return nil
}

// End returns once the index holds all that the series has processed.
func (s *Series) End() error {
	defer s.release()
	return s.waits.Wait()
}

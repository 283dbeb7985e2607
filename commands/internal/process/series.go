package process

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"pagewalk/domain/source"
	"pagewalk/internal/lease"
)

// waitsAtOnce lets the search index read one update while it writes another.
const waitsAtOnce = 2

// Series is one source's rounds that follow each other at once. Its pipelines hand their wait for the search index
// to the background, so the index, which paces an import, does not stand idle between two of them.
type Series struct {
	processor *Processor
	sourceID  string
	// held is the source's indexing lease. It is nil before the first round, and while another series has it.
	held *lease.Lease
	// ended takes each pipeline whose outcomes are recorded, as soon as a wait is free to begin.
	ended chan struct{}
	waits *errgroup.Group
	// indexing is the context of the waits. It ends with the first that fails, or soon after the series' own.
	indexing context.Context
	release  func()
}

// BeginSeries returns a series that the caller must end.
func (p *Processor) BeginSeries(ctx context.Context, sourceID string) *Series {
	s := &Series{processor: p, sourceID: sourceID, ended: make(chan struct{})}
	ctx, s.release = withStopGrace(ctx)
	s.waits, s.indexing = errgroup.WithContext(ctx)
	for range waitsAtOnce {
		s.waits.Go(s.keepIndexing)
	}
	return s
}

// Process is Processor.Process, except that the index may still be behind when it returns.
// The lease keeps a check of the index from taking that for a fault.
func (s *Series) Process(ctx context.Context) (remaining int, err error) {
	if s.held == nil {
		s.held, err = s.processor.Leases.Try(ctx, source.IndexingLease(s.sourceID), "sync")
	}
	if err != nil && !errors.Is(err, lease.ErrHeld) {
		return 0, err
	}
	return s.processor.process(ctx, s.sourceID, s.handOver)
}

// End returns once the index holds all that the series has processed.
func (s *Series) End() error {
	defer s.release()
	if s.held != nil {
		defer s.held.Release()
	}
	close(s.ended)
	return s.waits.Wait()
}

// handOver is a pipeline's indexWait. Its error is that of an earlier wait.
func (s *Series) handOver(context.Context) error {
	select {
	case s.ended <- struct{}{}:
		return nil
	case <-s.indexing.Done():
		return context.Cause(s.indexing)
	}
}

func (s *Series) keepIndexing() error {
	for range s.ended {
		// One wait does for the round's other pipeline too, if that has ended.
		select {
		case <-s.ended:
		default:
		}
		if err := s.processor.Index.CatchUp(s.indexing); err != nil {
			return err
		}
	}
	return nil
}

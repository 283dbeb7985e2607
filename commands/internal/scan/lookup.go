package scan

import (
	"context"
	"maps"
	"slices"

	"pagewalk/commands/internal/eventstore"
	"pagewalk/domain/source"
)

// lookUp returns those of a step's records that are already tracked, by ID.
func (s *Scanner) lookUp(ctx context.Context, at eventstore.Source, pages *stepPages) (map[string]source.Known, error) {
	if len(pages.records) == 0 || at.State.Documents.Tracked.IsZero() {
		return map[string]source.Known{}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, commitTimeout)
	defer cancel()
	if err := s.Streams.Await(ctx, at.Position, eventstore.WorkerWait); err != nil {
		return nil, err
	}
	if err := s.placeMoved(ctx, at.State, pages); err != nil {
		return nil, err
	}
	known, err := s.findTracked(ctx, at, pages)
	if err != nil {
		return nil, err
	}
	return known, s.forgetLostText(ctx, known)
}

// findTracked asks the view only about the records that no memo is sure of.
func (s *Scanner) findTracked(ctx context.Context, at eventstore.Source, pages *stepPages) (map[string]source.Known, error) {
	recalled := pages.recallTracked(at.State)
	found, err := s.View.Known(ctx, at.State.ID, at.Revision, recalled.toLookUp)
	if err != nil || len(recalled.known) == 0 {
		return found, err
	}
	if recalled.agreesWith(found) {
		maps.Copy(recalled.known, found)
		return recalled.known, nil
	}
	all := make([]string, len(pages.records))
	for i, rec := range pages.records {
		all[i] = rec.ID
	}
	return s.View.Known(ctx, at.State.ID, at.Revision, all)
}

// forgetLostText takes the fingerprint from each record whose text is gone, as
// after a restore, so that it counts as changed and is stored again.
func (s *Scanner) forgetLostText(ctx context.Context, known map[string]source.Known) error {
	batches := map[string]bool{}
	for _, k := range known {
		batches[k.Listed] = true
	}
	stored, err := s.Content.Kept(ctx, slices.Collect(maps.Keys(batches)))
	if err != nil || len(stored) == len(batches) {
		return err
	}
	for id, k := range known {
		if !stored[k.Listed] {
			known[id] = source.Known{Number: k.Number}
		}
	}
	return nil
}

package erase

import (
	"context"
	"iter"
	"slices"

	"pagewalk/domain/eventlog"
	"pagewalk/domain/source"
	"pagewalk/schemas"
)

// failureNames holds the stored names of the events that reasonOf knows.
var failureNames = schemas.SourceEvents.NamesWhere(func(event source.Event) bool {
	_, isFailure := reasonOf(event)
	return isFailure
})

// dropQuotes drops all that a source has quoted from its API's and its models' errors. Any of it may be a
// record's text, and nothing says whose. Pagewalk's own account of each failure stays.
func (e *Eraser) dropQuotes(ctx context.Context, sourceID string) error {
	var quotes []string
	for recorded, err := range e.failures(ctx, sourceID) {
		if err != nil {
			return err
		}
		if !slices.Contains(failureNames, recorded.Type) {
			continue
		}
		events, err := schemas.SourceEvents.Decode(recorded)
		if err != nil {
			return err
		}
		reason, _ := reasonOf(events[0])
		if reason.Quote != "" {
			quotes = append(quotes, reason.Quote)
		}
	}
	return e.Scrubber.DropNotes(ctx, sourceID, quotes)
}

// failures yields the events of failureNames, and perhaps others.
func (e *Eraser) failures(ctx context.Context, sourceID string) iter.Seq2[eventlog.Recorded, error] {
	if e.History == nil {
		return e.Log.Read(ctx, eventlog.SourceStream(sourceID), 0)
	}
	return e.History.EventsOfTypes(ctx, sourceID, failureNames...)
}

// reasonOf returns false for an event that reports no failure.
func reasonOf(event source.Event) (source.Reason, bool) {
	switch e := event.(type) {
	case source.StartFailed:
		return e.Reason, true
	case source.PassRestarted:
		return e.Reason, true
	case source.RetryScheduled:
		return e.Reason, true
	case source.ScanStopped:
		return e.Reason, true
	case source.ProcessingDelayed:
		return e.Reason, true
	default:
		return source.Reason{}, false
	}
}

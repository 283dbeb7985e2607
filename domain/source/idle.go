package source

import (
	"cmp"
	"slices"

	"pagewalk/domain/failure"
	"pagewalk/domain/record"
)

// A step is idle if all that it decides is a PageRead. Idle steps in a row need
// not each be recorded: their PageReads add up to one, which a later step records.

// IsIdle reports whether a decision does no more than begin a pass and move it along.
func (d Decision) IsIdle() bool {
	events := d.Events
	if len(events) > 0 {
		_, begins := events[0].(PassStarted)
		if begins {
			events = events[1:]
		}
	}
	if len(events) != 1 {
		return false
	}
	read, isRead := events[0].(PageRead)
	return isRead && read.Progress.Pages > 0 && read.Spool.ID == ""
}

// Then returns one event that takes a pass as far as an idle step's and the next step's would.
// If both have rejected records, the caller must give them one note.
func (e PageRead) Then(next PageRead) PageRead {
	if e.Progress.Pages == 0 {
		return next
	}
	both := next
	both.Progress = e.Progress.Then(next.Progress)
	if both.Progress.End != "" {
		both.Progress.Used = nil // No further position is compared with them.
	}
	both.Inspected += e.Inspected
	both.Matching += e.Matching
	both.Repeated += e.Repeated
	both.Millis += e.Millis
	both.Seen = e.Seen.With(next.Seen)
	paths := e.paths().Then(next.paths())
	both.Unmapped = paths.Unmapped
	both.WrongType = paths.WrongType
	both.ProviderCredits = cmp.Or(next.ProviderCredits, e.ProviderCredits)
	both.Rejected = cmp.Or(next.Rejected, e.Rejected)
	both.Walk = e.Walk.then(next.Walk)
	return both
}

// paths returns an inspection with the event's paths, and one record if it has inspected any.
func (e PageRead) paths() record.Inspection {
	return record.Inspection{Records: make([]record.Inspected, min(1, e.Inspected)), Unmapped: e.Unmapped, WrongType: e.WrongType}
}

// stepAfterIdle is Step with Step.Idle set.
func (s Source) stepAfterIdle(c Step) (Decision, error) {
	idle := c.Idle
	c.Idle = PageRead{}
	// Since those pages were read, someone may have deleted a document or accepted its loss.
	idle.Progress.Warnings = failure.WithWarnings(idle.Progress.Warnings, s.hiddenRepeatWarnings(idle.Seen)...)
	idle.Seen = idle.Seen.Within(s.Documents.Tracked)
	events := []Event{idle}
	if found := idle.Seen.Within(s.Documents.Missing); !found.IsZero() {
		events = append(events, RecordsFound{idle.Pass, found})
	}
	decision, err := s.Evolve(events...).Step(c)
	if err != nil {
		return Decision{}, err
	}
	if len(decision.Events) > 0 {
		read, isRead := decision.Events[0].(PageRead)
		if isRead {
			events[0] = idle.Then(read)
			decision.Events = decision.Events[1:]
		}
	}
	decision.Events = slices.Concat(events, decision.Events)
	return decision, nil
}

package source

import (
	"fmt"
	"time"

	"pagewalk/domain/failure"
	"pagewalk/domain/numbers"
	"pagewalk/domain/paging"
	"pagewalk/domain/record"
	"pagewalk/domain/settings"
)

// finalWarnings returns the warnings of a pass whose last page has been taken.
func (s Source) finalWarnings() []failure.Warning {
	if s.hasLevels() {
		return s.finalWalkWarnings()
	}
	p := s.Pass
	warnings := failure.WithWarnings(p.warnings(), s.changingWarnings()...)
	warnings = failure.WithWarnings(warnings, s.hiddenRepeatWarnings(p.Seen)...)
	if !p.Incremental {
		warnings = failure.WithWarnings(warnings, s.lossWarnings(len(doubtsAmong(warnings)) > 0)...)
	} else if p.Carried {
		warnings = failure.WithWarnings(warnings, s.shortfallWarnings()...)
	}
	return warnings
}

func (p Pass) isClean(warnings []failure.Warning) bool {
	return len(doubtsAmong(warnings)) == 0 && !p.Progress.End.CutShort()
}

// departures returns the marks and deletions of a pass that ends with the given
// warnings. One that leaves a doubt about coverage marks nothing missing and deletes nothing.
func (s Source) departures(warnings []failure.Warning) []Event {
	if s.hasLevels() {
		return s.walkDepartures(warnings)
	}
	p := s.Pass
	clean := p.isClean(warnings)
	var events []Event
	if clean && !p.Incremental {
		events = s.markMissing(s.Documents.Tracked.Without(p.Seen))
	}
	if clean {
		events = append(events, s.deleteUnmatched(p.Seen)...)
	}
	return events
}

// completion returns the event that ends a pass, after its departures.
func (s Source) completion(now time.Time, warnings []failure.Warning) PassCompleted {
	p := s.Pass
	done := PassCompleted{
		Pass:       p.Number,
		FinishedAt: now,
		End:        p.Progress.End,
		Pages:      p.Progress.Pages,
		Totals:     p.Totals,
		Missing:    s.Documents.Missing.Len(),
		Tracked:    s.Documents.Tracked.Len(),
		Warnings:   warnings,
	}
	if s.hasLevels() {
		return s.walkCompletion(done)
	}
	clean := p.isClean(warnings)
	done.Conclusive = clean && !p.Incremental
	done.RepeatsHideNothing = clean && p.Incremental && p.Totals.Repeated > 0
	done.Carry = s.nextCarried()
	return done
}

// nextCarried returns where the pass after this one begins. The value does not
// move past records that were cut off or deferred.
func (s Source) nextCarried() paging.Position {
	p := s.Pass
	switch {
	case p.Totals.Deferred > 0 && !p.Carried:
		return paging.Position{} // Those records may be older than any earlier value.
	case p.Totals.Deferred > 0 || p.Progress.End.CutShort():
		return s.Carried
	default:
		return p.Progress.Carry
	}
}

// deleteUnmatched returns the event for those of the seen records that do not match, if they are to go.
func (s Source) deleteUnmatched(seen numbers.Set) []Event {
	gone := s.Documents.Unmatched.Within(seen)
	if s.Settings.Records.OnUnmatched != settings.OnUnmatchedDelete || gone.IsZero() {
		return nil
	}
	return []Event{DocumentsDeleted{gone, DeletedAsUnmatched}}
}

func (p Pass) warnings() []failure.Warning {
	warnings := failure.WithWarnings(p.Progress.Warnings, p.Walk.Warnings()...)
	if p.Totals.Repeated > 0 {
		warnings = failure.WithWarnings(warnings, failure.Warning{
			Code: failure.RepeatedIDs,
			Message: fmt.Sprintf("The API listed a record again (%d in all), so it may have skipped others. "+
				"Ask it for a stable order, such as by ID.", p.Totals.Repeated),
		})
	}
	return failure.WithWarnings(warnings, record.Warnings(p.Unmapped, p.WrongType)...)
}

package source

import (
	"slices"
	"time"

	"pagewalk/domain/failure"
	"pagewalk/domain/record"
	"pagewalk/domain/settings"
)

// maxFullPassWait bounds the back-off between the full passes that a doubt forces.
const maxFullPassWait = 24 * time.Hour

// Coverage is what the passes so far prove about the records that the copy holds.
//
// Here a pass is full if it carried nothing over. That is the widest pass of a
// source that can make no other, as with a now rule.
type Coverage struct {
	// FullPassAt is when the last full pass ended, and APITotal what the API counted in it.
	FullPassAt time.Time
	APITotal   *int64
	// Doubts holds the warnings about coverage, until a full pass ends without one.
	Doubts []failure.Warning
	// Returns counts the full passes in a row that have failed to clear the
	// doubts, and FullPassDue is when they force the next.
	Returns     int
	FullPassDue time.Time
	Gaps        []Gap
	// Deferred counts the records that the last pass deferred.
	Deferred int
	// CutShort says that a pass has met records that it did not add, or answers that it could not trust, and that none has ended since.
	CutShort bool `json:",omitzero"`
	// TextUnchecked says that there has been a partial response, and no clean full
	// pass has since compared the stored text with the records.
	TextUnchecked bool
	// TextOutdated says that an earlier release made text of HTML, and no full pass has since looked for what to mend.
	TextOutdated bool `json:",omitzero"`
	// FullRequested makes the next pass a full one.
	FullRequested bool
}

// Gap is something other than a doubt that only a full pass can mend.
type Gap struct {
	Cause GapCause
	// AfterPass is the last pass that began too early to mend it.
	AfterPass int
}

// GapCause says what left a gap. It is the code of the copy's reason.
type GapCause string

const (
	gapSettingsChanged GapCause = "settings_changed"
	gapDocumentDeleted GapCause = "document_deleted"
	gapContentLost     GapCause = "content_lost"
	gapForgetUndone    GapCause = "forget_undone"
	gapPassClosing     GapCause = "pass_closing"
)

var gapMessages = map[GapCause]string{
	gapSettingsChanged: "The settings have changed, and no full pass has ended since.",
	gapDocumentDeleted: "A document was deleted on request while its record was listed. The next pass is full, and adds it again if it still matches.",
	gapForgetUndone:    "A record is no longer forgotten. The next pass is full, and adds it again if it is still listed and matches.",
	gapPassClosing:     "A pass has found very many records gone, and has yet to mark or delete all of their documents.",
	gapContentLost:     "Some stored text was lost. The next pass is full, and reads it again.",
}

func (s *Source) noteGap(cause GapCause) {
	others := slices.DeleteFunc(slices.Clone(s.Coverage.Gaps), func(gap Gap) bool { return gap.Cause == cause })
	s.Coverage.Gaps = append(others, Gap{Cause: cause, AfterPass: s.Pass.Number}) //nolint:gocritic // An earlier state may share the old slice.
}

// noteFailure is for a failed step. A protocol error throws away the pages in hand, and so does a want of credits.
// An outage says nothing of what the list holds.
func (s *Source) noteFailure(code failure.Code) {
	if code.Kind() == failure.Protocol || code == failure.InsufficientCredits || code == failure.TooManyPages {
		s.Coverage.CutShort = true
	}
}

// noteGivenUp is for a pass that is about to be abandoned or begun again, and so to lose what it has found lacking.
func (s *Source) noteGivenUp() {
	p := &s.Pass
	hasDoubts := len(doubtsAmong(p.Progress.Warnings)) > 0 || len(p.Walk.Warnings()) > 0
	if hasDoubts || p.Totals.Deferred > 0 || p.Spool.ID != "" {
		s.Coverage.CutShort = true
	}
}

// forcesFullPass reports whether a pass that begins now must carry nothing over.
// Under for_each a doubt forces a full reading of its own list, and of no other.
func (s Source) forcesFullPass(now time.Time) bool {
	c := s.Coverage
	doubted := len(c.Doubts) > 0 && !now.Before(c.FullPassDue) && !s.hasLevels()
	return doubted || len(c.Gaps) > 0 || c.FullRequested || c.TextOutdated
}

// MustReadAfresh reports whether a pass at its first page must rely on nothing that earlier passes remember of pages.
func (s Source) MustReadAfresh() bool {
	c := s.Coverage
	isRestarted := s.Pass.Open && s.Pass.Restarted
	return isRestarted || s.Started != s.Version || len(c.Doubts) > 0 || len(c.Gaps) > 0 || c.FullRequested || c.TextUnchecked || c.TextOutdated
}

// noteOutdatedText needs only the first of an event's records, since one program wrote them all.
func (s *Source) noteOutdatedText(records []Tracked) {
	if len(records) > 0 && record.MayNeedMending(s.Settings.Mapping, records[0].Fingerprint) {
		s.Coverage.TextOutdated = true
	}
}

// after returns the coverage once the source's pass under way has ended.
func (c Coverage) after(s Source, done PassCompleted) Coverage {
	full := !s.Pass.Carried
	c.Deferred = done.Totals.Deferred
	c.CutShort = false
	if full {
		c.FullPassAt = done.FinishedAt
		c.APITotal = s.Pass.Progress.Total
		c.Gaps = slices.DeleteFunc(slices.Clone(c.Gaps), func(gap Gap) bool { return gap.AfterPass < done.Pass })
	}
	doubts := s.doubtsOf(done)
	wasPartial := slices.ContainsFunc(doubts, func(w failure.Warning) bool { return w.Code == failure.PartialResponse })
	checked := s.Pass.Progress.TextChecked && len(doubts) == 0
	c.TextUnchecked = wasPartial || c.TextUnchecked && !checked
	c.TextOutdated = c.TextOutdated && !s.Pass.Progress.TextChecked
	switch {
	case s.hasLevels():
		// Each list raises its doubt again until it has been read cleanly, and so only this pass's doubts stand.
		c.Doubts = doubts
		c.Returns = 0
	case !full:
		c.Doubts = failure.WithWarnings(c.Doubts, doubts...)
	case len(doubts) > 0 && len(c.Doubts) > 0:
		c.Doubts = doubts
		c.Returns++
		c.FullPassDue = done.FinishedAt.Add(FullPassWait(s.Schedule, c.Returns))
	default:
		c.Doubts = doubts
		c.Returns = 0
		c.FullPassDue = time.Time{}
	}
	return c
}

// FullPassWait doubles the interval for each return of a doubt: 30 minutes, 1 hour, 2 hours… for 15 minutes.
func FullPassWait(schedule settings.Schedule, returns int) time.Duration {
	wait := time.Duration(schedule.Interval)
	for ; returns > 0 && wait < maxFullPassWait; returns-- {
		wait *= 2
	}
	return min(wait, maxFullPassWait)
}

func doubtsAmong(warnings []failure.Warning) []failure.Warning {
	var doubts []failure.Warning
	for _, warning := range warnings {
		if warning.Code.DoubtsCoverage() {
			doubts = append(doubts, warning)
		}
	}
	return doubts
}

// doubtsOf returns the doubts that a pass leaves. Version 1 of PassCompleted may
// come from a release that had no list_moved or list_emptied, so those two are
// also worked out from what it does hold.
func (s Source) doubtsOf(done PassCompleted) []failure.Warning {
	doubts := doubtsAmong(done.Warnings)
	if len(doubts) > 0 || done.Conclusive || s.hasLevels() {
		return doubts
	}
	style := s.Settings.Pagination.Style
	mayMove := style == settings.StylePage || style == settings.StyleOffset || style == settings.StyleLink
	switch {
	case mayMove && done.Totals.Repeated > 0 && !done.RepeatsHideNothing:
		return []failure.Warning{s.listMoved()}
	case !s.Pass.Incremental && done.Totals.Inspected == 0 && done.Tracked > 0:
		return []failure.Warning{listEmptied(done.Tracked)}
	default:
		return nil
	}
}

package source

import (
	"fmt"
	"strings"
	"time"

	"pagewalk/domain/failure"
)

// CopyState says how far the documents can be trusted to equal the list.
type CopyState string

// The states of a copy. The first that applies is shown.
const (
	// CopyUnknown lasts until a full pass has ended.
	CopyUnknown CopyState = "unknown"
	// CopyPartial means that something is known or suspected to be absent, failed or deferred.
	CopyPartial CopyState = "partial"
	// CopyStale means that no pass has ended within schedule.max_age.
	CopyStale CopyState = "stale"
	CopyWhole CopyState = "whole"
)

// The codes of a copy's reasons, other than those of the warnings that doubt coverage.
const (
	reasonNoFullPass = "no_full_pass"
	reasonDeferred   = "records_deferred"
	reasonUnfinished = "check_unfinished"
	reasonFailed     = "documents_failed"
	reasonQueued     = "documents_queued"
	reasonStale      = "max_age_exceeded"
)

// Copy is the state of a source's copy, as it is shown.
type Copy struct {
	State CopyState `json:"state"`
	// Reasons says why it is not whole.
	Reasons        []Notice   `json:"reasons"`
	LastFullPassAt *time.Time `json:"last_full_pass_at"`
	// APITotal is the API's own count in the last full pass, if it gave one.
	APITotal *int64 `json:"api_total"`
}

// copy knows no time, and so is never stale: see Monitor.At.
func (s Source) copy() Copy {
	c := Copy{State: CopyWhole, Reasons: s.copyReasons(), APITotal: s.Coverage.APITotal}
	if s.Coverage.FullPassAt.IsZero() {
		c.State = CopyUnknown
		first := Notice{reasonNoFullPass, "No full pass has ended yet."}
		c.Reasons = append([]Notice{first}, c.Reasons...)
		return c
	}
	c.LastFullPassAt = &s.Coverage.FullPassAt
	if len(c.Reasons) > 0 {
		c.State = CopyPartial
	}
	return c
}

func (s Source) copyReasons() []Notice {
	reasons := append([]Notice{}, s.doubtNotices()...)
	if deferred := s.deferred(); deferred > 0 {
		message := fmt.Sprintf("%s deferred. %s", countIs(deferred, "matching record"), s.deferralAdvice())
		reasons = append(reasons, Notice{reasonDeferred, message})
	}
	if s.Coverage.CutShort || s.Pass.Open && s.Pass.Spool.ID != "" {
		message := "A check has met records that it has not added, or answers that it could not trust. No pass has ended since."
		reasons = append(reasons, Notice{reasonUnfinished, message})
	}
	d := s.Documents
	if failed := d.Failed.Without(d.Missing).Len(); failed > 0 {
		message := fmt.Sprintf("%s failed. `pagewalk export SOURCE --failed` says why, and `sync --retry-failed` tries again.", count(failed, "document"))
		reasons = append(reasons, Notice{reasonFailed, message})
	}
	for _, warning := range s.detailWarnings() {
		reasons = append(reasons, Notice{string(warning.Code), warning.Message})
	}
	for _, gap := range s.Coverage.Gaps {
		reasons = append(reasons, Notice{string(gap.Cause), gapMessages[gap.Cause]})
	}
	if queued := d.Queued.Len(); queued > 0 {
		reasons = append(reasons, Notice{reasonQueued, countIs(queued, "document") + " waiting to be processed."})
	}
	return reasons
}

// doubtNotices words the standing doubts, and those of the pass under way.
func (s Source) doubtNotices() []Notice {
	c := s.Coverage
	var notices []Notice
	doubts := failure.WithWarnings(c.Doubts, doubtsAmong(s.Pass.Progress.Warnings)...)
	if s.Pass.Open {
		doubts = failure.WithWarnings(doubts, s.Pass.Walk.Warnings()...)
	}
	for _, doubt := range doubts {
		message := doubt.Message
		if c.Returns > 0 {
			message += fmt.Sprintf(" The last %d full passes have all left a doubt, so no further one is forced before %s.",
				c.Returns+1, c.FullPassDue.UTC().Format(time.RFC3339))
		}
		notices = append(notices, Notice{string(doubt.Code), message})
	}
	return notices
}

// deferred counts the records that the last pass deferred or, if they are more, that the one under way has.
func (s Source) deferred() int {
	if s.Pass.Open {
		return max(s.Coverage.Deferred, s.Pass.Totals.Deferred)
	}
	return s.Coverage.Deferred
}

func (s Source) detailWarnings() []failure.Warning {
	incomplete := s.Documents.Incomplete.Len()
	if incomplete == 0 {
		return nil
	}
	var sentences []string
	documents := count(incomplete, "document")
	if len(s.Settings.Include) > 0 {
		sentences = append(sentences, fmt.Sprintf("A child list of %s was not read to its end. An include takes at most 10,000 children, "+
			"and a record's children at most 16 MiB; below that, check the include's pagination. `pagewalk verify` names such a record.", documents))
	}
	if s.Settings.Detail != nil || len(sentences) == 0 {
		sentences = append(sentences, fmt.Sprintf("The detail of %s had more pages, and a detail is read as one response. "+
			"Read a paged child list with include, or ask for all of it in detail.url.", documents))
	}
	return []failure.Warning{{Code: failure.DetailIncomplete, Message: strings.Join(sentences, " Or else: ")}}
}

// At returns the monitor as it reads at a given time, when its copy may have gone stale.
func (m Monitor) At(now time.Time) Monitor {
	finished := m.Checks.LastPassFinishedAt
	maxAge := m.Checks.MaxAge
	if maxAge == 0 || finished == nil || !now.After(finished.Add(time.Duration(maxAge))) {
		return m
	}
	if m.Copy.State == CopyWhole {
		m.Copy.State = CopyStale
	}
	reasons := make([]Notice, 0, len(m.Copy.Reasons)+1)
	for _, reason := range m.Copy.Reasons {
		if reason.Code != reasonStale {
			reasons = append(reasons, reason)
		}
	}
	message := fmt.Sprintf("No pass has ended within schedule.max_age, which is %s. The last ended at %s.", maxAge, finished.UTC().Format(time.RFC3339))
	m.Copy.Reasons = append(reasons, Notice{reasonStale, message}) //nolint:gocritic // The monitor's own slice may be shared.
	return m
}

// count writes "1 document" or "2 documents".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// countIs writes "1 document is" or "2 documents are".
func countIs(n int, noun string) string {
	if n == 1 {
		return count(n, noun) + " is"
	}
	return count(n, noun) + " are"
}

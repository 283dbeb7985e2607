package source

import (
	"slices"
	"time"

	"pagewalk/domain/failure"
	"pagewalk/domain/numbers"
	"pagewalk/domain/paging"
)

func (e PassStarted) evolve(s *Source) {
	s.Documents.RetryDue = s.retryDue(e)
	s.Documents.RefreshDue = s.refreshDue(e.BeganAt)
	s.Pass = Pass{
		Number: e.Pass, Version: e.Version, Open: true, Began: e.BeganAt,
		Incremental: e.Incremental, Carried: e.Carried, From: e.From, Progress: paging.Progress{Next: e.From},
	}
	if !e.Carried {
		s.Coverage.FullRequested = false
	}
	// A full pass that a doubt forces may be cut short, and incremental ones must then be able to go on.
	if !e.Carried && len(s.Coverage.Doubts) == 0 {
		s.Carried = paging.Position{}
	}
	s.RequestedAt = time.Time{}
	s.StopsHere = 0
	s.Mark++
}

func (e PageRead) evolve(s *Source) {
	p := &s.Pass
	switch {
	case e.Inspected == 0:
	case p.Totals.Inspected == 0:
		p.Unmapped = e.Unmapped
	default:
		p.Unmapped = slices.DeleteFunc(slices.Clone(p.Unmapped), func(path string) bool {
			return !slices.Contains(e.Unmapped, path)
		})
	}
	p.WrongType = slices.Compact(slices.Sorted(slices.Values(slices.Concat(p.WrongType, e.WrongType))))
	p.Progress = p.Progress.Then(e.Progress)
	s.Codes = s.Codes.With(e.Progress.Envelopes.Codes)
	p.Walk = p.Walk.then(s.takeJudgement(e))
	p.noteChanging(e.Changing)
	p.Spool = e.Spool
	if e.Rejected != "" {
		p.Rejected = append(slices.Clone(p.Rejected[max(0, len(p.Rejected)+1-maxRejectedNotes):]), e.Rejected)
	}
	p.Seen = p.Seen.With(e.Seen)
	p.Pace = p.Pace.after(e)
	s.Documents.Disputed = s.Documents.Disputed.Without(e.Seen)
	if !s.Documents.Outdated.IsZero() {
		s.Documents.Outdated = s.Documents.Outdated.Without(e.Seen)
	}
	p.Steps++
	p.Totals.Inspected += e.Inspected
	p.Totals.Matching += e.Matching
	p.Totals.Repeated += e.Repeated
	if e.ProviderCredits != nil {
		s.ProviderCredits = e.ProviderCredits
	}
	if s.Health == HealthStopped {
		s.Health = ""
	}
	s.Trouble = Trouble{}
	s.Failures = 0
	s.StopsHere = 0
	s.Mark++
}

func (e RecordsDeferred) evolve(s *Source) {
	s.Pass.Totals.Deferred += e.Count
	s.DeferCause = e.Cause
	s.Health = HealthAtLimit
}

func (PassRestarted) evolve(s *Source) {
	s.noteGivenUp()
	p := s.Pass
	s.Pass = Pass{
		Number: p.Number, Version: p.Version, Open: true, Began: p.Began, Restarted: true,
		Incremental: p.Incremental, Carried: p.Carried, From: p.From, Progress: paging.Progress{Next: p.From},
		Totals: Totals{Added: p.Totals.Added, Changed: p.Totals.Changed},
	}
	s.Trouble = Trouble{}
	s.StopsHere = 0
	s.Mark++
}

func (e PassAbandoned) evolve(s *Source) {
	s.noteGivenUp()
	s.Pass.close()
	s.Pass.Progress.End = ""  // Its last page may have been read, and still be in the spool.
	s.RequestedAt = e.EndedAt // Another pass takes its place, as soon as one may.
	if e.Cause == AbandonedCarry || e.Cause == AbandonedContentLost {
		s.Carried = paging.Position{}
		s.Trouble = Trouble{}
	}
	// Each carried value stands for its parent as it was. This pass may have given the documents a later parent's values.
	if s.hasLevels() && s.Pass.Totals.Added+s.Pass.Totals.Changed > 0 {
		s.Carried = paging.Position{}
	}
	s.Mark++
}

func (e PassCompleted) evolve(s *Source) {
	if s.LastFinished.IsZero() {
		s.Documents.Importing = s.Documents.Queued
	}
	s.endClosing()
	s.Coverage = s.Coverage.after(*s, e)
	if !s.Pass.Incremental {
		s.LastFullPass = e.FinishedAt
	}
	switch {
	case s.hasLevels():
		s.noteWalkLoss(e)
	case !s.Pass.Incremental:
		s.noteLoss(e)
	}
	if e.Totals.Deferred == 0 && s.Health != HealthPartial {
		s.Health = ""
	}
	s.rememberChanging()
	s.Pass.close()
	s.Documents.Outdated = numbers.Set{}
	if s.FailedStart.Any() {
		s.dropStartRequest() // Or it would run again after every pass.
	}
	s.FailedStart = Trouble{}
	s.LastFinished = e.FinishedAt
	s.LastDeferred = e.Totals.Deferred
	s.Warnings = e.Warnings
	s.Carried = e.Carry
	s.Mark++
}

func (e RetryScheduled) evolve(s *Source) {
	s.Trouble = Trouble{Reason: e.Reason, RetryAt: e.RetryAt}
	s.Failures = e.Failures
	s.noteFailure(e.Reason.Code)
	if e.Reason.Code != failure.InsufficientCredits && e.Reason.Code != failure.ProjectNotReady {
		s.Pass.Steps++
	}
	s.Mark++
}

func (e ScanStopped) evolve(s *Source) {
	s.Trouble = Trouble{Reason: e.Reason, Stopped: true, Status: e.Status, StartsOver: e.StartsOver}
	s.noteFailure(e.Reason.Code)
	if e.Status == ReconnectRequired {
		s.Pass.Steps++
	} else {
		s.StopsHere++
	}
	s.Health = HealthStopped
	s.Mark++
}

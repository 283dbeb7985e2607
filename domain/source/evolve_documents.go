package source

import (
	"pagewalk/domain/document"
	"pagewalk/domain/failure"
	"pagewalk/domain/numbers"
)

func numbersOf(records []Tracked) numbers.Set {
	list := make([]numbers.Number, len(records))
	for i, tracked := range records {
		list[i] = tracked.Number
	}
	return numbers.Of(list...)
}

func (e RecordsAdded) evolve(s *Source) {
	d := &s.Documents
	added := numbersOf(e.Records)
	d.Tracked = d.Tracked.With(added)
	d.Queued = d.Queued.With(added)
	for _, tracked := range e.Records {
		d.Last = max(d.Last, tracked.Number)
	}
	s.Pass.Totals.Added += len(e.Records)
	s.noteOutdatedText(e.Records)
	s.tryAgain()
}

func (e RecordsChanged) evolve(s *Source) {
	changed := numbersOf(e.Records)
	s.requeue(changed)
	s.noteEdits(changed, e.Content)
	s.Documents.Free = s.Documents.Free.Without(changed).With(e.Mended)
	s.noteOutdatedText(e.Records)
	s.Documents.Retries = s.Documents.Retries.without(changed)
	s.Pass.Totals.Changed += len(e.Records)
}

func (e DocumentsRequeued) evolve(s *Source) {
	s.requeue(e.Numbers)
	if e.Cause == RequeuedForResync || e.Cause == RequeuedForModels {
		s.Documents.Free = s.Documents.Free.Without(e.Numbers)
	}
	if e.Cause == RequeuedForRefresh {
		s.Documents.ChildrenReadAt = s.Pass.Began
	}
}

func (s *Source) requeue(set numbers.Set) {
	d := &s.Documents
	d.Queued = d.Queued.With(set)
	d.AwaitingModel = d.AwaitingModel.Without(set)
	d.Failed = d.Failed.Without(set)
	d.RetryDue = d.RetryDue.Without(set)
	d.RefreshDue = d.RefreshDue.Without(set)
	d.Requeued++
	s.tryAgain()
}

// tryAgain spares newly queued documents a delay that may be other records' fault.
func (s *Source) tryAgain() {
	if s.Delay.Reason.Code.Kind() == failure.Passing {
		s.Delay = Trouble{}
	}
}

func (DocumentTagged) evolve(*Source) {}

func (e ProcessingDelayed) evolve(s *Source) {
	s.Delay = Trouble{Reason: e.Reason, RetryAt: e.RetryAt}
	s.Delays = e.Delays
}

func (e RecordsMissing) evolve(s *Source) { s.Documents.Missing = s.Documents.Missing.With(e.Numbers) }

func (e RecordsFound) evolve(s *Source) {
	d := &s.Documents
	d.Missing = d.Missing.Without(e.Numbers)
	d.Doubted = d.Doubted.Without(e.Numbers)
	d.Accepted = d.Accepted.Without(e.Numbers)
}

func (e RecordsUnmatched) evolve(s *Source) {
	s.Documents.Unmatched = s.Documents.Unmatched.With(e.Numbers)
}

func (e RecordsMatched) evolve(s *Source) {
	s.Documents.Unmatched = s.Documents.Unmatched.Without(e.Numbers)
}

func (e DocumentsProcessed) evolve(s *Source) {
	d := &s.Documents
	for _, outcome := range e.Outcomes {
		switch {
		case outcome.Result == document.ResultFailed:
			d.Failed = d.Failed.With(outcome.Numbers)
		case outcome.Incomplete:
			d.Incomplete = d.Incomplete.With(outcome.Numbers)
		default:
			d.Incomplete = d.Incomplete.Without(outcome.Numbers)
		}
		if outcome.AwaitsModel {
			d.AwaitingModel = d.AwaitingModel.With(outcome.Numbers)
			continue
		}
		s.Delay = Trouble{}
		s.Delays = 0
		d.AwaitingModel = d.AwaitingModel.Without(outcome.Numbers)
		d.Queued = d.Queued.Without(outcome.Numbers)
		d.Importing = d.Importing.Without(outcome.Numbers)
		d.Retries = d.Retries.after(outcome)
		if outcome.Result != document.ResultFailed && !d.Free.IsZero() {
			d.Free = d.Free.Without(outcome.Numbers)
		}
		if outcome.Fault.Code == document.ContentLost {
			s.noteGap(gapContentLost)
		}
		d.Charged += int64(outcome.Price * outcome.Numbers.Len())
	}
}

func (e DocumentsDeleted) evolve(s *Source) {
	d := &s.Documents
	stillWanted := e.Numbers.Without(d.Missing).Without(d.Unmatched)
	// A mark from the pass under way does not count yet: the copy is judged by the last pass.
	if e.Cause == DeletedOnRequest && (s.Pass.Open || !stillWanted.IsZero()) {
		s.noteGap(gapDocumentDeleted)
	}
	for _, set := range []*numbers.Set{
		&d.Tracked, &d.Queued, &d.Failed, &d.Missing, &d.Doubted, &d.Importing,
		&d.Unmatched, &d.Incomplete, &d.Disputed, &d.Accepted, &d.Free, &d.AwaitingModel, &d.Outdated,
		&d.RetryDue, &d.RefreshDue, &d.Leaving,
	} {
		*set = set.Without(e.Numbers)
	}
	d.Retries = d.Retries.without(e.Numbers)
	if d.Queued.IsZero() {
		s.Delay = Trouble{}
		s.Delays = 0
	}
}

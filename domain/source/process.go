package source

import (
	"time"

	"pagewalk/domain/document"
	"pagewalk/domain/failure"
	"pagewalk/domain/numbers"
)

// delayWaits follow rounds of processing that an outage spoiled. The last
// repeats for as long as it lasts, since an outage fails no document.
var delayWaits = [...]time.Duration{time.Minute, 5 * time.Minute, 15 * time.Minute, time.Hour}

// ProcessingLease names the lease under which a source's documents are
// processed. Its note is the numbers.Set in hand.
func ProcessingLease(id string) string { return "process/" + id }

// IndexingLease names the lease that says, by any note, that a sync is still indexing what it has processed.
func IndexingLease(id string) string { return "index/" + id }

// Piece is one queued version of one document.
type Piece struct {
	Number   numbers.Number
	RecordID string
	// QueuedAt is the revision that queued it.
	QueuedAt int64
	// Forced has it processed in full even if nothing has changed.
	Forced bool
	// Listed names the batch that holds its text from the list, and Current the
	// batch that holds the searchable version, if there is one.
	Listed, Current string
	// Chunks names the searchable version's chunks.
	Chunks document.Version
}

// Done is a piece that has been processed.
type Done struct {
	Piece
	Result document.Result
	Fault  document.Fault
	// Content names the batch that holds the text which was processed.
	Content string
	// Gone, Incomplete and AwaitsModel are as in Outcome.
	Gone, Incomplete, AwaitsModel bool
}

// Round is what one batch of processing came to.
type Round struct {
	Now      time.Time
	Standing Standing
	Done     []Done
	// Profile and Price are those of the models that it ran under.
	Profile string
	Price   int
	// Latest holds the latest piece of each of those documents, as of this state.
	Latest []Piece

	// Failure is what held the other pieces up, and QuoteID where its quote is kept.
	Failure *failure.Failure
	QuoteID string
	// Credentials are those that it ran with.
	Credentials string
}

// ProcessAt returns when queued documents may next be processed. It reports
// false if there are none, or if someone must act first.
func (s Source) ProcessAt(st Standing) (time.Time, bool) {
	details := s.Settings.AsksPerRecord()
	retryAt := s.Delay.RetryAt
	if s.WaitsForModel() && !s.Documents.Backlog().IsZero() {
		retryAt = time.Time{} // Words wait for no model.
	}
	switch {
	case s.Documents.Queued.IsZero() || s.Held(st) != nil || details && s.Trouble.Status == ReconnectRequired:
		return time.Time{}, false
	case details && s.RateLimitedUntil().After(retryAt):
		return s.RateLimitedUntil(), true
	default:
		return retryAt, true
	}
}

// WaitsForModel reports whether it is a model that has delayed processing.
func (s Source) WaitsForModel() bool { return s.Delay.Reason.Code == failure.ModelUnavailable }

// RateLimitedUntil returns when the API's latest rate limit ends. List and detail requests share it.
func (s Source) RateLimitedUntil() (until time.Time) {
	for _, t := range []Trouble{s.Trouble, s.Delay} {
		if t.Reason.Code == failure.RateLimited && t.RetryAt.After(until) {
			until = t.RetryAt
		}
	}
	return until
}

// Process records the outcomes of those pieces that are still pending, which
// is what charges each piece once, and whatever delays the rest.
func (s Source) Process(r Round) ([]Event, error) {
	if err := s.Held(r.Standing); err != nil {
		return nil, err
	}
	var events []Event
	if outcomes := s.outcomes(r); len(outcomes) > 0 {
		events = append(events, DocumentsProcessed{outcomes})
	}
	if r.Failure == nil {
		return events, nil
	}
	reason := reasonFor(r.Failure, r.QuoteID)
	switch kind := r.Failure.Code.Kind(); {
	case kind == failure.Credentials:
		if r.Credentials == s.Credentials && s.Trouble.Status != ReconnectRequired {
			events = append(events, s.stop(reason))
		}
	case r.Failure.Wait > 0:
		events = append(events, ProcessingDelayed{reason, r.Now.Add(r.Failure.Wait), s.Evolve(events...).Delays})
	case len(events) == 0: // While some documents get through, there is no outage to wait for.
		events = append(events, ProcessingDelayed{reason, r.Now.Add(delayWaits[min(s.Delays, len(delayWaits)-1)]), s.Delays + 1})
	}
	return events, nil
}

func (s Source) outcomes(r Round) []Outcome {
	pending := make(map[numbers.Number]int64, len(r.Latest))
	for _, piece := range r.Latest {
		pending[piece.Number] = piece.QueuedAt
	}
	var order []Outcome
	groups := map[Outcome][]numbers.Number{}
	for _, d := range r.Done {
		if pending[d.Number] != d.QueuedAt || !s.Documents.Queued.Has(d.Number) {
			continue
		}
		key := Outcome{QueuedAt: d.QueuedAt, Result: d.Result, Price: d.Result.Price(r.Price), Fault: d.Fault, Gone: d.Gone}
		if s.Documents.Free.Has(d.Number) {
			key.Price = 0
		}
		if d.Result != document.ResultFailed {
			key.Content = d.Content
			key.Profile = r.Profile
			key.Incomplete = d.Incomplete
		}
		if d.AwaitsModel {
			key.AwaitsModel = true
			key.Price = 0
			key.Profile = ""
		}
		if groups[key] == nil {
			order = append(order, key)
		}
		groups[key] = append(groups[key], d.Number)
	}
	for i, key := range order {
		order[i].Numbers = numbers.Of(groups[key]...)
	}
	return order
}

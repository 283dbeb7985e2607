package scan

import (
	"context"
	"errors"
	"maps"

	"pagewalk/commands/internal/caller"
	"pagewalk/commands/internal/eventstore"
	"pagewalk/domain/document"
	"pagewalk/domain/failure"
	"pagewalk/domain/source"
)

// commitTimeout bounds a look-up or an append that goes on after its context has ended.
const commitTimeout = 2 * eventstore.WorkerWait

// commit records the pages that have been read, even if ctx has ended meanwhile.
// No record has been added or changed between lookupAt and the start of the step.
func (s *Scanner) commit(ctx context.Context, c caller.Caller, lookupAt eventstore.Source, pages *stepPages) (eventstore.Source, error) {
	after, err := s.commitPages(ctx, c, lookupAt, pages)
	if !errors.Is(err, errNeedsText) {
		return after, err
	}
	pages.decision = source.Decision{} // An earlier try may have left one.
	if err := s.dropRecalled(ctx, lookupAt.State.ID, pages); err != nil {
		return eventstore.Source{}, err
	}
	cause := pages.step.Failure
	if cause == nil || cause.Code != failure.RateLimited {
		return s.Streams.Source(ctx, lookupAt.State.ID) // Nothing has been appended, so the same step is still due.
	}
	// The rate limit holds all the same, and is recorded without the pages.
	bare := source.Step{Mark: pages.step.Mark, Begin: pages.step.Begin, Failure: cause}
	return s.commitPages(ctx, c, lookupAt, &stepPages{step: bare, idle: pages.idle})
}

func (s *Scanner) commitPages(ctx context.Context, c caller.Caller, lookupAt eventstore.Source, pages *stepPages) (eventstore.Source, error) {
	if pages.mayHaveFollowedOldLink(lookupAt.State.Settings) {
		return eventstore.Source{}, errNeedsText
	}
	pages.inspect(lookupAt.State)
	known, err := s.lookUp(context.WithoutCancel(ctx), lookupAt, pages)
	if err != nil {
		return eventstore.Source{}, err
	}
	pages.step.Known = known
	if err := s.reconcile(context.WithoutCancel(ctx), lookupAt.State, pages); err != nil {
		return eventstore.Source{}, err
	}
	if err := s.findChanging(context.WithoutCancel(ctx), lookupAt.State, pages); err != nil {
		return eventstore.Source{}, err
	}
	if err := s.judgeWalk(context.WithoutCancel(ctx), lookupAt, pages); err != nil {
		return eventstore.Source{}, err
	}
	if err := s.prepareParts(context.WithoutCancel(ctx), c, lookupAt, pages); err != nil {
		return eventstore.Source{}, err
	}
	saving, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitTimeout)
	defer cancel()
	after, err := s.Streams.ChangeSource(saving, c, lookupAt.State.ID, func(current eventstore.Source) ([]source.Event, error) {
		return s.decide(saving, c, current, pages)
	})
	if err == nil {
		pages.idle.follow(pages)
		err = s.saveMemos(saving, pages)
	}
	if err == nil && !after.State.Pass.Open && ctx.Err() == nil {
		err = s.Sweeper.Sweep(ctx, after)
	}
	return after, err
}

// decide returns a step's events, once it has stored the content that they name.
func (s *Scanner) decide(ctx context.Context, c caller.Caller, current eventstore.Source, pages *stepPages) ([]source.Event, error) {
	step := pages.step
	step.Idle = pages.idle.read
	step.Now = s.Now()
	step.Batch = s.NewID()
	step.SpoolID = s.NewID()
	step.QuoteID = s.NewID()
	step.ContentLost = step.ContentLost || needsErased(current.State, pages.records)
	notes := notesByID{}
	if step.Failure != nil && step.Failure.Quote != "" {
		notes[step.QuoteID] = []string{step.Failure.Quote}
	}
	if pages.positionsHoldText {
		if err := s.movePositionsToNotes(&step, notes); err != nil {
			return nil, err
		}
	}
	if err := s.warnOfRejectedRepeats(ctx, current.State, &step); err != nil {
		return nil, err
	}
	if err := s.noteRejected(ctx, current.State, &step, notes); err != nil {
		return nil, err
	}
	s.compareWithIdle(current.State, pages.idle, &step)
	if err := s.saveWalk(pages.walk, &step, notes); err != nil {
		return nil, err
	}
	// Since the look-up a document may have been deleted. Any other change is another step's, which overtakes this one.
	maps.DeleteFunc(step.Known, func(_ string, k source.Known) bool { return !current.State.Documents.Tracked.Has(k.Number) })
	decision, err := s.Budget.DecideStep(ctx, c, current, step)
	if err != nil {
		return nil, err
	}
	if pages.needsText(decision) {
		return nil, errNeedsText
	}
	pages.decidedOn = current.State
	pages.decision = decision
	pages.joinRejected(step, notes)
	for _, index := range decision.Spooled {
		notes[step.SpoolID] = append(notes[step.SpoolID], spoolNoteIn(current.State, pages.records[index]))
	}
	if err := s.writeNotes(ctx, current, notes); err != nil {
		return nil, err
	}
	if pages.isUnrecorded() {
		return nil, nil
	}
	if err := s.writeText(ctx, nextBatch(current, step.Batch), pages, decision); err != nil {
		return nil, err
	}
	return decision.Events, nil
}

// writeText stores the text of the records that are new or changed.
func (s *Scanner) writeText(ctx context.Context, batch document.Batch, pages *stepPages, decision source.Decision) error {
	if len(decision.Writes) == 0 {
		return nil
	}
	texts := make([]document.Text, len(decision.Writes))
	for i, write := range decision.Writes {
		texts[i] = document.Text{Number: write.Number, Content: pages.content(write.Index)}
	}
	return s.Content.WriteText(ctx, batch, texts)
}

// nextBatch names content that a source's next append will refer to.
func nextBatch(current eventstore.Source, id string) document.Batch {
	return document.Batch{ID: id, Source: current.State.ID, Revision: current.Revision + 1}
}

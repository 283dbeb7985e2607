package source

import (
	"strings"
	"testing"
	"time"

	"pagewalk/domain/document"
	"pagewalk/domain/failure"
	"pagewalk/domain/numbers"
	"pagewalk/domain/paging"
	"pagewalk/domain/settings"
)

func (s *scenario) copyIs(state CopyState, codes ...string) *scenario {
	s.t.Helper()
	shown := s.Monitor(s.standing).At(s.now).Copy
	var got []string
	for _, reason := range shown.Reasons {
		got = append(got, reason.Code)
	}
	equal(s.t, "the copy's state", shown.State, state)
	equal(s.t, "the copy's reasons", got, codes)
	return s
}

// pass runs a whole pass of a source that carries a value, as full or as incremental as the source wants it.
func (s *scenario) pass(c Step) *scenario {
	c.Begin.Carried = s.CarriesOver(s.now)
	c.Begin.Incremental = c.Begin.Carried
	if c.Progress.Carry.IsZero() {
		c.Progress.Carry = paging.Position{Value: "carried"}
	}
	c.Start = s.Started != s.Version
	return s.step(c)
}

func (c Step) warning(code failure.WarningCode) Step {
	c.Progress.Warnings = []failure.Warning{{Code: code, Message: "It warned."}}
	return c
}

func (s *scenario) nextIsFull(want bool) *scenario {
	s.t.Helper()
	equal(s.t, "the next pass is full", !s.CarriesOver(s.now), want)
	return s
}

func deleting(s *settings.Settings) { s.Records.OnMissing = settings.OnMissingDelete }

func TestACopyIsUnknownUntilAFullPassAndWholeOnceThatIsProcessed(t *testing.T) {
	t.Parallel()
	end := last("b")
	end.Progress.Total = new(int64(2))
	s := saved(t).copyIs(CopyUnknown, "no_full_pass").
		start(more("a")).processAll().copyIs(CopyUnknown, "no_full_pass").
		step(end).copyIs(CopyPartial, "documents_queued").
		processAll().copyIs(CopyWhole)
	equal(t, "copy", s.Monitor(s.standing).Copy, Copy{State: CopyWhole, LastFullPassAt: &noon, APITotal: new(int64(2))})
}

func TestACopyIsPartialOnceAStepHasMetRecordsThatItCouldNotAdd(t *testing.T) {
	t.Parallel()
	poor := last("a b")
	poor.Budget = Budget{Places: 9, Credits: 19, Price: 20}
	synced(t, "a").step(poor).copyIs(CopyPartial, "check_unfinished").
		endWait(EndedByCredits).copyIs(CopyPartial, "check_unfinished").
		step(last("a b")).processAll().copyIs(CopyWhole)
	for _, code := range []failure.Code{failure.RecordIDMissing, failure.PositionRepeated, failure.ErrorReported, failure.TooManyPages} {
		synced(t, "a").step(failing(code)).copyIs(CopyPartial, "check_unfinished").retry().step(last("a")).copyIs(CopyWhole)
	}
	for _, code := range []failure.Code{failure.Timeout, failure.RateLimited, failure.CredentialsRefused} {
		synced(t, "a").step(failing(code)).copyIs(CopyWhole)
	}
}

func TestAFailedStartLeavesTheCopyPartialIfItMetRecordsThatItCouldNotAdd(t *testing.T) {
	t.Parallel()
	poor := last("a b")
	poor.Budget = Budget{Places: 9, Credits: 19, Price: 20}
	approved := func() *scenario {
		return synced(t, "a").save(retitle).approve().step(last("a")).processAll().copyIs(CopyWhole)
	}
	approved().start(poor).copyIs(CopyPartial, "check_unfinished").start(last("a b")).processAll().copyIs(CopyWhole)
	approved().start(failing(failure.RecordIDMissing)).copyIs(CopyPartial, "check_unfinished")
	approved().start(failing(failure.Timeout)).copyIs(CopyWhole)
}

func TestAPassThatIsGivenUpLeavesTheCopyPartialIfItFoundItSo(t *testing.T) {
	t.Parallel()
	deferring := more("a b")
	deferring.Budget = Budget{Credits: 99}
	for _, step := range []Step{deferring, more("a").warning(failure.PartialResponse)} {
		s := synced(t, "a").step(step)
		restarted := s.Evolve(PassRestarted{})
		abandoned := s.Evolve(PassAbandoned{})
		equal(t, "restarted and abandoned", []CopyState{restarted.copy().State, abandoned.copy().State}, []CopyState{CopyPartial, CopyPartial})
	}
	equal(t, "with nothing found", synced(t, "a").step(more("a")).Evolve(PassAbandoned{}).copy().State, CopyWhole)
}

func TestACopyIsPartialWhileRecordsWaitInTheSpool(t *testing.T) {
	t.Parallel()
	spooled := synced(t, "a").step(more("a")).Evolve(PageRead{Spool: Spool{ID: "spool", Size: 1}})
	equal(t, "the state", spooled.copy().State, CopyPartial)
}

func TestADeletionThatMayHaveHiddenARepeatMarksNothingMissing(t *testing.T) {
	t.Parallel()
	for style, missing := range map[settings.Style]int{settings.StyleOffset: 0, settings.StyleRules: 0, settings.StyleCursor: 1} {
		s := synced(t, "a b c").step(more("a"))
		s.Settings.Pagination.Style = style
		s.Source = s.Evolve(DocumentsDeleted{numbers.Of(1), DeletedOnRequest})
		s.step(last("a c"))
		equal(t, "missing under "+string(style), s.Documents.Missing.Len(), missing)
	}
}

// In each case a comes again, as it would if a new record had slid past.
func TestForgettingARecordHidesNoMoveOfItsList(t *testing.T) {
	t.Parallel()
	byOffset := func(s *settings.Settings) { s.Pagination.Style = settings.StyleOffset }
	forget := func(s *scenario) *scenario {
		delete(s.known, "a")
		return s.when(s.Forget("a", numbers.Of(1)))
	}
	forget(synced(t, "a c", byOffset).step(more("a"))).step(last("a c")).copyIs(CopyPartial, "possibly_incomplete")

	incremental := more("a")
	incremental.Begin = PassStarted{Incremental: true, Carried: true}
	forget(synced(t, "a c", byOffset).step(incremental)).step(last("a c")).copyIs(CopyPartial, "possibly_incomplete")

	s := forget(synced(t, "a b c", byOffset).step(more("b")))
	afterIdle := last("a c")
	afterIdle.Idle = PageRead{Pass: 2, Progress: paging.Progress{Pages: 1}, Seen: numbers.Of(1)}
	afterIdle.Mark = s.Evolve(afterIdle.Idle).Mark
	s.step(afterIdle).copyIs(CopyPartial, "possibly_incomplete")

	// A record that is forgotten between two passes hides nothing.
	forget(synced(t, "a c", byOffset)).step(last("a c")).copyIs(CopyWhole)
}

func TestTheWidestPassCountsAsFull(t *testing.T) {
	t.Parallel()
	window := last("a")
	window.Begin.Incremental = true
	saved(t).start(window).processAll().copyIs(CopyWhole)
}

func TestADoubtMarksNothingAndStaysUntilACleanFullPass(t *testing.T) {
	t.Parallel()
	for _, code := range []failure.WarningCode{
		failure.TotalMismatch, failure.Truncated, failure.PossiblyIncomplete, failure.PartialResponse, failure.ListMoved,
	} {
		s := saved(t, deleting).pass(last("a b c")).processAll().
			step(last("a b")).step(last("a").warning(code)).copyIs(CopyPartial, string(code)).nextIsFull(true)
		equal(t, "missing and tracked", []int{s.Documents.Missing.Len(), s.Documents.Tracked.Len()}, []int{1, 3})
		s.pass(last("a b c")).copyIs(CopyWhole).nextIsFull(false)
	}
}

func TestADoubtInAnIncrementalPassForcesAFullOne(t *testing.T) {
	t.Parallel()
	saved(t).pass(last("a")).processAll().nextIsFull(false).
		pass(last("a").warning(failure.ListMoved)).copyIs(CopyPartial, "list_moved").nextIsFull(true)
}

func TestAnIncrementalPassThatFallsShortOfATotalOfChangesDoubts(t *testing.T) {
	t.Parallel()
	since := func(s *settings.Settings) { s.Since = &settings.Since{Param: "since"} }
	after := func(ids string, total int64) *scenario {
		changes := last(ids)
		changes.Progress.Total = &total
		return saved(t, since).pass(last(tenRecords)).pass(changes).processAll()
	}
	after("a* b*", 2).copyIs(CopyWhole)
	after("a* b*", 10).copyIs(CopyWhole) // The API counts its whole list.
	after("a* b*", 5).copyIs(CopyPartial, "total_mismatch").nextIsFull(true)
	after("a* b*", 40).copyIs(CopyPartial, "total_mismatch")
	after(tenRecords, 11).copyIs(CopyPartial, "total_mismatch")
}

func TestAQuietListThatRepeatsARoundNumberOfRecordsStaysWhole(t *testing.T) {
	t.Parallel()
	since := func(s *settings.Settings) { s.Since = &settings.Since{Param: "since"} }
	total := int64(11)
	all := last(tenRecords + " z")
	all.Progress.Total = &total
	newest := last(tenRecords)
	newest.Progress.Total = &total
	saved(t, since).pass(all).processAll().pass(newest).copyIs(CopyWhole)
}

func TestForcedFullPassesBackOffToADay(t *testing.T) {
	t.Parallel()
	capped := last("a").warning(failure.TotalMismatch)
	s := saved(t).pass(capped).processAll().nextIsFull(true)
	for _, wait := range []time.Duration{30 * time.Minute, time.Hour, 2 * time.Hour, 4 * time.Hour, 8 * time.Hour, 16 * time.Hour, 24 * time.Hour, 24 * time.Hour} {
		s.pass(capped).after(wait-time.Second).nextIsFull(false).
			pass(last("")).copyIs(CopyPartial, "total_mismatch").
			after(time.Second).nextIsFull(true)
	}
}

func TestIncrementalPassesGoOnBetweenForcedOnesThatAreCutShort(t *testing.T) {
	t.Parallel()
	cut := last("a").warning(failure.Truncated)
	cut.Progress.End = paging.EndTruncated
	cut.Progress.Carry = paging.Position{Value: "too far"}
	s := saved(t).pass(last("a")).pass(last("a").warning(failure.ListMoved)).pass(cut).nextIsFull(false)
	equal(t, "carried", s.Carried.Value, "carried")
}

func TestWarningsThatAreNoDoubtBlockNoDeletion(t *testing.T) {
	t.Parallel()
	page := last("a a")
	page.Inspection.Unmapped = []string{"notes"}
	s := synced(t, "a b", deleting, func(s *settings.Settings) {
		s.Pagination.Style = settings.StyleLink
		s.Records.Duplicates = settings.DuplicatesKeepLast
	}).step(page).step(page).copyIs(CopyWhole)
	equal(t, "tracked", s.Documents.Tracked.List(), []numbers.Number{1})
	equal(t, "strictly whole", s.Monitor(s.standing).Whole(), false)

	page.Begin = PassStarted{Incremental: true, Carried: true}
	s.step(page).copyIs(CopyWhole)
}

func TestAnIDOnALaterPageOfACountedListWarnsAndStopsNothing(t *testing.T) {
	t.Parallel()
	paged := func(c Step, counted bool, sizes ...int) Step {
		for _, size := range sizes {
			c.Pages = append(c.Pages, Page{Records: size, Counted: counted})
		}
		return c
	}
	codes := func(s *scenario) (codes []failure.WarningCode) {
		for _, warning := range s.completed().Warnings {
			codes = append(codes, warning.Code)
		}
		return codes
	}
	moved := []failure.WarningCode{failure.ListMoved, failure.RepeatedIDs}
	equal(t, "in one step", codes(synced(t, "a b").step(paged(last("a b b*"), true, 2, 1))), moved)
	equal(t, "in two steps", codes(synced(t, "a b").step(more("a b")).step(paged(last("b"), true, 1))), moved)
	synced(t, "a b").step(paged(last("a b b"), true, 1, 2)).shows(ProtocolError)
	synced(t, "a b").step(paged(last("a b b"), false, 2, 1)).shows(ProtocolError)

	reread := paged(last("a b b"), true, 2, 1)
	reread.Progress.Overlap.Moved = true
	equal(t, "with overlap", synced(t, "a b").step(reread).copyIs(CopyWhole).completed().Totals, Totals{Inspected: 2, Matching: 2})
}

func TestARepeatedIDIsNamedWithoutItsSecret(t *testing.T) {
	t.Parallel()
	page := last("hunter2 hunter2")
	page.Redact = strings.NewReplacer("hunter2", "[secret]").Replace
	message := synced(t, "a").step(page).Trouble.Reason.Message
	if !strings.Contains(message, `"[secret]"`) {
		t.Errorf("the reason is %q", message)
	}
}

func TestACopyGoesStaleAfterMaxAge(t *testing.T) {
	t.Parallel()
	s := synced(t, "a")
	s.when([]Event{ScheduleChanged{settings.Schedule{MaxAge: settings.Duration(time.Hour)}}}, nil).
		after(time.Hour).copyIs(CopyWhole).
		after(time.Second).copyIs(CopyStale, "max_age_exceeded")
	equal(t, "strictly whole", s.Monitor(s.standing).At(s.now).Whole(), false)
	s.step(last("a")).copyIs(CopyWhole)
}

func TestDeferredRecordsKeepTheCopyPartialUntilTheyAreAdded(t *testing.T) {
	t.Parallel()
	synced(t, "a b", limit(1)).copyIs(CopyPartial, "records_deferred").
		save(limit(2)).start(more("a")).copyIs(CopyPartial, "records_deferred", "settings_changed").
		step(last("b")).processAll().copyIs(CopyWhole)
}

func TestAtTheHighestLimitTheAdviceIsNotToRaiseIt(t *testing.T) {
	t.Parallel()
	s := synced(t, "a").when([]Event{RecordsDeferred{1, 500, settings.HighestLimit, DeferredByLimit}}, nil)
	s.Settings.Records.Limit = settings.HighestLimit
	s.Documents.Tracked = numbers.Range(1, settings.HighestLimit)
	advice := s.Monitor(s.standing).Scanning.Note.Message
	if strings.Contains(advice, "raised") || !strings.Contains(advice, "records.conditions") {
		t.Errorf("the advice is %q", advice)
	}
}

func TestADocumentDeletedOnRequestIsOwedAFullPass(t *testing.T) {
	t.Parallel()
	s := saved(t).pass(last("a b")).processAll()
	delete(s.known, "b")
	s.when(s.DeleteDocument(2)).copyIs(CopyPartial, "document_deleted").nextIsFull(true).
		pass(last("a b")).processAll().copyIs(CopyWhole)
}

func TestDeletingAnUnmatchedDocumentLeavesAGapOnlyDuringAPass(t *testing.T) {
	t.Parallel()
	during := synced(t, "a b").step(more("-a"))
	during.when(during.DeleteDocument(1)).copyIs(CopyPartial, "document_deleted")
	after := synced(t, "a b").step(last("-a b"))
	after.when(after.DeleteDocument(1)).copyIs(CopyWhole)
}

func TestAFullPassThatIsAskedForDuringAWaitIsNotForgotten(t *testing.T) {
	t.Parallel()
	s := saved(t).pass(last("a")).pass(failing(failure.RateLimited))
	s.when(s.CheckNow(Check{Now: s.now, Full: true})).then(FullPassRequested{}).dueIn(time.Minute).
		after(time.Minute).pass(last("")).nextIsFull(true)
}

func TestHistoriesWithoutTheNewWarningsGiveTheirDoubts(t *testing.T) {
	t.Parallel()
	ended := func(style settings.Style, totals Totals) *scenario {
		s := synced(t, "a", func(s *settings.Settings) { s.Pagination.Style = style })
		return s.when([]Event{PassStarted{Pass: 2}, PassCompleted{Pass: 2, FinishedAt: noon, Totals: totals, Tracked: 1}}, nil)
	}
	ended(settings.StyleOffset, Totals{Inspected: 2, Repeated: 1}).copyIs(CopyPartial, "list_moved")
	ended(settings.StyleCursor, Totals{Inspected: 2, Repeated: 1}).copyIs(CopyWhole)
	ended(settings.StyleCursor, Totals{}).copyIs(CopyPartial, "list_emptied")
}

func TestHealthFollowsLastingFaults(t *testing.T) {
	t.Parallel()
	s := saved(t).start(last("a"))
	equal(t, "health with a queue", s.Health, "")
	equal(t, "health after a doubt", s.processAll().step(last("a").warning(failure.ListMoved)).Health, HealthPartial)
	equal(t, "health before the new text is in", s.step(last("a*")).Health, HealthPartial)
	equal(t, "health once whole", s.processAll().Health, "")
}

func (s *scenario) failAll(outcome Outcome) *scenario {
	outcome.Numbers = s.Documents.Queued
	outcome.Result = document.ResultFailed
	return s.when([]Event{DocumentsProcessed{[]Outcome{outcome}}}, nil)
}

func TestAFailedDetailIsTriedAgainLessAndLessOften(t *testing.T) {
	t.Parallel()
	failed := Outcome{Fault: document.Fault{Code: document.DetailFailed}}
	s := saved(t).start(last("a")).failAll(failed).copyIs(CopyPartial, "documents_failed")
	var tried []int
	for range 40 {
		if !s.step(last("a")).Documents.Queued.IsZero() {
			tried = append(tried, s.failAll(failed).Pass.Number)
		}
	}
	equal(t, "the passes that tried", tried, []int{2, 4, 8, 16, 32})
	s.after(24*time.Hour).step(last("a")).copyIs(CopyPartial, "documents_queued").processAll().copyIs(CopyWhole)
}

func TestADetailThatIsGoneWaitsForAChangeOrARequest(t *testing.T) {
	t.Parallel()
	s := saved(t).start(last("a")).failAll(Outcome{Fault: document.Fault{Code: document.DetailFailed}, Gone: true})
	s.after(48*time.Hour).step(last("a")).copyIs(CopyPartial, "documents_failed").
		when(s.RetryFailed(), nil).then(DocumentsRequeued{numbers.Of(1), RequeuedForRetry})
}

func TestAnIncompleteDetailWarnsUntilItIsWhole(t *testing.T) {
	t.Parallel()
	s := saved(t).start(last("a"))
	s.when([]Event{DocumentsProcessed{[]Outcome{{Numbers: numbers.Of(1), Result: document.ResultIndexed, Incomplete: true}}}}, nil).
		copyIs(CopyPartial, "detail_incomplete")
	equal(t, "warning", s.Monitor(s.standing).Scanning.Warnings[0].Code, failure.DetailIncomplete)
	s.step(last("a*")).processAll().copyIs(CopyWhole)
}

package scan

import (
	"context"
	"errors"
	"slices"
	"time"

	"pagewalk/commands/internal/connection"
	"pagewalk/domain/failure"
	"pagewalk/domain/paging"
	"pagewalk/domain/record"
	"pagewalk/domain/source"
	"pagewalk/internal/origin"
	"pagewalk/internal/worker"
)

const (
	maxPagesPerStep = 10
	// maxBytesPerStep ends a step's reading early.
	maxBytesPerStep = 16 << 20
	// maxBytesToReadAhead is the largest that a step may be for the next to be read beside it.
	maxBytesToReadAhead = 4 << 20
)

// stepPages is what a step has read, and has yet to commit.
type stepPages struct {
	pace pace
	// step holds all of the command that is known without the stores.
	step    source.Step
	records []record.Record
	reader  *record.Reader
	// inHand divides the records among their pages. recalled says, by index, which have come from a memo, and is nil if no page has one.
	inHand   []pageInHand
	recalled []bool
	// walk is nil without for_each, and for records from the spool.
	walk *walkStep
	// merged holds, by index, the content of the records that have taken some of it from the copy.
	merged map[int]*record.Content
	// positionsHoldText says that its positions come from records, and so must stay out of events.
	positionsHoldText bool
	// mayReadAhead says that the list goes on, and that its next pages can be read and thrown away without harm.
	mayReadAhead bool
	// endsAtSingleUse says that a walk's next position works only once. If such a step
	// were lost and made again, the next would find its own claim on that position.
	endsAtSingleUse bool
	// releases has a function for each response, which gives back its share of memory.
	releases []func()

	// idle holds the unrecorded steps before this one, and mayGoUnrecorded says that it may join them.
	idle            *idleSteps
	mayGoUnrecorded bool
	// moved is shared by a scan's steps. It may be nil.
	moved *movedRecords
	// These are set once it has been decided. rejected is as in idleSteps.
	decidedOn source.Source
	decision  source.Decision
	rejected  []string
}

// free lets go of the responses.
func (p *stepPages) free() {
	releases := p.releases
	*p = stepPages{}
	for _, release := range releases {
		release()
	}
}

// read puts a step's records into pages. An expected failure is no error, but
// part of the step. Nor is it an error if time runs out after the first page.
func (s *Scanner) read(ctx context.Context, src source.Source, pages *stepPages) error {
	comeBack := worker.Leave(ctx)
	defer comeBack()
	worker.SetMemory(ctx, 0)
	if src.Trouble.Reason.Code == failure.Timeout {
		ctx = origin.AfterTimeout(ctx)
	}
	pages.step = source.Step{Mark: src.Mark, Begin: source.PassStarted{BeganAt: s.Now()}}
	err := s.readRecords(ctx, src, pages)
	s.noteTime(pages)
	cause, failed := errors.AsType[*failure.Failure](err)
	pages.step.Failure = cause
	pages.step.ContentLost = errors.Is(err, errContentLost)
	outOfTime := pages.step.Progress.Pages > 0 && (ctx.Err() != nil || errors.Is(err, context.DeadlineExceeded))
	if failed || pages.step.ContentLost || outOfTime {
		return nil
	}
	return err
}

// readRecords takes records from the spool if there is one, and otherwise from the API.
func (s *Scanner) readRecords(ctx context.Context, src source.Source, pages *stepPages) error {
	conn, err := s.Connector.Connect(src.Organization, src.ID, src.Settings)
	if err != nil {
		return err
	}
	conn.Ahead = pages.pace.ahead
	conn.Codes = src.Codes
	// The reader is taken last, so that it knows of an OAuth token that came meanwhile.
	defer func() { pages.reader = conn.RedactingReader() }()
	if src.Pass.IsClosing() {
		return nil
	}
	if src.Pass.Spool.ID != "" {
		if src.Settings.Store.Raw {
			conn.Credentials, err = s.Connector.StoredSecrets(ctx, src)
			if err != nil {
				return err
			}
		}
		pages.records, err = s.readSpool(ctx, src.Pass.Spool)
		return err
	}
	if len(src.Settings.ForEach) > 0 {
		return s.readLevels(ctx, src, conn, pages)
	}
	pages.positionsHoldText = conn.Plan.FromRecords()
	var pass paging.Pass
	if src.Pass.Open {
		pass, err = s.resumePass(ctx, src)
	} else {
		pass, err = s.beginPass(ctx, src, conn.Plan, &pages.step.Begin)
	}
	if err != nil {
		return err
	}
	conn.Credentials, err = s.Connector.Credentials(ctx, src)
	if err != nil {
		return err
	}
	if err := s.guardSingleUse(ctx, src, conn.Plan, pass); err != nil {
		return err
	}
	memoContext, err := s.useMemos(ctx, src, conn, pass.Incremental)
	if err != nil {
		return err
	}
	conn.Plan = conn.Plan.WithMemos("records", memoContext)
	conn.MemosMeanwhile = !pages.pace.isLast && !src.Settings.Request.ETags
	err = s.fetchPages(ctx, src, conn, pass, pages)
	pages.step.ProviderCredits = conn.ProviderCredits()
	credentials := conn.Credentials
	pages.step.Redact = func(id string) string { return credentials.Redact(credentials.Unmask(id)) }
	return err
}

// fetchPages reads until the step is full, the list or the time ends, or a request fails.
func (s *Scanner) fetchPages(ctx context.Context, src source.Source, conn *connection.Connection, pass paging.Pass, pages *stepPages) error {
	var recordsByPage [][]record.Record
	defer func() { pages.records = slices.Concat(recordsByPage...) }()
	count := 0
	end := time.Now().Add(s.StepTime)
	// The first page has no deadline but the request's own time limit, and running into that is a failure.
	var deadline time.Time
	for {
		pages.pace.allowPages(pages.step.Progress.Pages)
		page, release, err := conn.Page(ctx, pass, deadline)
		if err != nil {
			return err
		}
		pages.releases = append(pages.releases, release)
		pages.step.Progress = pages.step.Progress.Then(page.Progress)
		pass.Progress = pass.Progress.Then(page.Progress)
		recordsByPage = append(recordsByPage, page.Records)
		pages.step.Pages = append(pages.step.Pages, source.Page{Records: len(page.Records), Counted: page.Counted})
		pages.notePage(page, count)
		count += len(page.Records)

		if page.Progress.End != "" {
			return nil
		}
		s.windDown(pages)
		if pages.step.Progress.Pages == pages.pace.maxPages() || conn.BytesRead() >= maxBytesPerStep || count >= source.MaxAddedPerStep {
			pages.mayReadAhead = conn.BytesRead() <= maxBytesToReadAhead && !isSingleUse(conn.Plan, pass)
			return nil
		}
		if !time.Now().Before(end) || worker.IsCrowded(ctx) || s.overtaken(ctx, src) {
			return nil
		}
		deadline = end
	}
}

// overtaken reports whether a pause or an edit has made further pages pointless.
// src may be a step ahead of the log.
func (s *Scanner) overtaken(ctx context.Context, src source.Source) bool {
	latest, err := s.Streams.Source(ctx, src.ID)
	return err != nil || latest.State.Mark > src.Mark || latest.State.Version != src.Version || latest.State.Paused || latest.State.Deleted
}

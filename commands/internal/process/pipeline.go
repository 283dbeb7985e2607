package process

import (
	"bytes"
	"context"
	"slices"
	"time"

	"pagewalk/commands/internal/eventstore"
	"pagewalk/commands/internal/models"
	"pagewalk/domain/document"
	"pagewalk/domain/failure"
	"pagewalk/domain/numbers"
	"pagewalk/domain/record"
	"pagewalk/domain/source"
)

const (
	// maxRevisionsPerPipeline keeps a pipeline's outcomes within one append.
	maxRevisionsPerPipeline = 400
	// roundsBeforeBlamingRecords is how many rounds may get nowhere before the
	// records are suspected, rather than an outage.
	roundsBeforeBlamingRecords = 2
	// stopGrace is how long a pipeline that has its outcomes may delay a stop.
	stopGrace = 5 * time.Second
)

// pipeline takes some pieces through the stages of processing, and appends their outcomes.
type pipeline struct {
	deps    *Processor
	src     source.Source
	project models.Project
	catchUp indexWait
	// maxBytes is its share of the text that its source may have in memory.
	maxBytes int
	// wordsOnly leaves the project's models for a later round.
	wordsOnly bool
	// list holds the records that it was given, and pieces what the view said of them when it began.
	list   []numbers.Number
	pieces []source.Piece
	// jobs holds the pieces that have come this far. The others stay queued.
	jobs []*job
	// chunkedNumbers holds the documents that it may have stored chunks or drafts for.
	chunkedNumbers []numbers.Number
	// textBatch names the batch in which its latest append stored details.
	textBatch string
	// failure is the most serious of those that postponed a piece.
	failure *failure.Failure
}

// job is one piece in a pipeline.
type job struct {
	source.Done
	content *record.Content
	// hasDetail says that content has a detail or children in it, and so is not stored yet.
	hasDetail bool
	// repeatsCurrent says that such content is what the document already has, and so would be no new version.
	repeatsCurrent bool
	// sameWords says that the searchable version has this text already.
	sameWords bool
	chunks    []document.Chunk
	// postponed leaves the piece queued.
	postponed bool
}

func (j *job) fail(code document.FaultCode, message string) {
	j.Result = document.ResultFailed
	j.Fault = document.Fault{Code: code, Message: message}
}

// run processes as many of the listed records as fit in memory, and returns the source as that left it.
func (p *pipeline) run(ctx context.Context, current eventstore.Source, list []numbers.Number) (eventstore.Source, error) {
	pieces, err := p.deps.pieces(ctx, current, list)
	if err != nil {
		return current, err
	}
	// The table may be ahead of current, and a later piece belongs to later settings.
	pieces = slices.DeleteFunc(pieces, func(piece source.Piece) bool { return piece.QueuedAt > current.Revision })
	p.list = list
	p.pieces = pieces
	for _, piece := range fitOneAppend(pieces) {
		p.jobs = append(p.jobs, &job{Done: source.Done{Piece: piece}})
	}
	stages := []func(context.Context) error{p.acceptNew, p.loadListed, p.fetchDetails, p.compare, p.indexWords, p.chunk}
	for _, stage := range stages {
		if err := stage(ctx); err != nil {
			return current, err
		}
		p.jobs = slices.DeleteFunc(p.jobs, func(j *job) bool { return j.postponed })
	}
	if ctx.Err() != nil {
		return current, ctx.Err() // The stop may be what failed a request.
	}
	return p.finish(ctx)
}

// finish appends the outcomes and waits for the index to take them in. It goes on
// for a while after ctx has ended, so that a clean stop leaves the index up to date.
func (p *pipeline) finish(running context.Context) (eventstore.Source, error) {
	ctx, release := withStopGrace(running)
	defer release()

	after, err := p.commit(ctx, p.jobs, p.failure)
	if err != nil {
		return after, err
	}
	p.jobs = nil // Their text need not stay in memory while the index is awaited.
	if err := p.dropChunksOfDeleted(ctx, after); err != nil {
		return after, err
	}
	return after, p.awaitIndex(ctx, after)
}

// withStopGrace returns a context that ends stopGrace after the given one.
func withStopGrace(running context.Context) (_ context.Context, release func()) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(running))
	stopWatching := context.AfterFunc(running, func() { time.AfterFunc(stopGrace, cancel) })
	return ctx, func() {
		stopWatching()
		cancel()
	}
}

// awaitIndex keeps processing from running ahead of the search index, so that a search has little to wait for.
func (p *pipeline) awaitIndex(ctx context.Context, after eventstore.Source) error {
	if err := p.deps.Streams.Await(ctx, after.Position, eventstore.WorkerWait); err != nil {
		return err
	}
	return p.catchUp(ctx)
}

// fitOneAppend returns the first pieces, as far as they were queued by few enough revisions.
func fitOneAppend(pieces []source.Piece) []source.Piece {
	revisions := map[int64]bool{}
	for i, piece := range pieces {
		revisions[piece.QueuedAt] = true
		if len(revisions) > maxRevisionsPerPipeline {
			return pieces[:i]
		}
	}
	return pieces
}

// loadListed gives each unsettled job the content that the scan stored for it. One
// that waits only for a model gets its current text, so that no detail is fetched twice.
func (p *pipeline) loadListed(ctx context.Context) error {
	listed, err := p.loadText(ctx, func(j *job) string {
		if j.Result != "" {
			return ""
		}
		if p.hasStoredDetail(j) {
			return j.Current
		}
		return j.Listed
	})
	if err != nil {
		return err
	}
	for i, j := range p.jobs {
		j.content = listed[i]
		if p.hasStoredDetail(j) && j.content != nil {
			j.hasDetail = true
			j.repeatsCurrent = true
			j.Incomplete = p.src.Documents.Incomplete.Has(j.Number)
		}
	}
	return nil
}

// hasStoredDetail reports whether a piece's interim outcome has stored its detail and children.
func (p *pipeline) hasStoredDetail(j *job) bool {
	return p.src.Settings.AsksPerRecord() && p.src.Documents.AwaitingModel.Has(j.Number)
}

// compare decides whether each job is unchanged, is to be indexed, or has failed.
func (p *pipeline) compare(ctx context.Context) error {
	previous, err := p.loadText(ctx, func(j *job) string { return j.Current })
	if err != nil {
		return err
	}
	for i, j := range p.jobs {
		if j.Result == "" {
			j.Result, j.Fault = document.Judge(previous[i], j.content)
		}
		j.sameWords = j.Result == document.ResultUnchanged
		if j.sameWords && (j.Forced || j.Chunks.Profile != p.project.Settings.Profile()) {
			j.Result = document.ResultIndexed // It must be processed in full, whatever its text was.
		}
	}
	return p.findRepeats(previous)
}

// findRepeats spares a source that keeps versions a copy of each document whenever its children are read again.
func (p *pipeline) findRepeats(previous []*record.Content) error {
	if p.src.Retention() == 0 || !p.src.Settings.AsksPerRecord() {
		return nil
	}
	reader, err := record.NewReader(p.src.Settings)
	if err != nil {
		return nil //nolint:nilerr // Then no detail has been fetched, and that failure is the one to report.
	}
	for i, j := range p.jobs {
		if j.hasDetail && j.sameWords && !j.repeatsCurrent {
			was := previous[i]
			sameValues := was.Updated == j.content.Updated && bytes.Equal(was.Fields, j.content.Fields)
			j.repeatsCurrent = sameValues && was.Markup == j.content.Markup && reader.SameRaw(was.Raw, j.content.Raw)
		}
	}
	return nil
}

// loadText returns each job's content in the batch that batchOf names, and drops the jobs that do not fit in memory.
func (p *pipeline) loadText(ctx context.Context, batchOf func(*job) string) ([]*record.Content, error) {
	refs := make([]document.Ref, len(p.jobs))
	for i, j := range p.jobs {
		refs[i] = document.Ref{Batch: batchOf(j), Number: j.Number}
	}
	contents, err := p.deps.Content.Text(ctx, refs, p.maxBytes)
	if err != nil {
		return nil, err
	}
	p.jobs = p.jobs[:len(contents)]
	return contents, nil
}

func (p *pipeline) mayBlameRecords() bool { return p.src.Delays >= roundsBeforeBlamingRecords }

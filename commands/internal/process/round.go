package process

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"pagewalk/commands/internal/eventstore"
	"pagewalk/commands/internal/models"
	"pagewalk/domain/numbers"
	"pagewalk/domain/organization"
	"pagewalk/domain/source"
	"pagewalk/internal/panics"
	"pagewalk/internal/worker"
)

const (
	// maxPiecesPerRound bounds the work between two looks at the source and at other sources.
	maxPiecesPerRound = 24_000
	// maxRemotePiecesPerRound does so where each piece needs a request to the API or a model.
	maxRemotePiecesPerRound = 200
	// maxPiecesPerPipeline is large because the index writes a segment for each pipeline.
	maxPiecesPerPipeline = 4000
	// pipelinesAtOnce lets one pipeline read or append while another waits for the index.
	pipelinesAtOnce = 2
	// maxBytesPerRound bounds the text that a source's running pipelines have in memory.
	maxBytesPerRound = 16 << 20
)

// Process runs one round on a source's queue, if it is time to, and returns how many
// documents remain queued. If another process is at it, the error is lease.ErrHeld.
func (p *Processor) Process(ctx context.Context, sourceID string) (int, error) {
	return p.process(ctx, sourceID, p.Index.CatchUp)
}

// indexWait is how a pipeline waits for the search index, once the projections show its outcomes.
type indexWait func(context.Context) error

func (p *Processor) process(ctx context.Context, sourceID string, catchUp indexWait) (int, error) {
	current, err := p.Streams.Source(ctx, sourceID)
	if err != nil {
		return 0, err
	}
	org, err := p.Streams.Organization(ctx, current.State.Organization)
	if err != nil {
		return 0, err
	}
	at, ready := current.State.ProcessAt(org.Standing(current.State.Project))
	if ready && !at.After(p.Now()) {
		current, err = p.runRound(ctx, current, models.Of(org, current.State.Project), catchUp)
		if err != nil {
			return 0, err
		}
		if err := p.afterRound(ctx, current, org); err != nil {
			return 0, err
		}
	}
	return current.State.Documents.Queued.Len(), p.Streams.Await(ctx, current.Position, eventstore.WorkerWait)
}

// runRound returns the source as the last of the round's pipelines left it.
func (p *Processor) runRound(ctx context.Context, current eventstore.Source, project models.Project, catchUp indexWait) (eventstore.Source, error) {
	wordsOnly := project.Settings.Profile() != "" && p.wordsComeFirst(current.State)
	asksModels := project.Settings.Profile() != "" && !wordsOnly
	parts := slices.Collect(slices.Chunk(nextPieces(current.State, asksModels), maxPiecesPerPipeline))
	held, err := takeRoundLease(ctx, p.Leases, current.State.ID, parts)
	if err != nil {
		return current, err
	}
	defer held.Release()
	maxBytes := maxBytesPerRound / min(len(parts), pipelinesAtOnce)
	if current.State.Settings.AsksPerRecord() || asksModels {
		maxBytes = worker.Room(ctx, maxBytes)
	}
	after := make([]eventstore.Source, len(parts))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(pipelinesAtOnce)
	for i, part := range parts {
		group.Go(func() (err error) {
			defer panics.Into(&err)
			line := &pipeline{deps: p, src: current.State, project: project, catchUp: catchUp, maxBytes: maxBytes, wordsOnly: wordsOnly}
			after[i], err = line.run(ctx, current, part)
			if err != nil {
				return err
			}
			held.finish(ctx, part)
			return nil
		})
	}
	err = group.Wait()
	return slices.MaxFunc(after, func(a, b eventstore.Source) int { return cmp.Compare(a.Revision, b.Revision) }), err
}

func (p *Processor) afterRound(ctx context.Context, current eventstore.Source, org organization.Organization) error {
	if err := p.Budget.Recharge(ctx, org); err != nil {
		return err
	}
	return p.Sweeper.Sweep(ctx, current)
}

// wordsComeFirst reports whether a round should only index words: while a model is waited for, or has
// more than a round's work before it.
func (p *Processor) wordsComeFirst(src source.Source) bool {
	waiting := src.WaitsForModel() && src.Delay.RetryAt.After(p.Now())
	long := src.Documents.Queued.Len() > maxRemotePiecesPerRound
	return (waiting || long) && !src.Documents.Backlog().IsZero()
}

// nextPieces returns the numbers to process next, which are those whose words are not indexed, if there are any.
// After a round that got nowhere it moves along the queue, so that records that keep failing cannot hold up the rest.
func nextPieces(src source.Source, asksModels bool) []numbers.Number {
	queued := src.Documents.Backlog()
	if queued.IsZero() {
		queued = src.Documents.Queued
	}
	size := maxPiecesPerRound
	if src.Settings.AsksPerRecord() || asksModels {
		size = maxRemotePiecesPerRound
	}
	if queued.Len() > size {
		skipped := src.Delays * size % queued.Len()
		queued = queued.Between(queued.At(skipped), queued.Last())
	}
	return queued.First(size)
}

package simulation

// plantedBug is a plausible mistake that the simulation must catch.
type plantedBug struct {
	name string
	// seed is the first that catches it. It is tried before the others.
	seed int
	// code occurs once in file. wrong replaces the expression that it has between « and ».
	file, code, wrong string
}

var plantedBugs = []plantedBug{
	{
		"a step reserves no room", 259,
		"commands/internal/budget/reserve.go", "current.Revision, «decision.Added»)", "0",
	},
	{
		"Start approves a version saved since the review", 697,
		"commands/internal/scan/start.go", "if «src.Version != version» {", "src.Version < version",
	},
	{
		"a sweep takes the text of a step under way", 167,
		"commands/internal/sweep/text.go", "batch.Revision <= «current.Revision»", "current.Revision+1",
	},
	{
		"one document too many fits the limit", 1,
		"domain/source/classify.go", "«len(t.added) >= t.room»", "len(t.added) > t.room",
	},
	{
		"a settled piece is charged again", 6,
		"domain/source/process.go", "«!s.Documents.Queued.Has(d.Number)»", "false",
	},
	{
		"an overtaken step keeps its pages", 1,
		"domain/source/step.go", "«c.Mark != s.Mark»", "c.Mark > s.Mark",
	},
	{
		"a record that came back still counts as missed once", 609,
		"domain/source/evolve_documents.go", "«d.Doubted.Without(e.Numbers)»", "d.Doubted",
	},
	{
		"a batch that overlaps the checkpoint is applied whole", 5,
		"projections/internal/runner/apply.go", "«!c.position().Before(last.Position)»", "!d.After.Before(last.Position)",
	},
	{
		"a batch saves only its first pass", 1,
		"projections/internal/monitor/fold.go", "if «ok» {\n\t\t\trow.passes[", "ok && (len(row.passes) == 0 || row.passes[pass.Number].Number != 0)",
	},
	{
		"replay stops the organization at the source's last event", 136,
		"projections/internal/history/replay.go", "«last.Metadata.At.After(at)» && reached", "true",
	},
	{
		"an incremental pass drops a doubt", 57,
		"domain/source/coverage.go", "c.Doubts = «failure.WithWarnings(c.Doubts, doubts...)»", "doubts",
	},
	{
		"a doubt forces no full pass", 57,
		"domain/source/coverage.go", "return «doubted» ||", "false",
	},
	{
		"a doubtful pass marks and deletes", 8,
		"domain/source/complete.go", "if «clean» && !p.Incremental {", "true",
	},
	{
		"overlap does not step back", 3,
		"domain/paging/overlap.go", "case «r.offset() > r.start()»:", "false",
	},
	{
		"overlap takes no last look at the head", 3,
		"domain/paging/overlap.go", "&& «added.Overlap.Moved» {", "false",
	},
	{
		"a changed total is ignored", 29,
		"domain/paging/movement.go", "case «r.totalChanged(added.Total)»,", "false",
	},
	{
		"an emptied list is believed", 14,
		"domain/source/missing.go", "if «s.Pass.Totals.Inspected == 0» {", "false",
	},
	{
		"queued documents count as whole", 2,
		"domain/source/copy.go", "«d.Queued.Len()»", "0",
	},
	{
		"failed documents count as whole", 8,
		"domain/source/copy.go", "«d.Failed.Without(d.Missing).Len()»", "0",
	},
	{
		"a document deleted on request leaves the copy whole", 22,
		"domain/source/evolve_documents.go", "«e.Cause == DeletedOnRequest»", "false",
	},
	{
		"the index skips an outcome", 167,
		"projections/internal/indexer/backlog.go", "«b[id].documents.With(documents)»", "documents",
	},
	{
		"the sweep skips a deletion", 1,
		"commands/internal/sweep/sweep.go", "touched := «change.Processed.With(change.Deleted)»", "change.Processed",
	},
	{
		"the change feed skips a tag", 22,
		"projections/internal/records/fold_changes.go", "«numbers.Of(e.Number)»", "numbers.Set{}",
	},
	{
		"a long step forgets the records that it has seen", 15,
		"domain/source/idle.go", "both.Seen = «e.Seen.With(next.Seen)»", "next.Seen",
	},
	{
		"a skipped parent's documents are missed", 1,
		"commands/internal/walk/trouble.go", "Depth: l.Depth, Doubted: «true»}", "false",
	},
	{
		"a saved walk forgets the parents that wait", 1,
		"commands/internal/walk/queue.go", "if «len(q.unsaved) == 0» {\n\t\treturn q\n", "len(q.unsaved) <= 1",
	},
}

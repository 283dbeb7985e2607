package indexer

import (
	"context"
	"errors"

	"pagewalk/domain/document"
	"pagewalk/domain/eventlog"
	"pagewalk/internal/searchindex"
)

// Findings is what is amiss with the index. A document with the wrong words counts as both Wrong and Absent.
type Findings struct {
	Wrong, Absent int
	// Damaged says that it could not be read, and so not compared.
	Damaged bool
}

// Verify compares the index with the stored text, and changes nothing. It has
// nothing to say of an index that is no searchindex.Checker.
func (x *Indexer) Verify(ctx context.Context) (Findings, error) {
	checker, checkable := x.store.(searchindex.Checker)
	if !checkable {
		return Findings{}, nil
	}
	findings, err := x.verify(ctx, checker)
	if errors.Is(err, searchindex.ErrDamaged) {
		return Findings{Damaged: true}, nil
	}
	return findings, err
}

func (x *Indexer) verify(ctx context.Context, checker searchindex.Checker) (Findings, error) {
	before, applied, err := x.load(ctx)
	if err != nil {
		return Findings{}, err
	}
	if err := checker.CheckStorage(ctx); err != nil {
		return Findings{}, err
	}
	mismatches, err := x.compare(ctx, checker)
	if err != nil {
		return Findings{}, err
	}
	var findings Findings
	if len(mismatches) == 0 {
		return findings, nil
	}
	underWay, err := x.underWay(ctx, before, applied.Position)
	if err != nil {
		return Findings{}, err
	}
	for id, mismatch := range mismatches {
		if underWay[id].deleted {
			continue
		}
		mismatch, err = x.withoutTitlesAlone(ctx, id, mismatch, before)
		if err != nil {
			return Findings{}, err
		}
		findings.Wrong += mismatch.Wrong.Without(underWay[id].documents).Len()
		findings.Absent += mismatch.Absent.Without(underWay[id].documents).Len()
	}
	return findings, nil
}

// withoutTitlesAlone excuses the entries of failed documents. One stays while its
// document is queued again, and an older release made none.
func (x *Indexer) withoutTitlesAlone(ctx context.Context, sourceID string, mismatch searchindex.Mismatch, c checkpoint) (searchindex.Mismatch, error) {
	byState, err := x.Documents.NeverProcessed(ctx, sourceID)
	if c.filled() {
		mismatch.Wrong = mismatch.Wrong.Without(byState[string(document.Queued)])
	} else {
		mismatch.Absent = mismatch.Absent.Without(byState[string(document.Failed)])
	}
	return mismatch, err
}

// compare returns the mismatch of each source that has one.
func (x *Indexer) compare(ctx context.Context, checker searchindex.Checker) (map[string]searchindex.Mismatch, error) {
	all, err := x.everything(ctx)
	if err != nil {
		return nil, err
	}
	indexed, err := checker.Sources(ctx)
	if err != nil {
		return nil, err
	}
	for _, id := range indexed {
		all[id] = sourceBacklog{documents: all[id].documents} // The tables may have none of it.
	}
	mismatches := map[string]searchindex.Mismatch{}
	for _, id := range all.sources() {
		var total searchindex.Mismatch
		err := x.eachRange(ctx, id, all[id].documents, func(want searchindex.Range) error {
			found, err := checker.Compare(ctx, want)
			total.Wrong = total.Wrong.With(found.Wrong)
			total.Absent = total.Absent.With(found.Absent)
			return err
		})
		if err != nil {
			return nil, err
		}
		if !total.Wrong.IsZero() || !total.Absent.IsZero() {
			mismatches[id] = total
		}
	}
	return mismatches, nil
}

// underWay returns the documents that may differ only because work went on during
// a check: those that changed after it began, and those that were then about to be indexed.
func (x *Indexer) underWay(ctx context.Context, before checkpoint, began eventlog.Position) (backlog, error) {
	applied, err := x.Applied(ctx)
	if err != nil {
		return nil, err
	}
	if !before.filled() {
		changed, _, err := x.readBacklog(ctx, began, applied.Position)
		return changed, err
	}
	pending, _, err := x.readBacklog(ctx, before.Done, applied.Position)
	if err != nil {
		return nil, err
	}
	working, err := x.isBeingWritten(ctx, before, pending)
	if err != nil || working {
		return pending, err
	}
	changed, _, err := x.readBacklog(ctx, began, applied.Position)
	return changed, err
}

// isBeingWritten tells an index that some process is catching up from one that has been left behind.
func (x *Indexer) isBeingWritten(ctx context.Context, before checkpoint, pending backlog) (bool, error) {
	for id := range pending {
		isAtWork, err := x.Processing.IsBeingIndexed(ctx, id)
		if err != nil || isAtWork {
			return true, err
		}
	}
	now, err := x.stored(ctx)
	return now.text != before.text, err
}

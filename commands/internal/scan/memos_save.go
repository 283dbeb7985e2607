package scan

import (
	"context"
	"slices"

	"pagewalk/domain/record"
	"pagewalk/domain/source"
)

// passesPerRefresh is how seldom a memo is replaced only for its page's bytes, or for a list's new order. Many APIs put
// the time in every answer, some keep no order, and an idle pass should write nothing for each record.
const passesPerRefresh = 16

// saveMemos stores what the pages of a committed step came to.
func (s *Scanner) saveMemos(ctx context.Context, pages *stepPages) error {
	if len(pages.inHand) == 0 || len(pages.decision.Events) == 0 {
		return nil
	}
	// This is the source just as the step left it. A later state might have changes that the look-up lacks.
	after := pages.decidedOn.Evolve(pages.decision.Events...)
	pages.noteWritten()
	// After a failure the records may not have been stored, and after a doubt the next pass drops all memos.
	areOfUse := !after.Trouble.Any() && !after.FailedStart.Any() && !pages.step.ContentLost && len(after.Coverage.Doubts) == 0
	memos := map[string]string{}
	for _, page := range pages.inHand {
		isUsable := areOfUse && page.memo != nil
		switch {
		case isUsable && pages.isOnlyShuffled(page, &after):
			// The stored memo stays.
		case isUsable && !pages.renewMemo(page, &after):
			// So it does if the completed one says no more.
		case isUsable && page.mayBeStored():
			memos[page.memo.Key] = page.memo.Text()
		case page.outdated != nil:
			memos[page.outdated.Key] = ""
		}
	}
	if len(memos) == 0 {
		return nil
	}
	return s.Memos.PutMemos(ctx, after.ID, memos)
}

// isOnlyShuffled reports whether a page may keep its old memo, although it has other records now. The old memos
// together still place them all. A page that has only slid along a little is likely to stay so, and gets a new one.
func (p *stepPages) isOnlyShuffled(page pageInHand, after *source.Source) bool {
	old := page.outdated
	if old == nil || old.ETag != "" || page.memo.ETag != "" || !p.moved.hasPlaces(old.Stamp) || old.Stamp != after.Stamp() {
		return false
	}
	return after.Pass.Totals.Added == 0 && after.Pass.Number%passesPerRefresh != 0 && !page.overlapsOutdated()
}

// overlapsOutdated reports whether the page or its outdated memo begins with a record that the other has.
func (p pageInHand) overlapsOutdated() bool {
	then := p.outdated.Inspection.Records
	if len(then) == 0 || len(p.listed) == 0 {
		return true
	}
	return slices.ContainsFunc(then, func(v record.Inspected) bool { return v.ID == p.listed[0].ID }) ||
		slices.ContainsFunc(p.listed, func(r record.Record) bool { return r.ID == then[0].ID })
}

// renewMemo completes a page's memo, and reports whether it is worth more than the stored one.
func (p *stepPages) renewMemo(page pageInHand, after *source.Source) bool {
	if !page.recalled {
		page.memo.Inspection.Records = p.verdictsOn(page)
	}
	stamp := after.Stamp()
	places := p.placesOf(page, after)
	isAsStored := page.recalled || page.differsOnlyInBytes() && after.Pass.Number%passesPerRefresh != 0
	if isAsStored && !addsPlaces(page.storedMemo(), stamp, places) {
		return false
	}
	page.memo.Stamp = stamp
	page.memo.Places = places
	return true
}

// verdictsOn returns the step's verdicts on a page's records, as amended by what the copy holds, under their IDs within the list.
func (p *stepPages) verdictsOn(page pageInHand) []record.Inspected {
	verdicts := slices.Clone(p.step.Inspection.Records[page.start : page.start+len(page.listed)])
	for i := range verdicts {
		verdicts[i].ID = page.listed[i].ID
	}
	return verdicts
}

func (p pageInHand) differsOnlyInBytes() bool {
	old := p.outdated
	return old != nil && old.ETag == "" && p.memo.ETag == "" && old.Body != p.memo.Body &&
		slices.Equal(old.Inspection.Records, p.memo.Inspection.Records)
}

// mayBeStored keeps the IDs of records that the conditions turn down out of the store, unless request.etags needs them.
func (p pageInHand) mayBeStored() bool {
	return p.memo.ETag != "" || !slices.ContainsFunc(p.memo.Inspection.Records, func(v record.Inspected) bool { return !v.Matches })
}

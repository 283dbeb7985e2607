package scan

import (
	"pagewalk/domain/paging"
	"pagewalk/domain/source"
)

// A memo also says where its records are in the copy, which spares looking them up. That is believed of a record only if:
//
//   - the source has the memo's stamp, and the record is unedited both then and now (see source.Stamp);
//   - one record of its batch is looked up, and is as the memo says. A batch's name is random, so
//     the log then has the very event that stored them all, even if it has been restored since.
//
// So nothing depends on a memo's being written or removed in time.

// recollection is what a step's memos say of its tracked records.
type recollection struct {
	known map[string]source.Known
	// samples holds one of them for each batch.
	samples map[string]sample
	// toLookUp holds the IDs of the samples, and of the records that no memo has placed.
	toLookUp []string
}

// remembered is what a memo says of one record. Its number is 0 if it says nothing.
type remembered struct {
	paging.Place
	fingerprint string
}

type sample struct {
	id    string
	known source.Known
}

// agreesWith reports whether a look-up has found all of the samples as they were remembered.
func (r recollection) agreesWith(found map[string]source.Known) bool {
	for _, s := range r.samples {
		if found[s.id] != s.known {
			return false
		}
	}
	return true
}

func (p *stepPages) recallTracked(src source.Source) recollection {
	r := recollection{known: make(map[string]source.Known, len(p.records)), samples: map[string]sample{}}
	isSure := make([]bool, len(p.records))
	stamp := src.Stamp()
	for _, page := range p.inHand {
		for i := range page.listed {
			id := p.records[page.start+i].ID
			then := page.remembers(i, stamp)
			if then.Number == 0 {
				then = p.moved.placeOf(id, stamp)
			}
			if !src.Documents.IsUnedited(then.Number) {
				continue
			}
			known := source.Known{Number: then.Number, Fingerprint: src.TrackedFingerprint(then.fingerprint), Listed: then.Batch}
			r.known[id] = known
			_, hasSample := r.samples[then.Batch]
			isSure[page.start+i] = hasSample
			if !hasSample {
				r.samples[then.Batch] = sample{id, known}
			}
		}
	}
	for i, rec := range p.records {
		if !isSure[i] {
			r.toLookUp = append(r.toLookUp, rec.ID)
		}
	}
	return r
}

// remembers returns what the page's stored memo says of its record with an index, if the memo has the stamp.
func (p pageInHand) remembers(index int, stamp string) remembered {
	memo := p.storedMemo()
	if memo == nil || memo.Stamp != stamp || index >= len(memo.Places) {
		return remembered{}
	}
	then := memo.Inspection.Records[index]
	if then.ID != p.listed[index].ID {
		return remembered{}
	}
	return remembered{memo.Places[index], then.Fingerprint}
}

// storedMemo is the one that an earlier pass left for the page's place, whether or not the page has changed. It may be nil.
func (p pageInHand) storedMemo() *paging.Memo {
	if p.recalled {
		return p.memo
	}
	return p.outdated
}

// noteWritten brings a committed step's look-up up to date with the step's own events.
func (p *stepPages) noteWritten() {
	note := func(records []source.Tracked, batch string) {
		for _, r := range records {
			p.step.Known[r.ID] = source.Known{Number: r.Number, Fingerprint: r.Fingerprint, Listed: batch}
		}
	}
	for _, event := range p.decision.Events {
		switch e := event.(type) {
		case source.RecordsAdded:
			note(e.Records, e.Content)
		case source.RecordsChanged:
			note(e.Records, e.Content)
		}
	}
}

// placesOf returns where a page's records are in the copy. after is the source that the step left.
func (p *stepPages) placesOf(page pageInHand, after *source.Source) []paging.Place {
	places := make([]paging.Place, len(page.listed))
	for i, verdict := range p.step.Inspection.Records[page.start : page.start+len(page.listed)] {
		known := p.step.Known[verdict.ID]
		if after.Documents.IsUnedited(known.Number) && known.Fingerprint == after.TrackedFingerprint(verdict.Fingerprint) {
			places[i] = paging.Place{Number: known.Number, Batch: known.Listed}
		}
	}
	return places
}

// addsPlaces reports whether some places say anything that a stored memo does not.
func addsPlaces(stored *paging.Memo, stamp string, places []paging.Place) bool {
	for i, place := range places {
		if place.Number != 0 && (stored.Stamp != stamp || place != stored.Places[i]) {
			return true
		}
	}
	return false
}

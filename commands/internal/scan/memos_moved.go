package scan

import (
	"context"

	"pagewalk/domain/paging"
	"pagewalk/domain/source"
)

// One new record at the head of a list moves all the others, and then no page's own memo places them. But
// some memo does. So a scan that meets enough moved records reads all of its source's memos, once. That
// halves the time of a shuffled pass (part script of cmd/bench).

const (
	// A scan reads them once one in so many of the source's records has moved.
	recordsPerMove = 64
	// maxRecordsToPlace keeps all of a source's places within about 12 MB. A larger source looks its records up.
	maxRecordsToPlace = 200_000
)

// movedRecords is what one scan knows of the records that are no longer where their memos have them.
type movedRecords struct {
	count int
	// places holds what the source's memos with this stamp said. It is nil until they are read.
	places *placeTable
	stamp  string
}

// hasPlaces reports whether the memos with a stamp have been read. m may be nil.
func (m *movedRecords) hasPlaces(stamp string) bool {
	return m != nil && m.places != nil && m.stamp == stamp
}

// placeOf returns the zero remembered for a record that it has no place for. m may be nil.
func (m *movedRecords) placeOf(id, stamp string) remembered {
	if !m.hasPlaces(stamp) {
		return remembered{}
	}
	return m.places.find(id)
}

// placeMoved reads the memos, if enough records have moved by this step. Only one of a process's scans has them at a time.
func (s *Scanner) placeMoved(ctx context.Context, src source.Source, pages *stepPages) error {
	m := pages.moved
	tracked := src.Documents.Tracked.Len()
	// Under for_each, a memo has its records' IDs only within their list.
	if m == nil || m.places != nil || tracked > maxRecordsToPlace || len(src.Settings.ForEach) > 0 {
		return nil
	}
	m.stamp = src.Stamp()
	m.count += pages.countDisplaced(m.stamp)
	if m.count*recordsPerMove <= tracked || !s.holdingPlaces.TryLock() {
		return nil
	}
	m.places = newPlaceTable(tracked)
	return s.Memos.EachMemo(ctx, src.ID, func(text string) {
		memo := paging.ParseMemo("", text)
		if memo == nil || memo.Stamp != m.stamp {
			return
		}
		for i, verdict := range memo.Inspection.Records {
			if src.Documents.IsUnedited(memo.Places[i].Number) {
				m.places.add(verdict.ID, remembered{memo.Places[i], verdict.Fingerprint})
			}
		}
	})
}

// releasePlaces is for the end of a scan.
func (s *Scanner) releasePlaces(m *movedRecords) {
	if m.places != nil {
		s.holdingPlaces.Unlock()
	}
}

// countDisplaced counts a step's records that stand where a memo with the stamp has another.
func (p *stepPages) countDisplaced(stamp string) (count int) {
	for _, page := range p.inHand {
		if page.outdated == nil || page.outdated.Stamp != stamp {
			continue
		}
		then := page.outdated.Inspection.Records
		for i := range min(len(then), len(page.listed)) {
			if then[i].ID != page.listed[i].ID {
				count++
			}
		}
	}
	return count
}

package source

import (
	"strconv"

	"pagewalk/domain/failure"
	"pagewalk/domain/numbers"
	"pagewalk/domain/paging"
	"pagewalk/domain/settings"
)

// Page says how many of a step's records came on one page.
type Page struct {
	Records int
	// Counted says that it was asked for by page number or offset.
	Counted bool
}

// pageOfEach returns the index of the page that each record in hand came on.
// Records from the spool, or with no pages given, count as one page.
func (c Step) pageOfEach() []int {
	pages := make([]int, 0, len(c.Inspection.Records))
	for i, page := range c.Pages {
		for range page.Records {
			pages = append(pages, i)
		}
	}
	if len(pages) != len(c.Inspection.Records) {
		return make([]int, len(c.Inspection.Records))
	}
	return pages
}

func (c Step) isCounted(page int) bool { return page < len(c.Pages) && c.Pages[page].Counted }

// dropRepeats returns the index of each ID's last appearance, in order. An ID
// that comes again on a later page of a counted list shows that the list has
// moved. Any other repeat stops the source, unless records.duplicates allows it.
func (t *tally) dropRepeats() ([]int, *failure.Failure) {
	if t.source.hasLevels() {
		return t.chooseAppearances(), nil
	}
	records := t.step.Inspection.Records
	pageOf := t.step.pageOfEach()
	last := make(map[string]int, len(records))
	for i, r := range records {
		earlier, repeated := last[r.ID]
		last[r.ID] = i
		onLaterPage := repeated && pageOf[earlier] != pageOf[i]
		if !repeated {
			onLaterPage = t.seenInEarlierStep(r.ID)
		}
		moved := onLaterPage && t.step.isCounted(pageOf[i])
		if moved && !t.rereads {
			t.read.Progress.Warnings = failure.WithWarnings(t.read.Progress.Warnings, t.source.listMoved())
		}
		if repeated && !moved && t.source.Settings.Records.Duplicates != settings.DuplicatesKeepLast {
			return nil, t.step.idRepeated(r.ID)
		}
	}

	order := make([]int, 0, len(last))
	for i, r := range records {
		if last[r.ID] == i {
			order = append(order, i)
		} else if !t.rereads {
			t.count(r)
			_, tracked := t.step.Known[r.ID]
			if tracked || records[last[r.ID]].Matches {
				t.read.Repeated++
			}
		}
	}
	return order, nil
}

func (t *tally) seenInEarlierStep(id string) bool {
	known, tracked := t.step.Known[id]
	return tracked && t.source.Pass.Seen.Has(known.Number)
}

func (s Source) listMoved() failure.Warning {
	return paging.ListMoved(s.Settings.Pagination, "a record came again on a later page")
}

func (c Step) idRepeated(id string) *failure.Failure {
	if c.Redact != nil {
		id = c.Redact(id)
	}
	cause := failure.New(failure.RecordIDRepeated,
		"The API listed the ID %s twice in one step. Check that mapping.id is unique, "+
			"or set records.duplicates to keep_last.", strconv.Quote(id))
	for _, warning := range c.Progress.Warnings {
		if warning.Code == failure.AmbiguousID {
			cause.Message += " " + warning.Message
		}
	}
	return cause
}

// hiddenRepeatWarnings doubts a pass that has lost the document of a record that it had seen. If that record
// comes again it is unknown, and so does not show that the list has moved. A walk goes by IDs, and misses no repeat.
func (s Source) hiddenRepeatWarnings(seen numbers.Set) []failure.Warning {
	pagination := s.Settings.Pagination
	cannotSlide := pagination.Style == settings.StyleCursor || pagination.Style == settings.StyleNone || pagination.Overlap
	if cannotSlide || s.hasLevels() || seen.Without(s.Documents.Tracked).IsZero() {
		return nil
	}
	return []failure.Warning{{
		Code: failure.PossiblyIncomplete,
		Message: "A document was deleted while this pass was reading, so the pass cannot tell whether the list moved. " +
			"It has marked nothing missing, and the next pass is full.",
	}}
}

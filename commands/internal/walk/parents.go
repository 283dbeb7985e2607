package walk

import (
	"fmt"

	"pagewalk/domain/failure"
	"pagewalk/domain/record"
)

func (w *Walk) underParents(l *list, listed []record.Record) ([]record.Record, *failure.Failure) {
	records := make([]record.Record, len(listed))
	for i, rec := range listed {
		var cause *failure.Failure
		rec.ID, cause = w.identity.Within(l.under.scope, rec.ID)
		if cause != nil {
			return nil, cause
		}
		if w.settings.Store.Raw {
			rec.Own = rec.JSON.Raw
		}
		if rec.JSON.Exists() { // A record that was recalled has none.
			rec.JSON = l.under.parents.AttachTo(rec.JSON)
		}
		rec.InDelta = l.Carried
		records[i] = rec
	}
	return records, nil
}

// queueParents queues those of a page's items that meet their level's conditions.
func (w *Walk) queueParents(l *list, listed []record.Record) {
	if l.queued == nil {
		l.queued = map[string]bool{}
	}
	for _, rec := range listed {
		hash := hashOf(rec.JSON.Raw)
		if l.queued[hash] || !w.meetsConditions(l, rec) {
			continue
		}
		l.queued[hash] = true
		w.at.Frames[l.Depth].Waiting.push(parent{ID: rec.ID, JSON: rec.JSON.Raw})
		w.at.Levels[l.Depth].Total++
	}
}

func (w *Walk) meetsConditions(l *list, rec record.Record) bool {
	if len(w.settings.ForEach[l.Depth].Conditions) == 0 {
		return true
	}
	rec.JSON = l.under.parents.AttachTo(rec.JSON)
	inspection := w.levels[l.Depth].reader.Inspect([]record.Record{rec})
	if len(inspection.WrongType) > 0 {
		w.warnings = failure.WithWarnings(w.warnings, failure.Warning{Code: failure.WrongType, Message: fmt.Sprintf(
			"Some values at %q are not of the type that their condition expects, so those parents are left out. Change the type in for_each[%d].conditions.",
			inspection.WrongType[0], l.Depth)})
	}
	return inspection.Records[0].Matches
}

package commands_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"pagewalk/commands"
	"pagewalk/domain/detect"
	"pagewalk/domain/settings"
	"pagewalk/domain/source"
	"pagewalk/domain/timeformat"
	"pagewalk/internal/testkit"
)

// datedRow is a record that knows when it was created and last updated.
type datedRow struct {
	id               int
	created, updated time.Time
}

// datedAPI is a made-up API with one filter, which is given a time.
type datedAPI struct {
	param string
	// format is that of the filter. It is RFC 3339 if empty.
	format string
	keeps  func(row datedRow, from time.Time) bool
	// neverEdited makes each record's last update its creation.
	neverEdited, hidesCreation, newestFirst bool
	// strict refuses a parameter that it does not know.
	strict bool
}

func updatedAtOrAfter(row datedRow, from time.Time) bool { return !row.updated.Before(from) }

func createdAtOrAfter(row datedRow, from time.Time) bool { return !row.created.Before(from) }

// rows were created an hour apart, and every seventh was edited two days later.
func (a datedAPI) rows(length int) []datedRow {
	rows := make([]datedRow, length)
	for i := range rows {
		created := testkit.Epoch.AddDate(-1, 0, 0).Add(time.Duration(i)*time.Hour + 7*time.Second)
		rows[i] = datedRow{id: i + 1, created: created, updated: created}
		if i%7 == 0 && !a.neverEdited {
			rows[i].updated = created.Add(48*time.Hour + time.Minute)
		}
	}
	if a.newestFirst {
		slices.Reverse(rows)
	}
	return rows
}

func (a datedAPI) answer(p probe) any {
	if a.strict && !p.only("limit", "offset", a.param) {
		return p.status(400, obj{})
	}
	rows := a.rows(p.length)
	if given := p.text(a.param); given != "" {
		from, err := timeformat.Parse(given, a.format)
		if err != nil {
			return p.status(422, obj{})
		}
		rows = slices.DeleteFunc(rows, func(row datedRow) bool { return !a.keeps(row, from) })
	}
	p.length = len(rows)
	p.w.Header().Set("X-Total", strconv.Itoa(len(rows)))
	return p.shaped(p.number("offset", 0), min(p.number("limit", 10), 100), func(n int) any {
		row := rows[n-1]
		shown := obj{"id": row.id, "title": fmt.Sprint("Record ", row.id), "updated_at": row.updated.Format(time.RFC3339)}
		if !a.hidesCreation {
			shown["created_at"] = row.created.Format(time.RFC3339)
		}
		return shown
	})
}

func TestDetectionFindsSince(t *testing.T) {
	t.Parallel()
	for name, api := range map[string]datedAPI{
		"a usual name":                 {param: "since"},
		"newest first":                 {param: "since", newestFirst: true},
		"named after the field":        {param: "updated_at__gte"},
		"a nested name":                {param: "updated_at[gte]"},
		"in seconds":                   {param: "updated_after", format: "unix"},
		"a strict API":                 {param: "updated_since", strict: true},
		"edits that only the IDs show": {param: "since", hidesCreation: true},
		"no edits, and a clear name":   {param: "modified_since", neverEdited: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const length = 530
			api.keeps = updatedAtOrAfter
			found := detectShape(t, length, "", api.answer)
			want := &settings.Since{Param: api.param, In: settings.InQuery, Format: api.format, Lookback: settings.Duration(time.Minute)}
			testkit.Equal(t, "since of\n"+found.File, found.Definition.Since, want)
			saysInOrder(t, found.File, `full_every: "24h"`)

			w := testkit.Open(t, testkit.ChosenLayout().MigratedStores(t), testkit.NewClock())
			w.Sync(found.File)
			_, second := w.Sync(found.File)
			testkit.Equal(t, "the second pass", []any{second.Copy.State, second.Processing.Synced, second.Scanning.Inspected}, []any{source.CopyWhole, length, 1})
		})
	}
}

func TestDetectionTakesNoSinceThatItCannotProve(t *testing.T) {
	t.Parallel()
	shiftedBy := func(shift time.Duration) func(datedRow, time.Time) bool {
		return func(row datedRow, from time.Time) bool { return updatedAtOrAfter(row, from.Add(shift)) }
	}
	for name, api := range map[string]datedAPI{
		"ignored":                            {keeps: func(datedRow, time.Time) bool { return true }},
		"by creation":                        {keeps: createdAtOrAfter},
		"by creation, whatever its name":     {keeps: createdAtOrAfter, param: "updated_since"},
		"by a creation that is not shown":    {keeps: createdAtOrAfter, hidesCreation: true},
		"by creation, with no edit to tell":  {keeps: createdAtOrAfter, neverEdited: true},
		"by a hidden creation, with no edit": {keeps: createdAtOrAfter, neverEdited: true, hidesCreation: true},
		"by ID":                              {format: "unix", keeps: func(row datedRow, from time.Time) bool { return int64(row.id) > from.Unix() }},
		"without the boundary":               {keeps: shiftedBy(time.Second)},
		"in a zone to the west":              {keeps: shiftedBy(5 * time.Hour)},
		"in a zone to the east":              {keeps: shiftedBy(-time.Hour)},
		"before the time":                    {keeps: func(row datedRow, from time.Time) bool { return row.updated.Before(from) }},
		"only some of the records":           {keeps: func(row datedRow, from time.Time) bool { return updatedAtOrAfter(row, from) && row.id%10 != 3 }},
		"a strict API with no filter":        {param: "unheard_of", strict: true},
	} {
		for _, newestFirst := range []bool{false, true} {
			api.param = cmp.Or(api.param, "since")
			api.newestFirst = newestFirst
			testNoSince(t, name, detectShape(t, shapeLength, "", api.answer))
		}
	}
}

func testNoSince(t *testing.T, name string, found commands.Detection) {
	t.Helper()
	def := found.Definition
	if def.Since != nil || def.Schedule.FullEvery != 0 || found.Coverage != detect.Paged || found.Requests > detect.MaxRequests {
		t.Errorf("%s: %d requests gave:\n%s", name, found.Requests, found.File)
	}
}

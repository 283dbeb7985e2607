package commands_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"pagewalk/commands"
	"pagewalk/domain/detect"
	"pagewalk/domain/document"
	"pagewalk/domain/eventlog"
	"pagewalk/domain/numbers"
	"pagewalk/domain/source"
	"pagewalk/internal/testkit"
	"pagewalk/projections"
	"pagewalk/schemas"
)

var errCutShort = errors.New("the process has died")

// dyingLog takes no write after the first append that holds an event of one type.
type dyingLog struct {
	eventlog.Log
	after string
	dead  bool
}

func (l *dyingLog) Append(ctx context.Context, stream string, expected int64, events []eventlog.Event) (eventlog.Position, error) {
	if l.dead {
		return eventlog.Position{}, errCutShort
	}
	l.dead = slices.ContainsFunc(events, func(e eventlog.Event) bool { return e.Type == l.after })
	return l.Log.Append(ctx, stream, expected, events)
}

func inTinyParts(deps *commands.Dependencies) {
	deps.PartSize = 2
	deps.SnapshotPartBytes = 200
}

// dyingAfter returns another process, which dies once it has appended an event of the given type.
func dyingAfter(w *testkit.World, eventType string) *testkit.World {
	return w.Node(inTinyParts, func(deps *commands.Dependencies) { deps.Log = &dyingLog{Log: deps.Log, after: eventType} })
}

func TestWorkInPartsGoesOnAfterACrashBetweenThem(t *testing.T) {
	t.Parallel()
	w := testkit.NewWorld(t, inTinyParts)
	list := testkit.NewList(t, testkit.Records(12))
	file := list.File("Tickets", "records: {keep: all, on_missing: delete, max_missing: 20%}")
	w.Sync(file)
	list.Change(func(records []testkit.Record) []testkit.Record { return records[3:8] })
	_, m := w.Sync(file)
	requireCutShort := func(err error) source.Monitor {
		t.Helper()
		testkit.Equal(t, "cut short", errors.Is(err, errCutShort), true)
		testkit.Must(t, w.Queries.CatchUp(t.Context()))
		return w.Monitor(m.ID)
	}

	keyed := w.Admin
	keyed.IdempotencyKey = "accept"
	m = requireCutShort(dyingAfter(w, "MissingAccepted").Commands.AcceptMissing(t.Context(), keyed, m.ID))
	testkit.Equal(t, "after one part", []any{m.Scanning.Missing, m.Scanning.MissingToAccept, m.Copy.State}, []any{2, 5, source.CopyPartial})
	testkit.Must(t, w.Commands.AcceptMissing(t.Context(), keyed, m.ID))
	testkit.Equal(t, "missing once the command is given again", w.Monitor(m.ID).Scanning.Missing, 7)

	dying := dyingAfter(w, "PassClosing")
	testkit.Must(t, dying.Commands.Step(t.Context(), m.ID))
	m = requireCutShort(dying.Commands.Step(t.Context(), m.ID))
	testkit.Equal(t, "while closing", []any{m.Checks.Tracked, m.Copy.Reasons[len(m.Copy.Reasons)-1].Code}, []any{10, "pass_closing"})
	list.Asked()
	_, m = w.Sync(file)
	testkit.Equal(t, "at the end", []any{m.Whole(), len(w.Export(m.ID)), len(list.Asked()), w.Credits()}, []any{true, 5, 0, int64(12 * 20)})

	err := dyingAfter(w, "DocumentsDeleted").Commands.DeleteSource(t.Context(), w.Admin, m.ID)
	testkit.Equal(t, "the deletion is cut short", errors.Is(err, errCutShort), true)
	testkit.Must(t, w.Queries.CatchUp(t.Context()))
	_, err = w.Queries.Document(t.Context(), w.Admin.Organization, document.ID(m.ID, 8))
	testkit.Equal(t, "a document that is left is not shown", errors.Is(err, document.ErrNotFound), true)
	_, again := w.Sync(file) // Taking the name finishes the purge.
	var rows int
	testkit.Must(t, w.DB.Reader().Get(&rows, `select count(*) from tracked_records`))
	testkit.Equal(t, "the new source, and all the rows", []any{again.Whole(), rows}, []any{true, 5})
}

func TestASnapshotInPartsIsUsedOnlyIfTheyBelongTogether(t *testing.T) {
	t.Parallel()
	w := testkit.NewWorld(t, inTinyParts)
	id := started(w, testkit.NewList(t, testkit.Records(1)).File("Tickets"))
	for range 55 {
		testkit.Must(t, w.Commands.Pause(t.Context(), w.Admin, id))
		testkit.Must(t, w.Commands.Resume(t.Context(), w.Admin, id))
	}
	events := len(w.History(id, projections.HistoryFilter{}))
	log := &countingLog{}
	usesSnapshot := func() bool {
		node := w.Node(func(deps *commands.Dependencies) {
			log.Log = deps.Log
			deps.Log = log
		})
		log.read = 0
		testkit.Must(t, node.Commands.Resume(t.Context(), w.Admin, id))
		return log.read < events
	}
	testkit.Equal(t, "a sound snapshot is used", usesSnapshot(), true)
	testkit.Must(t, log.SaveSnapshot(t.Context(), eventlog.SourceStream(id)+"-part-1-2", []byte(`"b3RoZXI="`)))
	testkit.Equal(t, "one with another's part is used", usesSnapshot(), false)
}

func TestTheMonitorKeepsALargeSourcesSetsApart(t *testing.T) {
	t.Parallel()
	var log eventlog.Log
	w := testkit.NewWorld(t, func(deps *commands.Dependencies) { log = deps.Log })
	list := testkit.NewList(t, testkit.Records(2))
	file := list.File("Tickets", "records: {keep: all, on_missing: delete}")
	_, m := w.Sync(file)

	// These events stand in for the history that has given out so many numbers.
	history := w.History(m.ID, projections.HistoryFilter{})
	var events []eventlog.Event
	for _, event := range []source.Event{
		source.RecordsAdded{Pass: 1, Content: "none", Records: []source.Tracked{{Number: 300_000, ID: "gone"}}},
		source.DocumentsDeleted{Numbers: numbers.Of(300_000), Cause: source.DeletedByAPI},
	} {
		encoded, err := schemas.SourceEvents.Encode(event)
		testkit.Must(t, err)
		encoded.ID = uuid.NewString()
		encoded.Metadata.Organization = w.Admin.Organization
		encoded.Metadata.At = w.Clock.Now()
		encoded.Metadata.Last = true
		events = append(events, encoded)
	}
	_, err := log.Append(t.Context(), eventlog.SourceStream(m.ID), int64(len(history)), events)
	testkit.Must(t, err)

	list.Change(func([]testkit.Record) []testkit.Record { return testkit.Records(3)[1:] })
	w.Sync(file)
	other := w.Node()
	src, _, err := other.Queries.Source(t.Context(), w.Admin.Organization, m.ID)
	testkit.Must(t, err)
	usage, err := other.Queries.Usage(t.Context(), w.Admin.Organization)
	testkit.Must(t, err)
	var blocks []string
	testkit.Must(t, w.DB.Reader().Select(&blocks, `select name || ' ' || block from source_sets order by name, block`))
	testkit.Equal(t, "what another process reads", []any{src.Documents.Tracked.String(), src.Documents.Missing.String(), usage.Documents, blocks},
		[]any{"1-2,300001", "1", 3, []string{"doubted 0", "missing 0", "tracked 0", "tracked 4"}})
}

func TestAPageOfTenThousandRecordsWithLongIDs(t *testing.T) {
	t.Parallel()
	records := testkit.Records(10_001)
	for i := range records {
		if i%10 == 0 {
			records[i].ID += strings.Repeat("x", 500)
		}
	}
	w := testkit.Open(t, testkit.Stores(t), testkit.NewClock())
	list := testkit.NewList(t, records)
	file := list.File("Tickets", "records: {keep: all, limit: 10000000}",
		"pagination: {style: cursor, param: cursor, next_path: next, size: 10000, size_param: limit}")
	_, m := w.Sync(file)
	testkit.Equal(t, "the import", []any{m.Whole(), m.Processing.Synced, list.Asked()}, []any{true, 10_001, []string{"", "10000"}})
	touch(list, 9_990, "Changed")
	_, m = w.Sync(file)
	testkit.Equal(t, "the next pass", []any{m.Whole(), m.Scanning.Added, m.Scanning.Changed}, []any{true, 0, 1})
}

func TestDetectionSizesTheLimitAndThePagesByTheTotal(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		total, pageCap, limit, size int
		says                        string
	}{
		{50_000, 5000, 100_000, 100, "ends with an empty page"},
		{50_001, 5000, 100_002, 100, "twice the 50,001 records"},
		{3_000_000, 20, 6_000_000, 20, "ends with an empty page"},
		{400_000, 250, 800_000, 250, "gives 250 at once"},
		{400_000, 100, 800_000, 100, "accepts 100"},
		{10_000_000, 5000, 10_000_000, 1000, "the most that a source holds"},
		{10_000_001, 5000, 10_000_000, 1000, "The rest would be deferred"},
	} {
		origin, _ := serveShape(t, c.total, "GET", counted(func(p probe) any {
			size := min(p.number("per_page", 10), c.pageCap)
			return p.rows((p.number("page", 1)-1)*size, size)
		}))
		found, err := detectAlone(t, detect.Request{URL: origin + "/things?per_page=10"})
		testkit.Must(t, err)
		def := testkit.Define(t, found.File)
		got := []any{def.Records.Limit, def.Pagination.Size, strings.Contains(fmt.Sprint(found.Findings), c.says), found.Coverage == detect.Partial}
		testkit.Equal(t, found.File, got, []any{c.limit, c.size, true, c.total > 10_000_000})
	}
}

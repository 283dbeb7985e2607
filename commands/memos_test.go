package commands_test

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"

	"pagewalk/adapters/sqlstore"
	"pagewalk/commands"
	"pagewalk/domain/document"
	"pagewalk/domain/source"
	"pagewalk/internal/testkit"
	"pagewalk/projections"
)

// lookUpCounter counts the IDs that scans look up.
type lookUpCounter struct {
	*projections.Projections
	ids *atomic.Int64
}

func (v lookUpCounter) Known(ctx context.Context, sourceID string, revision int64, ids []string) (map[string]source.Known, error) {
	v.ids.Add(int64(len(ids)))
	return v.Projections.Known(ctx, sourceID, revision, ids)
}

// memoSource has 160 records in pages of 20. Its last page never has a memo.
type memoSource struct {
	*testkit.World
	list     *testkit.List
	records  []testkit.Record
	id       string
	lookedUp atomic.Int64
}

func newMemoSource(t *testing.T) *memoSource {
	t.Helper()
	s := &memoSource{records: testkit.Records(160)}
	s.list = testkit.NewList(t, nil)
	var deps commands.Dependencies
	s.World = testkit.NewWorld(t, func(wired *commands.Dependencies) { deps = *wired })
	deps.View = lookUpCounter{s.Queries, &s.lookedUp}
	s.Commands = commands.New(deps)
	return s
}

// pass syncs, checks that the copy is whole and equals the list, and returns how many IDs were looked up.
func (s *memoSource) pass() int {
	s.T.Helper()
	s.list.Change(func([]testkit.Record) []testkit.Record { return slices.Clone(s.records) })
	s.lookedUp.Store(0)
	_, m := s.Sync(s.list.File("Tickets", "pagination: {style: cursor, param: cursor, next_path: next, size: 20, size_param: limit}"))
	s.id = m.ID
	got := map[string]string{}
	for _, d := range s.Export(m.ID) {
		if !d.Missing {
			got[d.RecordID] = d.Text
		}
	}
	want := map[string]string{}
	for _, r := range s.records {
		want[r.ID] = r.Body
	}
	testkit.Equal(s.T, "the copy", []any{m.Copy.State, got}, []any{source.CopyWhole, want})
	return int(s.lookedUp.Load())
}

func (s *memoSource) edit(from, to int) {
	for i := from; i < to; i++ {
		s.records[i].Body = "Edited"
		s.records[i].Updated = "2026-02-01T00:00:00Z"
	}
}

func (s *memoSource) saveMemos() { s.Exec("create table saved_memos as select * from page_memos") }

func (s *memoSource) restoreMemos() {
	s.Exec("delete from page_memos", "insert into page_memos select * from saved_memos", "drop table saved_memos")
}

func TestOnlyEditedRecordsAreLookedUp(t *testing.T) {
	t.Parallel()
	const lastPageAndASample = 21
	s := newMemoSource(t)
	s.pass()
	testkit.Equal(t, "unchanged", s.pass(), lastPageAndASample)
	s.edit(30, 33)
	testkit.Equal(t, "with three edits", s.pass(), lastPageAndASample)
	testkit.Equal(t, "after them", s.pass(), lastPageAndASample+3)
	s.edit(33, 60)
	s.pass()
	testkit.Equal(t, "after many, with a sample of each batch", s.pass(), lastPageAndASample+2)
}

func TestRecordsThatHaveMovedAreNotLookedUp(t *testing.T) {
	t.Parallel()
	const onceOnTheLastPageAndASample = 21
	s := newMemoSource(t)
	s.pass()
	slices.Reverse(s.records)
	s.edit(70, 73)
	testkit.Equal(t, "reversed, with three edits", s.pass(), onceOnTheLastPageAndASample)
	s.records = slices.Insert(s.records, 0, testkit.Records(161)[160])
	testkit.Equal(t, "behind a new record", s.pass(), onceOnTheLastPageAndASample+3+1)
}

func TestAListWithNoOrderSeldomRewritesItsMemos(t *testing.T) {
	t.Parallel()
	s := newMemoSource(t)
	s.pass()
	third := func() (memo string) {
		testkit.Must(t, s.DB.Reader().Get(&memo, "select memo from page_memos where page = 'records/2'"))
		return memo
	}
	first := third()
	slices.Reverse(s.records)
	s.pass()
	testkit.Equal(t, "rewritten for another order", third() != first, false)
	s.records = testkit.Records(160)[1:]
	s.pass()
	testkit.Equal(t, "rewritten after a shift by one", third() != first, true)
}

// inBothOrders runs a test with the list as it was, and with every record moved.
func inBothOrders(t *testing.T, name string, test func(t *testing.T, last []testkit.Record)) {
	t.Helper()
	reversed := testkit.Records(160)
	slices.Reverse(reversed)
	for order, last := range map[string][]testkit.Record{"in place": testkit.Records(160), "moved": reversed} {
		t.Run(name+"/"+order, func(t *testing.T) {
			t.Parallel()
			test(t, last)
		})
	}
}

func TestAStaleMemoHidesNothing(t *testing.T) {
	t.Parallel()
	for name, upset := range map[string]func(*memoSource){
		"a few records are changed back": func(s *memoSource) {
			s.edit(30, 33)
			s.pass()
		},
		"many are changed back": func(s *memoSource) {
			s.edit(30, 90)
			s.pass()
		},
		"one is deleted and added again": func(s *memoSource) {
			id := s.Export(s.id)[30].ID
			testkit.Must(s.T, s.Commands.DeleteDocument(s.T.Context(), s.Admin, id))
			s.edit(30, 31)
			s.pass()
		},
		"one has gone missing": func(s *memoSource) {
			s.records = slices.Delete(s.records, 30, 31)
			s.pass()
		},
	} {
		inBothOrders(t, name, func(t *testing.T, last []testkit.Record) {
			s := newMemoSource(t)
			s.pass()
			s.saveMemos()
			upset(s)
			s.restoreMemos()
			s.records = last
			s.pass()
		})
	}
}

// A log that was restored to before an import may give the same numbers to other versions of the records.
func TestMemosOfAnotherHistoryHideNothing(t *testing.T) {
	t.Parallel()
	inBothOrders(t, "restored", passWithMemosOfAnotherHistory)
}

func passWithMemosOfAnotherHistory(t *testing.T, last []testkit.Record) {
	lost := newMemoSource(t)
	lost.pass()
	s := newMemoSource(t)
	s.list = lost.list
	s.edit(25, 30)
	s.pass()
	// The other history's text is there, as when only the log has been restored.
	var batch string
	testkit.Must(t, lost.DB.Reader().Get(&batch, "select min(listed) from tracked_records"))
	testkit.Must(t, sqlstore.NewContent(s.DB).WriteNotes(t.Context(), document.Batch{ID: batch, Source: s.id}, nil))
	var rows []struct{ Page, Memo string }
	testkit.Must(t, lost.DB.Reader().Select(&rows, "select page, memo from page_memos"))
	memos := map[string]string{}
	for _, row := range rows {
		memos[row.Page] = row.Memo
	}
	testkit.Must(t, sqlstore.NewContent(s.DB).PutMemos(t.Context(), s.id, memos))
	s.records = last
	s.pass()
}

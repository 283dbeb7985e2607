package projections_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"pagewalk/commands"
	"pagewalk/domain/document"
	"pagewalk/domain/refusal"
	"pagewalk/internal/testkit"
	"pagewalk/projections"
)

// onBoth runs a test in a new world on each database, or only on a shared layout that was asked for.
func onBoth(t *testing.T, test func(t *testing.T, w *testkit.World)) {
	t.Parallel()
	layouts := []testkit.Layout{testkit.ChosenLayout()}
	if testkit.ChosenLayout() == testkit.Embedded {
		layouts = append(layouts, testkit.Postgres)
	}
	for _, layout := range layouts {
		t.Run(string(layout), func(t *testing.T) {
			t.Parallel()
			w := testkit.Open(t, layout.MigratedStores(t), testkit.NewClock())
			test(t, w)
			w.Verify()
		})
	}
}

func embedWith(w *testkit.World, project string, change commands.EndpointChange) {
	w.T.Helper()
	testkit.NeedVectors(w.T, w.DB)
	testkit.Must(w.T, w.Commands.ConfigureProject(w.T.Context(), w.Admin, project, commands.ModelChange{Embedding: change}))
}

func hybrid(w *testkit.World, search projections.Search) projections.Found {
	w.T.Helper()
	if search.Limit == 0 {
		search.Limit = 10
	}
	found, err := w.Queries.Hybrid(w.T.Context(), "default", search)
	testkit.Must(w.T, err)
	return found
}

func recordIDs(results []projections.Result) (ids []string) {
	for _, r := range results {
		ids = append(ids, r.RecordID)
	}
	return ids
}

// The imitation model takes "automobile" for "car".
var garage = []testkit.Record{
	{ID: "recipe", Title: "Soup", Body: "Boil the leeks"},
	{ID: "meaning", Title: "Manual", Body: strings.Repeat("Nothing of note here. ", 54) + "\n\nWash the car, then wax the car."},
	{ID: "both", Title: "Sale", Body: "An old automobile in good order"},
}

func TestHybridSearchFusesWordsAndMeaning(t *testing.T) {
	onBoth(t, func(t *testing.T, w *testkit.World) {
		models := testkit.NewModels(t)
		embedWith(w, "default", models.Endpoint("test-small"))
		_, m := w.Sync(testkit.NewList(t, garage).File("Garage"))
		models.Requests()
		for _, text := range []string{"", " \n", `"*?!"`} {
			testkit.Equal(t, text, hybrid(w, projections.Search{Text: text}), projections.Found{Results: []projections.Result{}, Mode: "hybrid"})
		}
		testkit.Equal(t, "words alone", w.Search("automobile"), []string{"both"})
		found := hybrid(w, projections.Search{Text: "automobile", Limit: 2})
		embedded, _ := models.Requests()
		testkit.Equal(t, "requests", embedded, []int{1})
		var got []string
		for _, r := range found.Results {
			got = append(got, fmt.Sprintf("%s %.5f %s", r.RecordID, r.Score, r.Snippet))
		}
		testkit.Equal(t, "results", got, []string{
			fmt.Sprintf("both %.5f An old automobile in good order", 1.0/61+1.0/62),
			fmt.Sprintf("meaning %.5f Wash the car, then wax the car.", 1.0/61),
		})
		testkit.Equal(t, "mode, and no note", []any{found.Mode, found.Note == nil}, []any{"hybrid", true})

		testkit.Must(t, w.Commands.DeleteDocument(t.Context(), w.Admin, document.ID(m.ID, 2)))
		testkit.Equal(t, "after a deletion", recordIDs(hybrid(w, projections.Search{Text: "car"}).Results), []string{"both", "recipe"})
	})
}

func TestSearchSaysWhyItIsFullText(t *testing.T) {
	onBoth(t, func(t *testing.T, w *testkit.World) {
		models := testkit.NewModels(t)
		list := testkit.NewList(t, garage)
		want := func(search projections.Search, mode, code, says string, results int) {
			t.Helper()
			search.Text = "automobile"
			found := hybrid(w, search)
			if found.Mode != mode || len(found.Results) != results || (found.Note == nil) != (code == "") ||
				found.Note != nil && (found.Note.Code != code || !strings.Contains(found.Note.Message, says)) {
				t.Errorf("got %s, %+v and %d results; want %s, %s saying %q and %d", found.Mode, found.Note, len(found.Results), mode, code, says, results)
			}
		}
		all := projections.Search{}
		_, m := w.Sync(list.File("Garage"))
		want(all, "full_text", "no_embedding_model", "needs a project with an embedding model", 1)
		embedWith(w, "default", models.Endpoint("test-small"))
		want(all, "full_text", "not_embedded", "3 documents", 1)
		_, err := w.Commands.Reembed(t.Context(), w.Admin, "default")
		testkit.Must(t, err)
		w.Settle()
		want(all, "hybrid", "", "", 3)

		embedWith(w, "default", models.Endpoint("test-large")) // Its vectors have the same size.
		testkit.Must(t, w.Commands.Resync(t.Context(), w.Admin, document.ID(m.ID, 1)))
		w.Settle()
		want(all, "hybrid", "not_embedded", "2 documents", 2)

		_, err = w.Commands.CreateProject(t.Context(), w.Admin, "Plain")
		testkit.Must(t, err)
		_, plain := w.Sync(list.File("Other", "project: Plain"))
		want(all, "hybrid", "not_embedded", `the project "Plain", with no embedding model`, 3)
		embedWith(w, "Plain", models.Endpoint("gone"))
		want(all, "hybrid", "model_unavailable", `the project "Plain", whose`, 3)
		want(projections.Search{Source: plain.ID}, "full_text", "model_unavailable", "404", 1)
	})
}

func TestSearchDoesNotWaitForAModelThatHangs(t *testing.T) {
	t.Parallel()
	w := testkit.NewWorld(t)
	models := testkit.NewModels(t)
	embedWith(w, "default", models.Endpoint("test-small"))
	w.Sync(testkit.NewList(t, garage).File("Garage"))
	models.Intercept(func(http.ResponseWriter, []string) bool {
		<-t.Context().Done()
		return true
	})
	found := hybrid(w, projections.Search{Text: "automobile"})
	if found.Mode != "full_text" || !strings.Contains(found.Note.Message, "did not answer within 3s") || len(found.Results) != 1 {
		t.Errorf("found %+v, %+v", found, found.Note)
	}
}

func TestFiltersNarrowWordsAndMeaningAlike(t *testing.T) {
	onBoth(t, func(t *testing.T, w *testkit.World) {
		embedWith(w, "default", testkit.NewModels(t).Endpoint("test-small"))
		list := testkit.NewList(t, nil)
		list.Fail("*", http.StatusOK, `{"next": null, "data": [
			{"id": "a", "body": "car", "kind": "bug", "n": 9007199254740993, "ok": true, "labels": ["x", 7]},
			{"id": "b", "body": "car", "kind": "Bug\u0000", "n": 9007199254740992, "ok": false, "labels": []},
			{"id": "c", "body": "car", "kind": null, "n": "1.50", "labels": {"x": "x"}},
			{"id": "d", "body": "car", "n": 1.50}]}`, "Content-Type", "application/json")
		_, m := w.Sync(list.File("Tickets", "mapping: {id: id, title: id, text: [body], fields: {kind: kind, n: n, ok: ok, labels: labels}}"))
		testkit.Must(t, w.Commands.Tag(t.Context(), w.Admin, document.ID(m.ID, 1), []string{"vip", "a, b"}))
		testkit.Must(t, w.Commands.Tag(t.Context(), w.Admin, document.ID(m.ID, 2), []string{"vip"}))
		type fields = map[string]string
		for _, c := range []struct {
			search projections.Search
			want   string
		}{
			{projections.Search{Tags: []string{"vip", " vip ", ""}}, "ab"},
			{projections.Search{Tags: []string{"a, b", "vip"}}, "a"},
			{projections.Search{Tags: []string{"VIP"}}, ""},
			{projections.Search{Missing: new(true)}, ""},
			{projections.Search{Missing: new(false)}, "abcd"},
			{projections.Search{Fields: fields{"kind": "bug"}}, "a"},
			{projections.Search{Fields: fields{"kind": "null"}}, ""},
			{projections.Search{Fields: fields{"n": "9007199254740992"}}, "b"},
			{projections.Search{Fields: fields{"n": "1.50"}}, "cd"},
			{projections.Search{Fields: fields{"labels": "x"}}, "a"},
			{projections.Search{Fields: fields{"labels": "7", "ok": "true"}}, "a"},
			{projections.Search{Fields: fields{"labels": "7", "ok": "false"}}, ""},
			{projections.Search{Fields: fields{"ok": "false"}, Tags: []string{"vip"}}, "b"},
			{projections.Search{Fields: fields{`') or "$`: ""}}, ""},
		} {
			c.search.Text = "car"
			c.search.Limit = 10
			byWords, err := w.Queries.Search(t.Context(), "default", c.search)
			testkit.Must(t, err)
			c.search.Text = "automobile"
			for _, results := range [][]projections.Result{byWords, hybrid(w, c.search).Results} {
				testkit.Equal(t, fmt.Sprint(c.search), strings.Join(slices.Sorted(slices.Values(recordIDs(results))), ""), c.want)
			}
		}
		tagged, err := w.Queries.Documents(t.Context(), "default", projections.DocumentFilter{Tags: []string{"vip"}}, "", 10)
		testkit.Must(t, err)
		testkit.Equal(t, "tags", []any{len(tagged), tagged[0].Tags, w.Export(m.ID)[2].Tags}, []any{2, []string{"a, b", "vip"}, []string{}})
		_, err = w.Queries.Search(t.Context(), "default", projections.Search{Tags: []string{strings.Repeat("x", 65)}})
		wantRefusal(t, err, refusal.Invalid)
	})
}

package commands_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pagewalk/domain/document"
	"pagewalk/domain/numbers"
	"pagewalk/domain/source"
	"pagewalk/internal/testkit"
)

func TestAKillResumesAtTheParentAndThePage(t *testing.T) {
	t.Parallel()
	log := &hookedLog{}
	w := testkit.NewWorld(t, log.install)
	api := newRepos(t, 8, repoNames(60)...)
	// A step is 100 requests: the list of parents, 24 parents of four pages, and three pages of the next.
	id := started(w, api.file("pagination: "+twoAtATime, withSince))
	testkit.Equal(t, "progress", w.Monitor(id).Scanning.Parents, []source.LevelProgress{{Name: "repo", Done: 24, Total: 60}})
	log.crashBefore("PageRead")
	wantError(t, w.Commands.Step(t.Context(), id), errCrash)
	api.asked()

	w.Node().Settle()

	requests := api.asked()
	testkit.Equal(t, "the first request", requests[0], "/repos/r24/issues?limit=2&offset=6")
	testkit.Equal(t, "requests", len(requests), 1+35*4)
	m := w.Monitor(id)
	wantCopy(t, m)
	testkit.Equal(t, "documents", m.Processing.Synced, 480)
	testkit.Equal(t, "batches of notes that are left", rowCount(w, "content_batches where kind = 'notes'"), 1)

	w.Clock.Advance(time.Hour)
	w.Settle()
	full := slices.DeleteFunc(api.asked(), func(request string) bool { return strings.Contains(request, "since=") })
	testkit.Equal(t, "requests for more than changes", full, []string{"/repos"})
}

func TestAListOfParentsMaySpanSteps(t *testing.T) {
	t.Parallel()
	w := testkit.NewWorld(t)
	api := newRepos(t, 1, repoNames(250)...)

	_, m := w.Sync(api.file(reposLevel(twoAtATime)))

	wantCopy(t, m)
	testkit.Equal(t, "documents", m.Processing.Synced, 250)
	testkit.Equal(t, "requests", len(api.asked()), 125+250)
}

func TestLostNotesBeginThePassAgain(t *testing.T) {
	t.Parallel()
	w := testkit.NewWorld(t)
	api := newRepos(t, 1, repoNames(120)...)
	id := started(w, api.file())
	w.Exec("delete from content_notes")

	w.Settle()

	wantCopy(t, w.Monitor(id))
	testkit.Equal(t, "documents", w.Monitor(id).Processing.Synced, 120)
}

func TestARateLimitWaitsAndSkipsNoParent(t *testing.T) {
	t.Parallel()
	w := testkit.NewWorld(t)
	api := newRepos(t, 1, "web", "api")
	api.fail("/api/", http.StatusForbidden, `{}`, "Retry-After", "600")
	id := started(w, api.file())
	testkit.Equal(t, "the reason", w.Monitor(id).Reason.Code, "rate_limited")
	api.answer(nil)
	api.asked()

	w.Clock.Advance(time.Hour)
	w.Settle()

	wantCopy(t, w.Monitor(id))
	testkit.Equal(t, "requests", api.asked(), []string{"/repos/api/issues"})
}

func TestTheGuardsOfAListHoldAtEveryLevel(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		code   string
		status int
		body   string
	}{
		{"page_repeated", 200, `{"data": [{"id": 1, "name": "web"}], "next": "a"}`},
		{"position_repeated", 200, `{"data": [], "next": "1"}`},
		{"record_id_repeated", 200, `{"data": [{"id": 1, "name": "web"}, {"id": 1, "name": "web", "other": true}]}`},
		{"error_reported", 200, `{"data": [], "errors": [{"message": "no"}]}`},
		{"credentials_refused", 401, `{}`},
		{"unexpected_status", 500, `{}`},
	} {
		for path, where := range map[string]string{"/repos?": "In the list of repo: ", "/issues?": "Under repo web: "} {
			t.Run(c.code+path, func(t *testing.T) {
				t.Parallel()
				w := testkit.NewWorld(t)
				api := newRepos(t, 1, "web")
				file := api.file(reposLevel(twoAtATime), "pagination: "+twoAtATime)
				w.Sync(file)
				api.fail(path, c.status, c.body)

				_, m := w.Sync(file)

				testkit.Equal(t, "the reason", m.Reason.Code, c.code)
				wantText(t, m.Reason.Message, where)
				testkit.Equal(t, "documents", documentsOf(w, m.ID), "web/1")
			})
		}
	}
}

func TestAListThatMovesBetweenStepsLeavesADoubt(t *testing.T) {
	t.Parallel()
	w := testkit.NewWorld(t)
	api := newRepos(t, 220, "web")
	id := started(w, api.file("pagination: {style: offset, param: offset, size: 2, size_param: limit}"))
	api.setIssues("web", append([]item{{"id": "new"}}, issues(220)...)...)

	w.Settle()

	wantCopy(t, w.Monitor(id), "list_moved")
}

func TestADeletedDocumentDoesNotHideThatItsListMoved(t *testing.T) {
	t.Parallel()
	w := testkit.NewWorld(t)
	api := newRepos(t, 220, "web")
	id := started(w, api.file("pagination: {style: offset, param: offset, size: 2, size_param: limit}"))
	// The last record that has been read is the one that will come again.
	last := numbers.Number(w.Monitor(id).Scanning.Added)
	testkit.Must(t, w.Commands.DeleteDocument(t.Context(), w.Admin, document.ID(id, last)))
	// One comes and one goes, so that the total shows nothing.
	api.setIssues("web", append([]item{{"id": "new"}}, issues(219)...)...)

	w.Settle()

	testkit.Equal(t, "records added, one of them twice", w.Monitor(id).Scanning.Added, 220)
	wantCopy(t, w.Monitor(id), "document_deleted", "list_moved")
}

func TestAnExpiredPositionRestartsOnlyItsOwnList(t *testing.T) {
	t.Parallel()
	w := testkit.NewWorld(t)
	api := newRepos(t, 3, "web", "api")
	var expired atomic.Bool
	api.answer(func(out http.ResponseWriter, r *http.Request) bool {
		expires := r.RequestURI == "/repos/api/issues?limit=2&offset=2" && !expired.Swap(true)
		if expires {
			out.WriteHeader(http.StatusGone)
		}
		return expires
	})

	_, m := w.Sync(api.file("pagination: " + twoAtATime))

	wantCopy(t, m)
	testkit.Equal(t, "documents", documentsOf(w, m.ID), "api/1 api/2 api/3 web/1 web/2 web/3")
	testkit.Equal(t, "requests", len(api.asked()), 1+2+4)
}

func TestAPositionThatWorksOnceIsNotUsedAgainAfterACrash(t *testing.T) {
	t.Parallel()
	log := &hookedLog{}
	w := testkit.NewWorld(t, log.install)
	api := newRepos(t, 0, "web")
	var served atomic.Int64
	api.answer(func(out http.ResponseWriter, r *http.Request) bool {
		if r.URL.Path == "/repos" {
			return false
		}
		if !r.URL.Query().Has("scroll") {
			served.Store(0)
		}
		records := fmt.Sprintf(`{"id": %d}`, served.Add(1))
		if served.Load() > 150 {
			records = ""
		}
		_, _ = fmt.Fprintf(out, `{"data": [%s], "next": "same"}`, records)
		return true
	})
	id := started(w, api.file("pagination: {style: cursor, param: scroll, next_path: next, stop: {empty_page: true}}"))
	log.crashBefore("PageRead")
	wantError(t, w.Commands.Step(t.Context(), id), errCrash)

	w.Settle()

	wantCopy(t, w.Monitor(id))
	testkit.Equal(t, "documents", w.Monitor(id).Processing.Synced, 150)
}

func TestALinkFromAParentStaysOnTheOrigin(t *testing.T) {
	t.Parallel()
	w := testkit.NewWorld(t)
	elsewhere := newRepos(t, 1, "web")
	api := newRepos(t, 1, "web")
	api.set("/orgs", item{"id": "here", "link": api.url + "/repos"}, item{"id": "there", "link": elsewhere.url + "/repos"})

	_, m := w.Sync(api.file(`for_each:
  - {name: org, request: {url: /orgs, records_path: data}, id: id}
  - {name: repo, request: {url: "{+org.link}", records_path: data}, id: name}`))

	wantCopy(t, m, "parent_skipped")
	testkit.Equal(t, "documents", documentsOf(w, m.ID), "here/web/1")
	testkit.Equal(t, "requests to the other origin", elsewhere.asked(), nil)
}

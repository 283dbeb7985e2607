package console

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"pagewalk/commands"
	"pagewalk/domain/organization"
	"pagewalk/internal/testkit"
	"pagewalk/projections"
)

var onceValue = regexp.MustCompile(`name="once" value="(\w+)"`)

// neverSays fails the test if the page that a request gets has the text.
func (s site) neverSays(token, line, text string) {
	s.T.Helper()
	if page := s.want(http.StatusOK, token, line, "").Body.String(); strings.Contains(page, text) {
		s.T.Errorf("%s has %q:\n%s", line, text, page)
	}
}

// follow gives a command, and returns the request for the page that it leads to.
func (s site) follow(token, path, body string) string {
	s.T.Helper()
	return "GET " + s.want(http.StatusSeeOther, token, "POST "+path, body).Header().Get("Location")
}

// once returns the part of a form's body that is new on each page.
func (s site) once(token, path string) string {
	s.T.Helper()
	return "&once=" + onceValue.FindStringSubmatch(s.want(http.StatusOK, token, "GET "+path, "").Body.String())[1]
}

func TestAFormThatIsSentAgainMakesAndChargesNothingMore(t *testing.T) {
	s := siteOn(testkit.NewWorld(t))
	_, m := s.Sync(testkit.NewList(t, testkit.Records(1)).File("Tickets"))
	token := s.token(s.Admin, organization.RoleOwner)
	org := func() organization.Organization {
		o, err := s.Queries.Organization(t.Context(), s.Admin.Organization)
		testkit.Must(t, err)
		return o
	}
	const members = "/settings/members"
	newToken := "do=token&id=" + org().Members[0].ID + s.once(token, members)
	s.says(token, "POST "+members, newToken, `id="issued"`)
	s.want(409, token, "POST "+members, newToken)
	invite := "do=invite&name=Mia&role=member" + s.once(token, members)
	s.says(token, "POST "+members, invite, `id="issued"`)
	s.says(token, s.follow(token, members, invite), "", "had already been added")
	project := "do=create&name=Sales" + s.once(token, "/settings/projects")
	hook := "do=add&name=Hook&kind=webhook&source=" + m.ID + "&webhook=" + url.QueryEscape(testkit.NewList(t, nil).URL) + s.once(token, "/destinations")
	s.says(token, "POST /destinations", hook, `id="issued"`)
	s.says(token, s.follow(token, "/destinations", hook), "", "had already been added")
	page := "/documents/" + s.Export(m.ID)[0].ID
	s.says(token, "GET "+page, "", "Re-sync fetches nothing")
	resync := "do=resync" + s.once(token, page)
	for range 2 {
		s.follow(token, "/settings/projects", project)
		done := s.follow(token, page, resync)
		s.Settle()
		s.says(token, done, "", "Nothing was fetched.")
	}
	o := org()
	testkit.Equal(t, "tokens, projects, destinations, credits",
		[]int{len(o.Tokens), len(o.Projects), len(o.Destinations), int(s.Credits())}, []int{3, 2, 1, 40})
}

func TestTheLastOwnerTokenGoesOnlyAfterAWarning(t *testing.T) {
	s := siteOn(testkit.NewWorld(t))
	issued, err := s.Commands.IssueTokenTo(t.Context(), s.Admin, "", organization.RoleOwner)
	testkit.Must(t, err)
	_, err = s.Commands.AddMember(t.Context(), s.Admin, "Tokenless", organization.RoleOwner)
	testkit.Must(t, err)
	s.says(issued.Secret, "GET /settings/members", "", "you are locked out")
	for _, body := range []string{"do=revoke&id=" + issued.ID, "do=remove&id=" + issued.Member, "do=role&role=admin&id=" + issued.Member} {
		s.want(409, issued.Secret, "POST /settings/members", body)
	}
	s.follow(issued.Secret, "/settings/members", "do=revoke&warned=true&id="+issued.ID)
	s.want(303, issued.Secret, "GET /", "")
}

func TestTypedTagsAreComparedWithThoseThatWereShown(t *testing.T) {
	add, remove := tagChanges("a, b\nold\nstays", "a, b\n stays ,billing, refund,\n\n請求，返金")
	testkit.Equal(t, "added and removed", [][]string{add, remove}, [][]string{{"billing", "refund", "請求", "返金"}, {"old"}})
}

func TestTheMonitorSaysOnlyWhatIsSo(t *testing.T) {
	s := siteOn(testkit.NewWorld(t))
	list := testkit.NewList(t, testkit.Records(30))
	_, m := s.Sync(list.File("Tickets"))
	token := s.token(s.Admin, organization.RoleAdmin)
	page := sourcePath(m.ID)

	paused := s.follow(token, page, "do=pause")
	s.says(token, paused, "", "Scanning is paused")
	s.follow(token, page, "do=resume")
	s.neverSays(token, paused, "Scanning is paused")

	list.Fail("10", 500, "")
	checked := s.follow(token, page, "do=check")
	s.says(token, checked, "", "A check is requested")
	s.Settle()
	s.says(token, s.follow(token, page, "do=check"), "", "Nothing is checked before the retry time")
	s.says(token, "GET "+page, "", ">Retry Now<")
	s.says(token, "GET "+page, "", "check “List URL”")
	s.neverSays(token, "GET "+page, "request.url")
	links := regexp.MustCompile(`href="([^"]+)">Monitor at this moment`).
		FindAllStringSubmatch(s.want(200, token, "GET "+page+"/history", "").Body.String(), 2)
	s.says(token, "GET "+links[0][1], "", "Waiting to retry")
	s.neverSays(token, "GET "+links[1][1], "Waiting to retry")

	list.Fail("10", 429, "", "Retry-After", "60")
	s.follow(token, page, "do=retry")
	s.Settle()
	s.says(token, checked, "", "cannot be cut short")
	s.neverSays(token, checked, ">Retry Now<")
	list.Intercept(nil)
	s.Clock.Advance(time.Minute)
	s.Settle()
	s.neverSays(token, checked, "note busy done")
	testkit.Equal(t, "passes", len(s.History(m.ID, projections.HistoryFilter{Types: []string{"PassCompleted"}})), 2)
}

func TestAdviceNamesWhatIsOnTheScreenWhileItHolds(t *testing.T) {
	s := siteOn(testkit.NewWorld(t))
	list := testkit.NewList(t, testkit.Records(2))
	const detail = `detail: {url: "/records?cursor=gone&id={id}"}`
	list.Fail("gone", 404, "")
	_, m := s.Sync(list.File("Tickets", detail, "records: {keep: all, limit: 1}"))
	token := s.token(s.Admin, organization.RoleAdmin)
	page := "GET " + sourcePath(m.ID)
	s.says(token, page, "", "until “Most documents to hold” is raised")
	s.says(token, page, "", "Retry Failed tries again")
	s.neverSays(token, page, "records.limit")

	testkit.Must(t, s.Commands.UpdateSource(t.Context(), s.Admin, m.ID, 0, testkit.Define(t, list.File("Tickets", detail))))
	s.neverSays(token, page, "is raised")

	list.Fail("*", 200, `{"items": [{"id": "r1"}]}`)
	s.says(token, page+"/review", "", "Set “Path of the records”")
	s.follow(token, sourcePath(m.ID)+"/review", "do=start&edition=2")
	s.Settle()
	s.says(token, page+"/history", "", "Set “Path of the records”")
}

func TestAPauseSaysThatDetailsAreStillFetched(t *testing.T) {
	s := siteOn(testkit.NewWorld(t))
	id := s.Create(testkit.NewList(t, testkit.Records(2)).File("Tickets", `detail: {url: "/detail/{id}"}`))
	testkit.Must(t, s.Commands.Start(t.Context(), s.Admin, id, 0))
	token := s.token(s.Admin, organization.RoleAdmin)
	s.follow(token, sourcePath(id), "do=pause")
	s.says(token, "GET "+sourcePath(id), "", "the API is still called for their details")
}

func TestUsageAddsUpAndListsGrants(t *testing.T) {
	s := siteOn(testkit.NewWorld(t))
	s.Sync(testkit.NewList(t, testkit.Records(10)).File("Before"))
	for _, credits := range []int64{300, 400} {
		testkit.Must(t, s.Commands.SetTerms(t.Context(), s.Admin, commands.Terms{Grant: &credits}))
	}
	s.Sync(testkit.NewList(t, testkit.Records(35)).File("After"))
	token := s.token(s.Admin, organization.RoleMember)
	for _, text := range []string{`id="used">700`, "200 before the first grant", "0 <small>left of 700", ">300</td>", ">400</td>"} {
		s.says(token, "GET /settings/usage", "", text)
	}
}

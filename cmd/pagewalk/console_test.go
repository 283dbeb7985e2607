package main

import (
	"net/http"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pagewalk/domain/source"
	"pagewalk/internal/testkit"
)

var signInLine = regexp.MustCompile(`http://\S+(/signin#token=\S+)`)

func TestConsole(t *testing.T) {
	t.Parallel()
	b := startBrowser(t)
	for name, story := range map[string]func(*testing.T, *browser){
		"consent in the console": consentInTheConsole, "consent from the command line": consentFromTheCommandLine,
		"from paste to search by keyboard": pasteToSearch, "edit and review": editAndReview,
		"refused credentials to recovery": refusedToRecovery, "a member and a record of markup": memberAndMarkup,
		"import without credits or room": importWithoutCredits, "the monitor in every state": monitorStates,
		"from a partial copy to a whole one": mendACopy, "an include by clicking": includeByClicking,
		"a record's timeline":          timelineByClicking,
		"levels by clicking":           levelsByClicking,
		"download, forget and undo":    downloadAndForget,
		"documents as pages":           documentsAsPages,
		"from the gallery":             fromTheGallery,
		"double clicks and two people": doubleClicksAndTwoPeople,
		"a slow start and its waits":   slowStartAndWaits,
		"verify and compare":           verifyAndCompare,
		"a destination":                addADestination,
		"a slow API and a kept draft":  aSlowAPIAndAKeptDraft,
		"two people edit":              twoPeopleEdit,
		"secrets in the wizard":        secretsInTheWizard,
		"guidance in the wizard":       guidanceInTheWizard,
		"what the monitor says":        whatTheMonitorSays,
		"search and narrow":            searchAndNarrow, "the models of the chosen project": modelsOfTheChosenProject,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			story(t, b)
		})
	}
}

// synced starts a source over the API, and returns the path of its page once it is at rest.
func synced(s *server, file string) string {
	s.T.Helper()
	created := s.Create(file)
	s.Want(http.StatusOK, "POST "+created+"/start", "")
	s.Until(created, atRest(source.UpToDate))
	return "/sources/" + path.Base(created)
}

func pasteToSearch(t *testing.T, b *browser) {
	records := testkit.Records(30)
	records[0].Status = "closed"
	records[6].Body = "The customer wants a refund for the broken kettle."
	list := testkit.NewList(t, records)
	demandToken(list, "s3cret-token")
	s := newUser(t).serve(allowLoopback)
	w := b.open(t, s, "")
	w.visit("/")
	w.await("#signin")
	w.audit("signin")
	w.visit(signInLine.FindStringSubmatch(s.stdout.String())[1])
	w.await("#connect")
	w.audit("empty")
	history, err := chromedp.Run(w.ctx, chromedp.NavigationEntries())
	testkit.Must(t, err)
	for _, entry := range history.Entries {
		testkit.Equal(t, "the token is in "+entry.URL, strings.Contains(entry.URL, s.Token), false)
	}
	testkit.Equal(t, "the cookies that a script sees", evaluate[string](w, "document.cookie"), "")

	w.press("#connect", kb.Enter)
	w.tabTo("#f-paste")
	w.paste("curl '" + list.URL + "?limit=10' \\\n  -H 'Authorization: Bearer s3cret-token'")
	w.do(chromedp.KeyEvent(kb.Enter))
	w.await("#detected")
	testkit.Equal(t, "the style", w.value("#f-pagination-style"), "cursor")
	w.audit("wizard-connection")
	w.press("#accept", kb.Enter)

	w.await("#keep-all")
	w.lacks("[name='records.keep']:checked")
	w.press("#keep-all", kb.ArrowDown)
	w.tabTo("#f-records-conditions-0-field")
	w.paste("status")
	w.tabTo("#f-records-conditions-0-value")
	w.paste("open")
	w.press("#continue", kb.Enter)
	w.await("[role=alert]", "Preview Matches")
	w.press("#preview", kb.Enter)
	w.await("#matches", "sampled records match")
	w.audit("wizard-records")
	w.press("#continue", kb.Enter)

	w.await("#sample", "Title r2", "Body of r2")
	w.tabTo("#f-mapping-fields")
	w.press("[data-path=status]", kb.Enter)
	w.await("#sample dd", "open")
	w.tabTo("#f-try")
	w.paste("$.body")
	w.await("#evaluation", "1 value", "Body of r2")
	w.audit("wizard-mapping")
	w.press("#continue", kb.Enter)
	w.await("#save", "Connect & Start Sync")
	w.audit("wizard-review")
	w.press("#save", kb.Enter)

	w.await("#synced", "29")
	w.press("#search-these", kb.Enter)
	w.tabTo("#q")
	w.audit("documents")
	w.paste("refund")
	w.do(chromedp.KeyEvent(kb.Enter))
	w.await("#results mark", "refund")
	w.audit("search")
	w.press("#results a", kb.Enter)
	w.await("#text", "broken kettle")
	w.click("#delete")
	w.await("[role=status]", "Deleted.")
	w.visit("/documents?q=refund")
	w.await("h2", "No documents match")
	testkit.Equal(t, "a secret is in the log", regexp.MustCompile(s.Token+"|s3cret").MatchString(s.stderr.String()), false)
}

func editAndReview(t *testing.T, b *browser) {
	list := testkit.NewList(t, testkit.Records(12))
	s := newUser(t).serve(allowLoopback)
	page := synced(s, list.File("Tickets"))
	w := b.open(t, s, s.Token)

	w.visit(page + "/edit")
	w.await("#f-project[readonly]")
	w.fill("#f-pagination-size", "10001")
	w.fill("#f-name", "Typed name")
	w.click("#continue")
	w.await("#f-pagination-size-about .fault", "10000")
	testkit.Equal(t, "the focus", evaluate[string](w, "document.activeElement.id"), "f-pagination-size")
	testkit.Equal(t, "the name", w.value("#f-name"), "Typed name")
	w.audit("edit-fault")
	w.fill("#f-pagination-size", "10")
	w.click("#step-3")
	w.await("#f-mapping-id[readonly]")
	w.fill("#f-mapping-title", "status")
	w.click("#continue")
	w.await("#refresh", "12 documents", "240 credits")
	s.Want(http.StatusOK, "PUT "+page[1:]+"/schedule", `{"interval": "1h"}`)
	w.click("#save")

	w.await("[data-status=review_required]")
	w.await(".changes", "mapping.title", "status")
	w.audit("review")
	w.await("#decide", "Start Sync")
	w.click("#decide")
	w.await("#monitor [data-status=up_to_date]")
	testkit.Equal(t, "the interval that the other save set", w.value("#interval"), "1h")
	w.visit(page + "/history")
	w.await(".timeline .changes", "mapping.title")
	w.audit("history")
	w.click(".timeline li:has(.changes) a")
	w.await("#past")
	w.await("[data-status=review_required]")
	w.await("#processing", "Held")
	w.lacks("#monitor button")
	w.audit("replay")
	w.visit(page + "/history?record=r3")
	w.await(".timeline", "r3")

	w.visit(page + "/edit")
	w.fill("#f-pagination-style", "rules")
	w.click("#add-params")
	w.fill("#f-pagination-params-0-name", "cursor")
	w.fill("#f-pagination-params-0-rule", "from_response")
	w.fill("#f-pagination-params-0-next-from_response", "next")
	evaluate[chromedp.Void](w, `for (const details of document.querySelectorAll("details")) details.open = true`)
	w.click("#f-incremental")
	w.audit("edit-advanced")
	w.click("#f-incremental")
	for _, button := range []string{"#continue", "#preview", "#step-4"} {
		w.click(button)
	}
	w.await(".changes", "pagination.params", `"from_response":"next"`)
}

func refusedToRecovery(t *testing.T, b *browser) {
	list := testkit.NewList(t, testkit.Records(12))
	accepted := demandToken(list, "first-s3cret")
	s := newUser(t).serve(allowLoopback)
	page := synced(s, list.File("Tickets", "auth: {type: bearer, token: first-s3cret}"))
	w := b.open(t, s, s.Token)
	accepted.Store("second-s3cret")

	w.press("[data-dialog]", kb.Enter)
	w.press("dialog #pause", kb.Enter)
	w.await("dialog [data-status=paused]")
	w.await("#check:disabled")
	w.press("dialog #pause", kb.Enter)
	w.press("#recurring", " ")
	w.await("dialog [role=status]", "Saved.")
	testkit.Equal(t, "recurring", s.Monitor("GET "+page[1:]+"/monitor").Checks.Recurring, false)
	w.click("#check")
	w.await("dialog #reason.bad", "That token has expired.")
	w.audit("dialog")
	w.do(chromedp.KeyEvent(kb.Escape))
	w.await(".source", "Reconnect required")
	w.audit("sources")

	w.click("[id^=remedy]")
	w.await("#f-auth-token")
	testkit.Equal(t, "the page has the saved secret", evaluate[bool](w, `document.documentElement.outerHTML.includes("first-s3cret")`), false)
	w.click("#save")
	w.await("#f-auth-token-about .fault", "required")
	w.audit("credentials")
	w.fill("#f-auth-token", "second-s3cret")
	w.click("#save")
	w.await("#monitor [data-status=up_to_date]")
	w.lacks("#reason")

	s.stop()
	evaluate[chromedp.Void](w, `document.getElementById("monitor").dataset.every = 0`)
	w.await("[data-offline]", "The last refresh failed")
}

func memberAndMarkup(t *testing.T, b *browser) {
	const markup = `<img src=x onerror="console.error(1)"><script>console.error(2)</script>`
	list := testkit.NewList(t, []testkit.Record{
		{ID: `"><b>1`, Title: markup, Body: "hazard " + markup + strings.Repeat("w", 300), Status: "javascript:console.error(3)"},
	})
	s := newUser(t).serve(allowLoopback)
	page := synced(s, list.File("<i>Tickets</i>", "mapping: {id: id, title: title, text: [body], link: status, fields: {raw: title}}"))
	const planted = "main :is(img[src=x], script, b, i, [href^=javascript])"

	boss := b.open(t, s, s.Token)
	boss.visit(page + "/edit?step=3")
	boss.await(".json", "<img")
	boss.lacks(planted)
	boss.visit("/settings/members")
	boss.fill("#f-name", "Mia")
	boss.click("#invite")
	boss.await("#issued")
	boss.audit("members")

	w := b.open(t, s, evaluate[string](boss, `document.getElementById("issued").textContent`))
	for _, visited := range []string{
		"/", page, page + "/review", page + "/history", "/documents", "/settings/projects", "/settings/models", "/settings/members", "/settings/usage",
	} {
		w.visit(visited)
		w.await("h1")
		w.lacks("[role=alert], main form[method=post] :is(button, select, input:not([type=hidden])), [href*='/edit'], [href='/connect'], " + planted)
	}
	w.visit(page + "/edit")
	w.await("[role=alert]", "needs the role admin")
	w.audit("error")
	w.visit("/documents?q=hazard")
	w.await("#results", markup)
	w.lacks(planted)
	w.click("#results a")
	w.await("h1", markup)
	w.lacks("#delete, " + planted)
	w.fill("#f-tags", "urgent\n<b>bold</b>")
	w.click("#tag")
	w.await("[role=status]", "Saved.")
	w.click("#resync")
	w.await("#about", "synced")
	w.audit("document")
	w.visit("/documents?tag=urgent")
	w.await("#documents", "<b>bold</b>")

	boss.click("li:has([aria-label='Role of Mia']) [value=revoke]")
	boss.await("[role=status]", "Saved.")
	w.visit("/documents")
	w.await("#signin")
}

func importWithoutCredits(t *testing.T, b *browser) {
	list := testkit.NewList(t, testkit.Records(12))
	u := newUser(t)
	s := u.serve(allowLoopback)
	u.run(0, "org", "set", "default", "--grant-credits", "20")
	w := b.open(t, s, s.Token)
	connect := func(name string) {
		w.visit("/connect")
		w.click("details:has(#import) summary")
		w.do(chromedp.SetUploadFiles("#file", []string{path.Join(u.dir, u.write("source.yaml", list.File(name)))}))
		w.until(`document.getElementById("f-import").value`)
		w.click("#import")
		w.await("#imported")
		for _, button := range []string{"#continue", "#preview", "#continue", "#continue"} {
			w.click(button)
		}
	}
	connect("Costly")
	w.click("#save")
	w.await("[data-status=not_started]")
	w.click(".note a[href='/settings/usage']")
	w.await("h2", "Auto-recharge")
	w.audit("usage")

	u.run(0, "org", "set", "default", "--allowance", "0")
	connect("Roomless")
	w.await("#save", "Connect & Approve")
	w.click("#save")
	w.await("#fix", "See Usage")

	w.visit("/settings/projects")
	w.fill("#f-name", "default")
	w.click("[value=create]")
	w.await("#f-name-about .fault", "already")
	w.audit("projects")
	w.visit("/settings/models")
	w.fill("#f-embedding-url", "not a URL")
	w.click("#save")
	w.await("#f-embedding-url-about .fault")
	testkit.Equal(t, "the URL", w.value("#f-embedding-url"), "not a URL")
	w.audit("models")
}

package main

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"

	"pagewalk/internal/testkit"
	"pagewalk/internal/testkit/apitest"
)

// heldRequests makes a list's answers wait.
type heldRequests struct {
	arrived atomic.Bool
	// abandoned says that a caller has given up.
	abandoned atomic.Bool
	release   func()
}

func holdRequests(list *testkit.List) *heldRequests {
	released := make(chan struct{})
	held := &heldRequests{release: func() { close(released) }}
	list.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		held.arrived.Store(true)
		select {
		case <-released:
		case <-r.Context().Done():
			held.abandoned.Store(true)
		}
		return false
	})
	return held
}

// whileBusy runs a script on a page that waits for an answer, once that offers to cancel.
func (w *tab) whileBusy(script string) {
	w.t.Helper()
	if !apitest.Eventually(func() bool { return evaluate[bool](w, `Boolean(document.getElementById("cancel"))`) }) {
		w.t.Fatalf("nothing offers to cancel:\n%s", evaluate[string](w, `document.body.innerText`))
	}
	evaluate[chromedp.Void](w, "%s", script)
}

// reload waits for the new page, and for what it restores.
func (w *tab) reload() {
	w.t.Helper()
	w.do(chromedp.Reload())
	w.await("#resumed")
}

func (w *tab) keepsNoSecret() {
	w.t.Helper()
	kept := evaluate[string](w, `JSON.stringify([{...sessionStorage}, {...localStorage}, history.state, location.href])`)
	if strings.Contains(kept, "s3cret") || !strings.Contains(kept, "request.url") {
		w.t.Errorf("the browser must keep a draft, and no secret: %s", kept)
	}
}

func aSlowAPIAndAKeptDraft(t *testing.T, b *browser) {
	list := testkit.NewList(t, testkit.Records(30))
	s := newUser(t).serve(allowLoopback)
	w := b.open(t, s, s.Token)
	w.visit("/connect")
	w.fill("#f-paste", "curl "+list.URL+" -H 'Authorization: Bearer s3cret-token'")

	held := holdRequests(list)
	w.click("#detect")
	testkit.Equal(t, "the API is called", apitest.Eventually(held.arrived.Load), true)
	w.whileBusy(`document.getElementById("cancel").click()`)
	testkit.Equal(t, "the call is given up", apitest.Eventually(held.abandoned.Load), true)
	w.click("#detect")
	w.whileBusy(`document.getElementById("f-name").focus()`)
	w.paste("Typed mean")
	held.release()
	w.await("#detected")
	w.paste("while")
	testkit.Equal(t, "the name and the style", []string{w.value("#f-name"), w.value("#f-pagination-style")}, []string{"Typed meanwhile", "cursor"})

	w.click("#continue")
	w.click("#keep-matching")
	w.fill("#f-records-conditions-0-field", "updated")
	const offered = `[...document.getElementById("f-records-conditions-0-operator").options].filter(o => !o.hidden).map(o => o.value).join()`
	testkit.Equal(t, "the tests of a date", evaluate[string](w, offered), "on_or_after,before,is_missing,is_null,is_present")
	w.fill("#f-records-conditions-0-value", "2020-01-01")
	held = holdRequests(list)
	w.click("#preview")
	w.whileBusy(`document.getElementById("f-records-limit").select()`)
	w.paste("25")
	held.release()
	w.await("#matches")
	w.fill("#f-records-conditions-0-field", "updatd")
	w.await(".caution", "Did you mean updated?")
	w.audit("wizard-advice")
	w.fill("#f-records-conditions-0-field", "updated")
	w.click("#continue")
	w.fill("#f-mapping-title", "status")

	evaluate[chromedp.Void](w, "history.back()")
	w.await("#preview")
	evaluate[chromedp.Void](w, "history.back()")
	w.fill("#f-request-url", list.URL+"?api_key=s3cret-key")
	w.keepsNoSecret()
	w.reload()
	w.await("#f-auth-token-about .fault", "not kept")
	w.await("#f-request-url-about .fault", "not kept")
	w.audit("wizard-resumed")
	w.fill("#f-request-url", list.URL)
	w.fill("#f-auth-token", "s3cret-token")

	// The server has not seen this token, so it is the page that must drop it.
	w.fill("#f-request-url", strings.Replace(list.URL, "127.0.0.1", "localhost", 1))
	w.await("#dropped")
	testkit.Equal(t, "the credentials", w.value("#f-auth-type")+w.value("#f-auth-token"), "none")
	w.fill("#f-request-url", list.URL)
	w.click("#step-3")
	w.await("#f-mapping-title")
	w.reload()
	w.await("#sample", "open")
	testkit.Equal(t, "the draft", []string{w.value("#f-name"), w.value("#f-records-limit"), w.value("#f-mapping-title")}, []string{"Typed meanwhile", "25", "status"})
	w.click("#continue")
	w.click("#save")
	w.await("main[data-page=monitor]")
	w.visit("/connect")
	w.await("#gallery")
	w.lacks("#resumed")
}

func twoPeopleEdit(t *testing.T, b *browser) {
	list := testkit.NewList(t, nil)
	list.Fail("*", 200, `{"data": [{"id": 1, "title": "One", "body": "Text", "author": {"name": "Ann"}, "team": {"name": "Core"}, "dc:creator": "Bob"}]}`)
	s := newUser(t).serve(allowLoopback)
	page := synced(s, list.File("Tickets", "pagination: {}"))
	ann := b.open(t, s, s.Token)
	bob := b.open(t, s, s.Token)

	ann.visit(page + "/edit?step=3")
	ann.await("#target-name", "Link") // Formats is empty too, but an unmapped key is invalid there.
	ann.fill("#f-mapping-title", "body")
	ann.fill("#f-mapping-fields", "")
	for _, path := range []string{"author.name", "team.name", "dc:creator"} {
		ann.click("[data-path*='" + path + "']")
	}
	ann.await("#sample", "Ann", "Core", "Bob")
	ann.click("#continue")
	ann.await("#save")

	bob.visit(page + "/edit?step=3")
	bob.fill("#f-mapping-title", "team.name")
	bob.click("#continue")
	bob.click("#save")
	bob.await("[data-status=review_required]")

	ann.click("#save")
	ann.await(".note", "You both changed Title", "team.name")
	ann.audit("edit-conflict")
	ann.reload()
	ann.await(".changes", "team.name", "author_name")
	ann.click("#save")
	ann.await("main[data-page=review] #sample", "Text", "Core")
}

func TestASecretInAURLIsWarnedOf(t *testing.T) {
	t.Parallel()
	list := testkit.NewList(t, testkit.Records(1))
	file := list.File("Keyed", `request: {url: "`+list.URL+`?api_key=s3cret", records_path: data}`)
	u := newUser(t)
	for _, command := range []string{"preview", "sync"} {
		said := u.run(0, command, u.write("source.yaml", file)).stderr
		if !strings.Contains(said, `request.url has "api_key"`) || strings.Contains(said, "s3cret") {
			t.Errorf("%s said %q", command, said)
		}
	}
	s := newUser(t).serve(allowLoopback)
	shown := s.Want(http.StatusOK, "GET "+s.Create(file), "")
	testkit.Equal(t, "the warning", shown.Get("warnings.0.code"), "secret_in_settings")
}

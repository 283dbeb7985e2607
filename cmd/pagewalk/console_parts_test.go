package main

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"pagewalk/internal/testkit"
	"pagewalk/internal/testkit/apitest"
)

// desk is a tab and its server, as one short part of a story has them.
type desk struct {
	*tab
	operator *user
	s        *server
}

func newDesk(t *testing.T, b *browser) desk {
	t.Helper()
	u := newUser(t)
	s := u.serve(allowLoopback)
	return desk{b.open(t, s, s.Token), u, s}
}

// part runs a subtest at the same desk, which saves starting a server and a window for it. It begins with no draft.
func (d desk) part(name string, run func(desk)) {
	d.t.Run(name, func(t *testing.T) {
		own := *d.tab
		own.t = t
		operator := d.operator.with()
		operator.t = t
		client := apitest.Client{T: t, URL: d.s.URL, Token: d.s.Token}
		evaluate[chromedp.Void](&own, "sessionStorage.clear()")
		run(desk{&own, operator, &server{Client: client}})
	})
}

// sync starts a source that is named after the part, and returns the path of its page once it is at rest.
func (d desk) sync(list *testkit.List, lines ...string) string {
	d.t.Helper()
	return synced(d.s, list.File(path.Base(d.t.Name()), lines...))
}

// edit gives the source that sync made another file.
func (d desk) edit(page string, list *testkit.List, lines ...string) {
	d.t.Helper()
	d.s.Want(http.StatusOK, "PUT "+page[1:], apitest.JSON(list.File(path.Base(d.t.Name()), lines...)), "If-Match", "*")
}

// clickAll presses buttons in turn, and waits for the last one's answer.
func (w *tab) clickAll(selectors ...string) {
	w.t.Helper()
	for _, selector := range selectors {
		w.click(selector)
	}
	w.await("h1")
}

// describeList opens the wizard, and types in a list whose records are under data.
func (w *tab) describeList(name, address string) {
	w.t.Helper()
	w.visit("/connect")
	w.fill("#f-name", name)
	w.fill("#f-request-url", address)
	w.fill("#f-request-records_path", "data")
}

func (w *tab) importFile(file string) {
	w.t.Helper()
	w.click("details:has(#import) summary")
	w.fill("#f-import", file)
	w.clickAll("#import")
}

// exported returns what the Export button of a source's page downloads.
func (w *tab) exported() string {
	w.t.Helper()
	w.await("a[download]")
	return evaluate[string](w, `fetch(document.querySelector("a[download]").href).then(answer => answer.text())`)
}

func (w *tab) neverSays(text string) {
	w.t.Helper()
	for line := range strings.Lines(evaluate[string](w, `document.body.innerText`)) {
		if strings.Contains(line, text) {
			w.t.Errorf("the page says %q", line)
		}
	}
}

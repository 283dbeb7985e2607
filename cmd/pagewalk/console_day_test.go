package main

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pagewalk/domain/source"
	"pagewalk/internal/testkit"
)

// slowPage is long enough for the first step of a source to end after one page.
const slowPage = 600 * time.Millisecond

// secondClick lands the second click of a double click on the page that has answered the first. It must send nothing.
func (w *tab) secondClick(selector string) {
	w.t.Helper()
	w.await(selector)
	evaluate[chromedp.Void](w, `window.wasSent = false;
		addEventListener("submit", event => { wasSent = true; event.preventDefault() }, {capture: true})`)
	w.mouse(selector, 2)
	testkit.Equal(w.t, "a second click on "+selector+" is sent", evaluate[bool](w, "wasSent"), false)
}

// mouse clicks the middle of an element, as the given click of a double click.
func (w *tab) mouse(selector string, count int64) {
	w.t.Helper()
	w.await(selector)
	at := evaluate[[]float64](w, `{ const e = document.querySelector(%q); e.scrollIntoView({block: "center"});
		const box = e.getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2] }`, selector)
	for _, kind := range []input.DispatchMouseEventType{"mousePressed", "mouseReleased"} {
		_, err := chromedp.Call(w.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: kind, X: at[0], Y: at[1], Button: "left", ClickCount: count,
		})
		testkit.Must(w.t, err)
	}
}

// refreshNow has the page's region read again without waiting for its time.
func (w *tab) refreshNow() {
	w.t.Helper()
	evaluate[chromedp.Void](w, `document.querySelector("[data-refresh]").dataset.every = 0`)
}

func doubleClicksAndTwoPeople(t *testing.T, b *browser) {
	u := newUser(t)
	s := u.serve(allowLoopback)
	page := synced(s, testkit.NewList(t, testkit.Records(60)).File("Tickets of the customer service"))
	u.run(0, "org", "set", "default", "--grant-credits", "123456789")
	boss := b.open(t, s, s.Token)
	tokens := func() int { return evaluate[int](boss, `document.querySelectorAll("[value=revoke]").length`) }

	boss.visit("/settings/members")
	boss.await("form[data-confirm*='locked out']", "The only owner's token")
	boss.fill("#f-name", "Mia")
	// The second click comes once the first request is on its way.
	evaluate[chromedp.Void](boss, `{ const e = document.getElementById("invite"); e.click(); setTimeout(() => e.click(), 5) }`)
	boss.await("#issued")
	mia := b.open(t, s, evaluate[string](boss, `document.getElementById("issued").textContent`))
	boss.visit("/settings/members")
	boss.mouse("[value=token]", 1)
	boss.await("#issued")
	boss.secondClick("[value=token]")
	boss.audit("members-issued")
	boss.do(chromedp.Reload())
	boss.await("h1")
	boss.lacks("#issued, [role=alert]")
	testkit.Equal(t, "tokens", tokens(), 3)

	document := "/documents/" + s.Want(http.StatusOK, "GET documents", "").Get("data.0.id")
	for _, w := range []*tab{boss, mia} {
		w.visit(document)
	}
	for w, tags := range map[*tab]string{boss: "billing, refund", mia: "urgent"} {
		w.fill("#f-tags", tags)
		w.click("#tag")
		w.await("[role=status]", "Saved.")
	}
	mia.do(chromedp.Reload())
	mia.await("#resync-about", "fetches nothing", "20 credits")
	mia.lacks(".note.done")
	testkit.Equal(t, "the tags", mia.value("#f-tags"), "billing\nrefund\nurgent")

	boss.click("#resync")
	boss.until(`!document.querySelector(".done")?.innerText.includes("Saved") && document.getElementById("about").innerText.includes("synced")`)
	boss.visit(document + "?done=queued") // The answer to a re-sync that is over at once.
	boss.await(".done", "Nothing was fetched")
	boss.secondClick("#resync")
	boss.audit("document-resynced")
	boss.visit("/settings/usage")
	boss.await("#used", "20", "1,200 before the first grant")
	boss.await("#grants", "123,456,789")
	boss.audit("usage-grants")
	boss.look(320, "light")
	testkit.Equal(t, "numbers that break across lines", evaluate[[]string](boss, `{ const broken = [];
		const texts = document.createTreeWalker(document.getElementById("main"), NodeFilter.SHOW_TEXT);
		while (texts.nextNode()) for (const found of texts.currentNode.data.matchAll(/\d[\d,-]*\d/g)) {
			const range = new Range();
			range.setStart(texts.currentNode, found.index);
			range.setEnd(texts.currentNode, found.index + found[0].length);
			if (range.getClientRects().length > 1) broken.push(found[0]);
		}
		broken }`), []string{})
	testkit.Equal(t, "re-syncs", s.Want(http.StatusOK, "GET "+page[1:]+"/history?type=DocumentsRequeued", "").Get("data.#"), "1")

	mia.visit(page)
	mia.await("[data-status=up_to_date]")
	s.Want(http.StatusNoContent, "DELETE "+page[1:], "")
	mia.refreshNow()
	mia.await("#gone", "has been deleted")
	mia.lacks("[data-status]")
}

func slowStartAndWaits(t *testing.T, b *browser) {
	u := newUser(t)
	s := u.serve(allowLoopback)
	list := testkit.NewList(t, nil)
	const file = "pagination: {style: cursor, param: cursor, next_path: next, total_path: total}"
	pageOf := func(n int) string {
		return fmt.Sprintf(`{"data": [{"id": "r%d", "title": "Ticket"}], "next": "%d", "total": 300}`, n, n)
	}
	list.Fail("*", http.StatusOK, pageOf(1))
	page := "/" + s.Create(list.File("Slow", file))
	w := b.open(t, s, s.Token)
	w.visit(page + "/review")
	w.await("#decide", "Start Sync")

	// Each request waits until it is given a status, and then takes a while.
	statuses := make(chan int, 9)
	var served atomic.Int32
	list.Intercept(func(answer http.ResponseWriter, r *http.Request) bool {
		select {
		case status := <-statuses:
			<-time.After(slowPage)
			answer.WriteHeader(status)
			_, _ = answer.Write([]byte(pageOf(int(served.Add(1)))))
		case <-r.Context().Done():
		}
		return true
	})
	w.click("#decide")
	w.await("#progress", "Reading the first page")
	w.await("[data-status=initial_import]")
	w.audit("monitor-starting")
	w.visit("/documents")
	statuses <- http.StatusOK
	s.Until(page[1:], func(m source.Monitor) bool { return m.Processing.Synced == 1 })
	w.visit(page)
	w.await("#progress", "Read 1 of 300", "left.")
	w.audit("monitor-progress")

	statuses <- http.StatusUnauthorized
	w.await("#fix", "Reconnect")
	w.click("#retry")
	w.until(`!document.getElementById("reason")`)

	list.Fail("*", http.StatusInternalServerError, "")
	statuses <- http.StatusInternalServerError
	s.Until(page[1:], func(m source.Monitor) bool { return m.Status == source.WaitingToRetry })
	w.click("#check")
	w.await(".done", "Nothing is checked before the retry time")
	w.audit("monitor-waiting")
	list.Fail("*", http.StatusOK, `{"data": [], "next": null}`)
	s.Want(http.StatusOK, "POST "+page[1:]+"/retry", "")
	w.refreshNow()
	w.await("#scanning", "Cycle complete")
	w.lacks(".done, #retry, #reason")
}

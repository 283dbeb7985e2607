package main

import (
	"net/http"
	"path"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"pagewalk/internal/testkit"
)

func searchAndNarrow(t *testing.T, b *browser) {
	s := newUser(t).serve(allowLoopback)
	synced(s, testkit.HelpDesk(t, "Desk"))
	s.Want(http.StatusOK, "PUT documents/"+s.Want(200, "GET search?q=stripe", "").Get("results.0.id")+"/tags", `{"tags": ["<b>vip</b>"]}`)
	w := b.open(t, s, s.Token)
	const top = "#found li:first-child"

	w.visit("/documents")
	w.await(top, "Printer 60")
	w.click("#next")
	w.await("#total", "26–50 of 60 documents")
	w.audit("search-list")
	w.click("#previous")
	w.await(top, "Printer 60")

	w.tabTo("#q")
	w.do(chromedp.KeyEvent("refnud"))
	w.await("#corrected", "Showing results for refund")
	w.await("#total", "2 results")
	testkit.Equal(t, "the focus and the address", evaluate[string](w, `document.activeElement.id + location.search`), "q?q=refnud")
	w.fill("#q", "")
	w.click(`#facets a[href*="status%3Dopen"]`)
	w.await("#facets [aria-current]", "open", "30")
	w.fill("#from", "2026-01-03")
	w.fill("#to", "2026-01-11")
	w.await("#total", "5 documents")
	w.fill("#sort", "updated:asc")
	w.await(top, "GitHub webhook")

	w.fill("#condition", "prority>=3")
	w.await("[role=alert]", `"priority"`)
	w.fill("#condition", "priority>=3")
	w.do(chromedp.KeyEvent(kb.Enter))
	w.await("#total", "2 documents")
	w.do(chromedp.Reload())
	w.await("#narrowings", "status=open", "priority>=3")
	w.await(top, "Printer 5")
	w.audit("search-narrowed")
	w.click("#narrowings a:first-of-type")
	w.await("#total", "5 documents")

	w.visit("/documents?q=webhook")
	w.click(`#facets a[href*="tag="]`)
	w.await("#found li:only-child", "Stripe", "<b>vip</b>")

	first := path.Base(synced(s, testkit.NewList(t, testkit.Records(1)).File("First")))
	second := path.Base(synced(s, testkit.NewList(t, testkit.Records(2)).File("Second")))
	w.visit("/documents?source=" + first)
	w.fill("#also", second)
	w.click("#add-source")
	w.await("#total", "3 documents")
	w.audit("search-two-sources")
	w.click("#narrowings a")
	w.await("#total", "1 document")
}

func modelsOfTheChosenProject(t *testing.T, b *browser) {
	models := testkit.NewModels(t)
	s := newUser(t).serve(allowLoopback)
	other := s.Want(http.StatusCreated, "POST projects", `{"name": "Other"}`).Get("id")
	w := b.open(t, s, s.Token)

	w.visit("/settings/models")
	w.fill("select[name=project]", other)
	w.await("h2", "Embedding model of Other")
	s.Want(http.StatusOK, "PUT projects/Other/settings", `{"chat": {"url": "`+models.URL+`", "model": "test-chat", "key": "`+testkit.ModelKey+`"}}`)
	w.fill("#f-language", "german")
	w.fill("#f-embedding-url", models.URL)
	w.fill("#f-embedding-model", "test-a")
	w.fill("#f-embedding-key", "sk-wrong-key-123")
	w.fill("#f-embedding-query_prefix", "query: ")
	w.click("#save")
	w.await("[role=alert]", "is saved, but a trial request failed", "401")
	testkit.Equal(t, "the key and the prefix", []string{w.value("#f-embedding-key"), w.value("#f-embedding-query_prefix")}, []string{"", "query: "})
	w.audit("models-warning")
	const saved = "[language,embedding.model,chat.model]"
	testkit.Equal(t, "the chosen project, with another's save", s.Want(200, "GET projects/Other/settings", "").Get(saved), `["german","test-a","test-chat"]`)
	testkit.Equal(t, "the first project", s.Want(200, "GET projects/default/settings", "").Get(saved), `["english"]`)
}

package main

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"pagewalk/domain/source"
	"pagewalk/internal/testkit"
)

const retitled = "mapping: {id: id, title: body, text: [body], updated: updated}"

func whatTheMonitorSays(t *testing.T, b *browser) {
	d := newDesk(t, b)
	d.part("credentials through Edit", credentialsThroughEdit)
	d.part("the entry before a failure", theEntryBeforeAFailure)
	d.part("an edit during a pause", anEditDuringAPause)
	d.part("approving without adding", approvingWithoutAdding)
	d.part("a pause beside details", aPauseBesideDetails)
	d.part("a refusal that has passed", aRefusalThatHasPassed)
	d.part("newer text for a document", newerTextForADocument)
	d.part("a mended model", aMendedModel)
	// These two set terms for the whole organization, so they come last.
	d.part("a raised allowance", aRaisedAllowance)
	d.part("a grant", aGrant)
}

// checkUntil gives the list a number of records, asks for a check, and waits for a condition.
func (d desk) checkUntil(page string, list *testkit.List, records int, holds func(source.Monitor) bool) {
	d.t.Helper()
	list.Change(func([]testkit.Record) []testkit.Record { return testkit.Records(records) })
	d.s.Want(http.StatusOK, "POST "+page[1:]+"/check-now", "")
	d.s.Until(page[1:], holds)
}

// comesRight waits until the open Monitor's source has synced its documents, with nothing more done to it.
func (d desk) comesRight(page string, documents int) {
	d.t.Helper()
	d.s.Until(page[1:], func(m source.Monitor) bool { return atRest(source.UpToDate)(m) && m.Processing.Synced == documents })
	d.refreshNow()
	d.await("[data-status=up_to_date]")
	d.lacks("#reason, #to-refresh")
}

func credentialsThroughEdit(d desk) {
	list := testkit.NewList(d.t, testkit.Records(1))
	accepted := demandToken(list, "first-s3cret")
	page := d.sync(list, "auth: {type: bearer, token: first-s3cret}")
	accepted.Store("second-s3cret")
	d.checkUntil(page, list, 2, atRest(source.ReconnectRequired))
	d.visit(page + "/edit")
	d.fill("#f-auth-type", "bearer")
	d.fill("#f-auth-token", "second-s3cret")
	d.clickAll("#step-4", "#save")
	d.await("main[data-page=monitor]")
	d.comesRight(page, 2)
}

func theEntryBeforeAFailure(d desk) {
	list := testkit.NewList(d.t, testkit.Records(1))
	page := d.sync(list)
	list.Fail("10", http.StatusUnauthorized, "")
	d.checkUntil(page, list, 11, atRest(source.ReconnectRequired))
	d.visit(page + "/history")
	d.click(".timeline li.bad + li a")
	d.await("#past")
	d.lacks("[data-status=reconnect_required]")
}

func anEditDuringAPause(d desk) {
	list := testkit.NewList(d.t, testkit.Records(4))
	page := d.sync(list)
	d.checkUntil(page, list, 3, func(m source.Monitor) bool { return m.Scanning.Missing == 1 })
	d.s.Want(http.StatusOK, "POST "+page[1:]+"/pause", "")
	d.edit(page, list, retitled)
	d.visit(page + "/review")
	d.await("#refresh", "3 documents")
	d.click("#decide")
	d.await("#to-refresh", "3 documents")
	list.Change(func([]testkit.Record) []testkit.Record { return testkit.Records(5) })
	d.click("#pause[value=resume]")
	d.await("#pause[value=pause]")
	d.comesRight(page, 5)
}

func approvingWithoutAdding(d desk) {
	const full = "records: {keep: all, limit: 2}"
	list := testkit.NewList(d.t, testkit.Records(2))
	page := d.sync(list, full)
	d.edit(page, list, full, retitled)
	d.visit(page + "/review")
	d.click("#decide[value=approve]")
	d.await("main[data-page=monitor]")
	d.s.Until(page[1:], func(m source.Monitor) bool { return m.Scanning.Changed == 2 })
}

func aPauseBesideDetails(d desk) {
	list := testkit.NewList(d.t, nil)
	d.visit(d.sync(list, `detail: {url: "/detail/{id}"}`))
	d.click("#pause")
	d.await("#monitor > [role=status]", "the API is still called for their details")
}

func aRefusalThatHasPassed(d desk) {
	page := d.sync(testkit.NewList(d.t, nil))
	d.s.Want(http.StatusOK, "POST "+page[1:]+"/pause", "")
	d.visit(page)
	d.await("#check")
	// So it is on a page that has not yet heard of someone else's pause.
	evaluate[chromedp.Void](d.tab, `{ const e = document.getElementById("check"); e.disabled = false; e.click() }`)
	d.await("#monitor [role=alert]", "paused")
	d.s.Want(http.StatusOK, "POST "+page[1:]+"/resume", "")
	d.comesRight(page, 0)
	d.lacks("#monitor [role=alert]")
}

func newerTextForADocument(d desk) {
	list := testkit.NewList(d.t, testkit.Records(1))
	page := d.sync(list)
	list.Change(func(records []testkit.Record) []testkit.Record {
		records[0].Updated = "2026-02-02T00:00:00Z"
		return records
	})
	d.visit("/documents?source=" + page[len("/sources/"):])
	d.click("#documents h2 a")
	d.click("main[data-page=document] #check-full")
	d.s.Until(page[1:], func(m source.Monitor) bool { return m.Scanning.Changed == 1 })
	d.await("main[data-page=monitor]")
}

func aMendedModel(d desk) {
	models := testkit.NewModels(d.t)
	project := d.s.Want(http.StatusCreated, "POST projects", `{"name": "Modelled"}`).Get("id")
	list := testkit.NewList(d.t, nil)
	page := d.sync(list, "project: Modelled")
	saveModel := func(name string) {
		d.visit("/settings/models?project=" + project)
		d.fill("#f-embedding-url", models.URL)
		d.fill("#f-embedding-model", name)
		d.fill("#f-embedding-key", testkit.ModelKey)
		d.click("#save")
		d.await(".note:is([role=alert], [role=status])")
	}
	saveModel("misspelt")
	d.checkUntil(page, list, 1, func(m source.Monitor) bool { return m.Processing.RetryAt != nil })
	saveModel("test-a")
	testkit.Equal(d.t, "the reason after the save", d.s.Monitor("GET "+page[1:]+"/monitor").Reason, nil)
	d.visit(page)
	d.comesRight(page, 1)
}

func aRaisedAllowance(d desk) {
	list := testkit.NewList(d.t, testkit.Records(1))
	page := d.sync(list)
	d.operator.run(0, "org", "set", "default", "--allowance", "1")
	d.checkUntil(page, list, 2, atRest(source.LimitReached))
	d.visit(page)
	d.await("#fix", "See Usage")
	d.operator.run(0, "org", "set", "default", "--allowance", "1000")
	d.comesRight(page, 2)
}

func aGrant(d desk) {
	list := testkit.NewList(d.t, testkit.Records(1))
	page := d.sync(list)
	d.operator.run(0, "org", "set", "default", "--grant-credits", "10")
	d.checkUntil(page, list, 2, atRest(source.WaitingToRetry))
	d.visit(page)
	d.await("#reason", "10 left")
	d.operator.run(0, "org", "set", "default", "--grant-credits", "1000")
	d.comesRight(page, 2)
}

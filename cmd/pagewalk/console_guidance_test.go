package main

import (
	"net/http"
	"testing"

	"pagewalk/domain/source"
	"pagewalk/internal/testkit"
)

func guidanceInTheWizard(t *testing.T, b *browser) {
	d := newDesk(t, b)
	d.part("a second Detect", aSecondDetect)
	d.part("a taken name and a wrong path", aTakenNameAndAWrongPath)
	d.part("Fix Settings", fixSettings)
	d.part("mistakes that the sample shows", mistakesThatTheSampleShows)
	d.part("changed conditions", changedConditions)
}

func aSecondDetect(d desk) {
	list := testkit.NewList(d.t, testkit.Records(3))
	chosen := map[string]string{
		"#f-records-conditions-0-field": "status", "#f-records-conditions-0-value": "open", "#f-records-limit": "7", "#f-schedule-interval": "4h",
	}
	d.visit("/connect")
	d.fill("#f-paste", list.URL)
	d.clickAll("#detect", "#continue", "#keep-matching")
	for field, value := range chosen {
		d.fill(field, value)
	}
	d.clickAll("#preview", "#continue")
	d.fill("#f-mapping-title", "status")
	d.clickAll("#step-1", "#detect")
	d.await("#detected")
	chosen["#f-mapping-title"] = "status"
	for field, value := range chosen {
		testkit.Equal(d.t, field, d.value(field), value)
	}
}

func aTakenNameAndAWrongPath(d desk) {
	list := testkit.NewList(d.t, testkit.Records(1))
	d.s.Create(list.File("Taken"))
	d.describeList("Taken", list.URL)
	d.fill("#f-request-records_path", "items")
	d.click("#continue")
	d.await("#f-name-about .fault", "already a source")
	d.fill("#f-name", "Free")
	d.clickAll("#continue")
	d.neverSays("request.records_path")
	d.await("#f-request-records_path[aria-invalid]")
}

func fixSettings(d desk) {
	list := testkit.NewList(d.t, testkit.Records(1))
	page := d.sync(list)
	list.Fail("*", http.StatusOK, `{"items": [{"id": "r1"}]}`)
	d.s.Want(http.StatusOK, "POST "+page[1:]+"/check-now", "")
	d.s.Until(page[1:], func(m source.Monitor) bool { return m.Reason != nil })
	d.visit(page)
	d.await("#fix", "Fix Settings")
	d.neverSays("request.records_path")
	d.click("#fix")
	d.await("#f-request-records_path-about .fault")
	d.fill("#f-request-records_path", "items")
	d.clickAll("#continue", "#preview", "#step-4", "#save")
	d.await("main[data-page=review]")
	d.lacks(".note.bad")
}

func mistakesThatTheSampleShows(d desk) {
	list := testkit.NewList(d.t, nil)
	list.Fail("*", http.StatusOK, `{"total": 1234, "data": [{"sku": "a", "day": 1, "tags": ["x"], "code": 5}, {"sku": "b", "day": 1, "tags": []}]}`)
	d.describeList("Parts", list.URL)
	d.click("#continue")
	d.await("[data-doubt]", "counts more records than it holds")
	d.click("#keep-matching")
	d.fill("#f-records-conditions-0-value", "x")
	d.fill("#f-records-conditions-0-field", "tags")
	d.await(".caution", "This is a list")
	d.clickAll("#keep-all", "#preview", "#continue")
	d.fill("#f-mapping-id", "code")
	d.await("#f-mapping-id-about", "1 of the 2 sampled records")
	d.fill("#f-mapping-id", "day")
	d.await("#f-mapping-id-about", "This repeats")
}

func changedConditions(d desk) {
	list := testkit.NewList(d.t, testkit.Records(1))
	page := d.sync(list)
	d.edit(page, list, "records: {keep: matching, conditions: [{field: status, type: text, operator: equals, value: open}]}")
	d.visit(page + "/review")
	d.await(".changes", "status equals “open”")
	d.neverSays(`"operator"`)
}

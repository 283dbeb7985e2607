package main

import (
	"net/http"
	"strings"
	"testing"

	"pagewalk/internal/testkit"
)

func secretsInTheWizard(t *testing.T, b *browser) {
	d := newDesk(t, b)
	d.part("Detect on another origin", func(d desk) {
		other := afterACurlCommand(d)
		d.fill("#f-paste", other.URL)
		d.clickAll("#detect", "#continue", "#keep-all", "#preview")
		d.await("#matches")
	})
	d.part("an import without auth", func(d desk) {
		d.importFile(afterACurlCommand(d).File("Other"))
		d.clickAll("#continue", "#preview")
		d.await("#matches")
	})
	d.part("a key typed in the address", aKeyTypedInTheAddress)
	d.part("an export imports", anExportImports)
	d.part("Detect after a refusal", detectAfterARefusal)
}

// afterACurlCommand detects a list with three secrets, and returns another list that must get none of them.
func afterACurlCommand(d desk) *testkit.List {
	first := testkit.NewList(d.t, testkit.Records(3))
	d.visit("/connect")
	d.fill("#f-paste", "curl "+first.URL+" -H 'Authorization: Bearer s3cret-bearer' -b 'sid=s3cret-cookie' -H 'X-CSRF-Token: s3cret-csrf'")
	d.click("#detect")
	d.await("#detected")

	other := testkit.NewList(d.t, testkit.Records(3))
	other.Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		sent := r.Header.Get("Authorization") + r.Header.Get("Cookie") + r.Header.Get("X-CSRF-Token")
		testkit.Equal(d.t, "the secrets that the other API got", sent, "")
		return false
	})
	return other
}

func aKeyTypedInTheAddress(d desk) {
	list := testkit.NewList(d.t, testkit.Records(3))
	d.describeList("Typed key", list.URL+"?api_key=s3cret-key")
	d.clickAll("#continue", "#keep-all", "#preview", "#continue")
	d.fill("#f-mapping-id", "id")
	d.fill("#f-mapping-title", "title")
	d.fill("#f-mapping-text", "body")
	d.clickAll("#continue", "#save")
	d.await("main[data-page=monitor]")
	file := d.exported()
	testkit.Equal(d.t, "the key is in the export", strings.Contains(file, "s3cret"), false)
	contains(d.t, file, "type: api_key")
}

func anExportImports(d desk) {
	list := testkit.NewList(d.t, testkit.Records(1))
	d.visit(d.sync(list, "auth: {type: api_key, in: query, name: apikey, value: s3cret-key, headers: {X-Tenant: s3cret-tenant}}"))
	file := d.exported()
	d.visit("/connect")
	d.importFile(file)
	d.await("#imported")
	testkit.Equal(d.t, "where the secrets go",
		[]string{d.value("#f-auth-in"), d.value("#f-auth-name"), d.value("#f-auth-headers")}, []string{"query", "apikey", "X-Tenant: "})
}

func detectAfterARefusal(d desk) {
	list := testkit.NewList(d.t, testkit.Records(3))
	list.Intercept(func(answer http.ResponseWriter, r *http.Request) bool {
		refused := r.Header.Get("X-API-Key") != "s3cret-key"
		if refused {
			answer.WriteHeader(http.StatusUnauthorized)
		}
		return refused
	})
	d.visit("/connect")
	d.fill("#f-paste", list.URL)
	d.click("#detect")
	d.await("#f-paste-about .fault")
	d.neverSays("${API_TOKEN}") // The console refuses a variable.
	d.fill("#f-auth-type", "api_key")
	d.fill("#f-auth-name", "X-API-Key")
	d.fill("#f-auth-value", "s3cret-key")
	d.click("#detect")
	d.await("#detected")
}

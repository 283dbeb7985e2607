package paging

import (
	"net/textproto"
	"strings"
	"testing"

	"pagewalk/domain/failure"
)

const (
	asXML     = `'request':{'format':'xml','records_path':'list.item'}`
	asRSS     = `'request':{'format':'xml','records_path':'rss.channel.item'}`
	asCSV     = `'request':{'format':'csv','records_path':''}`
	asNDJSON  = `'request':{'format':'ndjson','records_path':''}`
	withTitle = `,'mapping':{'title':'title','updated':''}`
	byHash    = `,'mapping':{'id':'','id_from':'content'}`
)

// verdict reads a first page, and returns its IDs and warnings, or its failure.
func verdict(t *testing.T, keys, text string) string {
	t.Helper()
	p := plan(t, keys)
	request, _ := p.Request(Pass{})
	page, fail := p.Read(Pass{}, request, Response{Status: 200, Header: textproto.MIMEHeader{}, Body: text})
	if fail != nil {
		return string(fail.Code)
	}
	var words []string
	for _, rec := range page.Records {
		words = append(words, rec.ID)
	}
	for _, warning := range page.Progress.Warnings {
		words = append(words, string(warning.Code))
	}
	return strings.Join(words, " ")
}

func TestALoneHeaderIsComparedWithEarlierPages(t *testing.T) {
	t.Parallel()
	pages := func(last string) []exchange {
		return []exchange{{asks: "/a?p=1", body: "id,title,note\n1,a,b"}, {asks: "/a?p=2", body: last}}
	}
	keys := asCSV + "," + numbered + "}"
	runScripts(t, map[string]script{
		"whole": {keys: keys, exchanges: pages("id,title,note"), end: EndEmptyPage, records: 1},
		"cut":   {keys: keys, exchanges: pages("id,title,no"), code: failure.UnreadableResponse, names: "cut off"},
	})
}

func TestAFaultNeverPassesForAShortList(t *testing.T) {
	const (
		unreadable = string(failure.UnreadableResponse)
		reported   = string(failure.APIError)
		notFound   = string(failure.RecordsNotFound)
		item       = "<item><id>1</id></item>"
	)
	for _, c := range [][3]string{
		{asXML, "<list>" + item + "</list>", "1"},
		{asXML, "<list/>", ""},
		{asXML, `<list total="0" status="ok"><meta><page>1</page></meta></list>`, ""},
		{asRSS, `<rss version="2.0"><channel><title>Failed builds</title><description>All the errors</description>` +
			`<image><url>u</url></image><link>l</link></channel></rss>`, ""},
		{asXML, "<list>" + item, unreadable},
		{asXML, "<list>Service unavailable</list>", notFound},
		{asXML, "<list><error code='7'/></list>", reported},
		{asXML, "<list><error>a</error><error>b</error></list>", reported},
		{asXML, `<list stat="fail"/>`, reported},
		{asXML, "<list><success>False</success></list>", reported},
		{asXML, "<list><hinweis>Bitte später versuchen</hinweis></list>", reported},
		{asXML, `<list><status>error</status><message>Quota exceeded</message><item nil="true"/></list>`, reported},
		{asXML, "<list><errcode>45009</errcode><errmsg>limit reached</errmsg></list>", reported},
		{asXML, "<list><item><title>?</title></item></list>", string(failure.RecordIDMissing)},
		{asXML, "<list><errors>a shard timed out</errors>" + item + "</list>", "1 partial_response"},
		{asXML, "<list><incomplete_results>true</incomplete_results>" + item + "</list>", "1 partial_response"},
		{asXML, "<Error><Code>SlowDown</Code></Error>", reported},
		{asXML, "<s:Envelope><s:Body><s:Fault><faultstring>No</faultstring></s:Fault></s:Body></s:Envelope>", reported},
		{asXML, "<list><entry><id>1</id></entry></list>", notFound},
		{asXML, "<other/>", notFound},
		{asXML, "<list><total>5</total>" + item + "</list>", "1 possibly_incomplete"},
		{asXML, `<list><a:link rel="next" href="/2"/>` + item + "</list>", "1 possibly_incomplete"},
		{asXML, "<list><IsTruncated>true</IsTruncated>" + item + "</list>", "1 partial_response"},
		{asXML, "<?xml version='1.0' encoding='ISO-8859-1'?><list><item><id>\xe9</id></item></list>", "é"},
		{asXML, "<list><item><id>\xe9</id></item></list>", "\uFFFDFFFD invalid_encoding"},

		{asCSV, "id,title\n", ""},
		{asCSV, "Results were truncated\nid,title\n1,a\n", "1 partial_response"},
		{asCSV, "Quota exceeded, try later", unreadable},
		{asCSV, "Kontingent,erschöpft", unreadable},
		{asCSV, "id,title\n1,a\n2", unreadable},
		{asCSV + withTitle, "id,title", ""},
		{asCSV + withTitle, "id,tit", unreadable},
		{asCSV + withTitle, "id,", unreadable},
		{asCSV + withTitle, "id", unreadable},
		{asCSV, "id,title\r\n1,a\r\n2,b", "1 2"},
		{asCSV, "id,title\r1,a\r2,b\r", "1 2"},
		{asCSV, "id,title\r\n1,a\r\n2,b\r", unreadable},
		{asCSV, "id,title\n1,a\n2,é", "1 2"},
		{asCSV, "id,title\n1,a\n2,\xc3", unreadable},
		{asCSV, "id,title\n1,a\n2,\"b", unreadable},
		{asCSV, "id,at\n1,2026-01-02T03:04:05Z\n2,2026-01-02T03:04:05.25+01:00", "1 2"},
		{asCSV, "id,at\n1,2026-01-02T03:04:05Z\n2,2026-01-02", "1 2"},
		{asCSV, "id,at\n1,2026-01-02T03:04:05Z\n2,", "1 2"},
		{asCSV, "id,at\n1,2026-01-02T03:04:05Z\n2,2026-01-02T03:0", unreadable},
		{asCSV, "id,at\n1,2026-01-02\n2,2026-0", unreadable},
		{asCSV, "id,at\n1,2026-01-02\n2,\n3,2026-0", unreadable},
		{asCSV, "id,at,\n1,2026-01-02,\n2,2026-0", unreadable},
		{asCSV, "id,at\n1,7\n2,2026-01-02\n3,2026-0", unreadable},
		{asCSV, "id,at\n1,2026-01-02\n2,2", unreadable},
		{asCSV, "id,at\n1,2026-01-02\n2,203", unreadable},
		{asCSV, "id,at\n1,2026-01-02\n2,19", unreadable},
		{asCSV, "id,at\n1,9999-12-31\n2,99", unreadable},
		{asCSV, "id,value\n1,2026-01-02\n2,7", "1 2"},
		{asCSV, "id,value\n1,2026-01-02\n2,250", "1 2"},
		{asCSV, "id,value\n1,2026-01-02\n2,\"20\"", "1 2"},
		{asCSV, "id,value\n1,7\n2,2026-01-02\n3,20", "1 2 3"},
		{asCSV, "id,2026-01-01,2026-01-02\n1,5,20", "1"},
		{asCSV, "id,at\n1,2026-01-02\nTotal,1", "1"},
		{asCSV, "id,hour\n1,2026-01-02 13\n2,2026-01-02 14", "1 2"},
		{asCSV, "key,title\n1,a\n", string(failure.RecordIDMissing)},
		{asCSV + byHash, "Service Unavailable", unreadable},
		{asCSV + byHash, "error,message\n", unreadable},
		{asCSV + byHash, "Internal error, sorry\nPlease try again, later\n", unreadable},

		{asNDJSON, "{\"id\":1}\r\n\n{\"id\":2}", "1 2"},
		{asNDJSON, `{"id":1,"error":"its own"}`, "1"},
		{asNDJSON, "{\"id\":1}\n{\"id\":", unreadable},
		{asNDJSON, "{\"id\":1}\n{\"error\":\"timeout\"}\n", reported},
		{asNDJSON + byHash, `{"ok":false}`, reported},
		{asNDJSON, "{\"id\":1}\n" + strings.Repeat("[", 257) + strings.Repeat("]", 257), unreadable},
	} {
		if got := verdict(t, c[0], c[1]); got != c[2] {
			t.Errorf("%.200q: got %q, want %q", c[1], got, c[2])
		}
	}
	for _, keys := range []string{asXML, asCSV, asCSV + byHash, asNDJSON} {
		for _, text := range []string{"<!DOCTYPE html><title>Sign in</title><br>", "<html><body><p>Down, sorry</p></body></html>", "[]", "Bad Gateway"} {
			if got := verdict(t, keys, text); got != unreadable {
				t.Errorf("%s with %s: got %q", text, keys, got)
			}
		}
	}
	if got := verdict(t, asXML, "<list>"+strings.Repeat("<item/>", maxRecordsPerPage+1)+"</list>"); got != string(failure.ResponseTooLarge) {
		t.Errorf("200,001 elements: got %q", got)
	}
}

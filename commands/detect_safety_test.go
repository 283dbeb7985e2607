package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"pagewalk/commands"
	"pagewalk/domain/detect"
	"pagewalk/domain/failure"
	"pagewalk/domain/settings"
	"pagewalk/domain/source"
	"pagewalk/internal/testkit"
)

// detectShape detects a made-up API whose list has the given length.
func detectShape(t *testing.T, length int, path string, answer func(probe) any) commands.Detection {
	t.Helper()
	origin, _ := serveShape(t, length, "GET", answer)
	found, err := detectAlone(t, detect.Request{URL: origin + "/things" + path})
	testkit.Must(t, err)
	testkit.Equal(t, "the file's definition", testkit.Define(t, found.File), found.Definition)
	return found
}

func syncDetected(t *testing.T, found commands.Detection) source.Monitor {
	t.Helper()
	_, monitor := testkit.Open(t, testkit.ChosenLayout().MigratedStores(t), testkit.NewClock()).Sync(found.File)
	return monitor
}

// byPageOrOffset ignores the offset when it is given a page.
func byPageOrOffset(p probe) (from, size int) {
	size = min(p.number("limit", 10), 100)
	if p.text("page") != "" {
		return (p.number("page", 1) - 1) * size, size
	}
	return p.number("offset", 0), size
}

func TestDetectionPrefersACursorAndThenAnOffsetWithOverlap(t *testing.T) {
	t.Parallel()
	bare := func(p probe) any { return p.rows(byPageOrOffset(p)) }
	pageLinks := func(p probe) any {
		from, size := byPageOrOffset(p)
		return obj{"data": p.rows(from, size), "next": p.linkAt(from+size, "/things?page=%d&limit=%d", from/size+2, size)}
	}
	for name, c := range map[string]struct {
		path   string
		answer func(probe) any
		want   settings.Style
	}{
		"pages and offsets":      {"", bare, settings.StyleOffset},
		"a pasted page":          {"?page=2", bare, settings.StyleOffset},
		"page links and offsets": {"?page=1", pageLinks, settings.StyleOffset},
		"links with offsets": {"", func(p probe) any {
			from, size := byPageOrOffset(p)
			return obj{"count": p.length, "results": p.rows(from, size), "next": p.linkAt(from+size, "/things?offset=%d&limit=%d", from+size, size)}
		}, settings.StyleOffset},
		"page links, offsets and a cursor": {"", func(p probe) any {
			from, size := byPageOrOffset(p)
			from += p.token("cursor")
			return obj{"data": p.rows(from, size), "cursor": p.tokenAt(from + size), "next": p.linkAt(from+size, "/things?page=%d&limit=%d", from/size+2, size)}
		}, settings.StyleCursor},
		"offsets that stop short": {"", counted(func(p probe) any {
			if p.number("offset", 0) > 300 {
				return p.status(400, obj{})
			}
			return pageLinks(p)
		}), settings.StyleLink},
		"pages alone": {"", pagesFrom(1, nil), settings.StylePage},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const length = 530
			found := detectShape(t, length, c.path, c.answer)
			paging := found.Definition.Pagination
			testkit.Equal(t, "style and overlap of\n"+found.File, []any{paging.Style, paging.Overlap}, []any{c.want, c.want == settings.StyleOffset})
			testkit.Equal(t, "max_missing", found.Definition.Records.MaxMissing.Text(), "20%")
			monitor := syncDetected(t, found)
			testkit.Equal(t, "the copy", []any{monitor.Copy.State, monitor.Processing.Synced}, []any{source.CopyWhole, length})
		})
	}
}

func TestDetectionWritesOnlyATrueTotal(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		beside func(onPage int) obj
		want   string
	}{
		"a true one":                 {func(int) obj { return obj{"total": shapeLength} }, "total"},
		"said to be exact":           {func(int) obj { return obj{"total": obj{"value": shapeLength, "relation": "eq"}} }, "total.value"},
		"beside the page's own":      {func(n int) obj { return obj{"count": n, "total_count": shapeLength} }, "total_count"},
		"beside a larger estimate":   {func(int) obj { return obj{"approximate_count": 900, "total": shapeLength} }, "total"},
		"the page's own":             {func(n int) obj { return obj{"total": n} }, ""},
		"named an estimate":          {func(int) obj { return obj{"estimatedTotalHits": 250} }, ""},
		"a lower bound":              {func(int) obj { return obj{"total": obj{"value": 250, "relation": "gte"}} }, ""},
		"said to be inexact":         {func(int) obj { return obj{"numFound": 250, "numFoundExact": false} }, ""},
		"said not to be exhaustive":  {func(int) obj { return obj{"nbHits": 250, "exhaustiveNbHits": false} }, ""},
		"said to be an estimate":     {func(int) obj { return obj{"total": 250, "total_is_estimate": true} }, ""},
		"less than the list reaches": {func(int) obj { return obj{"total": 150} }, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			found := detectShape(t, shapeLength, "", func(p probe) any {
				rows := p.rows(p.number("offset", 0), min(p.number("limit", 10), 100))
				body := c.beside(len(rows))
				body["data"] = rows
				return body
			})
			testkit.Equal(t, "total of\n"+found.File, found.Definition.Pagination.TotalPath, c.want)
			testkit.Equal(t, "the copy", syncDetected(t, found).Copy.State, source.CopyWhole)
		})
	}
}

func TestAPagesOwnTotalProvesNothing(t *testing.T) {
	t.Parallel()
	found := detectShape(t, shapeLength, "", func(p probe) any {
		rows := p.rows(0, min(p.number("limit", 30), 30))
		return obj{"total": len(rows), "data": rows}
	})
	testkit.Equal(t, "coverage and total", []any{found.Coverage, found.Definition.Pagination.TotalPath}, []any{detect.Unproved, ""})
}

func TestDetectionHeedsAPartialResult(t *testing.T) {
	t.Parallel()
	markers := []obj{{"incomplete_results": true}, {"timed_out": true}, {"meta": obj{"partial": true}}, {"_shards": obj{"failed": 1}},
		{"status": "partial"}, {"errors": []any{obj{"message": "One shard is down"}}}}
	for _, marker := range markers {
		for _, length := range []int{2, shapeLength} {
			found := detectShape(t, length, "", func(p probe) any {
				body := obj{"total_count": p.length, "items": p.shaped(p.number("offset", 0), p.number("limit", 10), func(i int) any {
					return obj{"uuid": fmt.Sprint("u", i)}
				})}
				for key, value := range marker {
					body[key] = value
				}
				return body
			})
			if found.Coverage != detect.Partial || !strings.Contains(found.Summary, string(failure.PartialResponse)) {
				t.Errorf("%v beside %d records gave:\n%s", marker, length, found.File)
			}
		}
	}
}

func TestAFullResponseWithNoPagingIsPartial(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		path    string
		most    int
		refuses bool
	}{
		"the pasted limit is the cap": {"?limit=1000", 1000, false},
		"a larger limit is refused":   {"?limit=120", 120, true},
		"the cap is above the pasted": {"?limit=5", 250, false},
		"no limit is pasted":          {"", 100, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			found := detectShape(t, 1500, c.path, func(p probe) any {
				if c.refuses && p.number("limit", 0) > c.most {
					return p.status(400, obj{})
				}
				return p.rows(0, min(p.number("limit", c.most), c.most))
			})
			testkit.Equal(t, "coverage", found.Coverage, detect.Partial)
			saysInOrder(t, found.File, fmt.Sprintf(`limit=%d"`, c.most))
			copied := syncDetected(t, found).Copy
			if copied.State != source.CopyPartial || copied.Reasons[0].Code != string(failure.PossiblyIncomplete) {
				t.Errorf("the copy is %+v", copied)
			}
		})
	}
}

func TestDifferentListsGetDifferentNames(t *testing.T) {
	t.Parallel()
	get, _ := serveShape(t, 30, "GET", pagesFrom(1, nil))
	post, _ := serveShape(t, 30, "POST", pagesFrom(1, nil))
	nameOf := func(request detect.Request) string {
		request.LookupEnv = func(name string) (string, bool) { return "value-of-" + name, true }
		found, err := detectAlone(t, request)
		testkit.Must(t, err)
		return found.Definition.Name
	}
	long := get + "?q=" + strings.Repeat("x", 300)
	seen := map[string]bool{}
	for _, request := range []detect.Request{
		{URL: get}, {URL: get + "?state=open"}, {URL: get + "?state=closed"}, {URL: get + "?q={a}"}, {URL: get + "?q=a"},
		{URL: long + "1"}, {URL: long + "2"}, {URL: get + "?repo=${ONE}"}, {URL: get + "?repo=${TWO}"},
		{URL: get, Headers: []string{"X-Tenant: north"}}, {URL: get, Headers: []string{"X-Tenant: south"}},
		{URL: post, Body: `{"state": "open"}`}, {URL: post, Body: `{"state": "closed"}`},
	} {
		name := nameOf(request)
		if seen[name] {
			t.Errorf("%+v has the name of another list: %s", request, name)
		}
		seen[name] = true
	}
	want := strings.TrimPrefix(get, "http://") + "?a=1&state=open"
	for _, query := range []string{"?a=1&state=open", "?state=open&page=2&per_page=5&a=1", "?a=1&state=open&api_key=s3cr3t-0f-th3-us3r"} {
		testkit.Equal(t, query, nameOf(detect.Request{URL: get + query}), want)
	}
}

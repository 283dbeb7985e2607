package commands_test

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pagewalk/domain/detect"
	"pagewalk/internal/testkit"
)

// listShape is a made-up API. None of them is a copy of a real server.
type listShape struct {
	name, path, body string
	length           int
	answer           func(probe) any
	// says is what the file must hold, in order, with … for a gap.
	says     string
	coverage detect.Coverage
	warnings int
}

func pagesFrom(start int, past func(p probe, size int) any) func(probe) any {
	return func(p probe) any {
		size := min(p.number("per_page", 10), 100)
		from := (p.number("page", start) - start) * size
		if (from < 0 || from >= p.length) && past != nil {
			return past(p, size)
		}
		return p.rows(from, size)
	}
}

func lastPage(p probe, size int) any { return p.rows((p.length-1)/size*size, size) }

func counted(answer func(probe) any) func(probe) any {
	return func(p probe) any {
		p.w.Header().Set("X-Total", strconv.Itoa(p.length))
		return answer(p)
	}
}

func noSuchPage(p probe, _ int) any { return p.status(400, obj{"code": "no_such_page"}) }

func notFound(p probe, _ int) any { return p.status(404, obj{"detail": "Invalid page."}) }

func afterLastRecord(p probe) any {
	if !p.only("limit", "starting_after") {
		return p.status(400, obj{"error": obj{"message": "unknown parameter"}})
	}
	from := p.token("starting_after")
	size := p.number("limit", 10)
	return obj{"url": "/v1/things", "has_more": from+size < p.length, "data": p.shaped(from, size, func(i int) any {
		return obj{"id": fmt.Sprint("c_", i), "object": "thing", "name": fmt.Sprint("Thing ", i), "description": fmt.Sprint("word", i), "updated": 1700000001 + i}
	})}
}

func relay(p probe) any {
	query := p.text("query")
	from := 0
	size := p.number("variables.n", 50)
	if strings.Contains(query, "after: $") && strings.Contains(query, ": String") {
		from = p.token("variables.after") + p.token("variables.c")
	}
	issues := obj{"edges": p.shaped(from, size, func(i int) any { return obj{"node": p.rows(i-1, 1)[0]} })}
	if strings.Contains(query, "pageInfo") {
		issues["pageInfo"] = obj{"hasNextPage": from+size < p.length, "endCursor": fmt.Sprint("c_", min(from+size, p.length))}
	}
	return obj{"data": obj{"issues": issues}}
}

func zeroBasedHAL(p probe) any {
	page := p.number("page", 0)
	size := p.number("size", 20)
	links := obj{"self": obj{"href": p.URL.String()}}
	if (page+1)*size < p.length {
		links["next"] = obj{"href": fmt.Sprintf("http://%s/things?page=%d&size=%d", p.Host, page+1, size)}
	}
	return obj{"_embedded": obj{"things": p.rows(page*size, size)}, "_links": links,
		"page": obj{"size": size, "totalElements": p.length, "totalPages": (p.length + size - 1) / size, "number": page}}
}

func nextLinks(origin string) func(probe) any {
	return func(p probe) any {
		from := p.token("zz")
		size := p.number("limit", 20)
		return obj{"results": p.rows(from, size), "next": p.linkAt(from+size, "%s/things?zz=c_%d&limit=%d", origin, from+size, size)}
	}
}

var listShapes = []listShape{
	{name: "last record, strict names", answer: afterLastRecord,
		says: "param: starting_after … next_record_path: id more_path: has_more … title: name text: [description] updated: updated updated_format: unix"},
	{name: "pasted cursor and a size of 1", path: "?limit=1&starting_after=c_77", answer: afterLastRecord, says: "size: 100 size_param: limit"},
	{name: "nested cursor, empty at the end", says: "records_path: messages … next_path: response_metadata.next_cursor … id: ts title: text",
		answer: func(p probe) any {
			from := p.token("cursor")
			size := p.number("limit", 100)
			return obj{"ok": true, "response_metadata": obj{"next_cursor": cmp.Or(p.tokenAt(from+size), "")}, "messages": p.shaped(from, size, func(i int) any {
				return obj{"ts": fmt.Sprintf("1700000000.%06d", i), "user": "U1", "type": "message", "text": fmt.Sprint("Say word", i)}
			})}
		}},
	{name: "cursor in a POST body", body: `{"filter": {"n": 9007199254740993}, "start_cursor": "c_50"}`,
		says: `9007199254740993 … param: start_cursor size: 100 size_param: page_size in: body … title: properties.Name.title … properties.Name.title: rich`,
		answer: func(p probe) any {
			from := p.token("start_cursor")
			size := p.number("page_size", 100)
			return obj{"has_more": from+size < p.length, "next_cursor": p.tokenAt(from + size), "results": p.shaped(from, size, func(i int) any {
				title := []any{obj{"type": "text", "plain_text": fmt.Sprint("Page word", i)}}
				return obj{"id": fmt.Sprint("p-", i), "created_by": obj{"id": "u"}, "properties": obj{"Name": obj{"id": "title", "title": title}}}
			})}
		}},
	{name: "connection with variables", answer: relay,
		body: `{"query": "query($n: Int, $c: String) { issues(first: $n, after: $c) { edges { node { id } } pageInfo { endCursor hasNextPage } } }", "variables": {"n": 5}}`,
		says: `"$.data.issues.edges[*].node" … param: variables.c size: 100 size_param: variables.n … trust_flag: true`},
	{name: "connection with no cursor", answer: relay, body: `{"query": "{ issues(first: 5) { edges { node { id title body } } } }"}`,
		says: "$after: String … param: variables.after … trust_flag: true"},
	{name: "dotted link key", path: "?$select=id", says: `next_path: "@odata.nextLink"`, answer: func(p probe) any {
		from := p.token("$skiptoken")
		return obj{"value": p.rows(from, 40), "@odata.nextLink": p.linkAt(from+40, "?$skiptoken=c_%d", from+40)}
	}},
	{name: "links from page 0, pasted from the middle", path: "?page=3&size=5", answer: zeroBasedHAL,
		says: "page=0 … records_path: _embedded.things … next_path: _links.next.href total_path: page.totalElements"},
	{name: "attributes beside included", says: `records_path: data … size_param: "page[size]" … title: attributes.title`, answer: func(p probe) any {
		page := p.number("page[number]", 1)
		size := p.number("page[size]", 10)
		return obj{"included": p.rows(0, 200), "links": obj{"next": p.linkAt(page*size, "/things?page[number]=%d&page[size]=%d", page+1, size)},
			"data": p.shaped((page-1)*size, size, func(i int) any {
				return obj{"id": strconv.Itoa(i), "type": "things", "attributes": obj{"title": fmt.Sprint("A word", i)}}
			})}
	}},
	{name: "a list of links", says: `next_path: "$.links[?@.rel=='next'].href"`, answer: func(p probe) any {
		from := p.token("at")
		links := []any{obj{"rel": "self", "href": "/things"}}
		if from+60 < p.length {
			links = append(links, obj{"rel": "next", "href": fmt.Sprint("/things?at=c_", from+60)})
		}
		return obj{"links": links, "items": p.rows(from, 60)}
	}},
	{name: "links on another origin", answer: nextLinks("https://backend.invalid"), says: "rebase_links: true"},
	{name: "a pasted position with an odd name", path: "?zz=c_90", answer: nextLinks(""), says: "/things records_path"},
	{name: "a page number in the path", path: "/page/3", says: "/things/page/1", answer: func(p probe) any {
		page, _ := strconv.Atoi(strings.TrimPrefix(p.URL.Path, "/things/page/"))
		body := obj{"data": p.rows((page-1)*50, 50), "next": p.linkAt(page*50, "/things/page/%d", page+1)}
		if page > 1 {
			body["previous"] = fmt.Sprint("/things/page/", page-1)
		}
		return body
	}},
	{name: "links that never end", says: "empty_page: true", answer: func(p probe) any {
		page := p.number("page", 1)
		return obj{"data": p.rows((page-1)*50, 50), "next": fmt.Sprint("?page=", page+1)}
	}},
	{name: "bare pages", answer: pagesFrom(1, nil), says: "style: page param: page size: 100 size_param: per_page start: 1"},
	{name: "bare pages from 0", answer: pagesFrom(0, nil), says: "start: 0"},
	{name: "pages from 0, pasted at 1", path: "?page=1", answer: pagesFrom(0, nil), says: "start: 0"},
	{name: "404 past the end", answer: pagesFrom(1, notFound), says: "- status: 404 means: end"},
	{name: "400 past the end", answer: pagesFrom(1, noSuchPage), says: "- status: 400 path: code equals: no_such_page means: end"},
	{name: "400 past a full last page", length: 500, answer: counted(pagesFrom(1, noSuchPage)), says: "means: end … total_header: X-Total"},
	{name: "clamped, with a total", length: 400, path: "?page=2", answer: counted(pagesFrom(1, lastPage)), says: "start: 1 … total_reached: true"},
	{name: "clamped, with no total", answer: pagesFrom(1, lastPage), says: "short_page: true"},
	{name: "wrapping to the first page", answer: pagesFrom(1, func(p probe, size int) any { return p.rows(0, size) }), says: "short_page: true"},
	{name: "shorter than a page", length: 7, answer: pagesFrom(1, notFound), says: "means: end … style: page … size: 100"},
	{name: "a cap that still counts by the size asked for", says: "size: 30", answer: func(p probe) any {
		size := p.number("limit", 10)
		return p.rows((p.number("page", 1)-1)*size, min(size, 30))
	}},
	{name: "a size over the cap is refused", says: "size: 25", answer: func(p probe) any {
		if size := p.number("pageSize", 10); size <= 25 {
			return obj{"content": p.rows(p.number("page", 0)*size, size), "last": (p.number("page", 0)+1)*size >= p.length}
		}
		return p.status(422, obj{})
	}},
	{name: "a page number named offset", says: "style: page param: offset", answer: func(p probe) any {
		return p.rows(p.number("offset", 0)*p.number("limit", 10), p.number("limit", 10))
	}},
	{name: "an offset from 1", says: "style: offset param: startIndex … start: 1 overlap: true total_path: totalResults", answer: func(p probe) any {
		from := max(p.number("startIndex", 1), 1)
		return obj{"totalResults": p.length, "startIndex": from, "Resources": p.rows(from-1, p.number("count", 20))}
	}},
	{name: "everything, unless asked for less", says: "style: offset param: offset … id: pk", answer: func(p probe) any {
		if !p.only("limit", "offset") {
			return p.status(400, obj{"code": "no_such_column"})
		}
		return p.shaped(p.number("offset", 0), p.number("limit", 1000), func(i int) any {
			return obj{"owner": obj{"id": i}, "pk": i, "headline": fmt.Sprint("News word", i)}
		})
	}},
	{name: "from and size in a body", body: `{"query": {"match_all": {}}, "from": 40, "size": 10}`,
		says: "records_path: hits.hits … param: from … total_path: hits.total.value … id: _id title: _source.title text: [_source.body]",
		answer: func(p probe) any {
			return obj{"took": 3, "_shards": obj{"total": 500}, "hits": obj{"total": obj{"value": p.length},
				"hits": p.shaped(p.number("from", 0), p.number("size", 10), func(i int) any {
					return obj{"_id": fmt.Sprint("d", i), "_index": "a", "_source": obj{"title": fmt.Sprint("T", i), "body": fmt.Sprint("word", i)}}
				})}}
		}},
	{name: "a token named continue", says: "param: continue … id: metadata.uid title: metadata.name", answer: func(p probe) any {
		from := p.token("continue")
		size := p.number("limit", 1000)
		return obj{"metadata": obj{"continue": p.tokenAt(from + size), "remainingItemCount": p.length - from - size},
			"items": p.shaped(from, size, func(i int) any {
				return obj{"metadata": obj{"name": fmt.Sprint("word", i), "uid": fmt.Sprint("u-", i)}}
			})}
	}},
	{name: "a token named offset", says: `style: cursor param: offset … text: ["$.fields['Long notes']"]`, answer: func(p probe) any {
		from := p.token("offset")
		size := p.number("pageSize", 100)
		return obj{"offset": p.tokenAt(from + size), "records": p.shaped(from, size, func(i int) any {
			return obj{"id": fmt.Sprint("rec", i), "fields": obj{"Name": fmt.Sprint("N", i), "Long notes": fmt.Sprint("word", i)}}
		})}
	}},
	{name: "a token that refuses filters", path: "?state=open", says: "first_query: state: [open] … param: pageToken … done_path: isLast", answer: func(p probe) any {
		from := p.token("pageToken")
		size := p.number("maxResults", 50)
		if (from > 0) == (p.text("state") != "") {
			return p.status(400, obj{})
		}
		return obj{"issues": p.rows(from, size), "nextPageToken": p.tokenAt(from + size), "isLast": from+size >= p.length}
	}},
	{name: "a token in a header", says: "param: cursor … next_header: X-Next-Cursor", answer: func(p probe) any {
		if next := p.tokenAt(p.token("cursor") + 70); next != nil {
			p.w.Header().Set("X-Next-Cursor", fmt.Sprint(next))
		}
		return p.rows(p.token("cursor"), 70)
	}},
	{name: "a first cursor that must be sent", path: "?cursorMark=*", says: `style: rules … initial: "*"`, answer: func(p probe) any {
		from := p.token("cursorMark")
		size := p.number("rows", 10)
		if p.text("cursorMark") == "" {
			return p.status(400, obj{})
		}
		return obj{"response": obj{"numFound": p.length, "docs": p.rows(from, size)}, "nextCursorMark": fmt.Sprint("c_", min(from+size, p.length))}
	}},
	{name: "a cursor that includes its record", says: "param: max_id … short_page: true … duplicates: keep_last", warnings: 1, answer: func(p probe) any {
		return p.rows(p.number("max_id", 1)-1, p.number("count", 20))
	}},
	{name: "rows that are arrays", says: `id: "$[1]" title: "$[3]" text: ["$[2]"]`, answer: func(p probe) any {
		return obj{"columns": []string{"rank", "id", "notes", "name"}, "rows": p.shaped(p.number("offset", 0), p.number("limit", 50), func(i int) any {
			return []any{i, 9000 - i, fmt.Sprint("word", i), fmt.Sprint("Row ", i)}
		})}
	}},
	{name: "an odd ID, and HTML", says: "id: ticket_id title: title.rendered text: [content.rendered] link: link updated: modified formats: content.rendered: html title.rendered: html", answer: func(p probe) any {
		return p.shaped((p.number("page", 1)-1)*80, 80, func(i int) any {
			return obj{"agent_id": i, "ticket_id": i, "title": obj{"rendered": fmt.Sprint("T ", i)}, "content": obj{"rendered": fmt.Sprintf("<p>word%d</p>", i)},
				"link": fmt.Sprint("https://example.com/", i), "modified": "2024-01-01T00:00:07", "author": obj{"name": fmt.Sprint("Ann ", i)}}
		})
	}},
	{name: "an id that is only unique in its page", says: "id: key", answer: func(p probe) any {
		from := p.number("offset", 0)
		return p.shaped(from, 100, func(i int) any {
			return obj{"id": (i - 1) % 150, "key": fmt.Sprint("K", i), "name": fmt.Sprint("word", i)}
		})
	}},
	{name: "a cursor that repeats at the end", says: "empty_page: true", answer: func(p probe) any {
		from := p.token("after")
		return obj{"data": p.rows(from, 50), "paging": obj{"next": obj{"after": fmt.Sprint("c_", min(from+50, p.length))}}}
	}},
	{name: "a next page of 0 at the end", says: "style: page", answer: func(p probe) any {
		page := p.number("page", 1)
		return obj{"data": p.rows((page-1)*50, 50), "next_page": (page + 1) % 6}
	}},
	{name: "a filter named from", path: "?from=2020", says: "from=2020", answer: func(p probe) any {
		if p.text("from") != "2020" {
			p.length *= 2
		}
		return counted(pagesFrom(1, nil))(p)
	}},
	{name: "all at once, with a total", coverage: detect.Whole, says: "style: none … total_path: total",
		answer: func(p probe) any { return obj{"total": p.length, "data": p.rows(0, p.length)} }},
	{name: "all at once, with a count of the page", coverage: detect.Unproved, says: "style: none",
		answer: func(p probe) any { return obj{"count": p.length, "data": p.rows(0, p.length)} }},
	{name: "a size and no pages", path: "?limit=5", coverage: detect.Unproved, says: "limit=10000 … style: none",
		answer: func(p probe) any { return p.rows(0, p.number("limit", 10)) }},
	{name: "one page, and no size", length: 9, coverage: detect.Whole, says: "style: page",
		answer: func(p probe) any { return p.rows((p.number("page", 1)-1)*20, 20) }},
	{name: "one page, and a null link", length: 9, coverage: detect.Unproved, says: "style: link",
		answer: func(p probe) any { return obj{"next": nil, "results": p.rows(0, 20)} }},
}

func TestADetectedFileReadsTheWholeList(t *testing.T) {
	t.Parallel()
	for _, shape := range slices.Concat(listShapes, formatShapes, identityShapes, rarerShapes) {
		t.Run(shape.name, func(t *testing.T) {
			t.Parallel()
			length := cmp.Or(shape.length, shapeLength)
			method := "GET"
			if shape.body != "" {
				method = "POST"
			}
			origin, requests := serveShape(t, length, method, shape.answer)
			found, err := detectAlone(t, detect.Request{URL: origin + "/things" + shape.path, Body: shape.body})
			testkit.Must(t, err)
			testkit.Equal(t, "coverage", found.Coverage, cmp.Or(shape.coverage, detect.Paged))
			testkit.Equal(t, "requests", int64(found.Requests), requests.Load())
			saysInOrder(t, found.File, shape.says)
			if written := testkit.Define(t, found.File); !written.Equal(found.Definition.Settings) {
				t.Errorf("the file reads as %+v, not as %+v", written, found.Definition)
			}

			w := testkit.Open(t, testkit.ChosenLayout().MigratedStores(t), testkit.NewClock())
			_, monitor := w.Sync(found.File)
			if monitor.Reason != nil || len(monitor.Scanning.Warnings) != shape.warnings || len(w.Export(monitor.ID)) != length {
				t.Errorf("want %d documents and %d warnings, got %+v (%+v) from:\n%s", length, shape.warnings, monitor, monitor.Reason, found.File)
			}
			testkit.Equal(t, "records found by a word of the last", len(w.Search(fmt.Sprint("word", length))), 1)
		})
	}
}

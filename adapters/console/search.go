package console

import (
	"context"
	"slices"
	"strings"

	"pagewalk/domain/document"
	"pagewalk/domain/source"
	"pagewalk/projections"
)

// searchHandlers serves Documents, the page on which they are searched and listed.
type searchHandlers struct {
	queries searchQueries
	fields  *fieldCache
}

type searchQueries interface {
	Sources(ctx context.Context, org, after string, limit int) ([]projections.Summary, error)
	Ask(ctx context.Context, org string, question projections.Question) (projections.Answer, error)
	SampleCatalog(ctx context.Context, org string, sources []string, project string) (projections.Catalog, error)
}

const (
	documentsPerPage = 25
	// maxSourceChoices bounds the sources that the filter offers.
	maxSourceChoices = 1000
)

// searchPage shows one page of what its address asks for, so any search can be bookmarked.
func (h searchHandlers) searchPage(ctx context.Context, r *request) (reply, error) {
	sources, err := h.queries.Sources(ctx, r.org.Name, "", maxSourceChoices)
	if err != nil {
		return reply{}, err
	}
	question := r.form.question()
	v := searchView{Sources: sources, Words: question.Text, address: searchAddress{r.form.Values}}
	v.fields, err = h.fieldsFor(ctx, r)
	if err == nil {
		question.Facets = v.fields.facetNames()
		v.Answer, err = h.queries.Ask(ctx, r.org.Name, question)
	}
	if err := r.form.showError(err); err != nil {
		return reply{}, err
	}
	return show("documents", "Documents", v), nil
}

// question reads the search page's address. A field that was left empty narrows nothing.
func (f *form) question() projections.Question {
	q := projections.Question{
		Text:    strings.TrimSpace(f.Get("q")),
		Match:   projections.MatchBest,
		Sources: f.searchedSources(),
		Project: f.Get("project"),
		Tags:    filled(f.Values["tag"]),
		Where:   filled(f.Values["where"]),
		Sort:    f.Get("sort"),
		Cursor:  f.Get("cursor"),
		Limit:   documentsPerPage,
	}
	if from := f.Get("from"); from != "" {
		q.Where = append(q.Where, "updated>="+from)
	}
	if to := f.Get("to"); to != "" {
		q.Where = append(q.Where, "updated<="+to)
	}
	switch state := f.Get("state"); state {
	case "missing":
		q.Missing = new(true)
	case "unmatched":
		q.Unmatched = new(true)
	default:
		q.State = document.State(state)
	}
	return q
}

// filled returns the texts that are not blank, each once.
func filled(texts []string) []string {
	var kept []string
	for _, text := range texts {
		if strings.TrimSpace(text) != "" && !slices.Contains(kept, text) {
			kept = append(kept, text)
		}
	}
	return kept
}

// searchView is what the search page shows.
type searchView struct {
	projections.Answer
	Sources []projections.Summary
	Words   string

	address searchAddress
	fields  pageFields
}

// Source returns the source that the page is narrowed to, or nil.
func (v searchView) Source() *projections.Summary {
	chosen := v.address.Get("source")
	at := slices.IndexFunc(v.Sources, func(s projections.Summary) bool { return s.ID == chosen || s.Name == chosen })
	if at < 0 {
		return nil
	}
	return &v.Sources[at]
}

// Warnings returns the notes that matter. Having no model is a choice, which needs no reminder.
func (v searchView) Warnings() []source.Notice {
	return slices.DeleteFunc(slices.Clone(v.Notes), func(note source.Notice) bool { return note.Code == "no_embedding_model" })
}

// States returns the choices of the state filter.
func (searchView) States() []option {
	return []option{
		{"synced", "Synced"},
		{"queued", "Queued"},
		{"processing", "Processing"},
		{"failed", "Failed"},
		{"missing", "Missing"},
		{"unmatched", "Unmatched"},
	}
}

// Sorts returns the orders on offer, the default first.
func (v searchView) Sorts() []option {
	sorts := []option{{"", "Best match"}, {"updated:desc", "Newest first"}, {"updated:asc", "Oldest first"}}
	if v.Words == "" && v.address.Get("sort") != "updated:desc" {
		sorts = []option{{"", "Newest first"}, {"updated:asc", "Oldest first"}}
	}
	for _, name := range v.fields.sortable {
		sorts = append(sorts, option{name + ":asc", name + ", ascending"}, option{name + ":desc", name + ", descending"})
	}
	chosen := v.address.Get("sort")
	if !slices.ContainsFunc(sorts, func(o option) bool { return o.Value == chosen }) {
		sorts = append(sorts, option{chosen, chosen})
	}
	return sorts
}

// Last is the place of the page's last result, counting from 1.
func (v searchView) Last() int { return v.Offset + len(v.Results) }

// Page returns the address of the page with the given cursor, which is empty for the first.
func (v searchView) Page(cursor string) string { return v.address.with("cursor", cursor) }

// WithTag returns the address of this search, narrowed to a tag.
func (v searchView) WithTag(tag string) string { return v.address.adding("tag", tag) }

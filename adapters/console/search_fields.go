package console

import (
	"context"

	lru "github.com/hashicorp/golang-lru/v2"

	"pagewalk/projections"
)

const (
	// maxFieldFacets bounds the fields that the page counts by.
	maxFieldFacets = 8
	// fewValues is how many different values a field may have and be worth counting, though none of them repeats.
	fewValues = 12
	// rememberedScopes bounds the fieldCache.
	rememberedScopes = 1024
)

// pageFields names the mapped fields that the search page offers to sort by, and those that it counts by.
type pageFields struct{ sortable, counted []string }

// pageFieldsOf counts by the fields whose values repeat, as a status does and an address does not.
func pageFieldsOf(catalog projections.Catalog) (fields pageFields) {
	for _, field := range catalog.Fields {
		if field.Name == "updated" {
			continue
		}
		fields.sortable = append(fields.sortable, field.Name)
		repeats := field.Distinct <= fewValues || field.Distinct*4 <= field.Documents
		if repeats && field.Distinct > 0 && field.Type != "time" && len(fields.counted) < maxFieldFacets {
			fields.counted = append(fields.counted, field.Name)
		}
	}
	return fields
}

// searchScope is the sources that a search page covers.
type searchScope struct{ organization, sources, project string }

// fieldCache holds the fields that each scope had when its page was last loaded. Finding
// them reads a sample of the documents, which need not be done for each key that is typed.
type fieldCache = lru.Cache[searchScope, pageFields]

func newFieldCache() *fieldCache {
	cache, _ := lru.New[searchScope, pageFields](rememberedScopes) // It fails only for a size below 1.
	return cache
}

// fieldsFor takes the fields from the cache if the request comes from a page that is open.
func (h searchHandlers) fieldsFor(ctx context.Context, r *request) (pageFields, error) {
	sources := r.form.searchedSources()
	scope := searchScope{organization: r.org.Name, sources: string(encode(sources)), project: r.form.Get("project")}
	fields, cached := h.fields.Get(scope)
	if cached && r.raw.Header.Get("Pagewalk-Typing") != "" {
		return fields, nil
	}
	catalog, err := h.queries.SampleCatalog(ctx, scope.organization, sources, scope.project)
	if err != nil {
		return pageFields{}, err
	}
	fields = pageFieldsOf(catalog)
	h.fields.Add(scope, fields)
	return fields, nil
}

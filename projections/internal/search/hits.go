package search

import (
	"context"
	"slices"

	"pagewalk/domain/document"
	"pagewalk/domain/numbers"
	"pagewalk/internal/searchindex"
	"pagewalk/projections/internal/tables"
)

const (
	// maxHitsPerPage bounds one page of the index's hits.
	maxHitsPerPage = 50_000
	// The index ranks all hits again for each page. So once this many have been too few, they are gone through in one go.
	maxPagedHits = 100
)

// hitFilter says which documents a search may give.
type hitFilter struct {
	// narrow returns those of a few hits that pass.
	narrow func(context.Context, []document.Hit) ([]document.Hit, error)
	// all returns every document that passes.
	all func(context.Context) (searchindex.Docs, error)
	// sparse says that so few pass that the first pages would hardly do.
	sparse bool
}

// hitsAmong returns the index's first hits among some documents. total is how many hits there are in all.
func (s searching) hitsAmong(ctx context.Context, limit int, among searchindex.Docs, total int) ([]match, error) {
	return s.hitsPassing(ctx, limit, hitFilter{
		narrow: func(_ context.Context, hits []document.Hit) ([]document.Hit, error) {
			return s.within(hits, among), nil
		},
		all:    func(context.Context) (searchindex.Docs, error) { return among, nil },
		sparse: limit*(total-among.Len()) > maxPagedHits*among.Len(),
	})
}

// within returns those of some hits that are among some documents, in order.
func (s searching) within(hits []document.Hit, among searchindex.Docs) []document.Hit {
	return slices.DeleteFunc(slices.Clone(hits), func(hit document.Hit) bool { return !among.Has(s.docOf(hit)) })
}

func matchesOf(hits []document.Hit) (matches []match) {
	for _, hit := range hits {
		matches = append(matches, match{Hit: hit})
	}
	return matches
}

// hitsPassing returns the index's first hits among those that pass a filter.
func (s searching) hitsPassing(ctx context.Context, limit int, filter hitFilter) (matches []match, err error) {
	scanner, scans := s.Index.(searchindex.Scanner)
	// The index knows nothing of filters, so ask it for more until enough pass them.
	offset := 0
	size := limit
	for len(matches) < limit {
		if scans && (filter.sparse || offset >= maxPagedHits) {
			return s.scanHits(ctx, scanner, limit, filter)
		}
		hits, err := s.Index.Search(ctx, s.query, s.ids, offset, size)
		if err != nil {
			return nil, err
		}
		for part := range slices.Chunk(hits, tables.MaxList) {
			part, err = filter.narrow(ctx, part)
			if err != nil {
				return nil, err
			}
			matches = append(matches, matchesOf(part)...)
			if len(matches) >= limit {
				return matches[:limit], nil
			}
		}
		if len(hits) < size {
			break
		}
		offset += size
		size = min(size*16, maxHitsPerPage)
	}
	return matches, nil
}

func (s searching) scanHits(ctx context.Context, scanner searchindex.Scanner, limit int, filter hitFilter) (matches []match, err error) {
	among, err := filter.all(ctx)
	if err != nil {
		return nil, err
	}
	err = scanner.EachHit(ctx, s.query, s.ids, func(hit document.Hit) bool {
		if among.Has(s.docOf(hit)) {
			matches = append(matches, match{Hit: hit})
		}
		return len(matches) < limit
	})
	return matches, err
}

// passing returns those hits that are still tracked and pass the filters.
func (s searching) passing(ctx context.Context, hits []document.Hit) (_ []document.Hit, err error) {
	bySource := map[string][]numbers.Number{}
	passed := map[string]numbers.Set{}
	for _, hit := range hits {
		bySource[hit.Source] = append(bySource[hit.Source], hit.Number)
	}
	for id, list := range bySource {
		passed[id], err = s.Documents.MatchingAmong(ctx, s.filter, id, list)
		if err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(slices.Clone(hits), func(hit document.Hit) bool { return !passed[hit.Source].Has(hit.Number) }), nil
}

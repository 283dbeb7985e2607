package search

import (
	"cmp"
	"context"
	"strings"

	"golang.org/x/sync/errgroup"

	"pagewalk/domain/document"
	"pagewalk/domain/fulltext"
	"pagewalk/domain/numbers"
	"pagewalk/internal/panics"
	"pagewalk/internal/searchindex"
)

// finding is the documents that a question's text matches, before any filter.
type finding struct {
	byWords searchindex.Docs
	// best returns the first of some of those by their words. It is nil if there are no words to rank by.
	best func(ctx context.Context, among searchindex.Docs, limit int) ([]match, error)
	// snippet quotes a document's text.
	snippet   func(text string) []fulltext.Span
	corrected string

	// first holds the documents whose record's ID was typed.
	first searchindex.Docs
	// allowed narrows documents to those that the text's phrases and exclusions allow. It may be nil.
	allowed func(searchindex.Docs) searchindex.Docs
	// meaning is the text for an embedding model, and "" if there is none to give it.
	meaning   string
	spaces    []*space
	byMeaning searchindex.Docs
}

func (f finding) docs() searchindex.Docs { return f.byWords.With(f.byMeaning) }

func (a *asking) find(ctx context.Context) (found finding, err error) {
	switch {
	case strings.TrimSpace(a.question.Text) == "":
		found.snippet = func(text string) []fulltext.Span { return fulltext.Snippet(text, a.query) }
		found.byWords, err = a.everything(ctx)
		return found, err
	case a.question.Match == MatchBest:
		found, err = a.findBest(ctx)
	default:
		found, err = a.findAll(ctx)
	}
	if err != nil {
		return finding{}, err
	}
	err = a.addMeaning(ctx, &found)
	return found, err
}

// findAll leaves the order to the index, as the released search does.
func (a *asking) findAll(ctx context.Context) (found finding, err error) {
	found.snippet = func(text string) []fulltext.Span { return fulltext.Snippet(text, a.query) }
	var top []document.Hit
	found.best = func(ctx context.Context, among searchindex.Docs, limit int) ([]match, error) {
		limit = min(limit, among.Len())
		if hits := a.within(top, among); len(hits) >= limit {
			return matchesOf(hits[:limit]), nil
		}
		return a.hitsAmong(ctx, limit, among, found.byWords.Len())
	}
	if len(a.query.Phrases) == 0 {
		return found, nil
	}
	found.meaning = a.question.Text
	// Counting beside the ranking takes a tenth off a plain search (part search of cmd/bench).
	// The ranking is the longer, so it is the count that waits for another core to wake.
	var group errgroup.Group
	group.Go(func() (err error) {
		defer panics.Into(&err)
		found.byWords, err = a.holdersOfAll(ctx)
		return err
	})
	top, err = a.topHits(ctx)
	err = cmp.Or(group.Wait(), err)
	return found, err
}

// topHits returns the index's first hits, if those are likely to be the page that is asked for.
func (a *asking) topHits(ctx context.Context) ([]document.Hit, error) {
	if a.isNarrowed() || a.order != nil || a.cursor.Offset > 0 || a.question.Limit == 0 {
		return nil, nil
	}
	return a.Index.Search(ctx, a.query, a.ids, 0, max(a.question.Limit, a.cursor.Depth))
}

func (a *asking) holdersOfAll(ctx context.Context) (docs searchindex.Docs, err error) {
	if a.view == nil {
		return a.allHits(ctx)
	}
	for i, phrase := range a.query.Phrases {
		holders, err := a.view.Holding(ctx, searchindex.Content, searchindex.Pattern{Words: phrase}, false)
		if i > 0 {
			holders = holders.Within(docs)
		}
		if holders.Len() == 0 || err != nil {
			return nil, err
		}
		docs = holders
	}
	return docs, nil
}

// allHits goes through the hits of an index that can only search.
func (a *asking) allHits(ctx context.Context) (searchindex.Docs, error) {
	var list []searchindex.Doc
	for {
		hits, err := a.Index.Search(ctx, a.query, a.ids, len(list), maxHitsPerPage)
		for _, hit := range hits {
			list = append(list, a.docOf(hit))
		}
		if len(hits) < maxHitsPerPage || err != nil {
			return searchindex.DocsOf(list), err
		}
	}
}

// addMeaning asks each embedding model for the nearest of the documents that would pass.
func (a *asking) addMeaning(ctx context.Context, found *finding) error {
	if a.Embedder == nil || a.Vectors == nil {
		return nil
	}
	found.spaces, _ = spacesOf(a.org, a.sources)
	if len(found.spaces) == 0 || found.meaning == "" || a.question.Limit == 0 {
		return nil
	}
	s := a.searching
	if a.isNarrowed() || found.allowed != nil {
		all, err := a.everything(ctx)
		if err != nil {
			return err
		}
		if found.allowed != nil {
			all = found.allowed(all)
		}
		passing, err := a.selectFrom(ctx, all, nil, nil)
		if err != nil {
			return err
		}
		s.only = map[string]numbers.Set{}
		for place, id := range a.ids {
			s.only[id] = passing.docs.At(place)
		}
	}
	if err := s.byMeanings(ctx, found.spaces, found.meaning, a.cursor.Depth); err != nil {
		return err
	}
	var list []searchindex.Doc
	for _, sp := range found.spaces {
		for _, m := range sp.ranking {
			list = append(list, a.docOf(m.Hit))
		}
	}
	found.byMeaning = searchindex.DocsOf(list)
	return nil
}

package sqlstore

import (
	"context"
	"sync"

	"github.com/jmoiron/sqlx"

	"pagewalk/internal/searchindex"
)

const (
	maxCachedVocabularies = 4
	// maxCachedWords is about 10 MB. A larger vocabulary starts again, and soon has its common words back.
	maxCachedWords = 200_000
)

// indexCaches spares an import from writing each word again, and a search from reading every document's length and facts.
type indexCaches struct {
	mu      sync.Mutex
	words   map[string]stamped[knownWords]
	lengths map[string]stamped[searchindex.Lengths]
	facts   factCache
}

type stamped[T any] struct {
	stamp string
	value T
}

// openVocabulary takes a source's words out of the cache, so that a failed write leaves none there.
func (c *indexCaches) openVocabulary(tx *sqlx.Tx, sourceID, stamp string) *vocabulary {
	c.mu.Lock()
	defer c.mu.Unlock()
	cached, found := c.words[sourceID]
	delete(c.words, sourceID)
	if !found || cached.stamp != stamp {
		cached.value = knownWords{known: map[string]struct{}{}}
	}
	return &vocabulary{tx: tx, sourceID: sourceID, knownWords: cached.value}
}

// closeVocabulary stamps the source. If the transaction then fails, the cache has a stamp that the database never gets.
func (c *indexCaches) closeVocabulary(ctx context.Context, v *vocabulary, stamp string) error {
	c.facts.forget(v.sourceID) // No deleted record lingers in memory.
	if err := saveIndexState(ctx, v.tx, stampPrefix+v.sourceID, stamp); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.words == nil || len(c.words) >= maxCachedVocabularies {
		c.words = map[string]stamped[knownWords]{}
	}
	if len(v.known) <= maxCachedWords {
		c.words[v.sourceID] = stamped[knownWords]{stamp, v.knownWords}
	}
	return nil
}

// forget drops what is cached of a source.
func (c *indexCaches) forget(sourceID string) {
	c.facts.forget(sourceID)
	c.mu.Lock()
	defer c.mu.Unlock()
	delete(c.words, sourceID)
	delete(c.lengths, sourceID)
}

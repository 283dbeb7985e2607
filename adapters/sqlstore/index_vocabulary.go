package sqlstore

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"

	"pagewalk/domain/numbers"
)

// termsPerStatement is small because SQLite's driver takes quadratic time to bind parameters.
const termsPerStatement = 40

// vocabulary changes one source's rows of indexed_terms, within a transaction.
//
// The index cannot say which words a deleted document had. So each word names one document that has
// it, and when that goes, the index is asked for another. If there is none, the word goes too.
type vocabulary struct {
	tx       *sqlx.Tx
	sourceID string
	knownWords
	added []term
	// released holds the words whose document has been taken out.
	released []string
}

// knownWords is what one write of a source hands on to the next.
type knownWords struct {
	// known holds words that have a row, or are about to get one. It need not hold them all.
	known map[string]struct{}
	// recent holds some words that need no look at known. It may be nil.
	recent *recentWords
}

type term struct {
	word   string
	holder numbers.Number
}

// release deletes the rows that name some documents. The concatenation is that of the index by document.
func (v *vocabulary) release(ctx context.Context, list []numbers.Number) error {
	if len(list) > 0 {
		v.recent = nil // It may hold their words.
	}
	for part := range slices.Chunk(list, rowsPerStatement) {
		query, args, err := sqlx.In(`delete from indexed_terms where source_id || '' = ? and number in (?) returning term`, v.sourceID, part)
		if err != nil {
			return err
		}
		var words []string
		if err := v.tx.SelectContext(ctx, &words, v.tx.Rebind(query), args...); err != nil {
			return err
		}
		for _, word := range words {
			delete(v.known, word)
		}
		v.released = append(v.released, words...)
	}
	return nil
}

// save writes the collected words, and those of the released ones that some document still has.
func (v *vocabulary) save(ctx context.Context, tables entryTables) error {
	held, err := tables.holders(ctx, slices.DeleteFunc(v.released, func(word string) bool {
		_, collected := v.known[word]
		return collected
	}))
	if err != nil {
		return err
	}
	v.added = append(v.added, held...)
	slices.SortFunc(v.added, func(a, b term) int { return cmp.Compare(a.word, b.word) })
	for part := range slices.Chunk(v.added, termsPerStatement) {
		args := make([]any, 0, 3*len(part))
		for _, t := range part {
			args = append(args, t.word, v.sourceID, int64(t.holder))
		}
		statement := tables.skippingDuplicates(insertion("indexed_terms", []string{"term", "source_id", "number"}, len(part)))
		if _, err := execute(ctx, v.tx, statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// holdersOneByOne asks for the holder of each word, which is 0 if it has none.
func holdersOneByOne(ctx context.Context, words []string, holderOf func(context.Context, string) (numbers.Number, error)) (held []term, err error) {
	for _, word := range words {
		holder, err := holderOf(ctx, word)
		if err != nil {
			return nil, err
		}
		if holder != 0 {
			held = append(held, term{word, holder})
		}
	}
	return held, nil
}

// purgeVocabulary deletes a source's stamp, and its words that name a document up to a number.
func purgeVocabulary(ctx context.Context, tx *sqlx.Tx, sourceID string, last int64) error {
	if _, err := execute(ctx, tx, `delete from indexed_terms where source_id || '' = ? and number <= ?`, sourceID, last); err != nil {
		return err
	}
	_, err := execute(ctx, tx, `delete from index_checkpoints where name = ?`, stampPrefix+sourceID)
	return err
}

// lastCharacter sorts after every character of a word.
const lastCharacter = "\U0010FFFF"

func wordsFrom(ctx context.Context, db *Database, sources []string, prefix string, minLength, maxLength int) ([]string, error) {
	return distinctWords(selectIn[string](ctx, db.reader, `select term from indexed_terms
		where term >= ? and term < ? and length(term) between ? and ? and source_id in (?)`,
		sources, prefix, prefix+lastCharacter, minLength, maxLength))
}

func wordsAmong(ctx context.Context, db *Database, sources, words []string) ([]string, error) {
	if len(sources) == 0 {
		return nil, nil
	}
	return distinctWords(selectIn[string](ctx, db.reader,
		`select term from indexed_terms where source_id in (?) and term in (?)`, words, sources))
}

func distinctWords(words []string, err error) ([]string, error) {
	slices.SortFunc(words, strings.Compare)
	return slices.Compact(words), err
}

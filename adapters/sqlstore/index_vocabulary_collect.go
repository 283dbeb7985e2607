package sqlstore

import (
	"slices"

	"pagewalk/domain/numbers"
)

const (
	// maxPackedBytes is the longest word that a packedWord tells from all others.
	maxPackedBytes = 16
	recentWordBits = 15
	// spreading is 2⁶⁴ divided by the golden ratio, which scatters keys over a table.
	spreading = 0x9e3779b97f4a7c15
)

// packedWord is a word's last 16 bytes, in lower case.
type packedWord struct{ high, low uint64 }

// recentWords holds the latest word of each hash. Every word of an import is looked
// up, and this is several times as quick as the map behind it.
type recentWords [1 << recentWordBits]packedWord

// add reports whether the word was not there.
func (r *recentWords) add(word packedWord) bool {
	slot := &r[(word.high*31+word.low)*spreading>>(64-recentWordBits)]
	isNew := *slot != word
	*slot = word
	return isNew
}

// collect notes the entries' words. It goes backwards, since the oldest documents are the likeliest to be deleted.
func (v *vocabulary) collect(entries []newEntry) {
	if v.recent == nil {
		v.recent = new(recentWords)
	}
	for i := range slices.Backward(entries) {
		e := &entries[i]
		v.collectFrom(e.foldedTitle, e.Number)
		v.collectFrom(e.foldedText, e.Number)
		v.collectFrom(e.labels.Values, e.Number)
	}
}

// wordBytes gives each byte of a word in lower case, and 0 for one that ends a word.
var wordBytes = func() (table [256]byte) {
	for c := range table {
		if inWord(byte(c)) {
			table[c] = byte(c)
		}
		if 'A' <= c && c <= 'Z' {
			table[c] = byte(c) - 'A' + 'a'
		}
	}
	return table
}()

func (v *vocabulary) collectFrom(folded string, holder numbers.Number) {
	for at := 0; at < len(folded); at++ {
		start := at
		var packed packedWord
		for ; at < len(folded) && wordBytes[folded[at]] != 0; at++ {
			packed.high = packed.high<<8 | packed.low>>56
			packed.low = packed.low<<8 | uint64(wordBytes[folded[at]])
		}
		if at-start > maxPackedBytes || at > start && v.recent.add(packed) {
			v.note(folded[start:at], holder)
		}
	}
}

// note leaves out a word with a digit. Those have no forms, are not corrected, and are too many.
func (v *vocabulary) note(word string, holder numbers.Number) {
	if len(word) > maxWordBytes {
		return
	}
	var buffer [maxWordBytes]byte
	lower := buffer[:len(word)]
	for i := range lower {
		if '0' <= word[i] && word[i] <= '9' {
			return
		}
		lower[i] = wordBytes[word[i]]
	}
	if _, known := v.known[string(lower)]; !known {
		text := string(lower)
		v.known[text] = struct{}{}
		v.added = append(v.added, term{text, holder})
	}
}

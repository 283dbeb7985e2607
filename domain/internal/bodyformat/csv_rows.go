package bodyformat

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
)

// maxSeparators bounds the cells of one line, each of which costs the CSV reader some 50 bytes.
const maxSeparators = 1_000_000

// dialect is how a table separates its cells.
type dialect struct {
	separator rune
	// spaced says that a space follows each separator, as in "id, title".
	spaced bool
}

func (d dialect) reader(text string) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = d.separator
	reader.TrimLeadingSpace = d.spaced
	reader.FieldsPerRecord = -1
	reader.ReuseRecord = true
	return reader
}

// rowReader gives the rows of a table that are not empty.
type rowReader struct {
	text    string
	dialect dialect
	reader  *csv.Reader
	// start is the offset at which the search for the latest row began.
	start int64
	// last is a copy of the latest row.
	last []string
}

func newRowReader(text string, d dialect) *rowReader {
	return &rowReader{text: text, dialect: d, reader: d.reader(text)}
}

// next returns cells that hold until the next call, or io.EOF.
func (r *rowReader) next() ([]string, error) {
	for {
		r.start = r.reader.InputOffset()
		cells, err := r.reader.Read()
		if errors.Is(err, csv.ErrBareQuote) {
			cells, err = r.readWithBareQuotes()
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil, io.EOF
		case err != nil:
			return nil, fmt.Errorf("line %d has a quote that is not closed where its cell ends, so it may be cut off", r.line())
		case filled(cells) > 0:
			r.last = append(r.last[:0], cells...)
			return cells, nil
		}
	}
}

// readWithBareQuotes reads the latest row again, and lets a cell hold a quote as 5" disk does.
// The whole table is not read so, since a quote that was never closed would then swallow the rows after it.
func (r *rowReader) readWithBareQuotes() ([]string, error) {
	reader := r.dialect.reader(r.text[r.start:r.reader.InputOffset()] + "\nnext row")
	reader.LazyQuotes = true
	rows, err := reader.ReadAll()
	if err != nil || len(rows) != 2 {
		return nil, csv.ErrQuote
	}
	return rows[0], nil
}

// line is where the latest row begins.
func (r *rowReader) line() int {
	rest := strings.TrimLeft(r.text[r.start:], "\r\n")
	return 1 + strings.Count(r.text[:len(r.text)-len(rest)], "\n")
}

// withLineFeeds mends a table whose lines end in a lone carriage return, as Excel for Mac writes them.
func withLineFeeds(text string) string {
	end := strings.IndexAny(text, "\r\n")
	if end < 0 || strings.HasPrefix(strings.TrimLeft(text[end:], "\r"), "\n") {
		return text
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

func hasHugeRow(text string) bool {
	for line := range strings.Lines(text) {
		for _, separator := range separators {
			if len(line) > maxSeparators && strings.Count(line, string(separator)) > maxSeparators {
				return true
			}
		}
	}
	return false
}

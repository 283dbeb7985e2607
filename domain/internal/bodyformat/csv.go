package bodyformat

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
)

// Table is a CSV body as JSON.
type Table struct {
	// Rows is an array with an object for each row. Every value is a string, as it was written.
	Rows string
	// Header is one more such object, in which each column holds its own name.
	Header string
	// Columns counts the columns that have a name.
	Columns int
	// Title is the text of any rows above the header.
	Title string
	// EndsInHeader says that not even a line break follows the header.
	EndsInHeader bool
}

// CSV reads a table as spreadsheets save it. isHeader reports whether a row, written
// as Table.Header is, has the columns that the caller needs. It may be nil.
func CSV(text string, isHeader func(header string) bool) (Table, error) {
	text = withLineFeeds(strings.TrimSuffix(text, "\x1a"))
	if hasHugeRow(text) {
		return Table{}, ErrTooLarge
	}
	found := findLayout(text, isHeader)
	rows := newRowReader(text, found.dialect)
	var title []string
	for range found.titleRows {
		cells, _ := rows.next() // findLayout has read these.
		title = append(title, cells...)
	}
	cells, err := rows.next()
	if errors.Is(err, io.EOF) {
		return Table{}, errors.New("it has no header row")
	}
	if err != nil {
		return Table{}, err
	}
	head := newHeader(cells)
	table := Table{Header: head.asObject(), Columns: filled(head.cells), Title: strings.Join(title, " ")}
	headerEnd := int(rows.reader.InputOffset())
	table.EndsInHeader = headerEnd == len(text) && !strings.HasSuffix(text, "\n")
	table.Rows, err = head.readRows(rows)
	if err != nil {
		return table, err
	}
	return table, checkLastLine(text, rows.last, head.rowsIn(text[headerEnd:], found.dialect))
}

// header is the row that names the columns.
type header struct {
	cells []string
	// keys holds each column's name as a JSON key, with its colon.
	keys []string
	// width counts the columns up to the last that has a name.
	width int
}

// newHeader calls a third column without a name column_3, and a second "note" note_2.
func newHeader(cells []string) header {
	h := header{cells: slices.Clone(cells)}
	taken := map[string]bool{}
	for _, cell := range cells {
		taken[strings.TrimSpace(cell)] = true
	}
	uses := map[string]int{}
	for i, cell := range cells {
		name := strings.TrimSpace(cell)
		key := name
		uses[name]++
		if name == "" {
			key = fmt.Sprintf("column_%d", i+1)
		} else {
			h.width = i + 1
		}
		if name != "" && uses[name] > 1 {
			key = fmt.Sprintf("%s_%d", name, uses[name])
		}
		for key != name && taken[key] {
			key += "_"
		}
		h.keys = append(h.keys, Quote(key)+":")
	}
	return h
}

func (h header) asObject() string { return string(h.appendRow(nil, h.cells)) }

// fits reports whether a row has a cell for each named column, and nothing beyond the header.
func (h header) fits(cells []string) bool {
	return len(cells) >= h.width && filled(cells[min(len(cells), len(h.keys)):]) == 0
}

// rowsIn yields the rows below the header again, once readRows has found them sound.
func (h header) rowsIn(text string, d dialect) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		rows := newRowReader(text, d)
		for cells, err := rows.next(); err == nil; cells, err = rows.next() {
			if !slices.Equal(cells, h.cells) && !yield(cells) {
				return
			}
		}
	}
}

func (h header) readRows(rows *rowReader) (string, error) {
	var array strings.Builder
	array.WriteByte('[')
	var object []byte
	records := 0
	// end is the length of the array without a last row of totals.
	end := array.Len()
	for {
		cells, err := rows.next()
		switch {
		case errors.Is(err, io.EOF) && end < array.Len():
			return array.String()[:end] + "]", nil
		case errors.Is(err, io.EOF):
			array.WriteByte(']')
			return array.String(), nil
		case err != nil:
			return "", err
		case h.width > 1 && slices.Equal(cells, h.cells):
			continue // Exports that were joined repeat their header.
		case len(cells) < h.width:
			return "", fmt.Errorf("line %d has %d of the header's %d cells, so it may be cut off", rows.line(), len(cells), h.width)
		case !h.fits(cells):
			return "", fmt.Errorf("line %d has %d cells, and the header only %d; a value may lack its quotes", rows.line(), len(cells), h.width)
		case records == MaxRecords:
			return "", ErrTooMany
		}
		end = array.Len()
		if records > 0 {
			array.WriteByte(',')
		}
		object = h.appendRow(object[:0], cells)
		if array.Len()+len(object) > maxJSONBytes {
			return "", ErrTooLarge
		}
		array.Write(object)
		if records == 0 || !isTotalRow(cells) {
			end = array.Len()
		}
		records++
	}
}

func (h header) appendRow(out []byte, cells []string) []byte {
	out = append(out, '{')
	for i, cell := range cells[:min(len(cells), len(h.keys))] {
		if i >= h.width && cell == "" {
			continue
		}
		if out[len(out)-1] != '{' {
			out = append(out, ',')
		}
		out = appendString(append(out, h.keys[i]...), cell)
	}
	return append(out, '}')
}

// filled counts the cells that hold more than white space.
func filled(cells []string) int {
	count := 0
	for _, cell := range cells {
		if strings.TrimSpace(cell) != "" {
			count++
		}
	}
	return count
}

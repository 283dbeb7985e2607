package bodyformat

import (
	"errors"
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"
)

var (
	wholeDate   = regexp.MustCompile(`^\d{4}-\d\d-\d\d`)
	digit       = regexp.MustCompile(`\d`)
	shortNumber = regexp.MustCompile(`^\d{1,3}$`)
	// partOfUsualYear matches the beginnings of the years 1900 to 2099.
	partOfUsualYear = regexp.MustCompile(`^([12]|(19|20)\d?)$`)
	// partOfTime matches the beginnings of an ISO 8601 time that are no time themselves. A year alone may be meant.
	partOfTime = regexp.MustCompile(`^(\d{1,3}|\d{4}-\d?|\d{4}-\d\d-\d?|\d{4}-\d\d-\d\dT|` +
		`\d{4}-\d\d-\d\d[T ](\d\d?|\d\d:\d?|\d\d:\d\d:\d?|\d\d:\d\d:\d\d(\.|(\.\d+)?[+-](\d|\d\d:\d?)?)))$`)
)

// checkLastLine looks for signs that a table without a final line break was cut off in its last
// cell. Many whole ones lack that break too. last is its last row, and rows yields them all.
func checkLastLine(text string, last []string, rows iter.Seq[[]string]) error {
	switch {
	case strings.HasSuffix(text, "\n"):
		return nil
	case strings.HasSuffix(text, "\r") && strings.Contains(text, "\r\n"):
		return errors.New("it ends within a line break, so it may be cut off")
	case endsWithinLetter(text):
		return errors.New("it ends within a letter, so it may be cut off; if it is not in UTF-8, set request.charset")
	case endsWithinTime(text, last, rows):
		return errors.New("its last cell looks like the beginning of a time in that column, so it may be cut off; " +
			"if it is whole, end it with a line break")
	default:
		return nil
	}
}

// endsWithinTime holds if the text stops at what could be the beginning of a time,
// in a column that has times, and no other value like this one.
func endsWithinTime(text string, last []string, rows iter.Seq[[]string]) bool {
	column := len(last) - 1
	cell := last[column]
	isOpen := strings.HasSuffix(text, cell) // A closing quote shows where a cell ends.
	if !isOpen || !partOfTime.MatchString(cell) || isTotalRow(last) {
		return false
	}
	fitsAnyTime := !shortNumber.MatchString(cell) || partOfUsualYear.MatchString(cell)
	fitsColumn := false
	alike := 0
	for cells := range rows {
		if column >= len(cells) {
			continue
		}
		other := cells[column]
		if wholeDate.MatchString(other) && (fitsAnyTime || strings.HasPrefix(other, cell)) {
			fitsColumn = true
		}
		if partOfTime.MatchString(other) && shapeOf(other) == shapeOf(cell) {
			alike++
		}
	}
	return fitsColumn && alike == 1 // That one is the cell itself.
}

// shapeOf is the same for values that are written alike, such as 7 and 42, or 2026-1 and 2025-4.
func shapeOf(cell string) string {
	if shortNumber.MatchString(cell) {
		return "0"
	}
	return digit.ReplaceAllString(cell, "0")
}

// endsWithinLetter holds for UTF-8 that is valid up to an unfinished last character.
func endsWithinLetter(text string) bool {
	for at := max(0, len(text)-utf8.UTFMax+1); at < len(text); at++ {
		if !utf8.FullRuneInString(text[at:]) {
			return utf8.ValidString(text[:at])
		}
	}
	return false
}

package format

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
)

// maxRowLines is how many lines a row's quoted fields may span.
const maxRowLines = 2000

const (
	// markdown is the delimiter of a Markdown table.
	markdown   = '|'
	delimiters = "\t;," + string(markdown)
)

var (
	errOpenQuote = errors.New("this row of the table opens a quote that does not close")
	errEmptyRow  = errors.New("this row of the table has no puzzle")
)

// table is the layout of a CSV, TSV or Markdown table.
type table struct {
	delimiter rune
	columns   []string
	// buffer spares each row a buffer of its own.
	buffer *bufio.Reader
}

// tellingClaims are the columns that make a table of any line that names them, so that they are not passed over.
var tellingClaims = []string{"solution", "answer", "clues", "fingerprint", "recipe"}

// parseTableHeader returns nil unless the text names a column of URLs or of those claims.
func parseTableHeader(text string) *table {
	for _, delimiter := range delimiters {
		t := &table{delimiter: delimiter}
		names, _ := t.split(text, true)
		for _, name := range names {
			t.columns = append(t.columns, fieldName(name))
		}
		isSentence := strings.HasSuffix(text, ".") && strings.Contains(text, " ")
		if !isSentence && (t.has(urlFields...) || len(names) > 1 && t.has(tellingClaims...)) {
			return t
		}
	}
	return nil
}

func (t *table) has(names ...string) bool {
	return slices.ContainsFunc(t.columns, func(column string) bool { return slices.Contains(names, column) })
}

func (t *table) split(text string, lazyQuotes bool) ([]string, error) {
	if !strings.Contains(text, `"`) || t.delimiter == markdown {
		return strings.Split(text, string(t.delimiter)), nil
	}
	if t.buffer == nil {
		t.buffer = bufio.NewReader(nil)
	}
	t.buffer.Reset(strings.NewReader(text))
	reader := csv.NewReader(t.buffer)
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = t.delimiter, lazyQuotes, t.delimiter != '\t'
	return reader.Read()
}

// cells splits the row that starts at a line, and reads on to close a quote.
func (t *table) cells(first lines.Line, input *lines.Reader) ([]string, error) {
	cells, err := t.split(first.Text, false)
	if err == nil {
		return cells, nil
	}
	cells, _ = t.split(first.Text, true)
	if errors.Is(err, csv.ErrBareQuote) || strings.Count(first.Text, `"`)%2 == 0 {
		return cells, nil
	}
	// Many programs write a quote as just a character. It is one if it would hide a whole row's puzzle.
	if plain := strings.Split(first.Text, string(t.delimiter)); len(plain) == len(t.columns) && slices.ContainsFunc(plain[len(cells):], isLink) {
		return plain, nil
	}
	var extra []lines.Line
	var text strings.Builder
	text.WriteString(first.Text)
	for open := true; open && len(extra) < maxRowLines && text.Len() <= lines.MaxBytes; {
		next, ok := input.Next()
		if !ok {
			break
		}
		text.WriteString("\n" + next.Text)
		extra, open = append(extra, next), strings.Count(next.Text, `"`)%2 == 0
	}
	cells, err = t.split(text.String(), false)
	if err != nil {
		input.PutBack(extra...)
		return nil, errOpenQuote
	}
	return cells, nil
}

// record names a row's cells. If there are too many or too few, it is anyone's
// guess which holds a claim.
func (t *table) record(cells []string) (record, error) {
	for len(cells) > len(t.columns) && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1] // a spreadsheet pads its rows
	}
	if len(cells) > len(t.columns) || slices.ContainsFunc(t.columns[len(cells):], mayBeClaim) {
		return nil, fmt.Errorf("this row of the table has %d fields, but its header has %d; put quotes around a field that holds a %q", len(cells), len(t.columns), t.delimiter)
	}
	r := make(record, len(cells))
	for i, cell := range cells {
		// An apostrophe tells a spreadsheet that the rest is text.
		value, quoted := strings.CutPrefix(strings.TrimLeft(cell, " "), "'")
		r[i] = field{name: t.columns[i], value: value, quoted: quoted}
	}
	return r, nil
}

// readRow reads the row of the current table that starts at a line.
func (f *file) readRow(l lines.Line) {
	t := f.table
	cells, err := t.cells(l, f.input)
	if len(cells) == 1 && len(t.columns) > 1 {
		// A link that was added under the table has no claims to lose.
		if links := findLinks(cells[0]); len(links) == 1 && links[0] == l.Trimmed() {
			f.emitLinks(l, links, nil)
			return
		}
	}
	var r record
	if err == nil {
		r, err = t.record(cells)
	}
	f.readRecord(l, l.Trimmed(), r, cmp.Or(err, errEmptyRow))
}

// isRowOfTable is true of a row whose first cell starts like a comment, as "# 2,URL".
func (f *file) isRowOfTable(l lines.Line) bool {
	if f.table == nil {
		return false
	}
	cells, _ := f.table.split(l.Text, true)
	holdsPuzzle := func(text string) bool { return len(findLinks(text))+len(findSudokuLines(text)) > 0 }
	return len(cells) > 1 && len(cells) == len(f.table.columns) && !holdsPuzzle(cells[0]) && holdsPuzzle(l.Text)
}

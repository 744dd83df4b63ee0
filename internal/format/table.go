package format

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// maxRowLines is how many lines a quoted field may span.
const maxRowLines = 200

// table is the layout of a CSV or TSV file whose header names a column "url".
type table struct {
	delimiter rune
	// The columns; solution is -1 if there is none.
	url, solution int
}

// parseTableHeader returns nil unless the text is such a header.
func parseTableHeader(text string) *table {
	if looksLikePuzzle(text) {
		return nil
	}
	for _, delimiter := range delimiters {
		t := &table{delimiter: delimiter}
		names, _ := t.split(text)
		column := func(name string) int {
			return slices.IndexFunc(names, func(field string) bool { return strings.EqualFold(strings.TrimSpace(field), name) })
		}
		if t.url, t.solution = column("url"), column("solution"); t.url >= 0 {
			return t
		}
	}
	return nil
}

func (t *table) split(text string) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.TrimLeadingSpace = t.delimiter, t.delimiter != '\t'
	return reader.Read()
}

// fields splits the row that starts at a line, reading on while a quoted field
// is open. It returns nil, and consumes no more, if that is not a row of the table.
func (t *table) fields(first line, input *lines) []string {
	text := first.raw
	var extra []line
	for open := strings.Count(text, `"`)%2 == 1; open && len(extra) < maxRowLines && len(text) <= MaxLineBytes; {
		next, ok := input.next()
		if !ok {
			break
		}
		extra, text = append(extra, next), text+"\n"+next.raw
		open = strings.Count(next.raw, `"`)%2 == 0
	}
	fields, err := t.split(text)
	if err != nil || len(fields) <= t.url {
		input.putBack(extra...)
		return nil
	}
	return fields
}

// claim returns the solution that a row claims, if any.
func (t *table) claim(fields []string) (rows [][]int, err error) {
	if t.solution < 0 || t.solution >= len(fields) || !strings.HasPrefix(strings.TrimSpace(fields[t.solution]), "[") {
		return nil, nil
	}
	if err := json.Unmarshal([]byte(fields[t.solution]), &rows); err != nil {
		return nil, fmt.Errorf("the column solution is not an array of rows of integers: %w", err)
	}
	return rows, nil
}

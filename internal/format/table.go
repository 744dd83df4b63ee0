package format

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// maxRowLines is how many lines a quoted field may span.
const maxRowLines = 200

// table is the layout of a CSV or TSV file whose header names a column "url" or "solution".
type table struct {
	delimiter rune
	// The columns, or -1.
	url, solution int
}

// parseTableHeader returns nil unless the text is such a header.
func parseTableHeader(text string) *table {
	for _, delimiter := range delimiters {
		t := &table{delimiter: delimiter}
		names, _ := t.split(text, false)
		column := func(name string) int {
			return slices.IndexFunc(names, func(field string) bool { return strings.EqualFold(strings.TrimSpace(field), name) })
		}
		if t.url, t.solution = column("url"), column("solution"); t.url >= 0 || t.solution >= 0 && len(names) > 1 {
			return t
		}
	}
	return nil
}

func (t *table) split(text string, lazyQuotes bool) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = t.delimiter, lazyQuotes, t.delimiter != '\t'
	return reader.Read()
}

// fields splits the row that starts at a line. A quote may be just a character,
// so it reads on to close one only if the line has no puzzle by itself.
func (t *table) fields(first line, input *lines) []string {
	if fields, _ := t.split(first.raw, true); t.puzzle(fields) != "" {
		return fields
	}
	if fields := strings.Split(first.raw, string(t.delimiter)); t.puzzle(fields) != "" {
		return fields
	}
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
	fields, err := t.split(text, false)
	if err != nil || t.puzzle(fields) == "" {
		input.putBack(extra...)
		return nil
	}
	return fields
}

// puzzle returns a row's URL or game ID: from the column of URLs if there is
// one, and otherwise the first. It returns "" if there is none.
func (t *table) puzzle(fields []string) string {
	for column, field := range fields {
		word := strings.TrimFunc(field, isSeparator)
		if (column == t.url || t.url < 0) && !strings.ContainsFunc(word, isSeparator) && !strings.HasPrefix(word, "#") && isPuzzleWord(word) {
			return word
		}
	}
	return ""
}

var integer = regexp.MustCompile(`\d+`)

// claim returns the solution that a row claims, if any: JSON rows, or just the
// cells' numbers in reading order.
func (t *table) claim(fields []string, size puzzle.Size) (rows [][]int, err error) {
	if t.solution < 0 || t.solution >= len(fields) || strings.TrimSpace(fields[t.solution]) == "" {
		return nil, nil
	}
	text := fields[t.solution]
	if json.Unmarshal([]byte(text), &rows) == nil {
		return rows, nil
	}
	numbers := integer.FindAllString(text, -1)
	if len(numbers) != size.Area() {
		numbers = strings.Split(strings.Join(numbers, ""), "")
	}
	if len(numbers) != size.Area() {
		return nil, errors.New("the column solution does not hold a number for each cell; rename it to leave it unchecked")
	}
	cells := make(puzzle.Solution, len(numbers))
	for i, number := range numbers {
		cells[i], _ = strconv.Atoi(number) // one too large becomes the largest, and as wrong
	}
	return cells.Rows(size), nil
}

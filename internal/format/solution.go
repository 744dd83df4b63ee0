package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

// ParseSolution reads JSON rows, or just the cells' numbers in reading order.
func ParseSolution(text string, size puzzle.Size) ([][]int, error) {
	text = strings.TrimSpace(text)
	if inner, isList := strings.CutPrefix(text, "["); isList && strings.HasPrefix(strings.TrimSpace(inner), "[") {
		return parseRows(inner)
	}
	numbers := strings.FieldsFunc(text, func(r rune) bool { return lines.IsSeparator(r) || strings.ContainsRune("/|[]()", r) })
	if digits := strings.Join(numbers, ""); len(numbers) != size.Area() && len(digits) == size.Area() {
		numbers = strings.Split(digits, "")
	}
	if len(numbers) != size.Area() {
		return nil, errors.New("does not hold a number for each cell; rename it to leave it unchecked")
	}
	cells := make(puzzle.Solution, len(numbers))
	for i, number := range numbers {
		var err error
		cells[i], err = parseWhole(number)
		if err != nil {
			return nil, fmt.Errorf("at %v %w", size.Cell(i), err)
		}
	}
	return cells.Rows(size), nil
}

// parseRows reads the rest of a list of lists, after its first bracket.
func parseRows(text string) (rows [][]int, err error) {
	cells := make([]int, 0, len(text)/2)
	for more := true; more; text, more = strings.CutPrefix(strings.TrimSpace(text), ",") {
		row, opens := strings.CutPrefix(strings.TrimSpace(text), "[")
		row, rest, closes := strings.Cut(row, "]")
		if !opens || !closes {
			return nil, fmt.Errorf("has no list of numbers for row %d", len(rows)+1)
		}
		start := len(cells)
		for number := range strings.SplitSeq(row, ",") {
			value, err := parseWhole(number)
			if err != nil {
				return nil, fmt.Errorf("at %v %w", puzzle.Cell{Row: len(rows), Col: len(cells) - start}, err)
			}
			cells = append(cells, value)
		}
		rows, text = append(rows, slices.Clip(cells[start:])), rest
	}
	if text != "]" {
		return nil, fmt.Errorf("does not end after row %d", len(rows))
	}
	return rows, nil
}

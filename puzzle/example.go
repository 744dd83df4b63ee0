package puzzle

import (
	"strconv"
	"strings"
)

// example is a solved puzzle, written row by row with "/" between the rows.
// Each is too small or too full for a generator to make it.
type example struct {
	// clues has "." for a blank, and rooms a label for each cell.
	clues, rooms, answer string
}

func (e example) size() Size {
	height := strings.Count(e.answer, "/") + 1
	return Size{len(exampleCells(e.answer)) / height, height}
}

// Example returns a small puzzle of a known type, to show with its rules, and
// its only solution.
func (t Type) Example() (Puzzle, Solution) {
	e := t.definition().example
	p, err := New(t, e.size())
	if err != nil {
		return Puzzle{}, nil
	}
	for position, text := range exampleCells(e.clues) {
		p.Clues[position], _ = t.ClueKind().Parse(text)
	}
	p.SetRooms(exampleNumbers(e.rooms))
	return p, exampleNumbers(e.answer)
}

func exampleCells(rows string) []string { return strings.Fields(strings.ReplaceAll(rows, "/", " ")) }

func exampleNumbers(rows string) (numbers []int) {
	for _, text := range exampleCells(rows) {
		number, _ := strconv.Atoi(text)
		numbers = append(numbers, number)
	}
	return numbers
}

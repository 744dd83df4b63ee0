package puzzle

import (
	"strconv"
	"strings"
)

// example is a solved puzzle, written row by row with "/" between the rows.
type example struct {
	// clues has "." for a blank, and rooms a label for each cell.
	clues, rooms, answer string
}

// Every example is three cells high, so no generator ever makes one.
var exampleSize = Size{Width: 6, Height: 3}

// Example returns a small puzzle of a known type, to show with its rules, and
// its only solution.
func (t Type) Example() (Puzzle, Solution) {
	p, err := New(t, exampleSize)
	if err != nil {
		return Puzzle{}, nil
	}
	e := t.definition().example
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

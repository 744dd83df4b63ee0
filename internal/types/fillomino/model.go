// Package fillomino reasons about Fillomino puzzles and builds them.
//
// A cell's variable holds its number. A group is connected cells of one number,
// and a block a group that has all its cells. No technique assumes that a block
// has a clue, or a largest size.
package fillomino

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// A number up to maxPlain is its own value. The larger numbers of the clues
	// get the values that follow.
	maxPlain = 24
	// unlisted stands for every other number. A second value always comes and goes
	// with it, so that no deduction leaves a cell with just this value and no number.
	unlisted                    = 0
	alsoUnlisted                = logic.MaxValues - 1
	unlistedValues logic.Values = 1<<unlisted | 1<<alsoUnlisted
)

type model struct {
	*logic.Solver
	// numbers holds the number of each value; the least possible, if unlisted.
	numbers [logic.MaxValues]int
	// taken holds the unlisted numbers that were taken from the solution.
	taken map[logic.Cell]int

	groups groups
	pocket pocket
	room   room
	shapes shapes
}

func newModel(s *logic.Solver) logic.Model { return &model{Solver: s, taken: map[logic.Cell]int{}} }

func (m *model) Load() error {
	m.numbers = [logic.MaxValues]int{unlisted: maxPlain + 1, alsoUnlisted: maxPlain + 1}
	for value := 1; value <= maxPlain; value++ {
		m.numbers[value] = value
	}
	end := maxPlain + 1
	for _, clue := range m.Puzzle.Clues {
		if clue <= maxPlain || slices.Contains(m.numbers[1:end], int(clue)) {
			continue
		}
		if end == alsoUnlisted {
			return fmt.Errorf("the clues have more than %d different numbers above %d", end-maxPlain-1, maxPlain)
		}
		m.numbers[end] = int(clue)
		end++
	}
	clear(m.taken)
	m.groups.reset(&m.Board)
	m.room.watchers.reset(m.Cells)
	m.shapes.watchers.reset(m.Cells)
	m.DeclareLayer(logic.Below(end) | logic.Only(alsoUnlisted))
	return nil
}

func (m *model) valueOf(number int) int {
	if number <= maxPlain {
		return number
	}
	return slices.Index(m.numbers[1:alsoUnlisted], number) + 1
}

func (m *model) Reveal(position int) {
	if clue := m.Puzzle.Clues[position]; clue != puzzle.Wild {
		m.Give(logic.Cell(position), m.valueOf(int(clue)))
	}
}

func (m *model) Truth(cell logic.Cell, solution puzzle.Solution) int {
	value := m.valueOf(solution[cell])
	if value == unlisted {
		m.taken[cell] = solution[cell]
	}
	return value
}

func (m *model) Answer(cell logic.Cell) int {
	if m.numbered(cell) {
		return m.numbers[m.Value(cell)]
	}
	return m.taken[cell]
}

// numbered reports whether a cell holds a number that the techniques know.
func (m *model) numbered(cell logic.Cell) bool {
	return !m.Open(cell) && m.Domain(cell)&unlistedValues == 0
}

func (m *model) Describe(cell logic.Var, values logic.Values, holds bool) string {
	list := m.list(values)
	if number, known := m.taken[cell]; known && values == logic.Only(unlisted) {
		list = strconv.Itoa(number)
	}
	if holds {
		return fmt.Sprintf("%v is %s", m.At[cell], list)
	}
	return fmt.Sprintf("%v is not %s", m.At[cell], list)
}

// list words some values, with long runs as ranges: "1, 2 or any number from 4 to 7".
func (m *model) list(values logic.Values) string {
	const shortestRange = 3
	var numbers []int
	for value := range (values &^ unlistedValues).All() {
		numbers = append(numbers, m.numbers[value])
	}
	endless := values&unlistedValues != 0
	if endless { // large numbers come and go together
		numbers = append(slices.DeleteFunc(numbers, func(number int) bool { return number > maxPlain }), maxPlain+1)
	}
	slices.Sort(numbers)
	var parts []string
	for len(numbers) > 0 {
		run := 1
		for run < len(numbers) && numbers[run] == numbers[0]+run {
			run++
		}
		switch {
		case endless && run == len(numbers):
			parts = append(parts, fmt.Sprint("any number from ", numbers[0], " up"))
		case run >= shortestRange:
			parts = append(parts, fmt.Sprintf("any number from %d to %d", numbers[0], numbers[run-1]))
		default:
			parts, run = append(parts, strconv.Itoa(numbers[0])), 1
		}
		numbers = numbers[run:]
	}
	return logic.Join(parts, "or")
}

// marks rules out numbers in a cell, if they are few enough to write there.
func (m *model) marks(cell logic.Var, values logic.Values, holds bool) (marks []logic.PencilMark) {
	const mostWritten = 4
	if holds || values&unlistedValues != 0 || values.Count() > mostWritten {
		return nil
	}
	for value := range values.All() {
		marks = append(marks, logic.PencilMark{Kind: logic.RuledOut, Cell: cell, Value: m.numbers[value]})
	}
	return marks
}

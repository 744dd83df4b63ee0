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
	// unlisted stands for every other number. It has a twin that shares its fate,
	// so that no deduction leaves a cell with just this value and no number.
	unlisted     = 0
	unlistedTwin = logic.MaxValues - 1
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
	m.numbers = [logic.MaxValues]int{unlisted: maxPlain + 1, unlistedTwin: maxPlain + 1}
	for value := 1; value <= maxPlain; value++ {
		m.numbers[value] = value
	}
	end := maxPlain + 1
	for _, clue := range m.Puzzle.Clues {
		if clue <= maxPlain || slices.Contains(m.numbers[1:end], int(clue)) {
			continue
		}
		if end == unlistedTwin {
			return fmt.Errorf("the clues have more than %d different numbers above %d", end-maxPlain-1, maxPlain)
		}
		m.numbers[end] = int(clue)
		end++
	}
	clear(m.taken)
	m.groups.reset(m.Cells)
	m.room.watchers.Reset(m.Cells)
	m.shapes.watchers.Reset(m.Cells)
	m.DeclareLayer(logic.Below(end) | logic.Only(unlistedTwin))
	return nil
}

func (m *model) valueOf(number int) int {
	if number <= maxPlain {
		return number
	}
	return slices.Index(m.numbers[1:unlistedTwin], number) + 1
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
	return !m.Open(cell) && m.Domain(cell)&(logic.Only(unlisted)|logic.Only(unlistedTwin)) == 0
}

func (m *model) Describe(cell logic.Var, values logic.Values, holds bool) string {
	var names []string
	for value := range values.All() {
		names = append(names, strconv.Itoa(m.numbers[value]))
	}
	if values.Has(unlisted) || values.Has(unlistedTwin) {
		names = slices.DeleteFunc(names, func(name string) bool { return name == strconv.Itoa(maxPlain+1) })
		if number, known := m.taken[cell]; known && values.Count() == 1 {
			names = []string{strconv.Itoa(number)}
		} else {
			// Large numbers come and go together.
			least := min((values &^ logic.Only(unlisted)).First(), maxPlain+1)
			for least <= maxPlain && (^values&logic.Below(maxPlain+1))>>least != 0 {
				least++
			}
			smaller := values & logic.Below(least) &^ logic.Only(unlisted)
			names = append(names[:smaller.Count()], fmt.Sprintf("%d or more", least))
		}
	}
	if holds {
		return fmt.Sprintf("%v is %s", m.At[cell], logic.Join(names, "or"))
	}
	return fmt.Sprintf("%v is not %s", m.At[cell], logic.Join(names, "or"))
}

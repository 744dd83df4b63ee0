package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// With [Masked.Clues] the search moves from one solution to another by way of
// their clues. Marked cells may be blank on the way, and the solution is known only at the end.

const (
	// A marked cell without a clue adds blankDoubt. More fills the mask sooner, and makes it harder to undo a poor choice.
	blankDoubt = 22
	// blankPercent of the changes to a clue take it away.
	blankPercent = 30
	// After each change to a clue, one within nextClueRadius changes too with a chance of nextCluePercent.
	nextCluePercent, nextClueRadius = 40, 2
	// A search for the solution of new clues may meet solvingDeadEnds dead ends.
	solvingDeadEnds = 20
)

// changeClues changes one or a few clues near a cell.
func (m *maskSearch) changeClues(cell logic.Cell, blankChance int) {
	for more := true; more; more = m.Rand.Percent(nextCluePercent) {
		cell = m.markedNear(cell)
		old := m.Puzzle.Clues[cell]
		for m.Puzzle.Clues[cell] == old {
			m.Puzzle.Clues[cell] = Pick(&m.Rand, m.parts.Clues)
		}
		if old != puzzle.Blank && m.Rand.Percent(blankChance) {
			m.Puzzle.Clues[cell] = puzzle.Blank
		}
		cell = m.Near(cell, nextClueRadius)
	}
}

// markedNear returns a marked cell, looking further and further from a centre.
func (m *maskSearch) markedNear(centre logic.Cell) logic.Cell {
	const triesPerStep = 3
	for tries := triesPerStep; ; tries++ {
		if cell := m.Near(centre, tries/triesPerStep); m.Mask.Has(cell) {
			return cell
		}
	}
}

// solve looks for a solution of the clues, and puts it in the draft.
func (m *maskSearch) solve() bool {
	if !m.Spend(1) || !m.Load() {
		return false
	}
	cells := make([]logic.Cell, m.Area())
	for cell := range m.Grid.Cells {
		cells[cell] = cell
	}
	solution, found := m.Solver.Plant(cells, m.Solver.Value, solvingDeadEnds)
	copy(m.Solution, solution)
	return found
}

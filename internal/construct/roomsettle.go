package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// On a small board where every change affects the whole puzzle, the number of cells that are left
// open says how far rooms are from a puzzle. Settling brings it down to none.

const (
	// Rooms are given up after settlingPatience changes in a row that have closed no cell.
	settlingPatience = 300
	// Settling aims at the open cell of the most nearly finished room among settlingChoices.
	settlingChoices = 6
)

// Settle moves one border at a time, after [Rooms.Lay], until the puzzle is solved
// without assumptions. It keeps each change that leaves no more cells open.
func (r *Rooms) Settle() bool {
	if !r.solve() {
		return false
	}
	r.noteOpen()
	for idle := 0; len(r.open) > 0; idle++ {
		if idle == settlingPatience {
			return false
		}
		if !r.redrawOpenRoom() {
			continue
		}
		if !r.solve() {
			return false
		}
		now := r.Solver.OpenCells()
		if now > len(r.open) {
			r.undo()
			continue
		}
		if now < len(r.open) {
			idle = -1
		}
		r.noteOpen()
	}
	return true
}

// solve takes the solver as far as it gets, unless the budget is spent.
func (r *Rooms) solve() bool {
	r.print()
	return r.Spend(1) && r.Load() && r.Solver.Propagate(min(r.Ceiling, puzzle.Medium))
}

func (r *Rooms) noteOpen() {
	r.open, r.openIn = r.open[:0], logic.Filled(r.openIn, len(r.Cells), 0)
	for cell := range r.Grid.Cells {
		if r.Solver.Open(cell) {
			r.open = append(r.open, cell)
			r.openIn[r.Of[cell]]++
		}
	}
}

// redrawOpenRoom tries to take an open cell from its room, more likely from one that has few.
func (r *Rooms) redrawOpenRoom() bool {
	for range redrawTries {
		best := Pick(&r.Rand, r.open)
		for range settlingChoices - 1 {
			if cell := Pick(&r.Rand, r.open); r.openIn[r.Of[cell]] < r.openIn[r.Of[best]] {
				best = cell
			}
		}
		if r.redraw(best) {
			return true
		}
	}
	return false
}

package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Steering solves the whole board for each change, which on a large hard one
// takes cubic time. So it can first work round one cell at a time, with the
// solution filled in further out: an assumption that is needed even then is
// needed all the more by the whole puzzle.

const (
	// Reworks are within reworkRadius of the centre, and cells beyond focusRadius are filled in.
	// A wider focus is slower to solve, and hides less of what a rework spoils.
	reworkRadius, focusRadius = 3, 8
	// A board of fewer than leastFocusArea cells is steered as a whole, since a focus would be most of it.
	leastFocusArea = 250
	// focusPatience is how many centres in a row may fail to help before the whole board is steered instead.
	focusPatience = 12
)

// focus is the part of the board that is being steered. The zero value is all of it.
type focus struct {
	centre logic.Cell
	// steps is how many hard steps it is to have.
	steps int
}

func (f focus) narrowed() bool { return f.steps > 0 }

// cellInFocus returns any of the cells that steering may rework.
func (d *Draft) cellInFocus() logic.Cell {
	if !d.focus.narrowed() {
		return d.Rand.Cell(d.Grid)
	}
	return d.Near(d.focus.centre, reworkRadius)
}

// Load sets the puzzle out on the solver, with all that is out of focus filled
// in. It returns false if the puzzle is beyond the engine's limits.
func (d *Draft) Load() bool {
	if d.Solver.Load(d.Puzzle) != nil {
		return false
	}
	for cell := logic.Cell(0); d.focus.narrowed() && cell < d.Grid.Cells; cell++ {
		if d.Grid.Distance(cell, d.focus.centre) > focusRadius {
			d.Solver.Fill(cell, d.Solution)
		}
	}
	return true
}

// SteerByParts brings a large puzzle without stalls close to the hard grade, if
// that is its aim, for [Draft.Repair] to finish.
func (d *Draft) SteerByParts(rework Rework) {
	if d.Difficulty != puzzle.Hard || d.Area() < leastFocusArea || !d.walk(puzzle.Hard) {
		return
	}
	var before snapshot
	var keySteps []logic.KeyStep
	d.repair.rework = rework
	for idle, faults := 0, d.standing().faults; faults > 0 && idle < focusPatience; idle++ {
		before.take(d)
		d.repair.keySteps = append(d.repair.keySteps[:0], keySteps...)
		if !d.steerAround(d.steeringTargets(1, false)[0]) || !d.walk(puzzle.Hard) || len(d.path.Stalls) > 0 || d.standing().faults > faults {
			before.restore(d)
			continue
		}
		if d.standing().faults < faults {
			idle = -1
		}
		keySteps, faults = append(keySteps[:0], d.path.KeySteps...), d.standing().faults
	}
}

// steerAround reports whether it could add a hard step near a cell.
func (d *Draft) steerAround(centre logic.Cell) bool {
	defer func() { d.focus = focus{} }()
	d.focus = focus{centre, 1}
	if !d.walk(puzzle.Hard) {
		return false
	}
	d.focus.steps += d.path.Steps[puzzle.Hard]
	return d.steer()
}

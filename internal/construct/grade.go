package construct

import (
	"cmp"

	"github.com/gridproof/gridproof/puzzle"
)

// A medium or hard puzzle has a step of its tier for every cellsPerKeyStep cells,
// and a hard one at most an assumption for every cellsPerAssumption.
const cellsPerKeyStep, cellsPerAssumption = 40, 8

// Grade reports whether the puzzle as it stands is all that was asked for.
func (d *Draft) Grade() bool {
	return d.walk(d.Ceiling) && len(d.path.Stalls) == 0 && d.shortfall() == 0 && d.excess() == 0
}

// LeastKeySteps is how many steps of its tier a medium or hard puzzle must have.
func (d *Draft) LeastKeySteps() int { return max(d.Area()/cellsPerKeyStep, 1) }

// shortfall is how many steps of the tier aimed at the latest walk lacks.
func (d *Draft) shortfall() int {
	switch d.Difficulty {
	case puzzle.Medium, puzzle.Hard:
		return max(cmp.Or(d.focus.steps, d.LeastKeySteps())-d.path.Steps[d.Difficulty], 0)
	case puzzle.Expert:
		return max(d.expertSteps-d.path.Steps[puzzle.Expert], 0)
	}
	return max(1-d.path.Steps[puzzle.Easy], 0) // it must not start solved
}

// excess is how many assumptions the latest walk has too many.
func (d *Draft) excess() int {
	if d.Difficulty != puzzle.Hard {
		return 0
	}
	return max(d.path.Assumptions-d.Area()/cellsPerAssumption, 0)
}

package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// A seed may solve as many boards as have cellBudget cells in all, but no
	// fewer than leastBoards. More would let more seeds give a puzzle, and the others fail more slowly.
	cellBudget, leastBoards = 4_000_000, 6_000
)

// Draft is a puzzle under construction.
type Draft struct {
	Spec
	Grid   *logic.Grid
	Rand   Rand
	Solver *logic.Solver
	// Ceiling is the strongest tier that the puzzle may need.
	Ceiling puzzle.Difficulty

	// Puzzle and Solution are blank at the start of each attempt. Regions may
	// have any labels.
	Puzzle   puzzle.Puzzle
	Solution puzzle.Solution
	// Thinned is what thinning leaves in a clue's place, if not a blank.
	Thinned puzzle.Clue
	// Needed, if set, reports whether it knows of a second solution to the puzzle
	// without an orbit's clues. That only spares thinning the work of finding out.
	Needed func(Orbit) bool

	attempt     func() bool
	budget      int         // boards left to solve
	expertSteps int         // that an expert puzzle must have
	path        *logic.Path // of the latest walk
	orbits      []Orbit
	repair      repair
	focus       focus
}

func (d *Draft) begin(t *Type, spec Spec, seed string) {
	d.Spec, d.Grid = spec, logic.GridOf(spec.Size)
	d.Rand.Seed(seed)
	d.budget = max(cellBudget/spec.Area(), leastBoards)
	d.Puzzle, _ = puzzle.New(t.Name, spec.Size) // the spec is valid
	d.Puzzle.Stars = spec.Stars
	d.Solution = make(puzzle.Solution, spec.Area())
	d.expertSteps = 1
	if spec.Area() >= t.Name.UsualSize().Area() {
		d.expertSteps = max(t.ExpertSteps, 1)
	}
	d.Ceiling = spec.Difficulty
	if d.Ceiling == 0 {
		d.Ceiling = puzzle.Medium
		if d.Rand.Percent(t.EasyPercent) {
			d.Ceiling = puzzle.Easy
		}
	}
}

func (d *Draft) result() Result {
	r := Result{d.Puzzle, d.Solution, d.path.Grade(), d.path.Workload()}
	if d.Puzzle.Type.Labelled() {
		r.Solution = r.Solution.Renumbered()
	}
	return r
}

// Spend takes the work of solving some boards from the seed's budget, and reports
// whether that was enough. A builder calls it only if it drives the solver itself.
func (d *Draft) Spend(boards int) bool {
	d.Solver.StopIfInterrupted()
	d.budget -= boards
	return d.budget >= 0
}

// walk follows the puzzle's solve path with the techniques up to a tier. It
// returns false if the puzzle is beyond the engine's limits or the budget is spent.
func (d *Draft) walk(ceiling puzzle.Difficulty) bool {
	if !d.Spend(1) || !d.Load() {
		return false
	}
	var err error
	d.path, err = d.Solver.Walk(ceiling, d.Solution)
	if err != nil {
		panic(err) // a technique or the builder has a rule wrong
	}
	return true
}

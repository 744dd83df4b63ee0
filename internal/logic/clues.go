package logic

import "github.com/gridproof/gridproof/puzzle"

// Clues lets techniques know which clues are printed, so that a generator can
// take clues away and put them back without loading the puzzle again.
type Clues struct {
	solver *Solver
	first  Var
}

const shown = 1

// DeclareClues adds a variable for each cell, which says that its clue is printed.
func (s *Solver) DeclareClues() Clues { return Clues{s, s.DeclareLayer(Below(2))} }

// Reveal prints a cell's clue.
func (c Clues) Reveal(cell Cell) { c.solver.Give(c.first+cell, shown) }

// At returns the clue that is printed in a cell, or [puzzle.Blank].
func (c Clues) At(cell Cell) puzzle.Clue {
	if !c.solver.Is(c.first+cell, shown) {
		return puzzle.Blank
	}
	return c.solver.Puzzle.Clues[cell]
}

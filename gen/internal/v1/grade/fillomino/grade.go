// Package fillomino solves Fillomino puzzles as a person does.
//
// What is known is a number for some cells and, for the others, numbers that
// they cannot hold. No rule assumes that a block has a clue or a largest size.
//
// Every rule is monotone: what it concludes on one board it concludes, or finds
// done, on any board that knows more. So the rules of a tier end in the same
// place in whatever order they run, and a further clue never raises a grade. The
// generator's thinning rests on this, and so must any new rule: its limits may
// depend on sizes and distances, never on a count of steps.
package fillomino

import (
	"fmt"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// Grade is the [grade.Grader] for Fillomino.
func Grade(p puzzle.Puzzle, solution puzzle.Solution, log *grade.Log) {
	b := NewBoard(p, puzzle.Hard)
	defer b.Release()
	b.log = log
	b.Exhaust(solution)
	// Once a search has settled the grade, only assumptions near it are tested again.
	for cell, number := range solution {
		if b.Number(cell) == 0 {
			since := len(b.trail)
			b.fill(grade.Search, func() string {
				return fmt.Sprintf("No technique applies; a search shows that only a %d at %s leads to a solution.", number, b.list(cell))
			}, number, cell)
			b.pursue(since)
		}
	}
}

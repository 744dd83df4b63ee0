package fillomino

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

func TestANeededClueHasASecondSolution(t *testing.T) {
	spec, needed := construct.Spec{Size: puzzle.Size{Width: 7, Height: 6}, Symmetry: construct.Rotational}, 0
	for seed := range 20 {
		made, _ := Type.Generate(spec, fmt.Sprint(seed))
		s := swapper{Draft: &construct.Draft{Grid: logic.GridOf(spec.Size), Puzzle: made.Puzzle, Solution: made.Solution}}
		for position, clue := range made.Puzzle.Clues {
			if clue == puzzle.Blank || !s.isNeeded(construct.None.Orbit(spec.Size, position)) {
				continue
			}
			needed++
			without := made.Puzzle
			without.Clues = slices.Clone(without.Clues)
			without.Clues[position] = puzzle.Blank
			err := Type.Solve(without, func(solver *logic.Solver) error {
				if len(solver.Solutions(2)) < 2 {
					t.Errorf("seed %d has no second solution without its clue at %d", seed, position)
				}
				return nil
			})
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	if needed < 20 {
		t.Errorf("only %d clues were found to be needed", needed)
	}
}

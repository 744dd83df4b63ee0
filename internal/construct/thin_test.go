package construct_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types/tapa"
	"github.com/gridproof/gridproof/puzzle"
)

// Thinning by halves must give what trying each orbit from nothing gives: a
// puzzle that its tier solves, and cannot solve without any one orbit.
func TestThinningLeavesNoOrbitToSpare(t *testing.T) {
	for seed := range 12 {
		spec := construct.Spec{Size: puzzle.Size{Width: 9, Height: 7}, Difficulty: puzzle.Easy + puzzle.Difficulty(seed%2),
			Symmetry: []construct.Symmetry{construct.None, construct.Rotational, construct.Mirror}[seed%3]}
		made, ok := tapa.Type.Generate(spec, fmt.Sprint(seed))
		solves := func(clues []puzzle.Clue) (solved bool) {
			p := made.Puzzle
			p.Clues = clues
			_ = tapa.Type.Solve(p, func(s *logic.Solver) error {
				solved = s.Settle(spec.Difficulty, made.Solution)
				return nil
			})
			return solved
		}
		if !ok || !solves(made.Puzzle.Clues) {
			t.Fatalf("seed %d gave no puzzle of its tier", seed)
		}
		for position, clue := range made.Puzzle.Clues {
			fewer := slices.Clone(made.Puzzle.Clues)
			fewer[position], fewer[spec.Symmetry.Image(spec.Size, position)] = puzzle.Blank, puzzle.Blank
			if clue != puzzle.Blank && solves(fewer) {
				t.Errorf("seed %d can spare %v", seed, spec.Cell(position))
			}
		}
	}
}

func TestEachSymmetryHasItsOwnImage(t *testing.T) {
	size := puzzle.Size{Width: 4, Height: 4}
	for symmetry, want := range map[construct.Symmetry]string{
		construct.None: "r1c2", construct.Rotational: "r4c3", construct.Mirror: "r1c3", construct.Diagonal: "r2c1",
	} {
		if got := size.Cell(symmetry.Image(size, 1)).String(); got != want {
			t.Errorf("%s takes r1c2 to %s, want %s", symmetry, got, want)
		}
	}
}

// Package fillomino makes and solves Fillomino puzzles.
//
// A puzzle starts as a random tiling. Clues are added until the grader's rules
// of the chosen tier can solve it, and then each is taken away again if the rules
// can put it back. The rules are monotone, so one pass leaves no clue to spare.
// They are also sound, so a run of them that fills the board proves the solution
// unique; only the clues that an expert puzzle drops need a search.
package fillomino

import (
	"fmt"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	logic "github.com/gridproof/gridproof/gen/internal/v1/grade/fillomino"
	"github.com/gridproof/gridproof/puzzle"
)

// Generator makes and solves Fillomino puzzles.
var Generator = craft.Generator{Refuse: refuse, Make: makePiece, Solve: solve}

const (
	// minCap is the lowest MaxRegion. Blocks of up to 2 cannot cover a board, and
	// blocks of up to 3 do so too rigidly to be found at random on a large one.
	minCap = 4
	// cellBudget bounds the attempts at one puzzle, by their total area.
	cellBudget = 60_000
)

func refuse(spec craft.Spec) error {
	if spec.MaxRegion > 0 && spec.MaxRegion < minCap {
		return fmt.Errorf("with no block larger than %d, Fillomino has too few numbers to keep equal blocks apart: allow %d or more", spec.MaxRegion, minCap)
	}
	return nil
}

func makePiece(spec craft.Spec, r *craft.Rand) (craft.Piece, error) {
	aim := spec.Difficulty
	if aim == 0 {
		aim = drawTier(spec.Size, r)
	}
	for range cellBudget / spec.Area() {
		solution := tile(spec, r)
		if solution == nil {
			continue
		}
		p := setClues(spec, solution, aim, r)
		var log grade.Log
		logic.Grade(p, solution, &log)
		if graded := log.Grade(p.Size); spec.Difficulty == 0 || graded.Difficulty == aim {
			return craft.Piece{Puzzle: p, Solution: solution, Grade: graded}, nil
		}
	}
	return craft.Piece{}, craft.ErrExhausted
}

// drawTier picks the tier to aim at when no difficulty is asked for. Hard puzzles
// get rarer on large boards, where they are slow to make and a grind to solve.
func drawTier(size puzzle.Size, r *craft.Rand) puzzle.Difficulty {
	weights := []int{puzzle.Easy: 33, puzzle.Medium: 63, puzzle.Hard: min(12, 400/size.Area())}
	return puzzle.Difficulty(r.Weighted(weights))
}

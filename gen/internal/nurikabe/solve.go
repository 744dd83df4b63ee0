package nurikabe

import (
	"math"

	logic "github.com/gridproof/gridproof/internal/grade/nurikabe"
	"github.com/gridproof/gridproof/puzzle"
)

// backtracker finds solutions by deducing all that it can, then trying both
// shades of one cell.
type backtracker struct {
	solver    *logic.Solver
	limit     int
	nodesLeft int
	found     []puzzle.Solution
}

func solve(p puzzle.Puzzle, limit int) []puzzle.Solution {
	b := backtracker{solver: logic.NewSolver(), limit: limit, nodesLeft: math.MaxInt}
	defer b.solver.Release()
	b.solver.Start(logic.BoardOf(p, nil), nil)
	b.search()
	return b.found
}

func (b *backtracker) search() {
	if len(b.found) >= b.limit || b.nodesLeft == 0 {
		return
	}
	b.nodesLeft--
	if !b.solver.Deduce(puzzle.Hard) {
		return
	}
	if b.solver.Undecided() == 0 {
		b.found = append(b.found, b.solver.Solution())
		return
	}
	cell := b.solver.Pivot()
	for _, shade := range [...]logic.Shade{logic.Land, logic.Wall} {
		before := b.solver.Suppose(cell, shade)
		b.search()
		b.solver.Undo(before)
	}
}

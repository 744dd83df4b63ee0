package nurikabe

import (
	"math"

	logic "github.com/gridproof/gridproof/gen/internal/v1/grade/nurikabe"
	"github.com/gridproof/gridproof/puzzle"
)

// backtracker finds solutions by deducing all that it can, then trying both
// shades of one cell.
type backtracker struct {
	solver    *logic.Solver
	tier      puzzle.Difficulty // of the deductions at each node
	limit     int
	nodesLeft int
	found     []puzzle.Solution
}

func solve(p puzzle.Puzzle, limit int) []puzzle.Solution {
	b := backtracker{solver: logic.NewSolver(), tier: puzzle.Hard, limit: limit, nodesLeft: math.MaxInt}
	defer b.solver.Release()
	b.solver.Start(logic.BoardOf(p, nil), nil)
	b.search()
	return b.found
}

// isUnique reports whether a search of fewer than so many nodes shows that what
// a solver knows has exactly one completion.
func isUnique(solver *logic.Solver, nodes int) bool {
	b := backtracker{solver: solver, tier: puzzle.Medium, limit: 2, nodesLeft: nodes}
	b.search()
	return b.nodesLeft > 0 && len(b.found) == 1
}

func (b *backtracker) search() {
	if len(b.found) >= b.limit || b.nodesLeft == 0 {
		return
	}
	b.nodesLeft--
	if !b.solver.Deduce(b.tier) {
		return
	}
	if b.solver.Undecided() == 0 {
		b.found = append(b.found, b.solver.Solution())
		return
	}
	cell := b.solver.Pivot()
	for _, shade := range [...]logic.Shade{logic.Land, logic.Wall} {
		before := b.solver.Suppose(shade, cell)
		b.search()
		b.solver.Undo(before)
	}
}

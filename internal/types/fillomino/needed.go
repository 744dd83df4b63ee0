package fillomino

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// swapper finds the second solutions in which two cells have swapped their numbers. Half
// of the clues that thinning must keep have one, which is far quicker to find than to solve the puzzle.
type swapper struct {
	*construct.Draft
	own, counted []logic.Cell
}

// isNeeded serves as [construct.Draft.Needed].
func (s *swapper) isNeeded(orbit construct.Orbit) bool {
	return orbit.Any(func(cell logic.Cell) bool {
		s.own = s.blockOf(s.own, cell)
		for _, own := range s.own {
			for _, other := range s.Grid.Adjacent[own] {
				unclued := s.Puzzle.Clues[other] == puzzle.Blank || slices.Contains(orbit[:], int(other))
				if unclued && s.Solution[other] != s.Solution[cell] && s.canSwap(cell, other) {
					return true
				}
			}
		}
		return false
	})
}

// canSwap counts the two blocks afterwards. One that has parted is too small, and one that touches its like too large.
func (s *swapper) canSwap(a, b logic.Cell) bool {
	s.Solution[a], s.Solution[b] = s.Solution[b], s.Solution[a]
	whole := s.isWhole(a) && s.isWhole(b)
	s.Solution[a], s.Solution[b] = s.Solution[b], s.Solution[a]
	return whole
}

// isWhole reports whether a cell's block has as many cells as its number.
func (s *swapper) isWhole(cell logic.Cell) bool {
	s.counted = s.blockOf(s.counted, cell)
	return len(s.counted) == s.Solution[cell]
}

// blockOf returns the cells that are joined to one with its number, in the memory of an old slice.
func (s *swapper) blockOf(old []logic.Cell, start logic.Cell) []logic.Cell {
	cells := old[:0]
	cells = append(cells, start)
	for i := 0; i < len(cells); i++ {
		for _, next := range s.Grid.Adjacent[cells[i]] {
			if s.Solution[next] == s.Solution[start] && !slices.Contains(cells, next) {
				cells = append(cells, next)
			}
		}
	}
	return cells
}

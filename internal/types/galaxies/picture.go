package galaxies

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// A mask is a picture, whose marked cells are dark. No galaxy has cells of both
// colours, and a dark one has a black dot. Without a mask every cell is light.

func (b *builder) sameColour(cell, other logic.Cell) bool {
	return b.Mask == "" || b.Mask.Has(cell) == b.Mask.Has(other)
}

// dotFor returns the dot of the galaxy that has a cell.
func (b *builder) dotFor(cell logic.Cell) puzzle.Clue {
	if b.Mask.Has(cell) {
		return puzzle.BlackDot
	}
	return puzzle.Dot
}

// isFreeFor reports whether a cell is in no galaxy, and could share one with another.
func (b *builder) isFreeFor(cell, other logic.Cell) bool {
	return b.Solution[cell] == free && b.sameColour(cell, other)
}

// countFreeAround counts the free cells beside one that could share a galaxy with it.
func (b *builder) countFreeAround(cell logic.Cell) (count int) {
	for _, next := range b.Grid.Adjacent[cell] {
		if b.isFreeFor(next, cell) {
			count++
		}
	}
	return count
}

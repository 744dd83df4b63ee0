package construct

import (
	"math/bits"

	"github.com/gridproof/gridproof/internal/logic"
)

// Sides holds the bits of a ring's cells that share an edge with its centre.
const Sides = 0b01010101

// ShadedRing returns a bit for each cell of a ring that is shaded in the solution.
func (d *Draft) ShadedRing(centre logic.Cell) (ring uint8) {
	for i, cell := range d.Grid.Ring[centre] {
		if cell != logic.Outside {
			ring |= uint8(d.Solution[cell]) << i
		}
	}
	return ring
}

// blockSides returns the sides of a ring that are set along with the corner and the side after them.
func blockSides(ring uint8) uint8 {
	return ring & bits.RotateLeft8(ring, -1) & bits.RotateLeft8(ring, -2) & Sides
}

// MakesPool reports whether shading the centre of a ring would complete a 2x2 block.
func MakesPool(ring uint8) bool { return blockSides(ring) != 0 }

// Pieces counts the pieces of a ring's shading that share an edge with its
// centre. With just one, the centre joins nothing that is not joined without it.
func Pieces(ring uint8) int {
	// A side ends a piece unless the shading goes on to the next.
	return bits.OnesCount8(ring & Sides &^ blockSides(ring))
}

package territory

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// Grid is a board's size with a table of neighbours, which spares inner loops
// all division and all tests for the edge.
type Grid struct {
	puzzle.Size
	// Around holds each cell's neighbours: up, left, right and down, so that
	// sides i and 3-i are opposite. Past the edge lies the one extra cell whose
	// index is the board's area.
	Around [][4]int
}

// Resize makes the table fit a size.
func (g *Grid) Resize(size puzzle.Size) {
	if g.Size == size {
		return
	}
	g.Size = size
	g.Around = Filled(g.Around, size.Area(), [4]int{})
	for cell := range g.Around {
		at := size.Cell(cell)
		for side, step := range [...]puzzle.Cell{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}} {
			g.Around[cell][side] = size.Area()
			if next := (puzzle.Cell{Row: at.Row + step.Row, Col: at.Col + step.Col}); size.Contains(next) {
				g.Around[cell][side] = size.Index(next)
			}
		}
	}
}

// Filled returns n copies of a value, in the memory of s if it is large enough.
func Filled[T any](s []T, n int, value T) []T {
	s = slices.Grow(s[:0], n)[:n]
	for i := range s {
		s[i] = value
	}
	return s
}

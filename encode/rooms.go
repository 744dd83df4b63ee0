package encode

import "github.com/gridproof/gridproof/puzzle"

// printed reports whether a border is printed between a cell and a later neighbour.
func (b *board) printed(cell, neighbour int) bool {
	if neighbour == cell+b.Width {
		return b.Borders[cell]&puzzle.BorderBelow != 0
	}
	return b.Borders[cell]&puzzle.BorderRight != 0
}

// rooms cuts the board along its printed borders.
func (b *board) rooms() pieces {
	return b.split(func(e int) bool { return !b.printed(b.edges[e].a, b.edges[e].b) })
}

package tatamibari

import "github.com/gridproof/gridproof/puzzle"

// rect is a block of cells, its bounds included. It is small because a sparse
// board has millions of placements.
type rect struct {
	top, left, bottom, right int8
}

func rectAt(c puzzle.Cell) rect { return rect{int8(c.Row), int8(c.Col), int8(c.Row), int8(c.Col)} }

// join returns the least rectangle that holds both.
func (r rect) join(o rect) rect {
	return rect{min(r.top, o.top), min(r.left, o.left), max(r.bottom, o.bottom), max(r.right, o.right)}
}

// meet returns the cells shared by two rectangles that overlap.
func (r rect) meet(o rect) rect {
	return rect{max(r.top, o.top), max(r.left, o.left), min(r.bottom, o.bottom), min(r.right, o.right)}
}

func (r rect) holds(o rect) bool {
	return r.top <= o.top && r.left <= o.left && r.bottom >= o.bottom && r.right >= o.right
}

func (r rect) size() puzzle.Size {
	return puzzle.Size{Width: int(r.right-r.left) + 1, Height: int(r.bottom-r.top) + 1}
}

// corner is one of a rectangle's four, as the diagonal step that leaves by it.
type corner struct {
	down, across int
	name         string
}

// corners are in an order that makes i and 3-i opposite.
var corners = [...]corner{{-1, -1, "top left"}, {-1, 1, "top right"}, {1, -1, "bottom left"}, {1, 1, "bottom right"}}

// cornerCell returns the cell in one of the [corners].
func (r rect) cornerCell(which int) puzzle.Cell {
	c := puzzle.Cell{Row: int(r.top), Col: int(r.left)}
	if which&2 != 0 {
		c.Row = int(r.bottom)
	}
	if which&1 != 0 {
		c.Col = int(r.right)
	}
	return c
}

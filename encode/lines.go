package encode

import "github.com/gridproof/gridproof/puzzle"

// eachLine calls a function with the cells of every row, and then of every
// column. The slice is reused.
func (b *board) eachLine(do func(cells []int)) {
	cells := make([]int, max(b.Width, b.Height))
	line := func(first, step, length int) []int {
		for i := range length {
			cells[i] = first + i*step
		}
		return cells[:length]
	}
	for row := range b.Height {
		do(line(row*b.Width, 1, b.Width))
	}
	for col := range b.Width {
		do(line(col, b.Width, b.Height))
	}
}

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

func anyCell(int) bool { return true }

func (b *board) isBlank(cell int) bool { return b.Clues[cell] == puzzle.Blank }

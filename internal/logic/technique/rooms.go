package technique

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Rooms holds the areas that a puzzle's borders enclose, numbered in order of
// first cell. It keeps its memory from one puzzle to the next.
type Rooms struct {
	// Of holds each cell's room.
	Of []int
	// Cells holds each room's cells, of which the first is its first in reading order.
	Cells [][]logic.Cell

	all []logic.Cell
}

// Find divides a board along its borders.
func (r *Rooms) Find(g *logic.Grid, borders []puzzle.Border) {
	const none = -1
	r.Of, r.Cells, r.all = logic.Filled(r.Of, g.Cells, none), r.Cells[:0], logic.Filled(r.all, g.Cells, 0)[:0]
	enter := func(cell, bordered logic.Cell, side puzzle.Border) {
		if cell != logic.Outside && r.Of[cell] == none && borders[bordered]&side == 0 {
			r.Of[cell], r.all = len(r.Cells), append(r.all, cell)
		}
	}
	for first := range g.Cells {
		if r.Of[first] != none {
			continue
		}
		start := len(r.all)
		enter(first, first, 0)
		for head := start; head < len(r.all); head++ {
			cell := r.all[head]
			beside := &g.Beside[cell]
			enter(beside[logic.Right], cell, puzzle.BorderRight)
			enter(beside[logic.Down], cell, puzzle.BorderBelow)
			enter(beside[logic.Left], beside[logic.Left], puzzle.BorderRight)
			enter(beside[logic.Up], beside[logic.Up], puzzle.BorderBelow)
		}
		r.Cells = append(r.Cells, r.all[start:])
	}
}

// Count is the number of rooms.
func (r *Rooms) Count() int { return len(r.Cells) }

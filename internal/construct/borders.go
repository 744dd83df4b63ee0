package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// DrawRooms is a quicker [puzzle.Puzzle.SetRooms], for builders that call it at every rework.
func (d *Draft) DrawRooms(labels []int) {
	for cell := range d.Grid.Cells {
		d.DrawBorders(labels, cell)
	}
}

// DrawBorders prints the borders to the right of a cell and below it, where the labels differ.
func (d *Draft) DrawBorders(labels []int, cell logic.Cell) {
	var border puzzle.Border
	if next := d.Grid.Beside[cell][logic.Right]; next != logic.Outside && labels[next] != labels[cell] {
		border |= puzzle.BorderRight
	}
	if next := d.Grid.Beside[cell][logic.Down]; next != logic.Outside && labels[next] != labels[cell] {
		border |= puzzle.BorderBelow
	}
	d.Puzzle.Borders[cell] = border
}

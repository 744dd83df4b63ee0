package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// DrawRooms is a quicker [puzzle.Puzzle.SetRooms], for builders that call it at every rework.
func (d *Draft) DrawRooms(labels []int) {
	for cell, label := range labels {
		var border puzzle.Border
		if next := d.Grid.Beside[cell][logic.Right]; next != logic.Outside && labels[next] != label {
			border |= puzzle.BorderRight
		}
		if next := d.Grid.Beside[cell][logic.Down]; next != logic.Outside && labels[next] != label {
			border |= puzzle.BorderBelow
		}
		d.Puzzle.Borders[cell] = border
	}
}

// Spend takes the work of solving some boards from the seed's budget, and
// reports whether any is left. It is for a builder that drives the solver itself.
func (d *Draft) Spend(boards int) bool { return d.spend(boards) }

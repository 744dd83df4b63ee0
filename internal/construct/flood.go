package construct

import "github.com/gridproof/gridproof/internal/logic"

// Flood finds out whether cells are connected. The zero value is ready for use.
type Flood struct {
	reached logic.CellSet
	queue   []logic.Cell
}

// IsOnePiece reports whether some cells of the draft's solution have a value, and all those are joined side to side.
func (f *Flood) IsOnePiece(d *Draft, value int) bool {
	f.reached.Reset(d.Grid.Cells)
	f.queue = f.queue[:0]
	total := 0
	for cell := range d.Grid.Cells {
		if d.Solution[cell] != value {
			continue
		}
		total++
		if total == 1 {
			f.reached.Add(cell)
			f.queue = append(f.queue, cell)
		}
	}
	for i := 0; i < len(f.queue); i++ {
		for _, next := range d.Grid.Adjacent[f.queue[i]] {
			if d.Solution[next] == value && !f.reached.Has(next) {
				f.reached.Add(next)
				f.queue = append(f.queue, next)
			}
		}
	}
	return total > 0 && len(f.queue) == total
}

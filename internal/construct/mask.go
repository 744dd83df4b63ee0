package construct

import (
	"cmp"
	"strings"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Mask marks some cells of a board. It has a [Marked] or an [Unmarked] for each
// cell in reading order, or is empty if there is no mask.
type Mask string

// The characters of a mask.
const (
	Marked   = '#'
	Unmarked = '.'
)

// Has reports whether a cell, which may be [logic.Outside], is marked.
func (m Mask) Has(cell logic.Cell) bool { return uint(cell) < uint(len(m)) && m[cell] == Marked }

// Count is the number of marked cells.
func (m Mask) Count() int { return strings.Count(string(m), string(Marked)) }

// With a mask, a seed may solve maskBoards boards, or fewer if they would have over maskCells cells
// in all. More lets more seeds give a puzzle, and a hopeless mask fail more slowly.
const maskBoards, maskCells = 40_000, 16_000_000

func (d *Draft) maskBudget() int { return min(maskBoards, maskCells/d.Area()) }

// beginMask gives a draft the budget for a mask. With no grade to aim at, it
// may use the medium techniques, since few masks suit the easy ones alone.
func (d *Draft) beginMask() {
	d.budget = d.maskBudget()
	d.Ceiling = cmp.Or(d.Difficulty, puzzle.Medium)
}

// Near returns a random cell within some distance of a centre.
func (d *Draft) Near(centre logic.Cell, distance int) logic.Cell {
	near := func(line, lines int) int {
		first, end := max(line-distance, 0), min(line+distance+1, lines)
		return first + d.Rand.IntN(end-first)
	}
	at := d.Grid.At[centre]
	return d.Grid.CellAt(near(at.Row, d.Height), near(at.Col, d.Width))
}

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

package construct

import (
	"math/bits"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
)

// loopSearchCells is how many cells are searched for the loop that a flip would make or
// break. A longer loop, once made, could be broken in too many ways to be pinned down.
const loopSearchCells = 60

// Maze shapes a draft's solution, a shading whose unshaded cells are connected.
// A cell's exits are its unshaded neighbours.
type Maze struct {
	*Draft
	queue   []logic.Cell
	reached logic.CellSet
}

// GrowTree shades all but a random tree of cells, grown until no more can join it.
func (m *Maze) GrowTree() {
	for cell := range m.Solution {
		m.Solution[cell] = technique.Shaded
	}
	m.queue = append(m.queue[:0], m.Rand.Cell(m.Grid))
	for len(m.queue) > 0 {
		cell := Take(&m.Rand, &m.queue)
		if m.Solution[cell] == technique.Shaded && m.Exits(cell) < 2 {
			m.Solution[cell] = technique.Unshaded
			m.queue = append(m.queue, m.Grid.Adjacent[cell]...)
		}
	}
}

// Exits counts a cell's unshaded neighbours.
func (m *Maze) Exits(cell logic.Cell) (count int) {
	for _, next := range m.Grid.Adjacent[cell] {
		count += technique.Shaded - m.Solution[next]
	}
	return count
}

// BlocksAt counts the 2×2 blocks of one colour that a cell is in.
func (m *Maze) BlocksAt(cell logic.Cell) int {
	var alike uint8
	for i, next := range &m.Grid.Ring[cell] {
		if next != logic.Outside && m.Solution[next] == m.Solution[cell] {
			alike |= 1 << i
		}
	}
	return bits.OnesCount8(blockSides(alike))
}

// MayFlip reports whether a cell has exits, and they are joined nearby without it.
// The unshaded cells are then connected whichever colour it has.
func (m *Maze) MayFlip(cell logic.Cell) bool {
	unreached := m.Exits(cell)
	if unreached < 2 {
		return unreached == 1
	}
	m.reached.Reset(m.Grid.Cells)
	m.queue = append(m.queue[:0], cell)
	for head := 0; head < min(len(m.queue), loopSearchCells) && unreached > 0; head++ {
		for _, next := range m.Grid.Adjacent[m.queue[head]] {
			switch {
			case next == cell:
				unreached--
			case m.Solution[next] == technique.Shaded || m.reached.Has(next):
			case head > 0 || len(m.queue) == 1: // the search leaves the cell by one exit alone
				m.reached.Add(next)
				m.queue = append(m.queue, next)
			}
		}
	}
	return unreached == 0
}

package technique

import (
	"fmt"
	"math/bits"

	"github.com/gridproof/gridproof/internal/logic"
)

// longestLine leaves a bit of a word for the edge beyond the line's last cell.
const longestLine = 63

// Ray is the cells on one side of a cell, a bit for each, the nearest first.
// The edge of the board counts as a shaded cell.
type Ray struct {
	Unshaded, Shaded uint64
}

// Seen counts the cells that are known to be in sight.
func (r Ray) Seen() int { return bits.TrailingZeros64(^r.Unshaded) }

// Room counts the cells that may be in sight.
func (r Ray) Room() int { return bits.TrailingZeros64(r.Shaded) }

// After returns the ray without its first few cells.
func (r Ray) After(cells int) Ray { return Ray{r.Unshaded >> (cells & 63), r.Shaded >> (cells & 63)} }

// rays keeps each row and column as bits, read from both ends, so that a look along
// one costs the same however long it is. It is a [logic.Summary].
type rays struct {
	*logic.Solver
	// lines has the cells of each [layer] in every line.
	lines [][3]uint64
	// starts holds where the ray on each side of a cell lies.
	starts [][4]rayStart
	// strides holds how a cell's number changes with a step to each side.
	strides [4]logic.Cell
	grid    *logic.Grid
	epoch   logic.Epoch
	added   []addition
}

// A layer of a line is its [Unshaded] cells, its [Shaded] ones, or those with a printed clue.
type layer = int

const printed layer = 2

// rayStart is a line, and the bit in it of the ray's first cell.
type rayStart struct {
	line, bit uint8
}

// addition is what a change has added to the lines.
type addition struct {
	change int
	cell   logic.Cell
	layer  layer
}

func (r *rays) load(s *logic.Solver) error {
	if max(s.Width, s.Height) > longestLine {
		return fmt.Errorf("lines of sight are followed only on boards of up to %d cells a side", longestLine)
	}
	r.Solver, r.added, r.epoch = s, r.added[:0], 0
	if r.grid != s.Grid {
		r.layOut()
	}
	r.lines = logic.Filled(r.lines, 2*(s.Width+s.Height), [3]uint64{})
	for line := range r.lines {
		length := s.Width
		if line >= 2*s.Height {
			length = s.Height
		}
		r.lines[line][Shaded] = 1 << length
	}
	for cell := range s.Cells {
		if !s.Open(cell) {
			r.toggle(cell, s.Value(cell))
		}
	}
	return nil
}

// layOut numbers the lines: two for each row, and then two for each column.
func (r *rays) layOut() {
	r.grid, r.starts = r.Grid, r.starts[:0]
	r.strides = [4]logic.Cell{logic.Up: logic.Cell(-r.Width), logic.Right: 1, logic.Down: logic.Cell(r.Width), logic.Left: -1}
	for _, at := range r.At {
		row, column := uint8(2*at.Row), uint8(2*(r.Height+at.Col))
		r.starts = append(r.starts, [4]rayStart{
			logic.Right: {row, uint8(at.Col + 1)},
			logic.Left:  {row + 1, uint8(r.Width - at.Col)},
			logic.Down:  {column, uint8(at.Row + 1)},
			logic.Up:    {column + 1, uint8(r.Height - at.Row)},
		})
	}
}

func (r *rays) toggle(cell logic.Cell, l layer) {
	for _, start := range &r.starts[cell] {
		r.lines[start.line][l] ^= 1 << ((start.bit - 1) & 63)
	}
}

// Add implements [logic.Summary]. Past the cells, a variable says that a clue is printed.
func (r *rays) Add(change int, v logic.Var) {
	a := addition{change, r.Place(v), printed}
	if v < r.Cells {
		a.layer = r.Value(v)
	}
	r.added = append(r.added, a)
	r.toggle(a.cell, a.layer)
}

// Forget implements [logic.Summary].
func (r *rays) Forget(change int) {
	for last := len(r.added) - 1; last >= 0 && r.added[last].change >= change; last-- {
		r.toggle(r.added[last].cell, r.added[last].layer)
		r.added = r.added[:last]
	}
}

func (r *rays) catchUp() {
	if r.epoch != r.Epoch() {
		r.epoch = r.Epoch()
		r.CatchUp(r)
	}
}

// Ray returns what lies on a side of a cell. It serves the looks of [SightLines.OnNumbers].
func (s *SightLines) Ray(cell logic.Cell, side logic.Side) Ray {
	start := s.rays.starts[cell][side]
	line := &s.rays.lines[start.line]
	return Ray{line[Unshaded], line[Shaded]}.After(int(start.bit))
}

// CluesAlong returns a bit for each printed clue among the first few cells of a ray.
func (s *SightLines) CluesAlong(cell logic.Cell, side logic.Side, count int) logic.Values {
	start := s.rays.starts[cell][side]
	return logic.Values(s.rays.lines[start.line][printed]>>(start.bit&63)) & (logic.Only(count) - 1)
}

// Along returns the cell at an index of a ray, which must be on the board.
func (s *SightLines) Along(cell logic.Cell, side logic.Side, index int) logic.Cell {
	return cell + s.rays.strides[side]*logic.Cell(index+1)
}

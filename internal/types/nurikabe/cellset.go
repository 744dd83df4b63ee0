package nurikabe

import (
	"iter"
	"math/bits"

	"github.com/gridproof/gridproof/puzzle"
)

// maxSide is the most rows and columns of a board that is built.
const maxSide = 40

// cellSet is a set of the cells of a whole board, with a word for each row and a
// bit for each column. The board's first row is row 1, so every row has two neighbours.
type cellSet struct {
	// Members lie only in the rows from top up to end.
	top, end int
	rows     [maxSide + 2]uint64
}

// put adds some cells of a row.
func (s *cellSet) put(y int, cells uint64) {
	if cells == 0 {
		return
	}
	if s.empty() || y < s.top {
		s.top = y
	}
	s.rows[y] |= cells
	s.end = max(s.end, y+1)
}

func (s *cellSet) putCell(at puzzle.Cell)    { s.put(at.Row+1, 1<<at.Col) }
func (s *cellSet) removeCell(at puzzle.Cell) { s.rows[at.Row+1] &^= 1 << at.Col }

func (s *cellSet) has(at puzzle.Cell) bool { return s.rows[at.Row+1]&(1<<at.Col) != 0 }

func (s *cellSet) toggle(at puzzle.Cell) {
	if s.has(at) {
		s.removeCell(at)
	} else {
		s.putCell(at)
	}
}

// empty reports whether nothing was ever put in the set.
func (s *cellSet) empty() bool { return s.end == 0 }

func (s *cellSet) add(other *cellSet) {
	for y := other.top; y < other.end; y++ {
		s.put(y, other.rows[y])
	}
}

func (s *cellSet) remove(other *cellSet) {
	for y := other.top; y < other.end; y++ {
		s.rows[y] &^= other.rows[y]
	}
}

func (s *cellSet) count() (cells int) {
	for _, row := range s.rows[s.top:s.end] {
		cells += bits.OnesCount64(row)
	}
	return cells
}

// columns returns the columns that hold members.
func (s *cellSet) columns() (all uint64) {
	for _, row := range s.rows[s.top:s.end] {
		all |= row
	}
	return all
}

func (s *cellSet) meets(other *cellSet) bool {
	for y := max(s.top, other.top); y < min(s.end, other.end); y++ {
		if s.rows[y]&other.rows[y] != 0 {
			return true
		}
	}
	return false
}

// near returns the cells of a row that are in or beside the set. They may lie off the board.
func (s *cellSet) near(y int) uint64 {
	return s.rows[y] | s.rows[y]<<1 | s.rows[y]>>1 | s.rows[y-1] | s.rows[y+1]
}

// around returns the rows, from top up to end, within a distance of the set.
func (s *cellSet) around(distance int) (top, end int) {
	return max(s.top-distance, 1), min(s.end+distance, maxSide+1)
}

// grow adds those of some cells that are beside the set, and reports whether there were any.
func (s *cellSet) grow(allowed *cellSet) bool {
	top, end := s.around(1)
	var above, added uint64
	for y := top; y < end; y++ {
		row := s.rows[y]
		more := (row<<1 | row>>1 | above | s.rows[y+1]) & allowed.rows[y] &^ row
		s.rows[y], above, added = row|more, row, added|more
	}
	if s.rows[top] != 0 {
		s.top = top
	}
	if s.rows[end-1] != 0 {
		s.end = end
	}
	return added != 0
}

// flood adds those of some cells that are joined to the set through each other.
func (s *cellSet) flood(allowed *cellSet) {
	for more := true; more; {
		more = s.grow(allowed)
	}
}

// all yields the members in reading order.
func (s *cellSet) all() iter.Seq[puzzle.Cell] {
	return func(yield func(puzzle.Cell) bool) {
		for y := s.top; y < s.end; y++ {
			for row := s.rows[y]; row != 0; row &= row - 1 {
				if !yield(puzzle.Cell{Row: y - 1, Col: bits.TrailingZeros64(row)}) {
					return
				}
			}
		}
	}
}

// nth returns the member that has some others before it in reading order.
func (s *cellSet) nth(before int) puzzle.Cell {
	y := s.top
	for ; before >= bits.OnesCount64(s.rows[y]); y++ {
		before -= bits.OnesCount64(s.rows[y])
	}
	row := s.rows[y]
	for range before {
		row &= row - 1 // without its first cell
	}
	return puzzle.Cell{Row: y - 1, Col: bits.TrailingZeros64(row)}
}

// in returns the members that lie in a patch.
func (s *cellSet) in(p *patch) (a area) {
	for y := p.top + patchSide; y > p.top; y-- {
		a = a.movedDown().or(area{low: s.rows[y] >> p.left % (1 << patchSide)})
	}
	return a
}

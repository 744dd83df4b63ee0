package territory

import (
	"slices"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	"github.com/gridproof/gridproof/gen/internal/v1/grade/territory"
	"github.com/gridproof/gridproof/puzzle"
)

// The owners of cells that lie in no region.
const (
	Free    = -1
	Outside = -2
)

// Builder is what a puzzle type does to a [Layout].
type Builder interface {
	// Fill covers the layout's holes with regions, each with its clue. It may
	// give up and return false.
	Fill() bool
	// Rework changes the layout near a cell. It may leave holes.
	Rework(cell int)
}

// Layout is a solution with its clues, under construction.
type Layout struct {
	territory.Grid
	Rand *craft.Rand
	// MaxRegion is the most cells that a region may have.
	MaxRegion int
	// Clues has an entry for each lattice position.
	Clues []puzzle.Clue
	// Owner holds the lattice position of each cell's clue, or Free. The extra
	// cell past the edge is Outside.
	Owner []int
	// Holes lists the cells set free since the layout was last whole.
	Holes []int
}

// clear takes over the clues of a puzzle, removes them and frees every cell.
func (l *Layout) clear(p puzzle.Puzzle) {
	l.Resize(p.Size)
	l.Clues = p.Clues
	clear(l.Clues)
	l.Owner = append(territory.Filled(l.Owner, p.Area(), Free), Outside)
	l.Holes = l.Holes[:0]
	for cell := range p.Area() {
		l.Holes = append(l.Holes, cell)
	}
}

// Erase removes the region that holds a cell, if there is one, and its clue.
func (l *Layout) Erase(cell int) {
	owner := l.Owner[cell]
	if owner < 0 {
		return
	}
	l.Clues[owner], l.Owner[cell] = puzzle.Blank, Free
	l.Holes = append(l.Holes, cell)
	for head := len(l.Holes) - 1; head < len(l.Holes); head++ {
		for _, next := range l.Around[l.Holes[head]] {
			if l.Owner[next] == owner {
				l.Owner[next] = Free
				l.Holes = append(l.Holes, next)
			}
		}
	}
}

// Paint gives some cells an owner.
func (l *Layout) Paint(cells []int, owner int) {
	for _, cell := range cells {
		l.Owner[cell] = owner
	}
}

// EraseAround removes the regions that hold a cell or its neighbours.
func (l *Layout) EraseAround(cell int) {
	l.Erase(cell)
	for _, next := range l.Around[cell] {
		l.Erase(next)
	}
}

// census counts the regions, and those of one cell.
func (l *Layout) census() (regions, singles int) {
	for cell, around := range l.Around {
		if !slices.ContainsFunc(around[:], func(next int) bool { return l.Owner[next] == l.Owner[cell] }) {
			singles++
		}
	}
	return puzzle.Puzzle{Clues: l.Clues}.ClueCount(), singles
}

// snapshot is a whole layout, kept in case a change does not pay.
type snapshot struct {
	clues []puzzle.Clue
	owner []int
}

func (s *snapshot) take(l *Layout) {
	s.clues, s.owner = append(s.clues[:0], l.Clues...), append(s.owner[:0], l.Owner...)
}

func (s *snapshot) restore(l *Layout) {
	copy(l.Clues, s.clues)
	copy(l.Owner, s.owner)
	l.Holes = l.Holes[:0]
}

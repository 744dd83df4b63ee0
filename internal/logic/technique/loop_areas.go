package technique

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// These techniques look at the whole board, which is too slow for thinning.

// areaSearch is a depth-first search from cell to cell. A branch of it is an
// area, which hangs by one cell or side if nothing in it leads further back.
type areaSearch struct {
	*Loop
	found []int32      // when each cell was found, from 1
	cells []logic.Cell // in that order
}

func (s *areaSearch) begin() {
	s.found = logic.Filled(s.found, s.Cells, 0)
	s.cells = s.cells[:0]
}

func (s *areaSearch) find(cell logic.Cell) int32 {
	s.cells = append(s.cells, cell)
	s.found[cell] = int32(len(s.cells))
	return s.found[cell]
}

// name words an area by a few of its cells.
func (s *areaSearch) name(area []logic.Cell) string {
	const mostNamed = 4
	if len(area) == 1 {
		return s.List(area...)
	}
	if len(area) <= mostNamed {
		return "the area of " + s.List(slices.Sorted(slices.Values(area))...)
	}
	s.Cite(area...)
	return fmt.Sprintf("the area of %d cells round %v", len(area), s.At[area[0]])
}

// Parity settles the only open side out of an area. The loop passes between the
// inside of the area and its outside an even number of times.
func (l *Loop) Parity() logic.Technique {
	s := &areaSearch{Loop: l}
	return logic.Technique{
		Named: logic.Named{Name: "parity", Tier: puzzle.Medium,
			Tip: "The loop leaves an area as often as it enters, so count the loose ends in an area that has one way out."},
		NotInSearches: true,
		Apply: func(int) {
			s.begin()
			for cell := range l.Cells {
				if s.found[cell] == 0 && l.Open(cell) {
					s.pairAllEnds(cell)
				}
			}
		},
	}
}

func (s *areaSearch) pairAllEnds(start logic.Cell) {
	before := len(s.cells)
	if _, ends := s.pairEnds(start, 0); ends%2 == 1 {
		s.Fail(func() string {
			return fmt.Sprintf("An odd number of loose ends are shut in %s, and cannot pair up.", s.name(s.cells[before:]))
		})
	}
}

// pairEnds searches through open sides. It returns the earliest cell that the
// branch leads back to, other than by its entrance, and counts its loose ends.
func (s *areaSearch) pairEnds(cell logic.Cell, entrance Sides) (earliest int32, ends int) {
	lines, open := s.Known(cell)
	earliest, ends = s.find(cell), lines.Count()%2
	for open &^= entrance; open != 0; open = open.Rest() {
		side := open.First()
		next := s.Beside[cell][side]
		if s.found[next] != 0 {
			earliest = min(earliest, s.found[next])
			continue
		}
		reaches, behind := s.pairEnds(next, Only(side.Opposite()))
		if reaches > s.found[cell] {
			s.settleWayOut(cell, side, behind)
		}
		earliest, ends = min(earliest, reaches), ends+behind
	}
	return earliest, ends
}

func (s *areaSearch) settleWayOut(cell logic.Cell, side logic.Side, ends int) {
	next := s.Beside[cell][side]
	if ends%2 == 1 {
		s.Draw(cell, Only(side))
	} else {
		s.Cross(cell, Only(side))
	}
	s.Conclude(func() string {
		way := fmt.Sprintf("The only open way out of %s is from %v to %v.", s.name(s.cells[s.found[next]-1:]), s.At[next], s.At[cell])
		switch {
		case ends == 0:
			return way + " A line that went in could not come out, so none goes that way."
		case ends%2 == 0:
			return fmt.Sprintf("%s Its %d loose ends must pair up, so no line goes that way.", way, ends)
		}
		return way + " It holds an odd number of loose ends, so a line goes that way."
	})
}

// CutOff keeps the loop out of the cells that it could not both reach and leave.
func (l *Loop) CutOff() logic.Technique {
	s := &areaSearch{Loop: l}
	return logic.Technique{
		Named: logic.Named{Name: "cut off", Tier: puzzle.Medium,
			Tip: "The loop cannot visit an area unless it can go in through one cell and come out through another."},
		NotInSearches: true,
		Apply:         func(int) { s.cutOff() },
	}
}

// cutOff keeps the cells that could lie on one loop with the first line.
func (s *areaSearch) cutOff() {
	line := s.firstSide
	for line < s.firstVisit && !s.Is(line, Line) {
		line++
	}
	if line == s.firstVisit {
		return
	}
	s.begin()
	first, second := s.Parted(line)
	s.find(first)
	s.reach(second)
	for cell := range s.Cells {
		if s.found[cell] <= 0 && s.paths.now().nodes[cell].used {
			s.Fail(func() string {
				return fmt.Sprintf("The loop through %v cannot both reach %v and come back.", s.At[first], s.At[cell])
			})
			return
		}
	}
	for cell := range s.Cells {
		if s.found[cell] <= 0 {
			s.Leave(cell)
		}
	}
	s.Conclude(func() string {
		cells := s.Concluded(shapes)
		return fmt.Sprintf("The loop through %v could not reach %s and come back another way, so %s.", s.At[first], s.name(cells), s.Are(cells, s.Off))
	})
}

// reach searches through lines and open sides, and returns the earliest cell that
// the branch leads back to. It drops the branches that hang by one cell.
func (s *areaSearch) reach(cell logic.Cell) (earliest int32) {
	const dropped = -1
	earliest = s.find(cell)
	lines, open := s.Known(cell)
	for ways := lines | open; ways != 0; ways = ways.Rest() {
		next := s.Beside[cell][ways.First()]
		if s.found[next] > 0 {
			earliest = min(earliest, s.found[next])
		}
		if s.found[next] != 0 {
			continue
		}
		before := len(s.cells)
		reaches := s.reach(next)
		earliest = min(earliest, reaches)
		if reaches >= s.found[cell] {
			for _, behind := range s.cells[before:] {
				s.found[behind] = dropped
			}
			s.cells = s.cells[:before]
		}
	}
	return earliest
}

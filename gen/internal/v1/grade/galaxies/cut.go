package galaxies

import (
	"fmt"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/gen/internal/v1/grade/territory"
	"github.com/gridproof/gridproof/puzzle"
)

// cutCell decides a cell that lies on every path from a dot to one of its cells.
var cutCell = grade.Technique{Name: "cut cell", Tier: puzzle.Medium}

// walk is a depth-first search for cut vertices (Hopcroft and Tarjan) in a dot's
// reach, where a cell and its mirror image count as one vertex.
type walk struct {
	clue  int
	order []int // when each cell was entered; outside or unseen before that
	clock int
	// cut is an undecided cell without which the decided cell beyond has no
	// path to the dot.
	cut, beyond int
}

const (
	outside = 0
	unseen  = -1
)

// claimCutCells gives a dot one cell that it needs to stay in one piece.
func (s *sky) claimCutCells(clue int) {
	undecided := false
	for cell := range s.Cells(clue) {
		undecided = undecided || s.Owner[cell] == territory.None
	}
	if !undecided {
		return
	}
	w := &s.walk
	if len(w.order) <= s.Area() {
		w.order = make([]int, s.Area()+1)
	}
	for cell := range s.Cells(clue) {
		w.order[cell] = unseen
	}
	w.clue, w.clock, w.cut = clue, 0, territory.None
	s.descend(s.dots[clue][0])
	for cell := range s.Cells(clue) {
		w.order[cell] = outside
	}
	if w.cut == territory.None {
		return
	}
	s.Claim(clue, w.cut)
	s.Step(cutCell, func() string {
		return fmt.Sprintf("%v belongs to %s, and every path between them passes through %v or its mirror image %v.",
			s.Cell(w.beyond), s.Name(clue), s.Cell(w.cut), s.Cell(s.dots[clue].Mirror(w.cut)))
	})
}

// descend explores from a cell. It returns the earliest vertex that the part
// explored touches, and a decided cell in that part, if there is one.
func (s *sky) descend(cell int) (earliest, decided int) {
	w := &s.walk
	w.clock++
	w.order[cell], w.order[s.dots[w.clue].Mirror(cell)] = w.clock, w.clock
	earliest, decided = w.clock, territory.None
	for _, next := range s.Around[cell] {
		switch w.order[next] {
		case outside:
		case unseen:
			touched, beyond := s.descend(next)
			earliest = min(earliest, touched)
			if beyond == territory.None {
				continue
			}
			decided = beyond
			if touched >= w.order[cell] && s.Owner[cell] == territory.None {
				w.cut, w.beyond = cell, beyond
			}
		default:
			earliest = min(earliest, w.order[next])
		}
	}
	if s.Owner[cell] == w.clue {
		decided = cell
	}
	return earliest, decided
}

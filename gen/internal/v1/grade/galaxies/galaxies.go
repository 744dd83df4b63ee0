// Package galaxies grades Spiral Galaxies puzzles.
//
// A galaxy takes cells in pairs, each cell with its mirror image in the dot, and
// must stay in one piece. So a dot reaches just the cells that a flood from it
// finds when it steps onto a cell and its mirror image together. Package
// territory draws the conclusions; the one technique added here is the cut cell.
package galaxies

import (
	"fmt"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/gen/internal/v1/grade/territory"
	"github.com/gridproof/gridproof/puzzle"
)

// Grade is the [grade.Grader] of Galaxies.
func Grade(p puzzle.Puzzle, solution puzzle.Solution, log *grade.Log) {
	NewBoard().Grade(p, solution, log)
}

// NewBoard returns a board that knows the rules and techniques of Galaxies.
func NewBoard() *territory.Board {
	s := &sky{}
	s.Init(s, territory.Wording{
		Along: "symmetry adds %s",
		Lost:  "%[2]v is cut off from %[1]s",
	}, territory.Tactic{Tier: cutCell.Tier, Apply: s.claimCutCells})
	return &s.Board
}

// sky is the [territory.Rules] of Galaxies.
type sky struct {
	territory.Board
	dots  []Dot
	queue []int
	walk  walk
}

// Dot is the centre of a galaxy, given by the cells under it: the top left and
// the bottom right one, then the top right and the bottom left. They coincide
// unless the dot is on a corner.
type Dot [4]int

// Lattice is [puzzle.Puzzle.Lattice] without the look-up of the type.
func Lattice(board puzzle.Size) puzzle.Size {
	return puzzle.Size{Width: 2*board.Width - 1, Height: 2*board.Height - 1}
}

// DotAt returns the dot at a point of the lattice of a board that is width cells wide.
func DotAt(point puzzle.Cell, width int) Dot {
	top, bottom := point.Row/2*width, (point.Row+1)/2*width
	left, right := point.Col/2, (point.Col+1)/2
	return Dot{top + left, bottom + right, top + right, bottom + left}
}

// Mirror returns the cell opposite a cell, provided that it is on the board.
func (d Dot) Mirror(cell int) int { return d[0] + d[1] - cell }

// OnCorner reports whether the dot lies on four cells.
func (d Dot) OnCorner() bool { return d[2] != d[0] && d[2] != d[1] }

func (s *sky) Under(position int) [4]int { return DotAt(Lattice(s.Size).Cell(position), s.Width) }

func (s *sky) Survey(clue int) {
	s.dots = append(s.dots[:clue], s.Under(s.Positions[clue]))
	s.Reach(clue)
}

// Reach floods from the dot. Its queue holds one cell of each mirrored pair.
func (s *sky) Reach(clue int) {
	dot := s.dots[clue]
	s.queue = append(s.queue[:0], dot[0])
	s.Take(dot[0])
	if dot[1] != dot[0] {
		s.Take(dot[1])
	}
	if dot.OnCorner() {
		s.Take(dot[2])
		s.Take(dot[3])
		s.queue = append(s.queue, dot[2])
	}
	for head := 0; head < len(s.queue); head++ {
		near, far := &s.Around[s.queue[head]], &s.Around[dot.Mirror(s.queue[head])]
		for side, next := range near {
			if mirror := far[3-side]; s.Open(next) && s.Open(mirror) {
				s.Take(next)
				s.Take(mirror)
				s.queue = append(s.queue, next)
			}
		}
	}
}

func (s *sky) Claim(clue, cell int) {
	s.Give(clue, cell)
	s.Give(clue, s.dots[clue].Mirror(cell))
}

func (s *sky) Name(clue int) string {
	dot := s.dots[clue]
	first, last := s.Cell(dot[0]), s.Cell(dot[1])
	switch {
	case first == last:
		return fmt.Sprintf("the dot in %v", first)
	case dot.OnCorner():
		return fmt.Sprintf("the dot on the corner of %v and %v", first, last)
	default:
		return fmt.Sprintf("the dot between %v and %v", first, last)
	}
}

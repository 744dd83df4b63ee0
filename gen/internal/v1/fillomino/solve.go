package fillomino

import (
	"math"
	"slices"

	logic "github.com/gridproof/gridproof/gen/internal/v1/grade/fillomino"
	"github.com/gridproof/gridproof/puzzle"
)

// solve returns up to limit solutions.
//
// One long search would mix up doubts in distant parts of a large board, whose
// costs would then multiply. So it takes turns with many short ones, each of which
// may settle one doubt for good, and both get a larger budget every turn.
func solve(p puzzle.Puzzle, limit int) []puzzle.Solution {
	board := logic.NewBoard(p, puzzle.Medium)
	defer board.Release()
	s := newSearch(board, p.Size)
	for choices := 1; limit > 0 && board.Deduce(); choices = min(4*choices, math.MaxInt/4/p.Area()) {
		if s.run(0, limit, choices*board.Blanks()) || len(s.found) == limit {
			return s.found
		}
		for again := true; again; {
			again = s.shave(choices - 1)
		}
	}
	return nil
}

// search is a backtracker that runs the grader's rules between its choices.
type search struct {
	board *logic.Board
	size  puzzle.Size
	// blame counts the contradictions met at each cell.
	blame []int
	// guide, if set, is a solution that those sought are likely to resemble.
	guide puzzle.Solution

	// The present run looks for limit solutions, and may make so many more choices.
	found          []puzzle.Solution
	limit, choices int
}

func newSearch(board *logic.Board, size puzzle.Size) *search {
	return &search{board: board, size: size, blame: make([]int, size.Area())}
}

// move is the board's Place or Ban.
type move func(cell, number int)

// run searches outwards from a cell, and reports whether it got to the end rather
// than to its limit of solutions or of choices.
func (s *search) run(from, limit, choices int) bool {
	s.found, s.limit, s.choices = nil, limit, choices
	return s.explore(from)
}

// refutes reports whether a search of so many choices shows that a move leaves
// no solution.
func (s *search) refutes(m move, cell, number, choices int) bool {
	defer s.board.Restore(s.board.Save())
	m(cell, number)
	return s.run(cell, 1, choices)
}

// shave opens or closes for good each exit that a short search can decide, and
// reports whether it is worth another go.
func (s *search) shave(choices int) (again bool) {
	b := s.board
	for leader := range s.size.Area() {
		number := b.Number(leader)
		for _, exit := range slices.Clone(b.Exits(leader)) {
			switch {
			case number > logic.MaxBan || b.Number(exit) > 0 || !b.Allows(exit, number):
				continue
			case s.refutes(b.Place, exit, number, choices):
				b.Ban(exit, number)
			case s.refutes(b.Ban, exit, number, choices):
				b.Place(exit, number)
			default:
				continue
			}
			if again = b.Deduce(); !again {
				return false
			}
		}
	}
	return again
}

func (s *search) explore(near int) bool {
	b := s.board
	switch {
	case !b.Deduce():
		s.blame[b.Flaw()]++
		return true
	case b.Blanks() == 0:
		s.found = append(s.found, b.Numbers())
		return len(s.found) < s.limit
	case s.choices == 0:
		return false
	}
	s.choices--
	cell, number := s.choose(near)
	switch {
	case number > logic.MaxBan:
		return s.tryEach(cell, s.size.Area())
	case number == 0:
		return s.tryEach(cell, b.Blanks())
	case s.guide != nil && s.guide[cell] != number:
		return s.try(b.Ban, cell, number) && s.try(b.Place, cell, number)
	}
	return s.try(b.Place, cell, number) && s.try(b.Ban, cell, number)
}

func (s *search) try(m move, cell, number int) bool {
	defer s.board.Restore(s.board.Save())
	m(cell, number)
	return s.explore(cell)
}

// tryEach tries in a cell all numbers up to the largest, starting at the guide's.
func (s *search) tryEach(cell, largest int) bool {
	skip := 0
	if s.guide != nil {
		skip = s.guide[cell] - 1
	}
	for i := range largest {
		if number := 1 + (skip+i)%largest; s.board.Allows(cell, number) && !s.try(s.board.Place, cell, number) {
			return false
		}
	}
	return true
}

// choose returns an exit and the number of the most promising group: one with
// few exits, near the last choice, where contradictions have been met. When every
// group is finished it returns an empty cell and 0.
func (s *search) choose(near int) (cell, number int) {
	// Of two groups, the one with less cost for its blame is better.
	var bestCost, bestBlame int64 = 1, 0
	from := s.size.Cell(near)
	for at := range s.size.Area() {
		exits := s.board.Exits(at)
		if len(exits) == 0 {
			if number == 0 && s.board.Number(at) == 0 {
				cell = at
			}
			continue
		}
		to := s.size.Cell(at)
		distance := max(from.Row-to.Row, to.Row-from.Row) + max(from.Col-to.Col, to.Col-from.Col)
		cost, blame := int64(len(exits)*(4+distance)), int64(1+s.blame[at])
		for _, exit := range exits {
			blame += int64(s.blame[exit])
		}
		if cost*bestBlame < bestCost*blame {
			cell, number, bestCost, bestBlame = exits[0], s.board.Number(at), cost, blame
		}
	}
	return cell, number
}

package fillomino

import (
	"math"

	logic "github.com/gridproof/gridproof/internal/grade/fillomino"
	"github.com/gridproof/gridproof/puzzle"
)

// solve returns up to limit solutions.
func solve(p puzzle.Puzzle, limit int) []puzzle.Solution {
	if limit < 1 {
		return nil
	}
	board := logic.NewBoard(p, puzzle.Medium)
	defer board.Release()
	s := newSearch(board, p.Size, limit, math.MaxInt)
	s.run()
	return s.found
}

var Over, Tried int

// search is a backtracker that runs the grader's rules between its choices.
type search struct {
	board *logic.Board
	size  puzzle.Size
	limit int
	found []puzzle.Solution
	// deadEnds is how many more contradictions the search may meet.
	deadEnds int
	// blame counts the contradictions met at each cell.
	blame []int
	// guide, if set, is a solution that those sought are likely to resemble.
	guide puzzle.Solution
}

func newSearch(board *logic.Board, size puzzle.Size, limit, deadEnds int) *search {
	return &search{board: board, size: size, limit: limit, deadEnds: deadEnds, blame: make([]int, size.Area())}
}

// run explores the board and reports whether it got to the end, rather than
// stopping at its limit of solutions or of dead ends.
func (s *search) run() bool {
	b := s.board
	if !b.Deduce() {
		s.blame[b.Flaw()]++
		s.deadEnds--
		if s.deadEnds <= 0 {
			Over++
		}
		return s.deadEnds > 0
	}
	if b.Blanks() == 0 {
		solution := make(puzzle.Solution, s.size.Area())
		for cell := range solution {
			solution[cell] = b.Number(cell)
		}
		s.found = append(s.found, solution)
		return len(s.found) < s.limit
	}
	cell, number := s.choose()
	before := b.Save()
	try := func(move func(cell, number int), number int) bool {
		move(cell, number)
		defer b.Restore(before)
		return s.run()
	}
	if number == 0 || number > logic.MaxBan {
		most := b.Blanks()
		if number > 0 {
			most = s.size.Area()
		}
		for number := 1; number <= most; number++ {
			if b.Allows(cell, number) && !try(b.Place, number) {
				return false
			}
		}
		return true
	}
	if s.guide != nil && s.guide[cell] != number {
		return try(b.Ban, number) && try(b.Place, number)
	}
	return try(b.Place, number) && try(b.Ban, number)
}

// choose returns an exit and the number of the group with the fewest exits for
// its blame or, when every group is finished, an empty cell and 0.
func (s *search) choose() (cell, number int) {
	bestExits, bestBlame := 1, 0
	for at := range s.size.Area() {
		exits := s.board.Exits(at)
		if len(exits) == 0 {
			if number == 0 && s.board.Number(at) == 0 {
				cell = at
			}
			continue
		}
		blame := 1 + s.blame[at]
		for _, exit := range exits {
			blame += s.blame[exit]
		}
		if len(exits)*bestBlame < bestExits*blame {
			cell, number, bestExits, bestBlame = exits[0], s.board.Number(at), len(exits), blame
		}
	}
	return cell, number
}

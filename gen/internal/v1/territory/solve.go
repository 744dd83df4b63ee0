package territory

import (
	"math"

	"github.com/gridproof/gridproof/gen/internal/v1/grade/territory"
	"github.com/gridproof/gridproof/puzzle"
)

// solver is a backtracker. It deduces what the grader's easy and medium
// techniques can, then tries each clue that may own one undecided cell.
type solver struct {
	board *territory.Board
	// blame counts the contradictions that each cell has had a part in. Branching
	// on the most blamed cell keeps the search within the area that is at fault,
	// instead of trying it again for every state of an unrelated one.
	blame   []int
	numbers []int

	solutions []puzzle.Solution
	limit     int   // how many solutions are wanted
	guesses   int64 // how many suppositions are left
}

// solve returns up to limit solutions.
func (s *solver) solve(p puzzle.Puzzle, limit int) []puzzle.Solution {
	return s.search(p, limit, math.MaxInt64)
}

// provesUnique reports whether so many suppositions show that a puzzle has
// exactly one solution.
func (s *solver) provesUnique(p puzzle.Puzzle, guesses int64) bool {
	return len(s.search(p, 2, guesses)) == 1 && s.guesses >= 0
}

func (s *solver) search(p puzzle.Puzzle, limit int, guesses int64) []puzzle.Solution {
	s.solutions, s.limit, s.guesses = nil, limit, guesses
	s.blame = territory.Filled(s.blame, p.Area(), 1)
	s.board.Load(p)
	if limit > 0 && s.board.Deduce() {
		s.branch()
	}
	return s.solutions
}

// branch collects the solutions that agree with a board on which deduction has stalled.
func (s *solver) branch() {
	b := s.board
	cell := s.mostBlamed()
	if cell == territory.None {
		s.solutions = append(s.solutions, s.renumber(b.Owner, len(b.Positions)))
		return
	}
	for clue := range b.Claimants(cell) {
		if s.guesses--; s.guesses < 0 {
			return
		}
		before := b.Suppose(clue, cell)
		if b.Deduce() {
			s.branch()
		} else {
			s.blame[cell]++
			s.blame[b.Broken()]++
		}
		b.Retract(before)
		if len(s.solutions) == s.limit {
			return
		}
	}
}

// mostBlamed returns the undecided cell with the most blame for each rival, or None.
func (s *solver) mostBlamed() int {
	b, best := s.board, territory.None
	for cell, owner := range b.Owner {
		if owner == territory.None && (best == territory.None || s.blame[cell]*b.Rivals(best) > s.blame[best]*b.Rivals(cell)) {
			best = cell
		}
	}
	return best
}

// renumber numbers regions in order of first appearance, as
// [puzzle.Solution.Renumbered] does, but without a map: all owners are below bound.
func (s *solver) renumber(owners []int, bound int) puzzle.Solution {
	s.numbers = territory.Filled(s.numbers, bound, territory.None)
	solution, regions := make(puzzle.Solution, len(owners)), 0
	for cell, owner := range owners {
		if s.numbers[owner] == territory.None {
			s.numbers[owner] = regions
			regions++
		}
		solution[cell] = s.numbers[owner]
	}
	return solution
}

package logic

import (
	"iter"

	"github.com/gridproof/gridproof/puzzle"
)

// Solutions backtracks from the position, and returns up to limit solutions.
func (s *Solver) Solutions(limit int) []puzzle.Solution {
	return s.backtrack(nil, limit)
}

func (s *Solver) backtrack(found []puzzle.Solution, limit int) []puzzle.Solution {
	if !s.Propagate(puzzle.Medium) {
		return found
	}
	if s.Solved() {
		// Techniques need not notice every broken rule.
		if answer := s.answer(); s.Puzzle.Check(answer) == nil {
			found = append(found, answer)
		}
		return found
	}
	v, cases := s.branch()
	for values := range cases.all() {
		if len(found) < limit {
			before := s.Checkpoint()
			s.Exclude(v, ^values)
			found = s.backtrack(found, limit)
			s.Restore(before)
		}
	}
	return found
}

// cases splits a domain: some values are tried one by one, and the rest together.
type cases struct {
	each, rest Values
}

func (c cases) all() iter.Seq[Values] {
	return func(yield func(Values) bool) {
		for value := range c.each.All() {
			if !yield(Only(value)) {
				return
			}
		}
		if c.rest != 0 {
			yield(c.rest)
		}
	}
}

// branch returns what to search on, on a board that is not full.
func (s *Solver) branch() (Var, cases) {
	v := s.narrowest(s.supposable())
	if v == Outside {
		v = s.narrowest(0, s.Cells)
	}
	if s.manyValued != nil && s.Domain(v).Count() > 2 {
		if v, value := s.manyValued.Guess(); v != Outside {
			return v, cases{Only(value), s.Domain(v) &^ Only(value)}
		}
	}
	return v, cases{each: s.Domain(v)}
}

// narrowest returns the first open variable of a range with the fewest values, or [Outside].
func (s *Solver) narrowest(first, end Var) Var {
	best, fewest := Outside, MaxValues+1
	for v := first; v < end && fewest > 2; v++ {
		if count := s.Domain(v).Count(); count > 1 && count < fewest {
			best, fewest = v, count
		}
	}
	return best
}

// answer reads the solution off a solved board.
func (s *Solver) answer() puzzle.Solution {
	answer := make(puzzle.Solution, s.Cells)
	for cell := range s.Cells {
		answer[cell] = s.model.Answer(cell)
	}
	if s.Puzzle.Type.Labelled() {
		return answer.Renumbered()
	}
	return answer
}

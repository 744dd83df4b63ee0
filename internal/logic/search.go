package logic

import "github.com/gridproof/gridproof/puzzle"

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
	v := s.branchingVar()
	for value := range s.Domain(v).All() {
		if len(found) < limit {
			before := s.Checkpoint()
			s.Set(v, value)
			found = s.backtrack(found, limit)
			s.Restore(before)
		}
	}
	return found
}

// branchingVar returns the variable to search on, on a board that is not full.
func (s *Solver) branchingVar() Var {
	if v := s.narrowest(s.supposable()); v != Outside {
		return v
	}
	return s.narrowest(0, s.Cells)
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

package logic

import "github.com/gridproof/gridproof/puzzle"

// These let a builder try short chains on a puzzle that is not finished.

// Refutes reports whether a short chain rules out a value of an open variable.
func (s *Solver) Refutes(v Var, value int) bool {
	_, refuted := s.refutes(supposition{v, Only(value)}, short, s.method.Rounds)
	return refuted
}

// Rounds is the most rounds in which a hard assumption is refuted.
func (s *Solver) Rounds() int { return s.method.Rounds }

// SettleWithin is [Solver.Settle] with assumptions of at most some rounds, or
// none, for a puzzle that has no second solution. It returns how many cells are
// left open, which shows how far a puzzle is from needing longer chains.
func (s *Solver) SettleWithin(rounds int, solution puzzle.Solution) (open int) {
	if rounds == 0 {
		s.Propagate(puzzle.Medium)
	} else if s.Propagate(puzzle.Hard) && s.open > 0 {
		s.learnTruth(solution)
		s.rejectShort(rounds)
	}
	return s.open
}

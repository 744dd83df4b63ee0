package logic

import "github.com/gridproof/gridproof/puzzle"

// Exhaust is [Solver.Propagate], but goes on when the board is full, to find a
// broken rule. It is for a builder that has no solution to trust.
func (s *Solver) Exhaust(tier puzzle.Difficulty) bool {
	s.commit()
	for progress := true; progress; {
		progress = s.advance(tier)
	}
	return !s.broken
}

package logic

import "github.com/gridproof/gridproof/puzzle"

// Settle reports whether a tier solves the puzzle from the position, and leaves
// on the board some of what the tier deduces. The solution must obey the clues.
//
// At the expert tier a bounded search stands in for the chains, which is much
// quicker and nearly always agrees; only a walk can tell for certain.
func (s *Solver) Settle(tier puzzle.Difficulty, solution puzzle.Solution) bool {
	if !s.Propagate(tier) || s.Solved() || tier < puzzle.Hard {
		return s.Solved()
	}
	s.learnTruth(solution)
	if tier == puzzle.Expert {
		if s.recallsRival() {
			return false
		}
		choices := proofChoices
		if found := s.hasRival(false, &choices); choices >= 0 || !s.method.SlowSearch {
			return !found && choices >= 0
		}
		for progress := true; progress && s.open > 0; {
			progress = s.assumeUpTo(tier, solution, -1) && s.Propagate(tier)
		}
		return s.Solved()
	}
	if s.glimpsesRival() {
		return false
	}
	s.rejectShort()
	return s.Solved()
}

// rejectShort rules out all that short chains can.
func (s *Solver) rejectShort() {
	for progress := true; progress && s.open > 0; {
		progress = s.rejectAll(true) || s.rejectAll(false)
	}
}

// rejectAll goes once through the suppositions, and reports whether a short chain refuted any.
func (s *Solver) rejectAll(deciding bool) (progress bool) {
	s.suppositions(deciding, anywhere, func(x supposition) bool {
		if _, refuted := s.refutes(x, short, s.method.Rounds); !refuted {
			return true
		}
		s.reject(x)
		progress = s.Propagate(puzzle.Hard)
		return progress && s.open > 0
	})
	return progress
}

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
		if s.knownRivalFits() {
			return false
		}
		choices := proofChoices
		found := s.hasRival(false, &choices)
		return !found && choices >= 0
	}
	if s.findsRivalQuickly() {
		return false
	}
	s.rejectShort(s.method.Rounds)
	return s.Solved()
}

// SettleWithout is [Solver.Settle] for a tier without assumptions, which is known to solve the puzzle
// if it is given some more clues. So it need only go on until all of those are [Method.Spent].
func (s *Solver) SettleWithout(tier puzzle.Difficulty, positions []int) bool {
	s.commit()
	for s.open > 0 && !s.broken {
		for len(positions) > 0 && s.method.Spent != nil && s.method.Spent(positions[0]) {
			positions = positions[1:]
		}
		if len(positions) == 0 {
			return true
		}
		if !s.advance(tier) {
			return false
		}
	}
	return s.Solved()
}

// rejectShort rules out all that short chains of some rounds can.
func (s *Solver) rejectShort(rounds int) {
	for progress := true; progress && s.open > 0; {
		progress = s.rejectAll(true, rounds) || s.rejectAll(false, rounds)
	}
}

// rejectAll goes once through the suppositions, and reports whether a short chain refuted any.
func (s *Solver) rejectAll(deciding bool, rounds int) (progress bool) {
	s.suppositions(deciding, anywhere, func(x supposition) bool {
		if _, refuted := s.refutes(x, short, rounds); !refuted {
			return true
		}
		s.reject(x)
		progress = s.Propagate(puzzle.Hard)
		return progress && s.open > 0
	})
	return progress
}

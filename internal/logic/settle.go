package logic

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// The most choices that a search for a rival may make, at the hard tier and at the expert.
const glanceChoices, proofChoices = 24, 400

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
	for progress := true; progress && s.open > 0; {
		progress = s.rejectAll(true) || s.rejectAll(false)
	}
	return s.Solved()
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

// glimpsesRival makes a brief search for a rival. Most stalls in building a
// puzzle are one, which is found long before every assumption has failed.
func (s *Solver) glimpsesRival() bool {
	watched, walking, choices := s.watched, s.walk.active, glanceChoices
	s.watched, s.walk.active = false, false
	found := s.hasRival(false, &choices)
	s.watched, s.walk.active = watched, walking
	return found
}

// hasRival searches for a full board, other than the solution, in which the
// techniques see no fault. No chain of them could rule that board out.
func (s *Solver) hasRival(strayed bool, choices *int) bool {
	if !s.Propagate(puzzle.Easy) || s.open == 0 {
		s.Exhaust(puzzle.Medium)
		return !s.broken && strayed && !s.showsTruth()
	}
	v, cases := s.branch()
	right := s.Domain(v) & s.assumptions.truth[v]
	// A rival is mostly like the solution, so after one wrong value the right ones go first.
	for _, wrong := range [2]bool{!strayed, strayed} {
		for values := range cases.all() {
			if (values&right == 0) != wrong {
				continue
			}
			if *choices--; *choices < 0 {
				return false
			}
			before := s.Checkpoint()
			s.Exclude(v, ^values)
			found := s.hasRival(strayed || wrong || right&^values != 0, choices)
			if s.Restore(before); found {
				return true
			}
		}
	}
	return false
}

func (s *Solver) showsTruth() bool {
	return slices.Equal(s.domains[:s.Cells], s.assumptions.truth[:s.Cells])
}

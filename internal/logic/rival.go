package logic

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// A rival is a second solution as far as the techniques can tell: a full board, other than the solution,
// in which they see no fault. No chain of them could rule it out, if they are monotone. Fillomino's
// are not quite, so finding or remembering other rivals than these searches do moves its expert puzzles.

const (
	// quickChoices bounds the search for a rival that comes before assumptions are
	// tried. More would spare more assumptions that must fail, and cost more where there is no rival.
	quickChoices = 24
	// proofChoices bounds the search that stands in for the expert tier. A puzzle
	// that needs more is taken to be too hard, so more would allow harder puzzles at a higher cost.
	proofChoices = 400
)

// maxRivals are remembered, since the same few bar most clues from being removed.
const maxRivals = 256

// rival lists the cells in which a rival differs from the solution, in reading order.
type rival []supposition

// ForgetRivals drops the rivals, which outlast [Solver.Load]. It spares trying those
// of an earlier solution, and must come before [Solver.Settle] on another size of board.
func (s *Solver) ForgetRivals() { s.rivals = s.rivals[:0] }

// knownRivalFits reports whether a rival that was found before fits the position,
// and moves it to the front.
func (s *Solver) knownRivalFits() bool {
	for i, differences := range s.rivals {
		if slices.ContainsFunc(differences, func(x supposition) bool { return s.Domain(x.Var)&x.values == 0 }) {
			continue
		}
		before, rest := s.Checkpoint(), differences
		for cell, value := range s.assumptions.truth[:s.Cells] {
			if len(rest) > 0 && rest[0].Var == Cell(cell) {
				value, rest = rest[0].values, rest[1:]
			}
			s.Exclude(Cell(cell), ^value)
		}
		fits := s.Exhaust(puzzle.Medium) && !s.showsTruth()
		s.Restore(before)
		if fits {
			copy(s.rivals[1:], s.rivals[:i])
			s.rivals[0] = differences
			return true
		}
	}
	return false
}

func (s *Solver) rememberRival() {
	var differences rival
	for cell := range s.Cells {
		if s.Domain(cell) != s.assumptions.truth[cell] {
			differences = append(differences, supposition{cell, s.Domain(cell)})
		}
	}
	s.rivals = slices.Insert(s.rivals[:min(len(s.rivals), maxRivals)], 0, differences)
}

// findsRivalQuickly makes a brief search. Most stalls in building a puzzle are a
// rival, which is found long before every assumption has failed.
func (s *Solver) findsRivalQuickly() bool {
	watched, walking, choices := s.watched, s.walk.active, quickChoices
	s.watched, s.walk.active = false, false
	found := s.hasRival(false, &choices)
	s.watched, s.walk.active = watched, walking
	return found
}

// hasRival searches until the choices run out. It is told whether the position
// already differs from the solution, by having ruled out one of its values.
func (s *Solver) hasRival(differs bool, choices *int) bool {
	if !s.Propagate(puzzle.Easy) || s.open == 0 {
		found := s.Exhaust(puzzle.Medium) && differs && !s.showsTruth()
		if found {
			s.rememberRival()
		}
		return found
	}
	v, cases := s.branch()
	right := s.Domain(v) & s.assumptions.truth[v]
	// A rival is mostly like the solution, so after one wrong value the right ones go first.
	for _, wrong := range [2]bool{!differs, differs} {
		for values := range cases.all() {
			if (values&right == 0) != wrong {
				continue
			}
			*choices--
			if *choices < 0 {
				return false
			}
			before := s.Checkpoint()
			s.Exclude(v, ^values)
			found := s.hasRival(differs || wrong || right&^values != 0, choices)
			s.Restore(before)
			if found {
				return true
			}
		}
	}
	return false
}

func (s *Solver) showsTruth() bool {
	return slices.Equal(s.domains[:s.Cells], s.assumptions.truth[:s.Cells])
}

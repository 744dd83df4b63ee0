package construct

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// thinning is one pass over the orbits. Each goes if the tier solves the puzzle
// without it and those that went before.
//
// Solving from nothing for each orbit would take quadratic time. Instead the
// orbits are halved again and again, and what follows from the clues outside a
// half is deduced once for all the orbits in it. Techniques are monotone, so the
// result is the same.
type thinning struct {
	*Draft
	tier    puzzle.Difficulty
	kept    []Orbit
	removed []removal
	hidden  []int // the positions of the run in hand
}

// thin makes one pass, unless the tier cannot solve the puzzle with all its clues.
func (d *Draft) thin(orbits []Orbit, tier puzzle.Difficulty) (removed []removal, solvable bool) {
	s := d.Solver
	if s.LoadUnrevealed(d.Puzzle) != nil {
		return nil, false
	}
	optional := make([]bool, len(d.Puzzle.Clues))
	for _, orbit := range orbits {
		for _, position := range orbit {
			optional[position] = true
		}
	}
	for position, clue := range d.Puzzle.Clues {
		if clue != puzzle.Blank && !optional[position] {
			s.Reveal(position)
		}
	}
	t := thinning{Draft: d, tier: tier, kept: orbits[:0]}
	if tier <= puzzle.Medium { // the upper tiers only follow a pass that succeeded
		before := s.Checkpoint()
		t.reveal(orbits)
		if !s.Settle(tier, d.Solution) {
			return nil, false
		}
		s.Restore(before)
	}
	t.visit(orbits)
	for _, r := range t.removed {
		for _, position := range r.Orbit {
			d.Puzzle.Clues[position] = d.Thinned
		}
	}
	return t.removed, true
}

// visit decides a run of orbits. The solver has the clues of those after the
// run, and of those before it that were kept.
func (t *thinning) visit(orbits []Orbit) {
	switch {
	case t.areAllNeeded(orbits):
		t.kept = append(t.kept, orbits...)
	case t.canSpare(orbits):
		for _, orbit := range orbits {
			t.removed = append(t.removed, t.removalOf(orbit))
		}
	case len(orbits) <= 1:
		t.kept = append(t.kept, orbits...)
	default:
		first, second, keptBefore := orbits[:len(orbits)/2], orbits[len(orbits)/2:], len(t.kept)
		before := t.Solver.Checkpoint()
		t.reveal(second)
		t.visit(first)
		t.Solver.Restore(before)
		t.reveal(t.kept[keptBefore:])
		t.visit(second)
	}
}

// areAllNeeded reports whether the builder knows that none of a run of orbits can go.
func (t *thinning) areAllNeeded(orbits []Orbit) bool {
	// At the expert tier, a search that is left out would change the rivals that later ones know.
	if t.Needed == nil || t.tier == puzzle.Expert {
		return false
	}
	return !slices.ContainsFunc(orbits, func(o Orbit) bool { return !t.Needed(o) })
}

// canSpare reports whether the tier solves the puzzle without a run of orbits.
func (t *thinning) canSpare(orbits []Orbit) bool {
	if t.tier <= puzzle.Medium {
		t.hidden = t.hidden[:0]
		for _, orbit := range orbits {
			t.hidden = append(t.hidden, orbit[:orbit.Len()]...)
		}
		return t.Solver.SettleWithout(t.tier, t.hidden)
	}
	// Without several orbits most assumptions fail, and that is slow. Only on a
	// large board does it pay to share the few that succeed.
	if len(orbits) > 1 && t.Area() < largeArea {
		return t.Solver.Settle(puzzle.Medium, t.Solution)
	}
	return t.Solver.Settle(t.tier, t.Solution)
}

func (t *thinning) reveal(orbits []Orbit) {
	for _, orbit := range orbits {
		for _, position := range orbit[:orbit.Len()] {
			t.Solver.Reveal(position)
		}
	}
}

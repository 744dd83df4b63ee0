package construct

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// thinningCost is about how many times as much thinning costs as solving.
	thinningCost = 20
	// A board of largeArea cells or more is thinned in squares of districtSide. That is
	// quicker, and spreads the clues that are left less evenly.
	largeArea, districtSide = 150, 6
	// briefArea is the largest board that [Draft.ThinBriefly] gives up early. A larger one costs too much to plant again.
	briefArea = 400
)

// MakeSolvable reworks the draft until all its clues together are enough for
// [Draft.Thin]. On a large board they seldom are by chance.
func (d *Draft) MakeSolvable(rework Rework) bool {
	d.repair.rework = rework
	return d.removeStalls(min(d.Ceiling, puzzle.Medium), repairPatience)
}

// Thin removes the clues that the draft's ceiling can do without, trying the
// orbits in order, and grades the puzzle. Clues in no orbit stay. It reorders
// the orbits.
func (d *Draft) Thin(orbits []Orbit) bool {
	if !d.Spend(thinningCost) {
		return false
	}
	// Once the medium tier has tried every orbit, assumptions can seldom spare
	// another. So a hard puzzle leaves the second half to them.
	first, second := orbits[:len(orbits)/2], orbits[len(orbits)/2:]
	d.sortByDistrict(first)
	d.sortByDistrict(second)
	all := d.removalsOf(orbits)
	if d.Ceiling != puzzle.Hard {
		first = orbits
	}
	removed, solvable := d.thin(first, min(d.Ceiling, puzzle.Medium))
	switch {
	case !solvable:
		return false
	case d.Ceiling == puzzle.Expert:
		return d.exchange(all, exchangePatience)
	case d.Ceiling == puzzle.Hard:
		more, _ := d.thin(second, puzzle.Hard)
		removed = append(removed, more...)
	}
	if d.putBack(removed) {
		return true
	}
	// A small board that is too easy is sooner begun again.
	return d.Ceiling == puzzle.Hard && d.Area() >= largeArea && len(d.path.Stalls)+d.excess() == 0 && d.exchange(all, max(exchangePatience, d.Area()/cellsPerAssumption))
}

// ThinBriefly is [Draft.Thin] for a type in which few solutions can give an expert
// puzzle. It gives one up unless a first pass comes close. All the clues
// together must be enough, as after [Draft.MakeSolvable].
func (d *Draft) ThinBriefly(orbits []Orbit) bool {
	if d.Ceiling != puzzle.Expert || d.Area() > briefArea {
		return d.Thin(orbits)
	}
	all := d.removalsOf(orbits)
	d.thin(orbits, puzzle.Expert)
	if !d.Load() || d.Solver.SettleWithin(d.Solver.Rounds(), d.Solution) == 0 {
		return false
	}
	return d.Grade() || d.exchange(all, briefPatience)
}

// putBack grades the puzzle, and restores clues for as long as it is too hard.
func (d *Draft) putBack(removed []removal) bool {
	for !d.Grade() {
		if d.budget < 0 || len(d.path.Stalls)+d.excess() == 0 || len(removed) == 0 {
			return false
		}
		// A walk can stall where thinning did not, if a technique is not quite monotone.
		for _, stall := range d.path.Stalls[:min(len(d.path.Stalls), len(removed))] {
			nearest := slices.MinFunc(removed, func(a, b removal) int { return d.distance(stall, a.Orbit) - d.distance(stall, b.Orbit) })
			nearest.restore(d.Puzzle)
			removed = slices.DeleteFunc(removed, func(r removal) bool { return r == nearest })
		}
		for range min((d.excess()+1)/2, len(removed)) {
			removed[len(removed)-1].restore(d.Puzzle)
			removed = removed[:len(removed)-1]
		}
	}
	return true
}

// distance is how far a cell is from the nearest of an orbit's, which must be cells too.
func (d *Draft) distance(cell logic.Cell, orbit Orbit) int {
	least := d.Area()
	for _, position := range orbit[:orbit.Len()] {
		least = min(least, d.Grid.Distance(cell, logic.Cell(position)))
	}
	return least
}

// sortByDistrict has thinning work on one part of a large board at a time, so
// that the rest is solved less often.
func (d *Draft) sortByDistrict(orbits []Orbit) {
	district := func(o Orbit) int {
		at := d.Grid.At[o[0]]
		return at.Row/districtSide*d.Width + at.Col/districtSide
	}
	if d.Area() >= largeArea {
		slices.SortStableFunc(orbits, func(a, b Orbit) int { return district(a) - district(b) })
	}
}

// removal is an orbit with the clues that it held.
type removal struct {
	Orbit
	clues [len(Orbit{})]puzzle.Clue
}

func (d *Draft) removalOf(orbit Orbit) removal {
	r := removal{Orbit: orbit}
	for i, position := range orbit {
		r.clues[i] = d.Puzzle.Clues[position]
	}
	return r
}

func (d *Draft) removalsOf(orbits []Orbit) []removal {
	all := make([]removal, len(orbits))
	for i, orbit := range orbits {
		all[i] = d.removalOf(orbit)
	}
	return all
}

func (r removal) restore(p puzzle.Puzzle) {
	for i, position := range r.Orbit {
		p.Clues[position] = r.clues[i]
	}
}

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
	case t.Needed != nil && !slices.ContainsFunc(orbits, func(o Orbit) bool { return !t.Needed(o) }):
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

// canSpare reports whether the tier solves the puzzle without a run of orbits.
func (t *thinning) canSpare(orbits []Orbit) bool {
	t.hidden = t.hidden[:0]
	for _, orbit := range orbits {
		t.hidden = append(t.hidden, orbit[:orbit.Len()]...)
	}
	switch {
	case t.tier <= puzzle.Medium:
		return t.Solver.SettleWithout(t.tier, t.hidden)
	case len(orbits) > 1 && t.Area() < largeArea:
		// Without several orbits most assumptions fail, and that is slow. Only on a
		// large board does it pay to share the few that succeed.
		return t.Solver.Settle(puzzle.Medium, t.Solution)
	case t.tier == puzzle.Expert:
		return t.Solver.SettleExpertWithout(t.hidden, t.Solution)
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

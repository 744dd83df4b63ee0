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

package construct

import "github.com/gridproof/gridproof/puzzle"

const (
	// thinningCost is about how many times as much thinning costs as solving.
	thinningCost = 20
	// The hard tier removes an orbit for every cellsPerHardOrbit cells, at most.
	cellsPerHardOrbit = 16
)

// MakeSolvable reworks the draft until all its clues together are enough for
// [Draft.Thin]. On a large board they seldom are by chance.
func (d *Draft) MakeSolvable(rework Rework) bool {
	d.repair.rework = rework
	return d.removeStalls(min(d.Ceiling, puzzle.Medium), patience)
}

// Thin removes the clues that the draft's ceiling can do without, trying the
// orbits in order, and grades the puzzle. Clues in no orbit stay. It reorders
// the orbits.
func (d *Draft) Thin(orbits []Orbit) bool {
	if !d.spend(thinningCost) {
		return false
	}
	orbits, removed, solvable := d.thin(orbits, min(d.Ceiling, puzzle.Medium), len(orbits))
	switch {
	case !solvable || d.Ceiling < puzzle.Hard:
		return solvable && d.Grade()
	case d.Ceiling == puzzle.Expert:
		for _, orbit := range orbits {
			removed = append(removed, d.removalOf(orbit))
		}
		return d.exchange(removed)
	}
	Shuffle(&d.Rand, orbits)
	_, removed, _ = d.thin(orbits, puzzle.Hard, max(d.Area()/cellsPerHardOrbit, 2))
	for !d.Grade() {
		if d.budget < 0 || d.excess() == 0 || len(removed) == 0 {
			return false
		}
		// Too many assumptions: some clues go back.
		for range 1 + len(removed)/4 {
			removed[len(removed)-1].restore(d.Puzzle)
			removed = removed[:len(removed)-1]
		}
	}
	return true
}

// removal is an orbit with the clues that it held.
type removal struct {
	Orbit
	clues [2]puzzle.Clue
}

func (d *Draft) removalOf(orbit Orbit) removal {
	return removal{orbit, [2]puzzle.Clue{d.Puzzle.Clues[orbit[0]], d.Puzzle.Clues[orbit[1]]}}
}

func (r removal) restore(p puzzle.Puzzle) {
	p.Clues[r.Orbit[0]], p.Clues[r.Orbit[1]] = r.clues[0], r.clues[1]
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
	quota   int // of orbits to remove
	kept    []Orbit
	removed []removal
}

// thin makes one pass, unless the tier cannot solve the puzzle with all its clues.
func (d *Draft) thin(orbits []Orbit, tier puzzle.Difficulty, quota int) (kept []Orbit, removed []removal, solvable bool) {
	s := d.Solver
	if s.LoadUnrevealed(d.Puzzle) != nil {
		return nil, nil, false
	}
	optional := make([]bool, len(d.Puzzle.Clues))
	for _, orbit := range orbits {
		optional[orbit[0]], optional[orbit[1]] = true, true
	}
	for position, clue := range d.Puzzle.Clues {
		if clue != puzzle.Blank && !optional[position] {
			s.Reveal(position)
		}
	}
	t := thinning{Draft: d, tier: tier, quota: quota, kept: orbits[:0]}
	if tier <= puzzle.Medium { // the upper tiers only follow a pass that succeeded
		before := s.Checkpoint()
		if t.reveal(orbits); !s.Settle(tier, d.Solution) {
			return nil, nil, false
		}
		s.Restore(before)
	}
	t.visit(orbits)
	for _, r := range t.removed {
		d.Puzzle.Clues[r.Orbit[0]], d.Puzzle.Clues[r.Orbit[1]] = d.Thinned, d.Thinned
	}
	return t.kept, t.removed, true
}

// visit decides a run of orbits. The solver has the clues of those after the
// run, and of those before it that were kept.
func (t *thinning) visit(orbits []Orbit) {
	switch {
	case len(t.removed) < t.quota && t.Solver.Settle(t.tier, t.Solution):
		for _, orbit := range orbits {
			t.removed = append(t.removed, t.removalOf(orbit))
		}
	case len(t.removed) >= t.quota || len(orbits) <= 1:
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

func (t *thinning) reveal(orbits []Orbit) {
	for _, orbit := range orbits {
		t.Solver.Reveal(orbit[0])
		t.Solver.Reveal(orbit[1])
	}
}

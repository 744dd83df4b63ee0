package construct

import "github.com/gridproof/gridproof/puzzle"

const (
	// An exchange offers up to offeredOrbits new orbits for those within
	// exchangeRadius of a cell. More of either makes a larger change, which takes longer to thin.
	offeredOrbits, exchangeRadius = 4, 5
	// exchangePatience is how many exchanges in a row may fail to make a puzzle
	// harder, and briefPatience the same in [Draft.ThinBriefly]. More spends longer on a solution before planting another.
	exchangePatience, briefPatience = 12, 3
	// exchangeCost is about how many times as much an exchange costs as solving.
	exchangeCost = 10
)

// exchange makes a thinned puzzle hard or expert, where having no clue to spare
// is not enough. It puts a few clues back, thins the older ones round them, and
// keeps the change if the puzzle is no further from its grade.
func (d *Draft) exchange(all []removal, patience int) bool {
	var before snapshot
	var old, offered []Orbit
	centre, most := d.Rand.Cell(d.Grid), 0
	if d.Ceiling == puzzle.Hard {
		most = d.progress()
	}
	for idle := 0; idle < patience && d.Spend(exchangeCost); idle++ {
		if d.Ceiling == puzzle.Hard {
			centre = d.Rand.Cell(d.Grid) // it needs assumptions in more places, not a longer chain in one
		}
		before.take(d)
		Shuffle(&d.Rand, all)
		old, offered = old[:0], offered[:0]
		for _, r := range all {
			switch {
			case d.distance(centre, r.Orbit) > exchangeRadius:
			case d.Puzzle.Clues[r.Orbit[0]] != d.Thinned:
				old = append(old, r.Orbit)
			case len(offered) < offeredOrbits:
				r.restore(d.Puzzle)
				offered = append(offered, r.Orbit)
			}
		}
		old = append(old, offered...)
		d.thin(old, d.Ceiling)
		if d.Grade() {
			return true
		}
		if d.budget < 0 || len(d.path.Stalls) > 0 || d.excess() > 0 || d.progress() < most {
			before.restore(d)
			continue
		}
		if d.progress() > most {
			idle, most = -1, d.progress()
		}
		if len(d.path.KeySteps) > 0 {
			centre = Pick(&d.Rand, d.path.KeySteps).Cell
		}
	}
	return false
}

// progress ranks the latest walk on the way to the draft's grade.
func (d *Draft) progress() int {
	if d.Ceiling == puzzle.Hard {
		return d.path.Steps[puzzle.Hard]
	}
	const stepRank = 1 << 16 // above that of any chain, so that one more expert step comes first
	return stepRank*d.path.Steps[puzzle.Expert] + d.path.Longest
}

package construct

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// An exchange offers up to offeredOrbits new orbits for those within
	// exchangeRadius of a cell.
	offeredOrbits, exchangeRadius = 4, 5
	// exchangePatience is how many exchanges in a row may fail to make a puzzle harder.
	exchangePatience = 12
	// exchangeCost is about how many times as much an exchange costs as solving.
	exchangeCost = 10
)

// exchange makes a thinned puzzle expert. Having no clue to spare is seldom
// enough, so it puts a few clues back, thins the older ones round them, and
// keeps the change if the puzzle needs no shorter a chain.
func (d *Draft) exchange(all []removal) bool {
	var before snapshot
	var old, offered []Orbit
	centre, most := d.Rand.Cell(d.Grid), 0
	for idle := 0; idle < exchangePatience && d.spend(exchangeCost); idle++ {
		before.take(d)
		Shuffle(&d.Rand, all)
		old, offered = old[:0], offered[:0]
		for _, r := range all {
			switch {
			case d.Grid.Distance(centre, logic.Cell(r.Orbit[0])) > exchangeRadius && d.Grid.Distance(centre, logic.Cell(r.Orbit[1])) > exchangeRadius:
			case d.Puzzle.Clues[r.Orbit[0]] != d.Thinned:
				old = append(old, r.Orbit)
			case len(offered) < offeredOrbits:
				r.restore(d.Puzzle)
				offered = append(offered, r.Orbit)
			}
		}
		old = append(old, offered...)
		if d.thin(old, puzzle.Expert, len(old)); d.Grade() {
			return true
		}
		if d.budget < 0 || len(d.path.Stalls) > 0 || d.path.Longest < most {
			before.restore(d)
			continue
		}
		if d.path.Longest > most {
			idle, most = -1, d.path.Longest
		}
		if len(d.path.Turns) > 0 {
			centre = Pick(&d.Rand, d.path.Turns).Cell
		}
	}
	return false
}

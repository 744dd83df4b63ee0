package construct

import "github.com/gridproof/gridproof/puzzle"

// ThinDirectly is [Draft.Thin] for a type in which assumptions can seldom spare
// a clue that the medium tier has left. For a hard puzzle that tier only tries
// some of the orbits, so many in a hundred, and the hard tier takes the rest.
func (d *Draft) ThinDirectly(orbits []Orbit, mediumPercent int) bool {
	if d.Ceiling != puzzle.Hard {
		return d.Thin(orbits)
	}
	if !d.spend(thinningCost) {
		return false
	}
	first := len(orbits) * mediumPercent / 100
	if _, _, solvable := d.thin(orbits[:first], puzzle.Medium, first); !solvable {
		return false
	}
	_, removed, _ := d.thin(orbits[first:], puzzle.Hard, len(orbits))
	for !d.Grade() {
		if d.budget < 0 || d.excess() == 0 || len(removed) == 0 {
			return false
		}
		for range 1 + len(removed)/8 {
			removed[len(removed)-1].restore(d.Puzzle)
			removed = removed[:len(removed)-1]
		}
	}
	return true
}

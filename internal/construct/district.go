package construct

import "slices"

// districtSide is the side of the squares in which a large board is thinned, and
// districtPasses how often thinning comes to each.
const districtSide, districtPasses = 6, 2

// ByDistrict reorders orbits so that thinning works on one part of the board at
// a time, and solves the rest only once. The earlier half of them stays the earlier.
func (d *Draft) ByDistrict(orbits []Orbit) []Orbit {
	district := func(o Orbit) int {
		at := d.Grid.At[o[0]]
		return at.Row/districtSide*d.Width + at.Col/districtSide
	}
	if d.Area() <= 4*districtSide*districtSide {
		return orbits
	}
	for pass := range slices.Chunk(orbits, len(orbits)/districtPasses+1) {
		slices.SortStableFunc(pass, func(a, b Orbit) int { return district(a) - district(b) })
	}
	return orbits
}

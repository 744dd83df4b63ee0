package construct

import "slices"

var DistrictSide, DistrictPasses = 10, 3

func (d *Draft) ByDistrict(orbits []Orbit) []Orbit {
	district := func(o Orbit) int {
		at := d.Grid.At[o[0]]
		return at.Row/DistrictSide*d.Width + at.Col/DistrictSide
	}
	for pass := range slices.Chunk(orbits, len(orbits)/DistrictPasses+1) {
		slices.SortStableFunc(pass, func(a, b Orbit) int { return district(a) - district(b) })
	}
	return orbits
}

package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

// Where the numbers ask for nearly as many shaded cells as fit, a solver that only
// counts cells tries every pattern. But how many fit follows from Euler's formula,
// and each place that falls short of the densest packing takes one from a small allowance.
var heyawakeWaste = &cnf.Group{Says: "few places waste room, as the numbers ask for nearly as many shaded cells as fit", Redundant: true}

var wastesRoom = &cnf.Meaning{Says: "the cells from {cell} to {cell} are a place that wastes room"}

// cellsPerWaste is the fewest cells of the largest numbered room for each place that may waste room, on a board
// that counts those places. Small rooms have few patterns, and are quicker without.
// Tests lower it, to reach these clauses on small boards.
var cellsPerWaste = 6

// limitWaste takes the fewest cells that are shaded in any solution, and the cells of the largest numbered room.
func (s *scattered) limitWaste(shaded, largestRoom int) {
	rimPairs := 2*((s.Width+1)/2) + 2*((s.Height+1)/2)
	allowance := (s.Width-1)*(s.Height-1) + rimPairs - 3*shaded
	switch {
	case min(s.Width, s.Height) < 2 || allowance*cellsPerWaste > largestRoom:
	case allowance < 0:
		s.Add(heyawakeWaste)
	default:
		s.AtMost(heyawakeWaste, allowance, s.wastefulPlaces())
	}
}

// wastefulPlaces returns a literal for each ring that unshaded cells may close round
// a corner or round one shaded cell, and for each pair of cells along a side that may be unshaded.
func (s *scattered) wastefulPlaces() (places []Lit) {
	wastesUnless := func(first, last int, lits ...Lit) {
		place := s.NewVar(wastesRoom, first, last)
		s.Add(heyawakeWaste, append(lits, place)...)
		places = append(places, place)
	}
	shaded, width := s.shading, s.Width
	s.eachBlock(func(cell int) {
		wastesUnless(cell, cell+width+1, shaded[cell], shaded[cell+1], shaded[cell+width], shaded[cell+width+1])
		if !s.onRim(cell) {
			above, below := cell-width, cell+width
			wastesUnless(above-1, below+1, -shaded[cell], shaded[above-1], shaded[above+1], shaded[below-1], shaded[below+1])
		}
	})
	for _, side := range [...]struct{ first, step, length int }{
		{0, 1, width}, {s.Area() - width, 1, width}, {0, width, s.Height}, {width - 1, width, s.Height},
	} {
		// The last cell of an odd side is a pair by itself.
		for i := 0; i < side.length; i += 2 {
			first, last := side.first+i*side.step, side.first+min(i+1, side.length-1)*side.step
			wastesUnless(first, last, shaded[first], shaded[last])
		}
	}
	return places
}

package construct

import "github.com/gridproof/gridproof/puzzle"

// Symmetry is a way in which the positions of the clues map onto themselves.
type Symmetry string

// The symmetries. Each is its own inverse.
const (
	None Symmetry = "none"
	// Rotational is a half turn.
	Rotational Symmetry = "rotational"
	// Mirror swaps left and right.
	Mirror Symmetry = "mirror"
	// Diagonal swaps rows and columns, on a square board.
	Diagonal Symmetry = "diagonal"
)

// Image returns where the symmetry takes a position of a board or lattice.
func (s Symmetry) Image(size puzzle.Size, position int) int {
	switch s {
	case Rotational:
		return size.Area() - 1 - position
	case Mirror:
		return position + size.Width - 1 - 2*(position%size.Width)
	case Diagonal:
		return position%size.Width*size.Width + position/size.Width
	}
	return position
}

// Orbit is a position and its image, which may be the same. Their clues come and go together.
type Orbit [2]int

// Orbits returns the orbits of the draft's clues in a random order. A clue whose
// image is blank is removed. The slice is valid until the next call.
func (d *Draft) Orbits() []Orbit {
	d.orbits = d.orbits[:0]
	clues, lattice := d.Puzzle.Clues, d.Puzzle.Lattice()
	for position, clue := range clues {
		switch image := d.Symmetry.Image(lattice, position); {
		case clues[image] == puzzle.Blank:
			clues[position] = puzzle.Blank
		case clue != puzzle.Blank && position <= image:
			d.orbits = append(d.orbits, Orbit{position, image})
		}
	}
	Shuffle(&d.Rand, d.orbits)
	return d.orbits
}

// Favour moves to the end the orbits whose first position passes a test, so
// that thinning is likelier to keep them.
func Favour(orbits []Orbit, favoured func(position int) bool) []Orbit {
	others := 0
	for i, orbit := range orbits {
		if !favoured(orbit[0]) {
			orbits[others], orbits[i] = orbit, orbits[others]
			others++
		}
	}
	return orbits
}

package construct

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Symmetry is a way in which the positions of the clues map onto themselves.
type Symmetry string

// The symmetries.
const (
	None Symmetry = "none"
	// Rotational is a half turn.
	Rotational Symmetry = "rotational"
	// Mirror swaps left and right.
	Mirror Symmetry = "mirror"
	// Diagonal swaps rows and columns, on a square board.
	Diagonal Symmetry = "diagonal"
	// QuarterTurn is a turn by a right angle, on a square board.
	QuarterTurn Symmetry = "quarter-turn"
	// BothMirrors swaps left and right, and top and bottom.
	BothMirrors Symmetry = "both-mirrors"
)

// IsFourfold reports whether a position has up to three images, and not just one.
func (s Symmetry) IsFourfold() bool { return s == QuarterTurn || s == BothMirrors }

// FourfoldLimits holds the boards on which a type's seeds were seen to give puzzles with a
// fourfold symmetry. A small one has few ways to place its clues, and on a large
// one some builders cannot mend one corner without spoiling another.
type FourfoldLimits struct {
	Least Least
	// MostArea is that of the largest board, and MostHardArea the same from hard up. Either may be 0 for any.
	MostArea, MostHardArea int
}

func (l FourfoldLimits) refuse(spec Spec) error {
	if !spec.Symmetry.IsFourfold() {
		return nil
	}
	if l.MostArea > 0 && spec.Area() > l.MostArea {
		return fmt.Errorf("%s symmetry needs a board of at most %d cells", spec.Symmetry, l.MostArea)
	}
	if l.MostHardArea > 0 && spec.Area() > l.MostHardArea && spec.Difficulty >= puzzle.Hard {
		return fmt.Errorf("with %s symmetry, %v puzzles need a board of at most %d cells", spec.Symmetry, spec.Difficulty, l.MostHardArea)
	}
	if err := l.Least.Refuse(spec); err != nil {
		return fmt.Errorf("with %s symmetry, %w", spec.Symmetry, err)
	}
	return nil
}

// Image returns where the symmetry takes a position of a board or lattice. For
// a fourfold one it returns only the image under a half turn: see [Symmetry.Orbit].
func (s Symmetry) Image(size puzzle.Size, position int) int {
	switch s {
	case Rotational, QuarterTurn, BothMirrors:
		return size.Area() - 1 - position
	case Mirror:
		return position + size.Width - 1 - 2*(position%size.Width)
	case Diagonal:
		return position%size.Width*size.Width + position/size.Width
	}
	return position
}

// Orbit is a position followed by its images. Their clues come and go together.
// If they are fewer than four they repeat, each as often as the others.
type Orbit [4]int

// Orbit returns that of a position of a board or lattice. Each place in it stands for one turn or reflection.
func (s Symmetry) Orbit(size puzzle.Size, position int) Orbit {
	third := position
	switch s {
	case None:
		return Orbit{position, position, position, position}
	case QuarterTurn:
		third = Mirror.Image(size, Diagonal.Image(size, position))
	case BothMirrors:
		third = Mirror.Image(size, position)
	}
	return Orbit{position, s.Image(size, position), third, s.Image(size, third)}
}

// OrbitOf returns the orbit of a cell under the draft's symmetry.
func (d *Draft) OrbitOf(cell logic.Cell) Orbit { return d.Symmetry.Orbit(d.Size, int(cell)) }

// Len is the number of different positions, which come first.
func (o Orbit) Len() int {
	switch {
	case o[0] == o[1]:
		return 1
	case o[2] == o[0] || o[2] == o[1]:
		return 2
	}
	return len(o)
}

// All reports whether every cell of the orbit passes a test. It stops at the first that fails.
func (o Orbit) All(passes func(logic.Cell) bool) bool {
	return !o.Any(func(cell logic.Cell) bool { return !passes(cell) })
}

// Any reports whether some cell of the orbit passes a test.
func (o Orbit) Any(passes func(logic.Cell) bool) bool {
	for _, position := range o[:o.Len()] {
		if passes(logic.Cell(position)) {
			return true
		}
	}
	return false
}

// Sum adds up the values at the orbit's four places, so that orbits of any length compare fairly.
func (o Orbit) Sum(values []int) int {
	return values[o[0]] + values[o[1]] + values[o[2]] + values[o[3]]
}

// Orbits returns the orbits of the draft's clues in a random order. A clue with a
// blank image is removed. The slice is valid until the next call.
func (d *Draft) Orbits() []Orbit {
	d.orbits = d.orbits[:0]
	clues, lattice := d.Puzzle.Clues, d.Puzzle.Lattice()
	for position := range clues {
		orbit := d.Symmetry.Orbit(lattice, position)
		switch {
		case orbit.Any(func(image logic.Cell) bool { return clues[image] == puzzle.Blank }):
			clues[position] = puzzle.Blank
		case position == slices.Min(orbit[:]):
			d.orbits = append(d.orbits, orbit)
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

package construct

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Thinned is all that it takes to build a type whose clues follow from the
// solution and can be left out. The builder plants a solution, prints every clue
// that the symmetry allows, and removes those that the grade can do without.
type Thinned struct {
	// Plant fills in the draft's solution, or returns false. See [Planter].
	Plant func() bool
	// ClueAt returns the clue that the solution gives a cell, or [puzzle.Blank]
	// if the cell can have none.
	ClueAt func(logic.Cell) puzzle.Clue
	// Rework, if set, changes the solution where even all its clues are too few
	// for the techniques. Without it such a solution is given up.
	Rework Rework
	// Worth, if set, ranks the clue in a cell. Thinning starts with the lowest,
	// so the highest are the likeliest to stay. Equals come in a random order.
	Worth func(logic.Cell) int
}

// Builder returns what [Type.NewBuilder] must.
func (t Thinned) Builder(d *Draft) func() bool {
	return (&thinnedBuilder{Draft: d, parts: t}).attempt
}

type thinnedBuilder struct {
	*Draft
	parts  Thinned
	worths []int // by cell
}

func (b *thinnedBuilder) attempt() bool {
	if !b.parts.Plant() {
		return false
	}
	b.printClues()
	if b.parts.Rework != nil && !b.MakeSolvable(b.rework) {
		return false
	}
	return b.ThinBriefly(b.rankedOrbits())
}

// printClues prints the clue of every cell whose whole orbit can have one.
func (b *thinnedBuilder) printClues() {
	for cell := range b.Grid.Cells {
		b.Puzzle.Clues[cell] = b.parts.ClueAt(cell)
	}
	b.Orbits()
}

func (b *thinnedBuilder) rework(cells []logic.Cell) bool {
	if !b.parts.Rework(cells) {
		return false
	}
	b.printClues()
	return true
}

// rankedOrbits returns the orbits of the clues in the order to thin them.
func (b *thinnedBuilder) rankedOrbits() []Orbit {
	orbits := b.Orbits()
	if b.parts.Worth == nil {
		return orbits
	}
	b.worths = logic.Filled(b.worths, b.Grid.Cells, 0)
	for cell := range b.Grid.Cells {
		if b.Puzzle.Clues[cell] != puzzle.Blank {
			b.worths[cell] = b.parts.Worth(cell)
		}
	}
	slices.SortStableFunc(orbits, func(x, y Orbit) int { return x.Sum(b.worths) - y.Sum(b.worths) })
	return orbits
}

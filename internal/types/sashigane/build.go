package sashigane

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Sashigane.
var Type = construct.Type{
	Name: puzzle.Sashigane, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, Regions: true, CluelessRegions: true, EasyPercent: 30,
	Refuse: construct.Least{0: {Cap: 4}}.Refuse,
}

const (
	// numberPercent of the circles have a number.
	numberPercent = 80
	// mediumPercent of a hard puzzle's clues are thinned without assumptions.
	mediumPercent = 55
	// symmetryPatience is how often a layout is changed to suit a symmetry before it is given up.
	symmetryPatience = 60
)

type builder struct {
	tiling
	faults []logic.Cell
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{tiling: tiling{Draft: d}}).attempt }

func (b *builder) attempt() bool {
	b.begin()
	for range symmetryPatience {
		if !b.fill() {
			return false
		}
		orbits := b.placeClues()
		if len(b.faults) == 0 {
			return b.ThinDirectly(b.ByDistrict(orbits), mediumPercent)
		}
		for _, cell := range b.faults {
			b.eraseAround(cell)
		}
	}
	return false
}

// placeClues prints every clue that the symmetry allows, and returns those that
// may go. It lists as faults the cells where they are not enough.
func (b *builder) placeClues() []construct.Orbit {
	clear(b.Puzzle.Clues)
	for corner := range b.Grid.Cells {
		if b.bendOf(corner) != corner {
			continue
		}
		for side, length := range b.arms(corner) {
			if length > 0 {
				b.Puzzle.Clues[corner+logic.Cell(length)*b.steps[side]] = arrows[side^2]
			}
		}
		if b.Puzzle.Clues[corner] = puzzle.Circle; b.Rand.Percent(numberPercent) {
			b.Puzzle.Clues[corner] = puzzle.NumberClue(b.size(corner))
		}
	}
	orbits := b.Orbits()
	b.faults = b.faults[:0]
	if b.ClueEveryRegion {
		orbits = b.keepOneEach(orbits)
	}
	if b.Symmetry != construct.None && b.Solver.Load(b.Puzzle) == nil {
		path, err := b.Solver.Walk(min(b.Ceiling, puzzle.Medium), b.Solution)
		if err != nil {
			panic(err) // a technique or the tiling has a rule wrong
		}
		b.faults = append(b.faults, path.Stalls...)
	}
	return orbits
}

// keepOneEach spares a clue of each L from thinning, and lists the Ls that have none as faults.
func (b *builder) keepOneEach(orbits []construct.Orbit) []construct.Orbit {
	clued := make([]bool, b.Grid.Cells)
	orbits = slices.DeleteFunc(orbits, func(orbit construct.Orbit) bool {
		one, other := &clued[b.bendOf(logic.Cell(orbit[0]))], &clued[b.bendOf(logic.Cell(orbit[1]))]
		needed := !*one || !*other
		*one, *other = true, true
		return needed
	})
	for cell := range b.Grid.Cells {
		if b.bendOf(cell) == cell && !clued[cell] {
			b.faults = append(b.faults, cell)
		}
	}
	return orbits
}

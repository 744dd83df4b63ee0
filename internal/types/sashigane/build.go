package sashigane

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Sashigane.
var Type = construct.Type{
	Name: puzzle.Sashigane, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, Regions: true, CluelessRegions: true, EasyPercent: 30,
	Fourfold: construct.FourfoldLimits{Least: construct.Least{puzzle.Hard: {Area: 25}, puzzle.Expert: {Area: 36}}, MostArea: 400, MostHardArea: 200},
	Refuse: construct.Refusals(
		refuseClued,
		construct.Least{0: {Cap: 4}}.Refuse,
		construct.TooCapped{Grades: []puzzle.Difficulty{puzzle.Medium}, ClueEveryRegion: true, Side: 40, Cap: 4,
			Symmetries: []construct.Symmetry{construct.None, construct.Rotational, construct.Mirror, construct.Diagonal}}.Refuse,
	),
}

func refuseClued(spec construct.Spec) error {
	// A clue in every L leaves little to assume.
	const largestCluedHard = 120
	switch {
	case !spec.ClueEveryRegion || spec.Difficulty < puzzle.Hard:
	case spec.Difficulty == puzzle.Expert:
		return errors.New("expert puzzles need some regions without a clue")
	case spec.Symmetry != construct.None || spec.Area() > largestCluedHard:
		return fmt.Errorf("hard puzzles with a symmetry, or on over %d cells, need some regions without a clue", largestCluedHard)
	}
	return nil
}

const (
	// numberPercent of the circles have a number, about as many as in published puzzles.
	numberPercent = 75
	// favouredPercent of them are thinned last, or most clues would be arrows.
	favouredPercent = 15
)

type builder struct {
	tiling
	// numbered says whether a circle in each cell would have its number.
	numbered []bool
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{tiling: tiling{Draft: d}}).attempt }

func (b *builder) attempt() bool {
	b.begin()
	b.numbered = b.numbered[:0]
	for range b.Area() {
		b.numbered = append(b.numbered, b.Rand.Percent(numberPercent))
	}
	// All of an L's clues settle it, but a symmetry allows only some.
	if !b.rework(nil) || b.Symmetry != construct.None && !b.MakeSolvable(b.rework) {
		return false
	}
	orbits := b.Orbits()
	if b.ClueEveryRegion {
		orbits = b.keepOneEach(orbits)
	}
	return b.Thin(construct.Favour(orbits, func(cell int) bool {
		return b.bendOf(logic.Cell(cell)) == logic.Cell(cell) && b.Rand.Percent(favouredPercent)
	}))
}

// rework lays the Ls round some cells again, and prints every clue that the symmetry allows.
func (b *builder) rework(cells []logic.Cell) bool {
	for _, cell := range cells {
		b.eraseAround(cell)
	}
	if !b.fill() {
		b.waiting = b.waiting[:0]
		return false
	}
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
		b.Puzzle.Clues[corner] = b.circle(corner)
	}
	b.Orbits()
	return true
}

func (b *builder) circle(corner logic.Cell) puzzle.Clue {
	if b.numbered[corner] {
		return puzzle.NumberClue(b.size(corner))
	}
	return puzzle.Circle
}

// keepOneEach spares a clue of each L from thinning. An L that the symmetry has
// left with none gets its circle, with a ? at each image.
func (b *builder) keepOneEach(orbits []construct.Orbit) []construct.Orbit {
	clued := make([]bool, b.Grid.Cells)
	orbits = slices.DeleteFunc(orbits, func(orbit construct.Orbit) bool {
		needed := false
		for _, cell := range orbit {
			bend := b.bendOf(logic.Cell(cell))
			needed = needed || !clued[bend]
			clued[bend] = true
		}
		return needed
	})
	for cell := range b.Grid.Cells {
		if b.bendOf(cell) == cell && !clued[cell] {
			for _, image := range b.OrbitOf(cell) {
				b.Puzzle.Clues[image] = puzzle.Wild
			}
			b.Puzzle.Clues[cell] = b.circle(cell)
		}
	}
	return orbits
}

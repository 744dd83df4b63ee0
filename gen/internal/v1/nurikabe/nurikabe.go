// Package nurikabe generates Nurikabe puzzles.
//
// It lays out a valid wall whose islands are few, large and bent, and numbers
// them. Such a puzzle nearly always has many solutions, so it is repaired: the
// human-style solver runs until it stalls, and small edits among the cells left
// open are kept if they let it get further. A run of that solver that decides
// every cell is at once the proof of uniqueness and the grade.
//
// To reach a given difficulty, the repair allows no technique above it, and
// further edits climb the score until the puzzle needs one of that tier.
package nurikabe

import (
	"fmt"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	logic "github.com/gridproof/gridproof/gen/internal/v1/grade/nurikabe"
	"github.com/gridproof/gridproof/puzzle"
)

// Generator makes and solves Nurikabe puzzles.
var Generator = craft.Generator{Refuse: refuse, Make: build, Solve: solve}

const (
	// leastCap is the smallest cap on islands that leaves a layout room to vary.
	leastCap = 3
	// leastExpertArea is the smallest board on which expert puzzles can be found.
	leastExpertArea = 24

	// largeArea is where boards begin to need a surcharge to stay sparse.
	largeArea = 150

	// A layout is given up after editsPerCell edits for each cell, and a seed
	// after leastLayouts layouts that together have at least leastCells cells.
	editsPerCell, leastLayouts, leastCells = 30, 3, 4000
)

// ceilingWeights are the odds of each ceiling when any difficulty will do. With
// the hard one alone, few small puzzles would be easy and few large ones medium.
var ceilingWeights = []int{puzzle.Easy: 15, puzzle.Medium: 20, puzzle.Hard: 65}

func refuse(spec craft.Spec) error {
	switch {
	case spec.MaxRegion > 0 && spec.MaxRegion < leastCap:
		return fmt.Errorf("islands capped at %d leave little but a lattice: allow at least %d cells", spec.MaxRegion, leastCap)
	case spec.Difficulty == puzzle.Expert && spec.Area() < leastExpertArea:
		return fmt.Errorf("a %v board is too small for an expert puzzle: use at least %d cells", spec.Size, leastExpertArea)
	}
	return nil
}

func build(spec craft.Spec, rng *craft.Rand) (craft.Piece, error) {
	ceiling := spec.Difficulty
	if ceiling == 0 {
		ceiling = puzzle.Difficulty(rng.Weighted(ceilingWeights))
	}
	b := builder{solver: logic.NewSolver(), trial: logic.NewSolver(), ceiling: ceiling}
	defer b.solver.Release()
	defer b.trial.Release()
	b.layout = newLayout(spec, ceiling, rng)
	for range max(leastLayouts, leastCells/spec.Area()) {
		b.scatter()
		b.editsLeft = editsPerCell * spec.Area()
		if !b.trimIslands() || !b.repair() || !b.harden(spec.Difficulty) {
			continue
		}
		if p := b.Puzzle(); p.ClueCount() > 1 {
			return craft.Piece{Puzzle: p, Solution: b.Solution(), Grade: b.grade}, nil
		}
	}
	return craft.Piece{}, craft.ErrExhausted
}

func newLayout(spec craft.Spec, ceiling puzzle.Difficulty, rng *craft.Rand) layout {
	l := layout{Board: logic.NewBoard(spec.Size), rng: rng, largest: min(largestIsland, spec.Area()/3), plumpness: plumpCost}
	if spec.MaxRegion > 0 {
		l.largest = min(l.largest, spec.MaxRegion)
	}
	// Repair breaks islands up, the more so with a weak solver or a large board.
	if ceiling == puzzle.Easy {
		l.surcharge++
	}
	if spec.Area() >= largeArea {
		l.surcharge++
		l.plumpness = largePlumpCost
	}
	return l
}

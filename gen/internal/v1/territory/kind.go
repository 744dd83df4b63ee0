// Package territory generates and solves puzzles in which every cell belongs to
// one clue, given a type's way of laying out regions and its grader's board.
//
// A puzzle starts as a random layout. The grader works through it with the
// techniques of the grade wanted, and each cell where they stall is a snag: a
// second solution, or a step too hard. The layout is reworked round all the snags
// at once until none is left, which also proves the solution unique. If the
// puzzle is then too easy, random reworks are kept while they add to the steps
// above easy.
package territory

import (
	"fmt"
	"sync"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	"github.com/gridproof/gridproof/gen/internal/v1/grade/territory"
	"github.com/gridproof/gridproof/puzzle"
)

// Kind is a puzzle type as this package needs it.
type Kind struct {
	Type       puzzle.Type
	NewBoard   func() *territory.Board
	NewBuilder func(*Layout) Builder
	// LeastCap is the lowest cap on regions that leaves any puzzle to make.
	LeastCap int
	// Needs lists the grades that take a larger cap or board than others.
	Needs map[puzzle.Difficulty]Need
}

// Need is the least board area and the lowest cap on regions that a grade takes.
type Need struct {
	Area, Cap int
}

// Generator returns the type's generator.
func (k Kind) Generator() craft.Generator {
	pool := &sync.Pool{New: func() any {
		w := &workshop{solver: solver{board: k.NewBoard()}}
		w.builder = k.NewBuilder(&w.layout)
		return w
	}}
	return craft.Generator{
		Refuse: k.refuse,
		Make: func(spec craft.Spec, rand *craft.Rand) (craft.Piece, error) {
			w := pool.Get().(*workshop)
			defer pool.Put(w)
			return w.make(k.Type, spec, rand)
		},
		Solve: func(p puzzle.Puzzle, limit int) []puzzle.Solution {
			w := pool.Get().(*workshop)
			defer pool.Put(w)
			return w.solve(p, limit)
		},
	}
}

func (k Kind) refuse(spec craft.Spec) error {
	need, capped := k.Needs[spec.Difficulty], spec.MaxRegion > 0
	switch {
	case capped && spec.MaxRegion < k.LeastCap:
		return fmt.Errorf("%s needs a region limit of at least %d cells, not %d", k.Type, k.LeastCap, spec.MaxRegion)
	case capped && spec.MaxRegion < need.Cap:
		return fmt.Errorf("%v %s needs a region limit of at least %d cells, not %d", spec.Difficulty, k.Type, need.Cap, spec.MaxRegion)
	case spec.Area() < need.Area:
		return fmt.Errorf("%v %s needs a board of at least %d cells, and %v has %d", spec.Difficulty, k.Type, need.Area, spec.Size, spec.Area())
	}
	return nil
}

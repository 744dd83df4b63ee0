// Package territory generates and solves puzzles in which every cell belongs to
// one clue, given a type's way of laying out regions and its grader's board.
//
// A puzzle starts as a random layout. The grader works through it with the
// techniques of the grade wanted, and each cell where they stall is a snag: a
// second solution, or a step too hard. The layout is reworked round all the snags
// at once until none is left, which also proves the solution unique. If the
// puzzle is then too easy, random reworks are kept while they raise its score.
package territory

import (
	"sync"

	"github.com/gridproof/gridproof/gen/internal/craft"
	"github.com/gridproof/gridproof/internal/grade"
	"github.com/gridproof/gridproof/internal/grade/territory"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// cellBudget bounds a seed's work: the cells of all the layouts that it grades.
	cellBudget = 8_000_000
	// proofBudget bounds the suppositions spent on proving a puzzle expert.
	proofBudget = 500
	// scoreSlack is how far a kept rework may lower the score, which lets the
	// search leave a local peak.
	scoreSlack = 10
)

// Kind is a puzzle type as this package needs it.
type Kind struct {
	Type       puzzle.Type
	NewBoard   func() *territory.Board
	NewBuilder func(*Layout) Builder
	Refuse     func(craft.Spec) error
}

// Generator returns the type's generator.
func (k Kind) Generator() craft.Generator {
	pool := &sync.Pool{New: func() any {
		w := &workshop{solver: solver{board: k.NewBoard()}}
		w.builder = k.NewBuilder(&w.layout)
		return w
	}}
	return craft.Generator{
		Refuse: k.Refuse,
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

// workshop is the memory that making one puzzle needs.
type workshop struct {
	solver
	layout  Layout
	builder Builder
	saved   snapshot

	puzzle  puzzle.Puzzle // shares its clues with the layout
	ceiling puzzle.Difficulty
	log     grade.Log
	snags   []int
	budget  int // layouts left to try
}

func (w *workshop) make(t puzzle.Type, spec craft.Spec, rand *craft.Rand) (craft.Piece, error) {
	p, err := puzzle.New(t, spec.Size)
	if err != nil {
		return craft.Piece{}, err
	}
	w.puzzle, w.budget = p, cellBudget/max(p.Area(), 100)
	w.ceiling = puzzle.Hard
	if spec.Difficulty != 0 {
		w.ceiling = min(spec.Difficulty, puzzle.Hard)
	}
	w.layout.Rand, w.layout.MaxRegion = rand, p.Area()/2
	if spec.MaxRegion > 0 {
		w.layout.MaxRegion = min(w.layout.MaxRegion, spec.MaxRegion)
	}
	if !w.lay() || !w.repair() {
		return craft.Piece{}, craft.ErrExhausted
	}
	graded, reached := w.harden(spec.Difficulty)
	if !reached {
		return craft.Piece{}, craft.ErrExhausted
	}
	return craft.Piece{Puzzle: p, Solution: w.renumber(w.layout.Owner[:p.Area()], len(p.Clues)), Grade: graded}, nil
}

// lay covers the empty board.
func (w *workshop) lay() bool {
	for w.spend() {
		clear(w.puzzle.Clues)
		w.layout.clear(w.puzzle)
		if w.fill() {
			return true
		}
	}
	return false
}

// repair reworks the layout until the grader meets no snag.
func (w *workshop) repair() bool {
	for w.spend() {
		if w.climb(); len(w.snags) == 0 {
			return true
		}
		w.rework(w.snags...)
	}
	return false
}

// harden raises a repaired puzzle to a difficulty, and to a score above 0,
// which is that of a puzzle that starts solved.
func (w *workshop) harden(want puzzle.Difficulty) (graded puzzle.Grade, reached bool) {
	graded = w.log.Grade(w.puzzle.Size)
	for graded.Difficulty < want || graded.Score == 0 {
		if !w.spend() {
			return graded, false
		}
		w.rework(w.layout.Rand.IntN(w.puzzle.Area()))
		w.climb()
		next := w.log.Grade(w.puzzle.Size)
		sound := len(w.snags) == 0 || want == puzzle.Expert && w.provesUnique(w.puzzle, proofBudget)
		if sound && next.Score >= graded.Score-scoreSlack {
			graded = next
		} else {
			w.saved.restore(&w.layout)
		}
	}
	return graded, true
}

// rework saves the layout and changes it near some cells, or leaves it as it is
// if the holes cannot be filled.
func (w *workshop) rework(cells ...int) {
	w.saved.take(&w.layout)
	for _, cell := range cells {
		w.builder.Rework(cell)
	}
	if !w.fill() {
		w.saved.restore(&w.layout)
	}
}

func (w *workshop) fill() bool {
	filled := w.builder.Fill()
	w.layout.Holes = w.layout.Holes[:0]
	return filled
}

// climb grades the layout and finds its snags.
func (w *workshop) climb() {
	w.log = grade.Log{}
	w.snags = w.board.Climb(w.puzzle, w.layout.Owner, w.ceiling, &w.log, w.snags[:0])
}

func (w *workshop) spend() bool {
	w.budget--
	return w.budget >= 0
}

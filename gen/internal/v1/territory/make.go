package territory

import (
	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/gen/internal/v1/grade/territory"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// A seed may grade as many layouts as have cellBudget cells in all, but no
	// fewer or more than these.
	cellBudget                = 4_000_000
	leastLayouts, mostLayouts = 5_000, 40_000
	// proofBudget bounds the suppositions spent on proving a puzzle expert.
	proofBudget = 500
	// repairRounds is how often a layout is reworked round its snags before it is
	// given up.
	repairRounds = 300
	// repairUndecided is the most undecided cells on which a repair tries
	// assumptions. A larger stall is cheaper to rework than to reason through.
	repairUndecided = 50
	// fewSnags is how many are worth a second look with every assumption.
	fewSnags = 3
	// patience is how many reworks a layout gets to harden, for each point of strain
	// up to mostStrain.
	patience, mostStrain = 8, 12
	// cruxRadius is how far from the last assumption hardening works.
	cruxRadius = 4
	// easingPercent is the chance that hardening keeps a rework that lowers the
	// strain, which lets it leave a local peak.
	easingPercent = 5
)

// workshop is the memory that making one puzzle needs.
type workshop struct {
	solver
	layout  Layout
	builder Builder
	saved   snapshot

	puzzle  puzzle.Puzzle // shares its clues with the layout
	ceiling puzzle.Difficulty
	log     grade.Log
	budget  int // layouts left to try
}

func (w *workshop) make(t puzzle.Type, spec craft.Spec, rand *craft.Rand) (craft.Piece, error) {
	p, err := puzzle.New(t, spec.Size)
	if err != nil {
		return craft.Piece{}, err
	}
	w.puzzle, w.budget = p, min(max(cellBudget/p.Area(), leastLayouts), mostLayouts)
	w.ceiling = puzzle.Hard
	if spec.Difficulty != 0 {
		w.ceiling = min(spec.Difficulty, puzzle.Hard)
	}
	w.layout.Rand, w.layout.MaxRegion = rand, p.Area()/2
	if spec.MaxRegion > 0 {
		w.layout.MaxRegion = min(w.layout.MaxRegion, spec.MaxRegion)
	}
	for w.budget > 0 {
		if reached, ok := w.attempt(spec.Difficulty); ok {
			solution := w.renumber(w.layout.Owner[:p.Area()], len(p.Clues))
			return craft.Piece{Puzzle: p, Solution: solution, Grade: reached.Grade}, nil
		}
	}
	return craft.Piece{}, craft.ErrExhausted
}

// attempt lays out the board, repairs it and hardens it. It gives up on a layout
// that resists, which is rare except on small boards and for rare grades.
func (w *workshop) attempt(want puzzle.Difficulty) (reached height, ok bool) {
	w.budget-- // counts even if the fill fails
	w.layout.clear(w.puzzle)
	if !w.fill() {
		return reached, false
	}
	if reached, ok = w.repair(want); !ok || reached.meets(want) {
		return reached, ok
	}
	return w.harden(reached, want)
}

// repair reworks the layout until the grader meets no snag. If a hard puzzle is
// wanted, the last few snags may be just what makes it so.
func (w *workshop) repair(want puzzle.Difficulty) (reached height, ok bool) {
	for range repairRounds {
		if reached = w.findSnags(); len(reached.Snags) == 0 {
			return reached, true
		}
		if want >= puzzle.Hard && len(reached.Snags) <= fewSnags {
			if reached = w.grade(); w.isUnique(reached, want) {
				return reached, true
			}
		}
		w.rework(reached.Snags...)
	}
	return reached, false
}

// harden raises a repaired puzzle to a difficulty by random reworks. More and
// smaller regions would be a way to more strain, but to a duller puzzle.
func (w *workshop) harden(reached height, want puzzle.Difficulty) (height, bool) {
	firstRegions, firstSingles := w.layout.census()
	for tries := 0; !reached.meets(want); tries++ {
		if tries >= patience*(1+min(reached.Strain, mostStrain)) || w.budget <= 0 {
			return reached, false
		}
		w.rework(w.near(reached.Crux))
		if regions, singles := w.layout.census(); regions > firstRegions+1 || singles > firstSingles+1 {
			w.saved.restore(&w.layout)
			continue
		}
		next := w.grade()
		if (next.Strain >= reached.Strain || w.layout.Rand.Percent(easingPercent)) && w.isUnique(next, want) {
			reached = next
		} else {
			w.saved.restore(&w.layout)
		}
	}
	return reached, true
}

// near returns a random cell close to a puzzle's crux, where a little more makes
// it expert, or any cell if there is no crux.
func (w *workshop) near(crux int) int {
	l := &w.layout
	if crux == territory.None {
		return l.Rand.IntN(l.Area())
	}
	pick := func(middle, length int) int {
		least, most := max(middle-cruxRadius, 0), min(middle+cruxRadius, length-1)
		return least + l.Rand.IntN(most-least+1)
	}
	at := l.Cell(crux)
	return l.Index(puzzle.Cell{Row: pick(at.Row, l.Height), Col: pick(at.Col, l.Width)})
}

// isUnique reports whether the layout just graded has one solution. Only an
// expert puzzle may have snags, and then the backtracker must vouch for it.
func (w *workshop) isUnique(graded height, want puzzle.Difficulty) bool {
	return len(graded.Snags) == 0 || want == puzzle.Expert && w.provesUnique(w.puzzle, proofBudget)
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

// height is what grading a layout has shown.
type height struct {
	territory.Ascent
	puzzle.Grade
}

// meets reports whether the puzzle is hard enough. One that starts solved, and
// so scores 0, never is.
func (h height) meets(want puzzle.Difficulty) bool { return h.Difficulty >= want && h.Score > 0 }

// findSnags grades the layout as far as is cheap.
func (w *workshop) findSnags() height {
	return w.climb(territory.Limits{Ceiling: w.ceiling, Undecided: repairUndecided, Backwards: w.layout.Rand.Percent(50)})
}

// grade takes the very steps that the grader would, up to the ceiling.
func (w *workshop) grade() height {
	return w.climb(territory.Limits{Ceiling: w.ceiling, Undecided: w.puzzle.Area()})
}

func (w *workshop) climb(limits territory.Limits) height {
	w.budget--
	w.log = grade.Log{}
	ascent := w.board.Climb(w.puzzle, w.layout.Owner, limits, &w.log)
	return height{ascent, w.log.Grade(w.puzzle.Size)}
}

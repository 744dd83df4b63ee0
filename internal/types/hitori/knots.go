package hitori

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// With numbers at random, one easy step leads to several more until the board is
// full. So the harder steps are planted first, in knots: a few shaded cells whose
// twins stay open when all the other shaded cells are known. Each knot is solved
// without those that were tied before it, so none waits for another in a circle.

const (
	// knotTries is how many choices of twins are tried at one place.
	knotTries = 30
	// placesPerKnot places are tried for each knot that is wanted.
	placesPerKnot = 6
)

// knot is the memory of [builder.tieKnot].
type knot struct {
	// shaded holds the cells that it may take, and open the undecided cells in and round them.
	shaded, open []logic.Cell
	// hidden holds the shaded cells that the tier below leaves open.
	hidden []logic.Cell
}

// tieKnots ties enough knots for the draft's grade.
func (b *builder) tieKnots() bool {
	wanted, radius := 0, 2
	switch {
	case b.Difficulty == puzzle.Expert:
		wanted, radius = 1, 3
	case b.Difficulty > puzzle.Easy:
		wanted = b.Area()/32 + 1
	case b.Ceiling == puzzle.Medium:
		wanted = (b.Width + b.Height) / 8
	}
	tied := 0
	for places := wanted * placesPerKnot; tied < wanted && places > 0; places-- {
		if b.expose(b.Rand.Cell(b.Grid), radius) && b.tieKnot() {
			tied++
		}
	}
	return tied > 0 || b.Difficulty <= puzzle.Easy
}

// expose has the solver know every shaded cell but those of the knots and those
// near a centre. Until the board is numbered, a cell's place stands for its number.
func (b *builder) expose(centre logic.Cell, radius int) bool {
	s, k := b.Solver, &b.knot
	if s.LoadUnrevealed(b.Puzzle) != nil {
		return false
	}
	k.shaded, k.open = k.shaded[:0], k.open[:0]
	for cell := range b.Grid.Cells {
		switch {
		case b.Solution[cell] == unshaded || b.twinOf[cell] != logic.Outside:
		case b.Grid.Distance(cell, centre) <= radius:
			k.shaded = append(k.shaded, cell)
		default:
			s.Give(cell, shaded)
		}
	}
	s.Propagate(puzzle.Medium)
	for cell := range b.Grid.Square(centre, radius+1) {
		if s.Open(cell) {
			k.open = append(k.open, cell)
		}
		if s.Open(cell) && b.Solution[cell] == unshaded {
			b.Puzzle.Clues[cell] = puzzle.Clue(cell + 1)
			s.Reveal(int(cell))
		}
	}
	return s.Propagate(puzzle.Medium) && len(k.shaded) > 1
}

// tieKnot looks for twins with which the ceiling, but not the tier below, finds the exposed cells.
func (b *builder) tieKnot() bool {
	s, k := b.Solver, &b.knot
	for range knotTries {
		before := s.Checkpoint()
		for _, cell := range k.shaded {
			b.cells = b.cells[:0]
			for _, other := range k.open {
				if at, there := b.Grid.At[cell], b.Grid.At[other]; b.Solution[other] == unshaded && (at.Row == there.Row || at.Col == there.Col) {
					b.cells = append(b.cells, other)
				}
			}
			if len(b.cells) == 0 {
				s.Give(cell, shaded)
				continue
			}
			b.Puzzle.Clues[cell] = b.Puzzle.Clues[construct.Pick(&b.Rand, b.cells)]
			s.Reveal(int(cell))
		}
		b.solveKnot(b.Ceiling - 1)
		k.hidden = slices.DeleteFunc(append(k.hidden[:0], k.shaded...), func(cell logic.Cell) bool { return !s.Open(cell) })
		if len(k.hidden) > 0 && b.solveKnot(b.Ceiling) {
			for _, cell := range k.hidden {
				b.twinOf[cell] = logic.Cell(b.Puzzle.Clues[cell] - 1)
			}
			return true
		}
		s.Restore(before)
	}
	return false
}

// solveKnot reports whether a tier finds the exposed cells.
func (b *builder) solveKnot(tier puzzle.Difficulty) bool {
	s, k := b.Solver, &b.knot
	if tier == puzzle.Expert {
		return s.Settle(tier, b.Solution) // it is the only knot
	}
	s.Propagate(tier)
	for progress := tier == puzzle.Hard; progress; {
		progress = false
		for _, cell := range k.open {
			if s.Open(cell) && s.Refutes(cell, 1-b.Solution[cell]) {
				s.Fill(cell, b.Solution)
				progress = s.Propagate(tier)
			}
		}
	}
	return !slices.ContainsFunc(k.shaded, s.Open)
}

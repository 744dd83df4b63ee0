package nurikabe

import (
	"math/bits"
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// With a symmetry, the solution itself need have none. A change may leave a clue
// unmatched, with a blank at its image, and further changes there match it again.

const (
	// matchGain is the rise in the layout's cost that is accepted to give a clue its image.
	matchGain = 10
	// imagePercent of the changes for a match are at the blank image, and the rest at the clue.
	imagePercent = 75
	// A new layout is given up after numberingTries changes for each cell.
	numberingTries = 200
)

// placeClues numbers a new layout, and changes it until no island is too large and no clue unmatched.
func (e *editor) placeClues() bool {
	e.unmatched, e.unnumbered = e.unmatched[:0], e.unnumbered[:0]
	for cell := range e.Grid.Cells {
		e.unnumbered = append(e.unnumbered, cell)
	}
	e.number()
	for tries := range numberingTries * e.Area() {
		e.begin()
		large := slices.IndexFunc(e.Puzzle.Clues, func(clue puzzle.Clue) bool { return int(clue) > e.largest })
		switch {
		case large >= 0:
			e.island = e.islandAt(e.island, logic.Cell(large))
			if _, ok := e.change(construct.Pick(&e.Rand, e.island), 0); !ok {
				e.undo(stage{})
			}
		case len(e.unmatched) > 0:
			e.match(construct.Pick(&e.Rand, e.unmatched), tries/e.Area())
		default:
			return true
		}
	}
	return false
}

// match tries a change at an unmatched clue or its image, and returns the rise in cost.
func (e *editor) match(cell logic.Cell, allowance int) int {
	before, unmatched := stage{len(e.flipped), len(e.overwritten)}, len(e.unmatched)
	if e.Rand.Percent(imagePercent) {
		cell = e.blankImage(cell)
	}
	rise, ok := e.change(cell, allowance+matchGain)
	if ok && (len(e.unmatched) < unmatched || len(e.unmatched) == unmatched && e.tolerates(rise-allowance)) {
		return rise
	}
	e.undo(before)
	return 0
}

// blankImage returns an image of an unmatched clue that has none.
func (e *editor) blankImage(cell logic.Cell) logic.Cell {
	orbit := e.OrbitOf(cell)
	image := logic.Cell(orbit[1])
	for e.Symmetry.IsFourfold() {
		image = logic.Cell(construct.Pick(&e.Rand, orbit[:]))
		if !e.clued(image) {
			break
		}
	}
	return image
}

// hasCluedImage reports whether there is a clue at any image of a cell, but for the cell itself if it has others.
func (e *editor) hasCluedImage(cell logic.Cell) bool {
	orbit := e.OrbitOf(cell)
	return e.clued(logic.Cell(orbit[1])) || orbit.Len() > 2 && (e.clued(logic.Cell(orbit[2])) || e.clued(logic.Cell(orbit[3])))
}

func (e *editor) write(cell logic.Cell, clue puzzle.Clue) {
	if old := e.Puzzle.Clues[cell]; old != clue {
		e.overwritten = append(e.overwritten, writtenClue{cell, old})
		e.setClue(cell, clue)
	}
}

func (e *editor) setClue(cell logic.Cell, clue puzzle.Clue) {
	e.Puzzle.Clues[cell] = clue
	if e.Symmetry == construct.None {
		return
	}
	orbit := e.OrbitOf(cell)
	e.unmatched = slices.DeleteFunc(e.unmatched, func(c logic.Cell) bool { return slices.Contains(orbit[:], int(c)) })
	others := len(e.unmatched)
	for _, image := range orbit[:orbit.Len()] {
		if e.clued(logic.Cell(image)) {
			e.unmatched = append(e.unmatched, logic.Cell(image))
		}
	}
	// An orbit is listed once for each change that it needs, to be full or else empty.
	clues := len(e.unmatched) - others
	e.unmatched = e.unmatched[:others+min(clues, orbit.Len()-clues)]
}

// moveClue makes a cell the only clue of the island in hand.
func (e *editor) moveClue(home logic.Cell) {
	for _, cell := range e.island {
		if cell != home {
			e.write(cell, puzzle.Blank)
		}
	}
	e.write(home, puzzle.Clue(len(e.island)))
}

// number gives each island that an edit has touched one right clue.
func (e *editor) number() {
	e.seen.Reset(e.Grid.Cells)
	for _, start := range e.unnumbered {
		if !e.isLand(start) || e.seen.Has(start) {
			continue
		}
		e.island = e.flood(e.island[:0], start)
		home, best, first := start, -1, e.Rand.IntN(len(e.island))
		for i := range e.island {
			cell := e.island[(first+i)%len(e.island)]
			if merit := e.merit(cell); merit > best {
				home, best = cell, merit
			}
		}
		e.moveClue(home)
	}
}

// merit ranks a cell as the place for its island's clue: one that matches, then
// the old one, then an end, from where the island's reach is tightest.
func (e *editor) merit(cell logic.Cell) (merit int) {
	matches := e.OrbitOf(cell).Len() == 1 || e.hasCluedImage(cell)
	for _, test := range [...]bool{matches, e.clued(cell), e.isEnd(cell), !construct.MakesPool(e.rings[cell])} {
		merit *= 2
		if test {
			merit++
		}
	}
	return merit
}

// isEnd reports whether a land cell has no more than one beside it.
func (l *layout) isEnd(cell logic.Cell) bool {
	return len(l.Grid.Adjacent[cell])-bits.OnesCount8(l.rings[cell]&construct.Sides) <= 1
}

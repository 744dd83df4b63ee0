package akari

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// newMaskBuilder makes the marked cells black. All have a number during the search, and thinning then takes some away.
func newMaskBuilder(d *construct.Draft) func() bool {
	d.Thinned = puzzle.Wild
	b := &builder{Draft: d}
	clueAt := func(cell logic.Cell) puzzle.Clue { return d.Puzzle.Clues[cell] } // lightAll has written it
	return construct.Masked{Plant: b.plantForMask, Vary: b.vary, ClueAt: clueAt, Heat: 1, Finish: b.thinNumbers}.Builder(d)
}

func (b *builder) plantForMask() bool {
	for cell := range b.Grid.Cells {
		if b.Mask.Has(cell) {
			b.Puzzle.Clues[cell] = puzzle.Wild
		}
	}
	b.lightAll()
	return true
}

func (b *builder) vary(centre logic.Cell) bool {
	cell := b.Near(centre, 1)
	if !b.white(cell) || b.Solution[cell] == bulb {
		return false
	}
	b.placeBulb(cell)
	b.lightAll()
	return true
}

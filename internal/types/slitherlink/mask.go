package slitherlink

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// A variation offers maskFlips flips within maskRadius of a cell. More change more numbers at once.
	maskFlips, maskRadius = 4, 2
	// A flip that would make a 0 is made with a chance of zeroPercent. A 0 says the most,
	// so without that the search would shrink the loop to nearly nothing.
	zeroPercent = 15
)

func newMaskBuilder(d *construct.Draft) func() bool {
	b := &builder{Draft: d}
	clueAt := func(cell logic.Cell) puzzle.Clue { return puzzle.NumberClue(b.lines(cell)) }
	return construct.Masked{Plant: b.plant, Vary: b.vary, ClueAt: clueAt, Heat: 3}.Builder(d)
}

func (b *builder) vary(centre logic.Cell) bool {
	for range maskFlips {
		cell := b.Near(centre, maskRadius)
		if !b.canFlip(cell) {
			continue
		}
		zeros := b.zerosAround(cell)
		b.Solution[cell] ^= 1
		if b.zerosAround(cell) > zeros && !b.Rand.Percent(zeroPercent) {
			b.Solution[cell] ^= 1
		}
	}
	return true
}

// zerosAround counts the 0s of the mask beside a cell.
func (b *builder) zerosAround(cell logic.Cell) (zeros int) {
	for _, next := range b.Grid.Adjacent[cell] {
		if b.Mask.Has(next) && b.lines(next) == 0 {
			zeros++
		}
	}
	return zeros
}

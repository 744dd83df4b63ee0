package slitherlink

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// A variation offers maskFlips flips within maskRadius of a cell. More change more numbers at once.
	maskFlips, maskRadius = 4, 2
	// A new loop has settlingRounds variations for each cell, in which to leave the bare parts of the board.
	settlingRounds = 20
	// A 0 says the most, so without zeroCost the search would shrink the loop to nearly nothing.
	zeroCost = 5
	// No number can tell the way of a line that is far from the mask. It costs strayCost for each step beyond the first.
	strayCost = 4
)

type maskBuilder struct {
	builder
	// steps holds how far each cell is from the nearest marked one.
	steps []int
}

func newMaskBuilder(d *construct.Draft) func() bool {
	b := &maskBuilder{builder: builder{Draft: d}}
	clueAt := func(cell logic.Cell) puzzle.Clue { return puzzle.NumberClue(b.lines(cell)) }
	return construct.Masked{Plant: b.plant, Vary: b.vary, ClueAt: clueAt, Heat: 3}.Builder(d)
}

func (b *maskBuilder) plant() bool {
	b.measureSteps()
	b.grow()
	for range settlingRounds * b.Area() {
		b.vary(b.Rand.Cell(b.Grid))
	}
	return true
}

func (b *maskBuilder) measureSteps() {
	const unreached = -1
	b.steps, b.frontier = logic.Filled(b.steps, b.Grid.Cells, unreached), b.frontier[:0]
	for cell := range b.Grid.Cells {
		if b.Mask.Has(cell) {
			b.steps[cell], b.frontier = 0, append(b.frontier, cell)
		}
	}
	for i := 0; i < len(b.frontier); i++ {
		cell := b.frontier[i]
		for _, next := range b.Grid.Adjacent[cell] {
			if b.steps[next] == unreached {
				b.steps[next], b.frontier = b.steps[cell]+1, append(b.frontier, next)
			}
		}
	}
}

func (b *maskBuilder) vary(centre logic.Cell) bool {
	for range maskFlips {
		cell := b.Near(centre, maskRadius)
		if !b.canFlip(cell) {
			continue
		}
		before := b.costAround(cell)
		b.Solution[cell] ^= 1
		rise := b.costAround(cell) - before
		if !b.Rand.Accepts(rise, flipPercent[:]) {
			b.Solution[cell] ^= 1
		}
	}
	return true
}

func (b *maskBuilder) costAround(cell logic.Cell) int {
	sum := b.cost(cell)
	for _, next := range b.Grid.Adjacent[cell] {
		sum += b.cost(next)
	}
	return sum
}

func (b *maskBuilder) cost(cell logic.Cell) int {
	if b.Mask.Has(cell) && b.lines(cell) == 0 {
		return zeroCost
	}
	return strayCost * max(b.steps[cell]-1, 0) * b.lines(cell)
}

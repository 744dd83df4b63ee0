package kurodoko

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
)

const (
	// A variation tries up to maskFlips flips within maskRadius of a cell. More change more numbers at once.
	maskFlips, maskRadius = 3, 2
)

type maskBuilder struct {
	builder
	flood construct.Flood
}

func newMaskBuilder(d *construct.Draft) func() bool {
	b := &maskBuilder{builder: builder{d}}
	return construct.Masked{Plant: b.plant, Vary: b.vary, ClueAt: b.clueAt, Heat: 2}.Builder(d)
}

func (b *maskBuilder) plant() bool {
	for range b.Area() {
		cell := b.Rand.Cell(b.Grid)
		if b.flip(cell) && !b.flood.IsOnePiece(b.Draft, unshaded) {
			b.Solution[cell] = unshaded
		}
	}
	return b.flood.IsOnePiece(b.Draft, unshaded)
}

func (b *maskBuilder) vary(centre logic.Cell) bool {
	changed := b.FlipNear(centre, maskRadius, maskFlips, b.flip)
	return changed && b.flood.IsOnePiece(b.Draft, unshaded)
}

// flip changes an unmarked cell, and reports whether it has. One that is shaded clears those beside it.
func (b *maskBuilder) flip(cell logic.Cell) bool {
	if b.Mask.Has(cell) {
		return false
	}
	b.Solution[cell] ^= 1
	for _, next := range b.Grid.Adjacent[cell] {
		b.Solution[next] = unshaded
	}
	return true
}

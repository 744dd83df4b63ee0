package tapa

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// A variation tries up to maskFlips flips within maskRadius of a cell. More change more clues at once.
	maskFlips, maskRadius = 4, 2
	// A cell is unshaded with a chance of unshadePercent, or zeroPercent if that makes a 0.
	// Higher ones would let the search shrink the wall to nearly nothing.
	unshadePercent, zeroPercent = 70, 10
	// A new wall covers at least leastWallPercent of the unmarked cells, so it is not shut in a pocket of the mask.
	leastWallPercent = 25
)

type maskBuilder struct {
	builder
	flood construct.Flood
}

func newMaskBuilder(d *construct.Draft) func() bool {
	b := &maskBuilder{builder: builder{Draft: d, style: usualStyle}}
	return construct.Masked{Plant: b.plant, Vary: b.vary, ClueAt: b.clueAt, Heat: 2}.Builder(d)
}

func (b *maskBuilder) clueAt(cell logic.Cell) puzzle.Clue {
	clueOf, _ := tables()
	return clueOf[b.ShadedRing(cell)]
}

func (b *maskBuilder) plant() bool {
	b.sites.Reset(b.Grid.Cells)
	for cell := range b.Grid.Cells {
		if b.Mask.Has(cell) {
			b.sites.Add(cell)
		}
	}
	b.growWall()
	wall := 0
	for _, value := range b.Solution {
		wall += value
	}
	return 100*wall > leastWallPercent*(b.Area()-b.Mask.Count())
}

func (b *maskBuilder) vary(centre logic.Cell) bool {
	changed := b.FlipNear(centre, maskRadius, maskFlips, b.flip)
	return changed && b.flood.IsOnePiece(b.Draft, technique.Shaded)
}

// flip reports whether it has changed a cell. It may leave the wall in pieces.
func (b *maskBuilder) flip(cell logic.Cell) bool {
	if b.Solution[cell] == technique.Unshaded {
		if b.Mask.Has(cell) || construct.MakesPool(b.ShadedRing(cell)) {
			return false
		}
		b.Solution[cell] = technique.Shaded
		return true
	}
	b.Solution[cell] = technique.Unshaded
	percent := unshadePercent
	if slices.ContainsFunc(b.Grid.Ring[cell][:], b.isZero) {
		percent = zeroPercent
	}
	if !b.Rand.Percent(percent) {
		b.Solution[cell] = technique.Shaded
	}
	return b.Solution[cell] == technique.Unshaded
}

func (b *maskBuilder) isZero(cell logic.Cell) bool {
	return b.Mask.Has(cell) && b.ShadedRing(cell) == 0
}

package tapa

import (
	"math/bits"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Tapa.
var Type = construct.Type{
	Name: puzzle.Tapa, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, EasyPercent: 25,
}

const (
	// sitePercent of the cells are kept unshaded for clues before the wall is grown.
	sitePercent = 12
	// leastWallPercent turns away a wall that the sites have hemmed in.
	leastWallPercent = 45
	// loopPercent is the chance that the wall takes a cell that joins two of its branches.
	loopPercent = 25
	// singleRunPercent of the clues of one run are kept as long as those of several.
	singleRunPercent = 55
)

type builder struct {
	*construct.Draft
	kept     logic.Marks // cells that the wall must leave
	frontier []logic.Cell
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{Draft: d}).attempt }

func (b *builder) attempt() bool {
	if 100*b.growWall() < leastWallPercent*b.Area() {
		return false
	}
	clueOf, _ := tables()
	for cell := range b.Grid.Cells {
		if b.Solution[cell] == technique.Unshaded {
			b.Puzzle.Clues[cell] = clueOf[b.ShadedRing(cell)]
		}
	}
	// Clues of several runs are the heart of the type, and a 0 is dull.
	return b.Thin(construct.Favour(b.Orbits(), func(position int) bool {
		runs := shading(b.ShadedRing(logic.Cell(position))).runCount()
		return runs > 1 || runs == 1 && b.Rand.Percent(singleRunPercent)
	}))
}

// growWall shades cells beside the wall, in a random order, round the sites,
// and returns how many.
func (b *builder) growWall() (cells int) {
	b.kept.Reset(b.Grid.Cells)
	for cell := range b.Grid.Cells {
		if image := logic.Cell(b.Symmetry.Image(b.Size, int(cell))); cell <= image && b.Rand.Percent(sitePercent) {
			b.kept.Add(cell)
			b.kept.Add(image)
		}
	}
	b.frontier = append(b.frontier[:0], b.Rand.Cell(b.Grid))
	for len(b.frontier) > 0 {
		i, last := b.Rand.IntN(len(b.frontier)), len(b.frontier)-1
		cell := b.frontier[i]
		b.frontier[i], b.frontier = b.frontier[last], b.frontier[:last]
		ring := b.ShadedRing(cell)
		if b.kept.Has(cell) || construct.MakesPool(ring) {
			continue
		}
		if b.kept.Add(cell); bits.OnesCount8(ring&0b01010101) < 2 || b.Rand.Percent(loopPercent) {
			b.Solution[cell] = technique.Shaded
			b.frontier = append(b.frontier, b.Grid.Adjacent[cell]...)
			cells++
		}
	}
	return cells
}

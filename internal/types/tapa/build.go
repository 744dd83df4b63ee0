package tapa

import (
	"math/bits"
	"slices"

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
	// loopPercent is the chance that the wall takes a cell that joins two of its branches.
	loopPercent = 25
	// singleRunPercent of the clues of one run are kept as long as those of several.
	singleRunPercent = 70
	// A wall may leave one cell in cellsPerZero with none of it in its ring.
	cellsPerZero = 80
)

type builder struct {
	*construct.Draft
	sites, visited logic.Marks
	frontier       []logic.Cell
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{Draft: d}).attempt }

func (b *builder) attempt() bool {
	b.placeSites()
	b.growWall()
	clueOf, _ := tables()
	zeros := 0
	for cell := range b.Grid.Cells {
		if b.Solution[cell] == technique.Unshaded {
			b.Puzzle.Clues[cell] = clueOf[b.ShadedRing(cell)]
		}
		if b.Puzzle.Clues[cell] == puzzle.Zero {
			zeros++
		}
	}
	if zeros > b.Area()/cellsPerZero {
		return false
	}
	// Clues of several runs are the heart of the type, and a 0 is dull.
	return b.Thin(construct.Favour(b.Orbits(), func(position int) bool {
		runs := shading(b.ShadedRing(logic.Cell(position))).runCount()
		return runs > 1 || runs == 1 && b.Rand.Percent(singleRunPercent)
	}))
}

// placeSites keeps whole orbits of cells free of wall. Symmetric clues have
// few other places to go, so they get more.
func (b *builder) placeSites() {
	percent := sitePercent
	if b.Symmetry != construct.None {
		percent *= 2
	}
	b.sites.Reset(b.Grid.Cells)
	for cell := range b.Grid.Cells {
		// Sites side by side would fence the wall out.
		crowded := slices.ContainsFunc(b.Grid.Adjacent[cell], b.sites.Has)
		if image := logic.Cell(b.Symmetry.Image(b.Size, int(cell))); cell <= image && !crowded && b.Rand.Percent(percent) {
			b.sites.Add(cell)
			b.sites.Add(image)
		}
	}
}

// growWall shades cells beside the wall, in a random order.
func (b *builder) growWall() {
	b.visited.Reset(b.Grid.Cells)
	b.frontier = append(b.frontier[:0], b.Rand.Cell(b.Grid))
	for len(b.frontier) > 0 {
		i, last := b.Rand.IntN(len(b.frontier)), len(b.frontier)-1
		cell := b.frontier[i]
		b.frontier[i], b.frontier = b.frontier[last], b.frontier[:last]
		ring := b.ShadedRing(cell)
		if b.sites.Has(cell) || b.visited.Has(cell) || construct.MakesPool(ring) {
			continue
		}
		if b.visited.Add(cell); bits.OnesCount8(ring&construct.Sides) < 2 || b.Rand.Percent(loopPercent) {
			b.Solution[cell] = technique.Shaded
			b.frontier = append(b.frontier, b.Grid.Adjacent[cell]...)
		}
	}
}

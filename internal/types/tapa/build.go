package tapa

import (
	"fmt"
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
	Symmetry: construct.None, EasyPercent: 20,
	Refuse: func(spec construct.Spec) error {
		if spec.Difficulty == puzzle.Expert && spec.Area() < leastExpertArea {
			return fmt.Errorf("an expert puzzle needs a board of at least %d cells", leastExpertArea)
		}
		return nil
	},
}

const (
	// sitePercent of the cells are kept unshaded for clues before the wall is grown.
	sitePercent = 12
	// loopPercent is the chance that the wall takes a cell that joins two of its branches.
	loopPercent = 15
	// prunePercent is how many cells in a hundred are looked at for a dead end to remove.
	prunePercent = 70
	// rimPercent of the clues on the rim are kept as long as those within.
	rimPercent = 30
	// A wall may leave one cell in cellsPerZero with none of it in its ring.
	cellsPerZero = 80
	// On fewer than leastExpertArea cells, short chains solve nearly every puzzle.
	leastExpertArea = 48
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
	b.pruneWall()
	if !b.setClues() || !b.MakeSolvable(b.openSites) {
		return false
	}
	// A clue on the rim sees fewer cells, and a 0 is dull.
	return b.Thin(construct.Favour(b.Orbits(), func(position int) bool {
		return b.Puzzle.Clues[position] != puzzle.Zero && (len(b.Grid.Adjacent[position]) == 4 || b.Rand.Percent(rimPercent))
	}))
}

// setClues puts a clue wherever one can go, and reports whether few of them are 0.
func (b *builder) setClues() bool {
	clueOf, _ := tables()
	zeros := 0
	for cell := range b.Grid.Cells {
		b.Puzzle.Clues[cell] = puzzle.Blank
		if b.Solution[cell] == technique.Shaded {
			continue
		}
		ring := b.ShadedRing(cell)
		if b.Solution[b.image(cell)] == technique.Unshaded {
			b.Puzzle.Clues[cell] = clueOf[ring]
		}
		if ring == 0 {
			zeros++
		}
	}
	return zeros <= b.Area()/cellsPerZero
}

func (b *builder) image(cell logic.Cell) logic.Cell {
	return logic.Cell(b.Symmetry.Image(b.Size, int(cell)))
}

// openSites makes room for a clue in or beside each cell, if the wall can spare the orbit.
func (b *builder) openSites(cells []logic.Cell) bool {
	for _, cell := range cells {
		b.frontier = slices.AppendSeq(b.frontier[:0], b.Grid.Square(cell, 1))
		construct.Shuffle(&b.Rand, b.frontier)
		for _, site := range b.frontier {
			if b.Puzzle.Clues[site] == puzzle.Blank && b.unshade(site) && b.unshade(b.image(site)) {
				break
			}
		}
	}
	return b.setClues()
}

// unshade clears a cell, unless the wall beside it needs it to stay in one piece.
func (b *builder) unshade(cell logic.Cell) bool {
	if b.Solution[cell] == technique.Shaded && construct.Pieces(b.ShadedRing(cell)) != 1 {
		return false
	}
	b.Solution[cell] = technique.Unshaded
	return true
}

// placeSites keeps whole orbits of cells free of wall, no two side by side.
// Symmetric clues have few other places to go, so then every cell gets one in its ring.
func (b *builder) placeSites() {
	b.sites.Reset(b.Grid.Cells)
	isSite := func(cell logic.Cell) bool { return cell != logic.Outside && b.sites.Has(cell) }
	b.frontier = b.frontier[:0]
	for cell := range b.Grid.Cells {
		b.frontier = append(b.frontier, cell)
	}
	construct.Shuffle(&b.Rand, b.frontier)
	for _, cell := range b.frontier {
		needed := b.Symmetry != construct.None && !slices.ContainsFunc(b.Grid.Ring[cell][:], isSite)
		if needed || b.Rand.Percent(sitePercent) && cell <= b.image(cell) && !slices.ContainsFunc(b.Grid.Adjacent[cell], isSite) {
			b.sites.Add(cell)
			b.sites.Add(b.image(cell))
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

// pruneWall removes some dead ends. A wall grown to the full has mostly 7s and
// other clues that fit in few ways.
func (b *builder) pruneWall() {
	for range b.Area() * prunePercent / 100 {
		cell := b.Rand.Cell(b.Grid)
		if b.Solution[cell] == technique.Unshaded || !b.unshade(cell) {
			continue
		}
		if slices.ContainsFunc(b.Grid.Ring[cell][:], func(c logic.Cell) bool { return c != logic.Outside && b.ShadedRing(c) == 0 }) {
			b.Solution[cell] = technique.Shaded
		}
	}
}

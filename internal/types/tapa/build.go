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
	Name: puzzle.Tapa, NewModel: newModel, NewBuilder: newBuilder, NewMaskBuilder: newMaskBuilder,
	Symmetry: construct.None, EasyPercent: 20,
	Fourfold: construct.FourfoldLimits{Least: construct.Least{puzzle.Hard: {Area: 25}, puzzle.Expert: {Area: 81}}, MostHardArea: 200},
	Refuse:   refuse,
}

// refuse bars expert on the boards where short chains solve nearly every puzzle.
func refuse(spec construct.Spec) error {
	const leastArea, leastSymmetricSide = 48, 7
	if spec.Difficulty == puzzle.Expert && spec.Symmetry != construct.None && min(spec.Width, spec.Height) < leastSymmetricSide {
		return fmt.Errorf("expert puzzles with a symmetry need sides of at least %d cells", leastSymmetricSide)
	}
	return construct.Least{puzzle.Expert: {Area: leastArea}}.Refuse(spec)
}

const (
	// At most one cell in cellsPerZero may have no wall round it. More would reject fewer walls, and leave bare patches.
	cellsPerZero = 80
	// The wall grows into one of the latestOffers cells that it has last come beside. Fewer gives longer corridors.
	latestOffers = 4
)

// style is the kind of wall and clues to build.
type style struct {
	// sitePercent of the cells are kept unshaded for clues before the wall is grown.
	sitePercent int
	// loopPercent is the chance that the wall takes a cell that joins two of its branches.
	loopPercent int
	// prunePercent is how many cells in a hundred are looked at for a dead end to remove.
	prunePercent int
	// Clues that fit in few ways are thinned first, and chance adds up to waysSpread.
	waysSpread int
}

// A full wall without loops needs the fewest clues, and vague ones give the longest chains.
var (
	usualStyle  = style{sitePercent: 12, loopPercent: 4, prunePercent: 65, waysSpread: 80}
	expertStyle = style{sitePercent: 0, loopPercent: 0, prunePercent: 15, waysSpread: 12}
)

type builder struct {
	*construct.Draft
	style
	sites, visited logic.CellSet
	ranks          []int
	frontier       []logic.Cell
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{Draft: d}).attempt }

func (b *builder) attempt() bool {
	b.style = usualStyle
	if b.Difficulty == puzzle.Expert {
		b.style = expertStyle
	}
	b.placeSites()
	b.growWall()
	b.pruneWall()
	if !b.setClues() || !b.MakeSolvable(b.openSites) {
		return false
	}
	b.ranks = b.ranks[:0]
	for cell := range b.Grid.Cells {
		b.ranks = append(b.ranks, b.ways(cell)+b.Rand.IntN(b.waysSpread))
	}
	orbits := b.Orbits()
	slices.SortStableFunc(orbits, func(x, y construct.Orbit) int { return x.Sum(b.ranks) - y.Sum(b.ranks) })
	return b.ThinBriefly(orbits)
}

// ways counts the shadings that fit a cell's clue on an empty board.
func (b *builder) ways(cell logic.Cell) (count int) {
	var outside shading
	for i, next := range b.Grid.Ring[cell] {
		if next == logic.Outside {
			outside |= 1 << i
		}
	}
	_, allowed := tables()
	for _, s := range allowed[b.Puzzle.Clues[cell]] {
		if s&outside == 0 {
			count++
		}
	}
	return count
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
		if b.OrbitOf(cell).All(b.isUnshaded) {
			b.Puzzle.Clues[cell] = clueOf[ring]
		}
		if ring == 0 {
			zeros++
		}
	}
	return zeros <= b.Area()/cellsPerZero
}

func (b *builder) isUnshaded(cell logic.Cell) bool { return b.Solution[cell] == technique.Unshaded }

// openSites makes room for a clue in or beside each cell, if the wall can spare the orbit.
func (b *builder) openSites(cells []logic.Cell) bool {
	for _, cell := range cells {
		b.frontier = slices.AppendSeq(b.frontier[:0], b.Grid.Square(cell, 1))
		construct.Shuffle(&b.Rand, b.frontier)
		for _, site := range b.frontier {
			if b.Puzzle.Clues[site] == puzzle.Blank && b.OrbitOf(site).All(b.unshade) {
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
		orbit := b.OrbitOf(cell)
		needed := b.Symmetry != construct.None && !slices.ContainsFunc(b.Grid.Ring[cell][:], isSite)
		if needed || b.Rand.Percent(b.sitePercent) && int(cell) == slices.Min(orbit[:]) && !slices.ContainsFunc(b.Grid.Adjacent[cell], isSite) {
			for _, site := range orbit {
				b.sites.Add(logic.Cell(site))
			}
		}
	}
}

// growWall shades cells beside the wall, while any can be.
func (b *builder) growWall() {
	b.visited.Reset(b.Grid.Cells)
	b.frontier = append(b.frontier[:0], b.Rand.Cell(b.Grid))
	for len(b.frontier) > 0 {
		earlier := max(len(b.frontier)-latestOffers, 0)
		latest := b.frontier[earlier:]
		cell := construct.Take(&b.Rand, &latest)
		b.frontier = b.frontier[:earlier+len(latest)]
		ring := b.ShadedRing(cell)
		if b.sites.Has(cell) || b.visited.Has(cell) || construct.MakesPool(ring) {
			continue
		}
		b.visited.Add(cell)
		if bits.OnesCount8(ring&construct.Sides) < 2 || b.Rand.Percent(b.loopPercent) {
			b.Solution[cell] = technique.Shaded
			b.frontier = append(b.frontier, b.Grid.Adjacent[cell]...)
		}
	}
}

// pruneWall removes some dead ends. A wall grown to the full has mostly 7s and
// other clues that fit in few ways.
func (b *builder) pruneWall() {
	for range b.Area() * b.prunePercent / 100 {
		cell := b.Rand.Cell(b.Grid)
		if b.Solution[cell] == technique.Unshaded || !b.unshade(cell) {
			continue
		}
		if slices.ContainsFunc(b.Grid.Ring[cell][:], func(c logic.Cell) bool { return c != logic.Outside && b.ShadedRing(c) == 0 }) {
			b.Solution[cell] = technique.Shaded
		}
	}
}

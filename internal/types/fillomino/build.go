package fillomino

import (
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Fillomino.
var Type = construct.Type{
	Name: puzzle.Fillomino, NewModel: newModel, NewBuilder: newBuilder, NewMaskBuilder: newMaskBuilder,
	Symmetry: construct.Rotational, Regions: true, CluelessRegions: true, EasyPercent: 12,
	Fourfold: construct.FourfoldLimits{Least: construct.Least{puzzle.Expert: {Area: 49}}},
	Refuse:   construct.Least{0: {Cap: 4}}.Refuse,
}

const (
	// sitePercent of the cells are sites: places for clues. More gives easier puzzles with more
	// clues to thin. Each is the best placed of siteChoices, and more of those spreads them more evenly.
	sitePercent, siteChoices = 34, 2
	// maxBlock keeps every number to one digit.
	maxBlock = 9
)

// worthByDegree is how much a clue says, by how many of its neighbours are in its
// block. One in a tip says most, since it fixes where the block ends.
var worthByDegree = [5]int{0: 1, 1: 6}

type builder struct {
	tiling
	printed []construct.Orbit
}

func newBuilder(d *construct.Draft) func() bool {
	d.Needed = (&swapper{Draft: d}).isNeeded
	return (&builder{tiling: tiling{Draft: d}}).attempt
}

func (b *builder) setLargest() {
	// Simon Tatham's format holds no number above the longer side.
	b.largest = min(maxBlock, max(b.Width, b.Height))
	if b.MaxRegion > 0 {
		b.largest = min(b.largest, b.MaxRegion)
	}
}

func (b *builder) attempt() bool {
	b.setLargest()
	b.placeSites()
	if !b.anneal() {
		return false
	}
	for cell, number := range b.Solution {
		b.Puzzle.Clues[cell] = puzzle.Clue(number)
	}
	orbits := b.Orbits()
	slices.SortStableFunc(orbits, b.byWorth)
	orbits = b.keepEnough(orbits)
	if b.Ceiling == puzzle.Hard {
		slices.Reverse(orbits) // the assumptions get the last ones, and need some that can go
	}
	return b.Thin(orbits)
}

// placeSites prefers the cells that break up the most empty 2×2 squares.
func (b *builder) placeSites() {
	b.sites = logic.Filled(b.sites, b.Grid.Cells, 0)
	for placed := 0; 100*placed < sitePercent*b.Area(); {
		best, most := logic.Outside, -1
		for range siteChoices {
			if cell := b.Rand.Cell(b.Grid); b.sites[cell] == 0 && b.emptySquares(cell) > most {
				best, most = cell, b.emptySquares(cell)
			}
		}
		if best != logic.Outside {
			for _, cell := range b.OrbitOf(best) {
				placed, b.sites[cell] = placed+1-b.sites[cell], 1
			}
		}
	}
}

// emptySquares counts the 2×2 squares round a cell that have no site.
func (b *builder) emptySquares(cell logic.Cell) (count int) {
	ring := &b.Grid.Ring[cell]
	site := func(i int) bool { return ring[i%8] != logic.Outside && b.sites[ring[i%8]] == 1 }
	for i := 0; i < len(ring); i += 2 {
		if !site(i) && !site(i+1) && !site(i+2) && ring[i+1] != logic.Outside {
			count++
		}
	}
	return count
}

// byWorth puts first the orbits that say the most: those at the tips of blocks.
func (b *builder) byWorth(x, y construct.Orbit) int {
	return b.worth(y) - b.worth(x)
}

func (b *builder) worth(orbit construct.Orbit) (sum int) {
	for _, cell := range orbit {
		sum += worthByDegree[b.spots[cell].degree()] + b.sites[cell]
	}
	return sum
}

// keepEnough keeps the clues at the sites, and as few others as the ceiling
// needs, in order. It returns those that thinning may try, the likeliest first.
func (b *builder) keepEnough(orbits []construct.Orbit) []construct.Orbit {
	s := b.Solver
	if s.LoadUnrevealed(b.Puzzle) != nil {
		return orbits
	}
	b.printed = b.printed[:0]
	show := func(wanted func(construct.Orbit) bool, deduce bool) {
		orbits = slices.DeleteFunc(orbits, func(o construct.Orbit) bool {
			if !wanted(o) {
				return false
			}
			b.printed = append(b.printed, o)
			for _, cell := range o[:o.Len()] {
				s.Reveal(cell)
			}
			if deduce {
				s.Propagate(min(b.Ceiling, puzzle.Medium))
			}
			return true
		})
	}
	if b.ClueEveryRegion {
		clued := make([]bool, len(b.blocks))
		show(func(o construct.Orbit) (first bool) {
			for _, cell := range o {
				first = first || !clued[b.labels[cell]]
				clued[b.labels[cell]] = true
			}
			return first
		}, false)
		b.printed = b.printed[:0] // these stay
	}
	show(func(o construct.Orbit) bool { return b.sites[o[0]] == 1 }, false)
	s.Propagate(min(b.Ceiling, puzzle.Medium))
	show(func(o construct.Orbit) bool { return o.All(s.Open) }, true)
	show(func(o construct.Orbit) bool { return o.Any(s.Open) }, true)
	for _, o := range orbits {
		for _, cell := range o {
			b.Puzzle.Clues[cell] = puzzle.Blank
		}
	}
	slices.SortStableFunc(b.printed, func(x, y construct.Orbit) int { return b.byWorth(y, x) })
	return b.printed
}

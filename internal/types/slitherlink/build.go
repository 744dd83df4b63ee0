package slitherlink

import (
	"math/bits"
	"slices"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Slitherlink.
var Type = construct.Type{
	Name: puzzle.Slitherlink, NewModel: newModel, NewBuilder: newBuilder, NewMaskBuilder: newMaskBuilder,
	Symmetry: construct.Rotational, EasyPercent: 25,
}

const (
	// flipsPerCell is how often each cell is offered a change of side, once the loop is grown.
	// More brings the numbers nearer to their appeal, and takes longer.
	flipsPerCell = 8
	// worthSpread is how much chance adds to a number's worth. More leaves a more even mix of numbers, and more clues.
	worthSpread = 6
)

var (
	// appeal is how much the loop is shaped to give each number. A loop of chance
	// has mostly 2s, which say little; setters like 0s and 3s.
	appeal = [5]int{0: 0, 1: 0, 2: 2, 3: 4, 4: -100}
	// flipPercent is the chance of a flip by the appeal that it loses.
	flipPercent = [...]int{100, 75, 56, 42, 32, 24, 18, 13, 10, 8, 6, 4, 3, 2, 2, 1}
	// worth is how late thinning comes to each number.
	worth = [4]int{0: 10, 1: 2, 2: 0, 3: 6}
)

type builder struct {
	*construct.Draft
	frontier []logic.Cell
	ranks    []int
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{Draft: d}).attempt }

func (b *builder) attempt() bool {
	b.grow()
	for range flipsPerCell * b.Area() {
		b.offerFlip(b.Rand.Cell(b.Grid))
	}
	b.ranks = b.ranks[:0]
	for cell := range b.Grid.Cells {
		b.Puzzle.Clues[cell] = puzzle.NumberClue(b.lines(cell))
		b.ranks = append(b.ranks, worth[b.lines(cell)]+b.Rand.IntN(worthSpread))
	}
	orbits := b.Orbits()
	slices.SortStableFunc(orbits, func(x, y construct.Orbit) int { return x.Sum(b.ranks) - y.Sum(b.ranks) })
	return b.Thin(orbits)
}

// offerFlip may move a cell across the loop. It never leaves the loop round one cell alone.
func (b *builder) offerFlip(cell logic.Cell) {
	if !b.canFlip(cell) {
		return
	}
	loss := b.appealAround(cell)
	b.Solution[cell] ^= 1
	loss -= b.appealAround(cell)
	if !b.Rand.Accepts(loss, flipPercent[:]) {
		b.Solution[cell] ^= 1
	}
}

func (b *builder) appealAround(cell logic.Cell) int {
	sum := appeal[b.lines(cell)]
	for _, next := range b.Grid.Adjacent[cell] {
		sum += appeal[b.lines(next)]
	}
	return sum
}

// grow spreads the inside from one cell over the board, in thin branches.
func (b *builder) grow() {
	first := b.Rand.Cell(b.Grid)
	b.Solution[first], b.frontier = inside, append(b.frontier[:0], b.Grid.Adjacent[first]...)
	for len(b.frontier) > 0 {
		cell := construct.Take(&b.Rand, &b.frontier)
		if b.Solution[cell] == outside && b.lines(cell) == 1 && b.canFlip(cell) {
			b.Solution[cell] = inside
			b.frontier = append(b.frontier, b.Grid.Adjacent[cell]...)
		}
	}
}

// lines counts the sides of a cell that are on the loop.
func (b *builder) lines(cell logic.Cell) int {
	count := 0
	for _, next := range b.Grid.Adjacent[cell] {
		count += b.Solution[next]
	}
	if b.Solution[cell] == inside {
		return 4 - count
	}
	return count
}

// canFlip reports whether there is still one loop, which never touches itself,
// if a cell changes sides: the loop must pass it just once, along a side.
func (b *builder) canFlip(cell logic.Cell) bool {
	ring := b.ShadedRing(cell)
	return bits.OnesCount8(ring^bits.RotateLeft8(ring, 1)) == 2 && ring&construct.Sides != 0 && ring&construct.Sides != construct.Sides
}

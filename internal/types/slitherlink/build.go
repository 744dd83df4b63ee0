package slitherlink

import (
	"math/bits"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Slitherlink.
var Type = construct.Type{
	Name: puzzle.Slitherlink, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.Rotational, EasyPercent: 25,
}

// flipsPerCell is how often each cell is offered a change of side, once the loop is grown.
const flipsPerCell = 6

// flipPercent is the chance that a cell changes sides, by how many of its sides are lines.
// One line becomes three, so the loop tends to wind.
var flipPercent = [5]int{1: 100, 2: 40, 3: 4}

// keepPercent is the chance that thinning comes to a number late, by the number.
var keepPercent = [5]int{0: 40, 1: 0, 2: 0, 3: 40}

type builder struct {
	*construct.Draft
	frontier []logic.Cell
}

func newBuilder(d *construct.Draft) func() bool { return (&builder{Draft: d}).attempt }

func (b *builder) attempt() bool {
	b.grow()
	for range flipsPerCell * b.Area() {
		if cell := b.Rand.Cell(b.Grid); b.canFlip(cell) && b.Rand.Percent(flipPercent[b.lines(cell)]) {
			b.Solution[cell] ^= 1
		}
	}
	for cell := range b.Grid.Cells {
		b.Puzzle.Clues[cell] = puzzle.NumberClue(b.lines(cell))
	}
	return b.Thin(construct.Favour(b.Orbits(), func(position int) bool {
		return b.Rand.Percent(keepPercent[b.lines(logic.Cell(position))] + keepPercent[b.lines(logic.Cell(b.Symmetry.Image(b.Size, position)))])
	}))
}

// grow spreads the inside from one cell over the board, in thin branches.
func (b *builder) grow() {
	first := b.Rand.Cell(b.Grid)
	b.Solution[first], b.frontier = inside, append(b.frontier[:0], b.Grid.Adjacent[first]...)
	for len(b.frontier) > 0 {
		i, last := b.Rand.IntN(len(b.frontier)), len(b.frontier)-1
		cell := b.frontier[i]
		b.frontier[i], b.frontier = b.frontier[last], b.frontier[:last]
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
	const sides = 0b01010101
	ring := b.ShadedRing(cell)
	return bits.OnesCount8(ring^bits.RotateLeft8(ring, 1)) == 2 && ring&sides != 0 && ring&sides != sides
}

package nurimisaki

import (
	"math/bits"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Nurimisaki.
var Type = construct.Type{
	Name: puzzle.Nurimisaki, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, EasyPercent: 20,
}

// A shading is made by flipping one cell at a time, keeping the unshaded cells
// connected, until no fault is left: no 2×2 block of one colour, and no dead end
// whose image is not one. A flip is the less likely the more it adds to the cost.
const (
	faultCost, circleCost = 6, 1
	// flipPercent is the chance of a flip for each point that it adds to the cost.
	flipPercent = 55
	// flipsPerFault is how many flips are tried for each cell that may have a fault, before the shading is given up.
	flipsPerFault = 300
	// stirs is how many flips are tried round a cell to rework it.
	stirs = 12
	// longestDetour is how many cells are searched for another way round one that is to be shaded.
	longestDetour = 60
)

type builder struct {
	*construct.Draft
	// suspects holds cells that may have a fault, and all that do.
	suspects, queue []logic.Cell
	reached         logic.Marks
}

func newBuilder(d *construct.Draft) func() bool {
	b := &builder{Draft: d}
	d.Thinned = puzzle.Circle
	return construct.Thinned{Plant: b.plant, ClueAt: b.clueAt, Rework: b.rework, Worth: b.worth}.Builder(d)
}

func (b *builder) clueAt(cell logic.Cell) puzzle.Clue {
	if !b.isDeadEnd(cell) {
		return puzzle.Blank
	}
	return puzzle.NumberClue(technique.CountInSight(b.Grid, b.Solution, cell))
}

// worth keeps the long lines, as setters do: a 2 says little.
func (b *builder) worth(cell logic.Cell) int {
	return min(technique.CountInSight(b.Grid, b.Solution, cell), 3)
}

func (b *builder) plant() bool {
	b.suspects = b.suspects[:0]
	for cell := range b.Grid.Cells {
		b.suspects = append(b.suspects, cell)
	}
	return b.mend()
}

func (b *builder) rework(cells []logic.Cell) bool {
	b.suspects = b.suspects[:0]
	changed := false
	for _, centre := range cells {
		for range stirs {
			if cell := b.near(centre); b.canFlip(cell) {
				b.Solution[cell] ^= 1
				b.suspect(cell)
				changed = true
			}
		}
	}
	return changed && b.mend()
}

// near returns a cell or one of the eight round it.
func (b *builder) near(centre logic.Cell) logic.Cell {
	if i := b.Rand.IntN(9); i < 8 && b.Grid.Ring[centre][i] != logic.Outside {
		return b.Grid.Ring[centre][i]
	}
	return centre
}

// mend flips cells near the faults until there are none.
func (b *builder) mend() bool {
	for flips := flipsPerFault * len(b.suspects); len(b.suspects) > 0; flips-- {
		cell := construct.Take(&b.Rand, &b.suspects)
		if b.blocksAt(cell) == 0 && !b.isUnpaired(cell) {
			continue
		}
		if flips < 0 {
			return false
		}
		b.suspects = append(b.suspects, cell)
		b.offerFlip(b.near(cell))
	}
	return true
}

func (b *builder) offerFlip(cell logic.Cell) {
	rise := -b.costAround(cell)
	b.Solution[cell] ^= 1
	rise += b.costAround(cell)
	b.Solution[cell] ^= 1
	for range rise {
		if !b.Rand.Percent(flipPercent) {
			return
		}
	}
	if b.canFlip(cell) {
		b.Solution[cell] ^= 1
		b.suspect(cell)
	}
}

// suspect notes the faults that a flip has made.
func (b *builder) suspect(flipped logic.Cell) {
	b.suspects = append(b.suspects, flipped)
	if b.Symmetry == construct.None {
		return
	}
	b.suspects = append(b.suspects, b.image(flipped))
	for _, next := range b.Grid.Adjacent[flipped] {
		b.suspects = append(b.suspects, next, b.image(next))
	}
}

// costAround is the part of the shading's cost that a cell can change.
func (b *builder) costAround(cell logic.Cell) int {
	cost := faultCost*b.blocksAt(cell) + b.costOfCircle(cell)
	for _, next := range b.Grid.Adjacent[cell] {
		cost += b.costOfCircle(next)
	}
	return cost
}

func (b *builder) costOfCircle(cell logic.Cell) (cost int) {
	if b.isDeadEnd(cell) {
		cost += circleCost
	}
	if b.isUnpaired(cell) {
		cost += faultCost
	}
	return cost
}

// ringOf returns a bit for each cell round a centre that has a value.
func (b *builder) ringOf(centre logic.Cell, value int) (ring uint8) {
	for i, cell := range &b.Grid.Ring[centre] {
		if cell != logic.Outside && b.Solution[cell] == value {
			ring |= 1 << i
		}
	}
	return ring
}

// blocksAt counts the 2×2 blocks of one colour that a cell is in.
func (b *builder) blocksAt(cell logic.Cell) int {
	ring := b.ringOf(cell, b.Solution[cell])
	return bits.OnesCount8(ring & bits.RotateLeft8(ring, -1) & bits.RotateLeft8(ring, -2) & construct.Sides)
}

func (b *builder) isDeadEnd(cell logic.Cell) bool {
	if b.Solution[cell] == shaded {
		return false
	}
	exits := len(b.Grid.Adjacent[cell])
	for _, next := range b.Grid.Adjacent[cell] {
		exits -= b.Solution[next]
	}
	return exits == 1
}

// isUnpaired reports whether just one of a cell and its image is a dead end.
func (b *builder) isUnpaired(cell logic.Cell) bool {
	return b.Symmetry != construct.None && b.isDeadEnd(cell) != b.isDeadEnd(b.image(cell))
}

func (b *builder) image(cell logic.Cell) logic.Cell {
	return logic.Cell(b.Symmetry.Image(b.Size, int(cell)))
}

// canFlip reports whether the unshaded cells stay connected if a cell is flipped.
func (b *builder) canFlip(cell logic.Cell) bool {
	pieces := construct.Pieces(b.ringOf(cell, unshaded))
	if b.Solution[cell] == shaded {
		return b.ringOf(cell, unshaded)&construct.Sides != 0
	}
	exits := bits.OnesCount8(b.ringOf(cell, unshaded) & construct.Sides)
	return pieces == 1 || exits > 1 && b.hasDetours(cell, exits)
}

// hasDetours reports whether the exits of a cell are joined, not far off, without it.
func (b *builder) hasDetours(cell logic.Cell, exits int) bool {
	b.reached.Reset(b.Grid.Cells)
	b.reached.Add(cell)
	b.queue = b.queue[:0]
	for _, next := range b.Grid.Adjacent[cell] {
		if b.Solution[next] == unshaded && len(b.queue) == 0 {
			b.queue = append(b.queue, next)
			b.reached.Add(next)
		}
	}
	for head := 0; head < min(len(b.queue), longestDetour) && exits > 0; head++ {
		for _, next := range b.Grid.Adjacent[b.queue[head]] {
			if next == cell {
				exits--
			} else if b.Solution[next] == unshaded && !b.reached.Has(next) {
				b.reached.Add(next)
				b.queue = append(b.queue, next)
			}
		}
	}
	return exits == 0
}

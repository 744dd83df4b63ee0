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
	Symmetry: construct.None, EasyPercent: 15, ExpertSteps: 2,
	Refuse: construct.Least{puzzle.Expert: {Area: 25}}.Refuse,
}

// The unshaded cells are grown as a tree, and then shaped by flipping one cell at a
// time, keeping them connected, until no fault is left: no 2×2 block of one colour,
// and no dead end whose image is not one. A flip is the less likely the more it costs.
const (
	// flipPercent is the chance of a flip for each point that it adds to the cost.
	flipPercent = 55
	// A dead end that sees just 2 says little, and chance alone makes half of them so.
	faultCost, twoCost = 10, 3
	// Dead ends cost circleBonus less until circlesPerMille of the cells are one.
	// More make a shading easier to pin down, and the board more crowded.
	circleBonus, circlesPerMille = 4, 186
	// A new shading is offered shapingRounds flips a cell, and a rework stirFlips in all.
	shapingRounds, stirFlips = 15, 30
	// mendFlips are offered for each cell that may have a fault, before the shading is given up.
	mendFlips = 100
	// A flip that makes or breaks a loop must find the loop within detourCells.
	// Longer loops could hardly be broken again, and leave many ways to do it.
	detourCells = 60
)

type builder struct {
	*construct.Draft
	bonus int // circleBonus, or 0 when there are circles enough
	// suspects holds all the cells that have a fault, and others.
	suspects, queue []logic.Cell
	reached         logic.Marks
}

func newBuilder(d *construct.Draft) func() bool {
	b := &builder{Draft: d}
	d.Thinned = puzzle.Circle
	return construct.Thinned{Plant: b.plant, ClueAt: b.clueAt, Rework: b.rework}.Builder(d)
}

func (b *builder) clueAt(cell logic.Cell) puzzle.Clue {
	if !b.isDeadEnd(cell) {
		return puzzle.Blank
	}
	return puzzle.NumberClue(technique.CountInSight(b.Grid, b.Solution, cell))
}

func (b *builder) plant() bool {
	b.suspects = b.suspects[:0]
	for cell := range b.Grid.Cells {
		b.Solution[cell] = shaded
		b.suspects = append(b.suspects, cell)
	}
	for b.queue = append(b.queue[:0], b.Rand.Cell(b.Grid)); len(b.queue) > 0; {
		cell := construct.Take(&b.Rand, &b.queue)
		if b.Solution[cell] == shaded && b.exits(cell) < 2 {
			b.Solution[cell] = unshaded
			b.queue = append(b.queue, b.Grid.Adjacent[cell]...)
		}
	}
	for range shapingRounds {
		b.setBonus()
		for range b.Area() {
			b.offerFlip(b.Rand.Cell(b.Grid), faultCost)
		}
	}
	return b.mend()
}

// rework stirs the shading with no regard for faults, since few flips avoid them all, and then mends it.
func (b *builder) rework(cells []logic.Cell) bool {
	b.suspects = b.suspects[:0]
	b.setBonus()
	for _, centre := range cells {
		for range stirFlips {
			b.offerFlip(b.near(centre), 0)
		}
	}
	return b.mend()
}

// near returns a cell or one of the eight round it.
func (b *builder) near(centre logic.Cell) logic.Cell {
	if i := b.Rand.IntN(9); i < 8 && b.Grid.Ring[centre][i] != logic.Outside {
		return b.Grid.Ring[centre][i]
	}
	return centre
}

func (b *builder) setBonus() {
	circles := 0
	for cell := range b.Grid.Cells {
		if b.isDeadEnd(cell) {
			circles++
		}
	}
	b.bonus = 0
	if circles < circlesPerMille*b.Area()/1000 {
		b.bonus = circleBonus
	}
}

// mend offers flips near the faults until there are none.
func (b *builder) mend() bool {
	for flips := mendFlips * len(b.suspects); len(b.suspects) > 0 && flips > 0; flips-- {
		cell := construct.Take(&b.Rand, &b.suspects)
		if b.blocksAt(cell) > 0 || b.mismatch(cell) > 0 {
			b.suspects = append(b.suspects, cell)
			b.offerFlip(b.near(cell), faultCost)
		}
	}
	return len(b.suspects) == 0
}

func (b *builder) offerFlip(cell logic.Cell, faultCost int) {
	before := b.costAround(cell, faultCost)
	b.Solution[cell] ^= 1
	rise := b.costAround(cell, faultCost) - before
	for rise > 0 && b.Rand.Percent(flipPercent) {
		rise--
	}
	if rise > 0 || !b.keepsConnected(cell) {
		b.Solution[cell] ^= 1
		return
	}
	b.suspects = append(b.suspects, cell)
	if b.Symmetry != construct.None {
		b.suspects = append(b.suspects, b.Grid.Adjacent[cell]...)
	}
}

// costAround is the part of the shading's cost that lies in and beside a cell.
func (b *builder) costAround(cell logic.Cell, faultCost int) int {
	cost := faultCost*b.blocksAt(cell) + b.circleCost(cell, faultCost)
	for _, next := range b.Grid.Adjacent[cell] {
		cost += b.circleCost(next, faultCost)
	}
	return cost
}

func (b *builder) circleCost(cell logic.Cell, faultCost int) (cost int) {
	cost = faultCost * b.mismatch(cell) / evenSplit
	if !b.isDeadEnd(cell) {
		return cost
	}
	if technique.CountInSight(b.Grid, b.Solution, cell) == 2 {
		cost += twoCost
	}
	return cost - b.bonus
}

// blocksAt counts the 2×2 blocks of one colour that a cell is in.
func (b *builder) blocksAt(cell logic.Cell) int {
	var alike uint8
	for i, next := range &b.Grid.Ring[cell] {
		if next != logic.Outside && b.Solution[next] == b.Solution[cell] {
			alike |= 1 << i
		}
	}
	return bits.OnesCount8(alike & bits.RotateLeft8(alike, -1) & bits.RotateLeft8(alike, -2) & construct.Sides)
}

func (b *builder) exits(cell logic.Cell) (count int) {
	for _, next := range b.Grid.Adjacent[cell] {
		count += shaded - b.Solution[next]
	}
	return count
}

func (b *builder) isDeadEnd(cell logic.Cell) bool {
	return b.Solution[cell] == unshaded && b.exits(cell) == 1
}

// evenSplit is the mismatch of an orbit in which half of the cells are dead ends.
const evenSplit = 4

// mismatch counts the pairs of places in a cell's orbit of which just one is a dead end.
func (b *builder) mismatch(cell logic.Cell) int {
	if b.Symmetry == construct.None {
		return 0
	}
	orbit, deadEnds := b.OrbitOf(cell), 0
	for _, image := range orbit {
		if b.isDeadEnd(logic.Cell(image)) {
			deadEnds++
		}
	}
	return deadEnds * (len(orbit) - deadEnds)
}

// keepsConnected reports whether a cell has exits, and they are joined nearby without it.
func (b *builder) keepsConnected(cell logic.Cell) bool {
	exits := b.exits(cell)
	if exits < 2 {
		return exits == 1
	}
	b.reached.Reset(b.Grid.Cells)
	b.queue = append(b.queue[:0], cell)
	for head := 0; head < min(len(b.queue), detourCells) && exits > 0; head++ {
		for _, next := range b.Grid.Adjacent[b.queue[head]] {
			switch {
			case next == cell:
				exits--
			case b.Solution[next] == shaded || b.reached.Has(next):
			case head > 0 || len(b.queue) == 1: // the search leaves the cell by one exit alone
				b.reached.Add(next)
				b.queue = append(b.queue, next)
			}
		}
	}
	return exits == 0
}

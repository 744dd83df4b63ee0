package nurikabe

import (
	"math/bits"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// sizeCosts is the cost of an island by its size. Every island costs something,
// so that there are few, and the smallest cost most.
var sizeCosts = [largestIsland + 1]int{0, 20, 12, 6, 3, 1, 1, 0, 0, 0, 1, 2, 3}

// largestIsland keeps the shapes of an island, and its proof, manageable.
const largestIsland = 12

// Clues are matched in fours most readily by joining islands, which would leave
// too few. So with a fourfold symmetry, islands have up to fourfoldIsland cells, or one more, until then.
const fourfoldIsland = 4

const (
	// excessCost is the cost of each cell that an island has too many.
	excessCost = 100
	// landBlockCost is the cost of a 2x2 block of land, which leaves an island many shapes.
	landBlockCost = 5
	// cornerGain is the worth of two islands that touch at a corner, where the wall is soon known.
	cornerGain = 2
	// bendGain is the worth of a block with three cells of land, where an island bends.
	bendGain = 1
	// rimGain is the worth of land at the board's edge, which the wall would otherwise line.
	rimGain = 2
	// loopCost is the cost of a loop in the wall, which gives the islands beside it slack.
	loopCost = 1
	// tolerance is the chance in a hundred of accepting one more unit of cost. More gives
	// more varied layouts, and less gives tidier ones.
	tolerance = 60
	// A new layout has mixingSweeps over its cells, each of which tries to flip mixingPercent of them.
	// More sweeps give a lower cost, most of which mending would spend again.
	mixingPercent = 75
	mixingSweeps  = 6
	// detourSteps bounds the search for another way between two walls. More allows more flips, and makes each slower.
	detourSteps = 16
)

// layout keeps the draft's wall connected and free of pools while single cells
// are flipped. Its cost is low when the islands are few, thin and bent.
type layout struct {
	*construct.Draft
	largest int // the most cells that an island may have
	// rings holds each cell's [construct.Draft.ShadedRing].
	rings []uint8
	packing
	// shaded and unshaded hold the solution's wall and land.
	shaded, unshaded cellSet

	seen  logic.CellSet
	cells []logic.Cell
}

// capIslands sets the most cells that an island may have, unless the spec allows fewer.
func (l *layout) capIslands(cells int) {
	l.largest = min(cells, l.Area()/3)
	if l.MaxRegion > 0 {
		l.largest = min(l.largest, l.MaxRegion)
	}
}

// scatter lays out a random wall, whose many small pockets then settle into
// islands of low cost by the Metropolis method.
func (l *layout) scatter() {
	if l.grid != l.Grid {
		l.packing = newPacking(l.Grid)
	}
	l.rings = logic.Filled(l.rings, l.Grid.Cells, 0)
	l.unshaded, l.shaded = l.board, cellSet{top: l.board.top, end: l.board.end}
	l.seen.Reset(l.Grid.Cells)
	for l.cells = append(l.cells[:0], l.Rand.Cell(l.Grid)); len(l.cells) > 0; {
		cell := construct.Take(&l.Rand, &l.cells)
		if !l.seen.Has(cell) && !construct.MakesPool(l.rings[cell]) {
			l.flip(cell)
			l.cells = append(l.cells, l.Grid.Adjacent[cell]...)
		}
		l.seen.Add(cell)
	}
	for range mixingSweeps {
		for cell := range l.Grid.Cells {
			if l.mayFlip(cell) && l.Rand.Percent(mixingPercent) && l.tolerates(l.rise(cell)) && l.keepsWallWhole(cell) {
				l.flip(cell)
			}
		}
	}
}

// readSolution catches up with a solution that has been put back to an earlier one.
func (l *layout) readSolution() {
	for cell := range l.Grid.Cells {
		l.rings[cell] = l.ShadedRing(cell)
		if l.unshaded.has(l.spotOf[cell]) != l.isLand(cell) {
			l.shaded.toggle(l.spotOf[cell])
			l.unshaded.toggle(l.spotOf[cell])
		}
	}
}

// tolerates accepts a rise in cost with a chance that falls exponentially.
func (l *layout) tolerates(rise int) bool {
	for range rise {
		if !l.Rand.Percent(tolerance) {
			return false
		}
	}
	return true
}

func (l *layout) flip(cell logic.Cell) {
	l.Solution[cell] ^= 1
	l.shaded.toggle(l.spotOf[cell])
	l.unshaded.toggle(l.spotOf[cell])
	for i, near := range &l.Grid.Ring[cell] {
		if near != logic.Outside {
			l.rings[near] ^= 1 << ((i + 4) % 8) // the opposite place
		}
	}
}

// mayFlip reports whether a cell is beside the wall, and would make no pool.
func (l *layout) mayFlip(cell logic.Cell) bool {
	return l.rings[cell]&construct.Sides != 0 && !construct.MakesPool(l.rings[cell])
}

// keepsWallWhole reports whether a cell is land, or the walls beside it meet nearby without it.
func (l *layout) keepsWallWhole(cell logic.Cell) bool {
	if l.isLand(cell) || construct.Pieces(l.rings[cell]) == 1 {
		return true
	}
	first := logic.Outside
	for _, next := range l.Grid.Adjacent[cell] {
		switch {
		case l.isLand(next):
		case first == logic.Outside:
			first = next
		case !l.hasDetour(cell, first, next):
			return false
		}
	}
	return true
}

// hasDetour searches the wall from two ends in turn, since one is often a short dead end.
func (l *layout) hasDetour(avoided, from, to logic.Cell) bool {
	var one, other cellSet
	one.putCell(l.spotOf[from])
	other.putCell(l.spotOf[to])
	l.shaded.toggle(l.spotOf[avoided])
	for range detourSteps {
		if !l.grow(&one, &l.shaded) || !l.grow(&other, &l.shaded) || one.meets(&other) {
			break
		}
	}
	l.shaded.toggle(l.spotOf[avoided])
	return one.meets(&other)
}

// flood appends the land that is joined to a cell and not yet seen, and marks it.
func (l *layout) flood(cells []logic.Cell, start logic.Cell) []logic.Cell {
	head := len(cells)
	l.seen.Add(start)
	for cells = append(cells, start); head < len(cells); head++ {
		for _, next := range l.Grid.Adjacent[cells[head]] {
			if l.isLand(next) && !l.seen.Has(next) {
				l.seen.Add(next)
				cells = append(cells, next)
			}
		}
	}
	return cells
}

// islandAt returns the island of a land cell, in the memory of an old slice.
func (l *layout) islandAt(old []logic.Cell, cell logic.Cell) []logic.Cell {
	l.seen.Reset(l.Grid.Cells)
	return l.flood(old[:0], cell)
}

// rise is what flipping a cell would add to the layout's cost.
func (l *layout) rise(cell logic.Cell) int {
	l.seen.Reset(l.Grid.Cells)
	l.seen.Add(cell)
	joined, ring, sides := 1, l.rings[cell], l.Grid.Adjacent[cell]
	asLand := -loopCost*(bits.OnesCount8(ring&construct.Sides)-1) - rimGain*(4-len(sides))
	for _, next := range sides {
		if l.isLand(next) && !l.seen.Has(next) {
			l.cells = l.flood(l.cells[:0], next)
			asLand, joined = asLand-l.cost(len(l.cells)), joined+len(l.cells)
		}
	}
	asLand += l.cost(joined)
	for corner := 1; corner < 8; corner += 2 {
		if l.Grid.Ring[cell][corner] != logic.Outside {
			asLand += blockCosts[bits.RotateLeft8(ring, 1-corner)%8]
		}
	}
	if l.isLand(cell) {
		return -asLand
	}
	return asLand
}

// blockCosts is what land adds to the cost of a 2x2 block, by which of the other
// cells are wall: one side, the corner and the other side.
var blockCosts = [8]int{0b000: landBlockCost + bendGain, 0b001: -bendGain, 0b100: -bendGain, 0b010: cornerGain - bendGain, 0b101: -cornerGain}

func (l *layout) cost(size int) int {
	return sizeCosts[min(size, l.largest)] + excessCost*max(size-l.largest, 0)
}

func (l *layout) clued(cell logic.Cell) bool { return l.Puzzle.Clues[cell] != puzzle.Blank }

func (l *layout) isLand(cell logic.Cell) bool { return l.Solution[cell] == land }

package nurikabe

import (
	"math/bits"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// sizeCosts is the cost of an island by its size. Every island costs something,
// so that there are few, and the smallest cost most.
var sizeCosts = [largestIsland + 1]int{0, 11, 8, 6, 4, 3, 2, 2, 2, 2, 2, 3, 4}

const (
	// largestIsland keeps the shapes of an island, and its proof, manageable.
	largestIsland = 12
	// excessCost is the cost of each cell that an island has too many.
	excessCost = 100
	// detourCells bounds the search for another way between two walls.
	detourCells = 40
	// plumpCost is the cost of a 2x2 block of land, which leaves an island many shapes.
	plumpCost = 10
	// loopCost is the cost of a loop in the wall, which gives the islands beside it slack.
	loopCost = 1
	// tolerance is the chance in a hundred of accepting one more unit of cost.
	tolerance = 65
	// mixingSweeps is how many flips are tried for each cell of a new layout.
	mixingSweeps = 15
	// surcharge is added to the cost of every island.
	surcharge = -1
)

// layout keeps the draft's wall connected and free of pools while single cells
// are flipped. Its cost is low when the islands are few and thin.
type layout struct {
	*construct.Draft
	largest int // the most cells that an island may have
	// rings holds each cell's [construct.Draft.ShadedRing].
	rings []uint8

	seen  logic.Marks
	cells []logic.Cell
}

// scatter lays out a random wall, whose many small pockets then settle into
// islands of low cost by the Metropolis method.
func (l *layout) scatter() {
	if l.largest = min(largestIsland, l.Area()/3); l.MaxRegion > 0 {
		l.largest = min(l.largest, l.MaxRegion)
	}
	l.rings = logic.Filled(l.rings, l.Grid.Cells, 0)
	l.seen.Reset(l.Grid.Cells)
	for l.cells = append(l.cells[:0], l.Rand.Cell(l.Grid)); len(l.cells) > 0; {
		i, last := l.Rand.IntN(len(l.cells)), len(l.cells)-1
		cell := l.cells[i]
		l.cells[i], l.cells = l.cells[last], l.cells[:last]
		if !l.seen.Has(cell) && !construct.MakesPool(l.rings[cell]) {
			l.flip(cell)
			l.cells = append(l.cells, l.Grid.Adjacent[cell]...)
		}
		l.seen.Add(cell)
	}
	for range mixingSweeps {
		for cell := range l.Grid.Cells {
			if !l.mayFlip(cell) || l.Rand.Percent(25) {
				continue
			}
			if rise, _ := l.rise(cell); l.tolerates(rise) && l.keepsWallWhole(cell) {
				l.flip(cell)
			}
		}
	}
}

// readRings brings the rings up to date after another hand has changed the solution.
func (l *layout) readRings() {
	for cell := range l.Grid.Cells {
		l.rings[cell] = l.ShadedRing(cell)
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
	for i, near := range &l.Grid.Ring[cell] {
		if near != logic.Outside {
			l.rings[near] ^= 1 << (i ^ 4)
		}
	}
}

// mayFlip reports whether a cell is beside the wall, and would make no pool.
func (l *layout) mayFlip(cell logic.Cell) bool {
	return l.rings[cell]&construct.Sides != 0 && !construct.MakesPool(l.rings[cell])
}

// keepsWallWhole reports whether a cell is land, or the walls beside it meet nearby without it.
func (l *layout) keepsWallWhole(cell logic.Cell) bool {
	if l.Solution[cell] == land || construct.Pieces(l.rings[cell]) == 1 {
		return true
	}
	sides, queue := &l.Grid.Beside[cell], l.cells[:0]
	unmet := bits.OnesCount8(l.rings[cell] & construct.Sides)
	l.seen.Reset(l.Grid.Cells)
	l.seen.Add(cell)
	queue = append(queue, sides[bits.TrailingZeros8(l.rings[cell]&construct.Sides)/2])
	l.seen.Add(queue[0])
	for head := 0; head < min(len(queue), detourCells) && unmet > 0; head++ {
		at := queue[head]
		for walls := l.rings[at] & construct.Sides; walls != 0; walls &= walls - 1 {
			if next := l.Grid.Ring[at][bits.TrailingZeros8(walls)%8]; next == cell {
				unmet--
			} else if !l.seen.Has(next) {
				l.seen.Add(next)
				queue = append(queue, next)
			}
		}
	}
	l.cells = queue
	return unmet == 0
}

// flood appends the land that is joined to a cell and not yet seen, and marks it.
func (l *layout) flood(cells []logic.Cell, start logic.Cell) []logic.Cell {
	head := len(cells)
	l.seen.Add(start)
	for cells = append(cells, start); head < len(cells); head++ {
		for _, next := range l.Grid.Adjacent[cells[head]] {
			if l.Solution[next] == land && !l.seen.Has(next) {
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

// rise is what flipping a cell would add to the layout's cost, and to its islands.
func (l *layout) rise(cell logic.Cell) (cost, islands int) {
	l.seen.Reset(l.Grid.Cells)
	l.seen.Add(cell)
	joined, ring := 1, l.rings[cell]
	cost, islands = -loopCost*(bits.OnesCount8(ring&construct.Sides)-1), 1
	for _, next := range l.Grid.Adjacent[cell] {
		if l.Solution[next] == land && !l.seen.Has(next) {
			l.cells = l.flood(l.cells[:0], next)
			cost, islands, joined = cost-l.cost(len(l.cells)), islands-1, joined+len(l.cells)
		}
	}
	cost += l.cost(joined)
	for corner := 1; corner < 8; corner += 2 {
		if bits.RotateLeft8(ring, 1-corner)&0b111 == 0 && l.Grid.Ring[cell][corner] != logic.Outside {
			cost += plumpCost
		}
	}
	if l.Solution[cell] == wall {
		return cost, islands
	}
	return -cost, -islands
}

func (l *layout) cost(size int) int {
	return surcharge + sizeCosts[min(size, l.largest)] + excessCost*max(size-l.largest, 0)
}

func (l *layout) clued(cell logic.Cell) bool { return l.Puzzle.Clues[cell] != puzzle.Blank }

func (l *layout) isLand(cell logic.Cell) bool { return l.Solution[cell] == land }

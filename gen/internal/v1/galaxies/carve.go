package galaxies

import (
	"math"
	"slices"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	"github.com/gridproof/gridproof/gen/internal/v1/grade/galaxies"
	"github.com/gridproof/gridproof/gen/internal/v1/territory"
	"github.com/gridproof/gridproof/puzzle"
)

// A new galaxy aims at a size from one of two ranges. Most fall well short of it,
// as they must fit between the earlier ones.
const (
	leastUsual, mostUsual = 7, 16
	leastGiant, mostGiant = 20, 32
	giantPercent          = 15
)

// strandCost is what a galaxy loses in merit for each side that it shares with a
// free cell that can only become a galaxy of its own.
const strandCost = 2

// carver is the [territory.Builder] of Galaxies.
type carver struct {
	*territory.Layout
	// room holds, by the position of its dot, how many more cells each galaxy
	// of the current fill may take.
	room        []int
	trial, best galaxy
	frontier    []int
}

// galaxy is a region that could be carved out of the free cells.
type galaxy struct {
	position int // of its dot, on the lattice
	cells    []int
	merit    int
}

// Rework clears the galaxies round a cell.
func (c *carver) Rework(cell int) { c.EraseAround(cell) }

// Fill visits the holes in a random order. Each joins a galaxy beside it if it
// can, and otherwise becomes part of a new one. It cannot fail, since one cell
// is a galaxy.
func (c *carver) Fill() bool {
	c.room = slices.Grow(c.room[:0], len(c.Clues))[:len(c.Clues)]
	clear(c.room)
	craft.Shuffle(c.Rand, c.Holes)
	for _, cell := range c.Holes {
		if c.Owner[cell] == territory.Free && !c.annex(cell) {
			c.carve(cell)
		}
	}
	return true
}

// annex adds a cell and its mirror image to a neighbouring galaxy, if one has room.
func (c *carver) annex(cell int) bool {
	at, first := c.Cell(cell), c.Rand.IntN(4)
	for side := range 4 {
		position := c.Owner[c.Around[cell][side^first]]
		if position < 0 || c.room[position] < 2 {
			continue
		}
		dot := galaxies.Lattice(c.Size).Cell(position)
		mirror := puzzle.Cell{Row: dot.Row - at.Row, Col: dot.Col - at.Col}
		if c.Contains(mirror) && c.Owner[c.Index(mirror)] == territory.Free {
			c.Owner[cell], c.Owner[c.Index(mirror)] = position, position
			c.room[position] -= 2
			return true
		}
	}
	return false
}

// carve tries a galaxy round each of the nine dots that can touch a cell, and
// keeps the best. One that reaches its size and strands no cell is good enough.
func (c *carver) carve(cell int) {
	size, at := c.drawSize(), c.Cell(cell)
	dots := [...]int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	craft.Shuffle(c.Rand, dots[:])
	c.best.merit = math.MinInt
	for _, dot := range dots {
		point := puzzle.Cell{Row: 2*at.Row + dot/3 - 1, Col: 2*at.Col + dot%3 - 1}
		if c.grow(point, size) && c.trial.merit > c.best.merit {
			if c.best, c.trial = c.trial, c.best; c.best.merit >= size-1 {
				break
			}
		}
	}
	c.Clues[c.best.position] = puzzle.Dot
	c.Paint(c.best.cells, c.best.position)
	c.room[c.best.position] = size - len(c.best.cells)
}

func (c *carver) drawSize() int {
	least, most := leastUsual, mostUsual
	if c.Rand.Percent(giantPercent) {
		least, most = leastGiant, mostGiant
	}
	// A small board would otherwise be two or three slabs.
	least, most = min(least, c.Area()/4), min(most, c.Area()*2/5)
	return min(least+c.Rand.IntN(most-least+1), c.MaxRegion)
}

// grow makes c.trial a galaxy of at most size free cells round a point of the
// lattice, or returns false if there is none.
//
// It grows depth first, and touches itself only to fill a nook. That gives
// winding arms, whose paths a solver has to find; a blob solves itself.
func (c *carver) grow(point puzzle.Cell, size int) bool {
	lattice := galaxies.Lattice(c.Size)
	if !lattice.Contains(point) {
		return false
	}
	dot := galaxies.DotAt(point, c.Width)
	for _, cell := range dot {
		if c.Owner[cell] != territory.Free {
			return false
		}
	}
	g := &c.trial
	g.position, g.cells, c.frontier = lattice.Index(point), g.cells[:0], c.frontier[:0]
	first := c.Rand.IntN(len(dot)) // nooks are sought on the side where growth starts
	c.addPair(dot, dot[first])
	c.addPair(dot, dot[first^2])
	for len(c.frontier) > 0 && len(g.cells)+2 <= size {
		cell := c.frontier[len(c.frontier)-1]
		c.frontier = c.frontier[:len(c.frontier)-1]
		if c.countAround(cell, g.position) == 1 || c.countAround(cell, territory.Free) == 0 {
			c.addPair(dot, cell)
		}
	}
	g.merit = c.merit(g.cells)
	c.Paint(g.cells, territory.Free)
	return len(g.cells) <= size
}

// addPair adds a cell and its mirror image to c.trial, unless it has them.
func (c *carver) addPair(dot galaxies.Dot, cell int) {
	if c.Owner[cell] != territory.Free {
		return
	}
	g, mirror := &c.trial, dot.Mirror(cell)
	c.Owner[cell], c.Owner[mirror] = g.position, g.position
	g.cells = append(g.cells, cell)
	if mirror != cell {
		g.cells = append(g.cells, mirror)
	}
	first := c.Rand.IntN(4)
	for side := range 4 {
		side ^= first
		next := c.Around[cell][side]
		if c.Owner[next] == territory.Free && c.Owner[c.Around[mirror][3-side]] == territory.Free {
			c.frontier = append(c.frontier, next)
		}
	}
}

// merit rates a galaxy that is on the board: its size, less the cost of the
// cells that it strands.
func (c *carver) merit(cells []int) int {
	merit := len(cells)
	for _, cell := range cells {
		for _, next := range &c.Around[cell] {
			if c.Owner[next] == territory.Free && c.countAround(next, territory.Free) == 0 {
				merit -= strandCost
			}
		}
	}
	return merit
}

// countAround counts the neighbours of a cell that have a certain owner.
func (c *carver) countAround(cell, owner int) (count int) {
	for _, next := range &c.Around[cell] {
		if c.Owner[next] == owner {
			count++
		}
	}
	return count
}

package galaxies

import (
	"github.com/gridproof/gridproof/gen/internal/craft"
	"github.com/gridproof/gridproof/gen/internal/territory"
	"github.com/gridproof/gridproof/internal/grade/galaxies"
	"github.com/gridproof/gridproof/puzzle"
)

var K = [10]int{6, 16, 50, 3, 3, 100, 24}

// carver is the [territory.Builder] of Galaxies.
type carver struct {
	*territory.Layout
	trial, best galaxy
	frontier    []int
	sizes       [80 * 80]int
}

// galaxy is a region that could be carved out of the free cells.
type galaxy struct {
	position int // of its dot, on the lattice
	cells    []int
	merit    int
}

func (c *carver) Rework(cell int) { c.EraseAround(cell) }

// Fill visits the holes in a random order. Each joins a galaxy beside it if it
// can, and otherwise becomes part of a new one.
func (c *carver) Fill() bool {
	craft.Shuffle(c.Rand, c.Holes)
	for _, cell := range c.Holes {
		if c.Owner[cell] == territory.Free && !c.annex(cell) {
			c.carve(cell)
		}
	}
	return true
}

func (c *carver) lattice() puzzle.Size {
	return puzzle.Size{Width: 2*c.Width - 1, Height: 2*c.Height - 1}
}

// annex adds a cell and its mirror image to a neighbouring galaxy.
func (c *carver) annex(cell int) bool {
	if !c.Rand.Percent(K[5]) && c.freeAround(cell) > 0 {
		return false
	}
	at, first := c.Cell(cell), c.Rand.IntN(4)
	for side := range 4 {
		position := c.Owner[c.Around[cell][side^first]]
		if position < 0 {
			continue
		}
		dot := c.lattice().Cell(position)
		opposite := puzzle.Cell{Row: dot.Row - at.Row, Col: dot.Col - at.Col}
		if c.Contains(opposite) && c.Owner[c.Index(opposite)] == territory.Free && c.sizes[position]+2 <= min(c.MaxRegion, K[6]) {
			c.Owner[cell], c.Owner[c.Index(opposite)] = position, position
			c.sizes[position] += 2
			return true
		}
	}
	return false
}

// carve tries a galaxy round each dot that can touch a cell, and keeps the best.
func (c *carver) carve(cell int) {
	at, lattice := c.Cell(cell), c.lattice()
	size := min(K[0]+c.Rand.IntN(K[1]), c.MaxRegion)
	c.best.cells = c.best.cells[:0]
	for row := max(2*at.Row-1, 0); row <= min(2*at.Row+1, lattice.Height-1); row++ {
		for col := max(2*at.Col-1, 0); col <= min(2*at.Col+1, lattice.Width-1); col++ {
			if c.grow(puzzle.Cell{Row: row, Col: col}, size) && (len(c.best.cells) == 0 || c.trial.merit > c.best.merit) {
				c.best, c.trial = c.trial, c.best
			}
		}
	}
	c.Clues[c.best.position] = puzzle.Dot
	c.paint(c.best.cells, c.best.position)
	c.sizes[c.best.position] = len(c.best.cells)
}

// grow makes c.trial a galaxy of at most size free cells round a point of the
// lattice, or returns false if there is none.
func (c *carver) grow(point puzzle.Cell, size int) bool {
	dot := galaxies.DotAt(point, c.Width)
	for _, cell := range dot {
		if c.Owner[cell] != territory.Free {
			return false
		}
	}
	g := &c.trial
	g.position, g.cells, c.frontier = c.lattice().Index(point), g.cells[:0], c.frontier[:0]
	c.addPair(dot, dot[0])
	c.addPair(dot, dot[2])
	for len(c.frontier) > 0 && len(g.cells)+2 <= size {
		last := len(c.frontier) - 1
		pick := last - c.Rand.IntN(min(last+1, K[2]))
		cell := c.frontier[pick]
		c.frontier[pick], c.frontier = c.frontier[last], c.frontier[:last]
		c.addPair(dot, cell)
	}
	g.merit = c.merit(g.cells)
	c.paint(g.cells, territory.Free)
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
	for side, next := range c.Around[cell] {
		if c.Owner[next] == territory.Free && c.Owner[c.Around[mirror][3-side]] == territory.Free {
			c.frontier = append(c.frontier, next)
		}
	}
}

// merit rates a galaxy that is on the board.
func (c *carver) merit(cells []int) int {
	merit := len(cells)
	for _, cell := range cells {
		for _, next := range c.Around[cell] {
			if c.Owner[next] == territory.Free && c.freeAround(next) == 0 {
				merit -= K[3]
			}
		}
	}
	return merit*4 + c.Rand.IntN(K[4]*4)
}

func (c *carver) freeAround(cell int) (count int) {
	for _, next := range c.Around[cell] {
		if c.Owner[next] == territory.Free {
			count++
		}
	}
	return count
}

func (c *carver) paint(cells []int, owner int) {
	for _, cell := range cells {
		c.Owner[cell] = owner
	}
}

package nurikabe

import (
	"math/bits"
	"slices"
)

// patch is a set of the cells of a [plot].
type patch uint64

const patchCells = 64

func (p patch) first() int { return bits.TrailingZeros64(uint64(p)) & (patchCells - 1) }

// plot is the ground around one island, small enough for a machine word. Its
// bits stand for the cells that the island may still take, then for the open
// cells on their rim, as many as fit.
type plot struct {
	cells []int
	bit   []patch // by cell, and 0 for a cell outside the plot
	sides [patchCells]patch

	usable patch // the island may take these
	land   patch // these are land already
	sole   patch // no other island can take these

	// notAllWall holds sets of cells that need land in them.
	notAllWall []patch
	// routes is where the wall can step. Here the bits after the usable cells
	// stand for whole areas around them.
	routes [patchCells]patch
	area   []uint8 // by cell, for the visited ones
}

// drawPlot makes the plot of an island, and returns the cells beside its body.
func (s *Solver) drawPlot(i int) (exits patch) {
	p := &s.placer.plot
	for _, cell := range p.cells {
		p.bit[cell] = 0
	}
	if len(p.bit) < len(s.Shades) {
		p.bit, p.area = make([]patch, len(s.Shades)), make([]uint8, len(s.Shades))
	}
	p.cells, p.usable, p.land, p.sole, p.notAllWall = p.cells[:0], 0, 0, 0, p.notAllWall[:0]
	for _, cell := range s.islands[i].reach {
		if s.owner(cell) != i {
			p.add(cell)
		}
	}
	for k, cell := range p.cells {
		bit, sides := p.bit[cell], patch(0)
		p.usable |= bit
		if s.Shades[cell] == Land {
			p.land |= bit
		}
		if s.claims.count[cell] == 1 {
			p.sole |= bit
		}
		for _, next := range s.Sides(cell) {
			if p.bit[next] == 0 {
				if s.Shades[next] == Open && len(p.cells) < patchCells {
					p.add(next)
				} else if s.Shades[next] == Land {
					exits |= bit // an island claims no cell beside another's land
				}
			}
			sides |= p.bit[next]
		}
		p.sides[k] = sides
	}
	return exits
}

func (p *plot) add(cell int) {
	p.bit[cell] = 1 << len(p.cells)
	p.cells = append(p.cells, cell)
}

// cellsOf lists a patch, in a slice that lasts until the next finding.
func (s *Solver) cellsOf(set patch) []int {
	s.found = s.found[:0]
	for ; set != 0; set &= set - 1 {
		s.found = append(s.found, s.placer.cells[set.first()])
	}
	return s.found
}

// withdraw takes a patch out of an island's reach.
func (s *Solver) withdraw(i int, lost patch) {
	s.visited.Clear(&s.Board)
	for _, cell := range s.islands[i].reach {
		if s.placer.bit[cell]&lost == 0 {
			s.visited.Add(cell)
		}
	}
	s.trimToVisited(i)
}

// findPools notes the 2x2 blocks that a placement could leave all wall.
func (s *Solver) findPools() {
	p := &s.placer.plot
	for _, cell := range p.cells {
		// A block is found from its first cell in the plot.
		later := -p.bit[cell] &^ p.land
		inside := func(cell int) bool { return s.Shades[cell] == Wall || p.bit[cell]&later != 0 }
		left, right := inside(cell-1), inside(cell+1)
		if !inside(cell) || !left && !right {
			continue
		}
		for _, next := range [...]int{cell - s.Stride, cell + s.Stride} {
			if !inside(next) {
				continue
			}
			if left && inside(next-1) {
				p.notAllWall = append(p.notAllWall, p.bit[cell]|p.bit[cell-1]|p.bit[next]|p.bit[next-1])
			}
			if right && inside(next+1) {
				p.notAllWall = append(p.notAllWall, p.bit[cell]|p.bit[cell+1]|p.bit[next]|p.bit[next+1])
			}
		}
	}
}

// findOutlets notes the ways out of other land that has to grow, where the rim
// holds them all.
func (s *Solver) findOutlets() {
	type outlet struct {
		land  *group
		cells patch
		edges int32
	}
	p := &s.placer.plot
	outlets := make([]outlet, 0, patchCells)
	for _, cell := range p.cells[p.usableCells():] {
		for _, next := range s.Sides(cell) {
			if s.Shades[next] != Land || p.bit[next] != 0 {
				continue
			}
			g := s.groupOf(next)
			k := slices.IndexFunc(outlets, func(o outlet) bool { return o.land == g })
			if k < 0 {
				k, outlets = len(outlets), append(outlets, outlet{land: g})
			}
			o := &outlets[k]
			o.cells |= p.bit[cell]
			if o.edges++; o.edges == g.exits.count && (g.island == noIsland || int(g.size) < s.islands[g.island].least) {
				p.notAllWall = append(p.notAllWall, o.cells)
			}
		}
	}
}

func (p *plot) usableCells() int { return bits.Len64(uint64(p.usable)) }

// All areas of vastArea cells or more are taken to be one, which spares flooding
// them and can only let more placements through.
const (
	vastArea = 24
	vast     = patchCells - 1 // their label
)

// findRoutes works out how the wall can get around the usable cells.
func (s *Solver) findRoutes() {
	p := &s.placer.plot
	usable := p.cells[:p.usableCells()]
	s.visited.Clear(&s.Board)
	for k, cell := range usable {
		s.visited.Add(cell)
		p.area[cell] = uint8(k)
	}
	clear(p.routes[:])
	unused := uint8(len(usable))
	for k, cell := range usable {
		for _, next := range s.Sides(cell) {
			if s.Shades[next]&(Open|Wall) == 0 {
				continue
			}
			if s.visited.Add(next) && s.labelArea(next, unused) != vast {
				unused++
			}
			p.routes[k] |= 1 << p.area[next]
			p.routes[p.area[next]] |= 1 << k
		}
	}
}

// labelArea floods the wall and open cells from a newly visited one, and returns
// the label that it gave them: the one proposed, or vast.
func (s *Solver) labelArea(start int, label uint8) uint8 {
	area, cells := s.placer.area, s.queue[:0]
	area[start], cells = label, append(cells, start)
	for head := 0; head < len(cells) && label != vast; head++ {
		for _, next := range s.Sides(cells[head]) {
			if s.Shades[next]&(Open|Wall) == 0 {
				continue
			}
			if s.visited.Add(next) {
				area[next], cells = label, append(cells, next)
			}
			if area[next] == vast || len(cells) >= vastArea {
				label = vast
			}
		}
	}
	if s.queue = cells; label == vast {
		for _, cell := range cells {
			area[cell] = vast
		}
	}
	return label
}

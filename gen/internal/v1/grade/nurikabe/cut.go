package nurikabe

import "slices"

// cutter finds the open cells that a connected area cannot do without, by a
// depth-first search for cut vertices. The area is the wall or one island.
type cutter struct {
	// order is 0 for a cell closed to the area, unseen for one open to it, and
	// then the cell's rank in the search.
	order []int32
	rank  int32
	shade Shade
	spare int // how many of its cells the area can lose and still reach its size
	cuts  []int
	// wallGetsEverywhere tells that the wall's last search came to every open cell.
	wallGetsEverywhere bool
}

const unseen = -1

// branch sums up the cells that the search reached through one cell.
type branch struct {
	lowest int32 // the least rank that they touch
	size   int
	needed bool // one of them is known to belong to the area
}

// cutIslands finds the bottlenecks of some island.
func (s *Solver) cutIslands() bool {
	c := &s.cutter
	for i := range s.uncut.All() {
		s.uncut.Remove(i)
		isle := &s.islands[i]
		if s.groupOf(isle.clue).exits.count == 0 {
			continue
		}
		c.begin(len(s.Shades), Land)
		for _, cell := range isle.reach {
			c.order[cell] = unseen
		}
		c.spare = len(isle.reach) - isle.least
		s.descend(isle.clue)
		for _, cell := range isle.reach {
			c.order[cell] = 0
		}
		if len(c.cuts) > 0 {
			s.conclude(islandBottleneck, isle.clue, Land, c.cuts...)
			return true
		}
	}
	return false
}

// cutWall finds the bottlenecks of the wall. That takes a search of the whole
// board, so an estimate does without.
func (s *Solver) cutWall() bool {
	c := &s.cutter
	c.wallGetsEverywhere = false
	if s.walls == 0 || s.estimating {
		return false
	}
	c.begin(len(s.Shades), Wall)
	for _, cell := range s.Cells {
		if s.Shades[cell] != Land {
			c.order[cell] = unseen
		}
	}
	c.spare = s.open + s.walls - s.leastWall
	c.wallGetsEverywhere = s.descend(slices.Index(s.Shades, Wall)).size == s.open+s.walls
	for _, cell := range s.Cells {
		if c.order[cell] == unseen && s.Shades[cell] == Wall {
			s.fail(severed, cell)
		}
		c.order[cell] = 0
	}
	for _, cell := range c.cuts {
		s.conclude(wallBottleneck, cell, Wall, cell)
	}
	return len(c.cuts) > 0 || s.broken()
}

func (c *cutter) begin(cells int, shade Shade) {
	if len(c.order) < cells {
		c.order = make([]int32, cells)
	}
	c.rank, c.shade, c.cuts = 0, shade, c.cuts[:0]
}

// descend searches on from a cell, and notes the cell as a cut if the area
// needs what lies behind it.
func (s *Solver) descend(cell int) branch {
	c := &s.cutter
	c.rank++
	s.workLeft--
	rank := c.rank
	c.order[cell] = rank
	all := branch{rank, 1, s.Shades[cell] == c.shade && (c.shade == Wall || s.claims.count[cell] == 1)}
	lost, vital := 1, false
	for _, next := range s.Sides(cell) {
		if order := c.order[next]; order > 0 {
			all.lowest = min(all.lowest, order)
		} else if order == unseen {
			behind := s.descend(next)
			all = branch{min(all.lowest, behind.lowest), all.size + behind.size, all.needed || behind.needed}
			if behind.lowest >= rank {
				lost += behind.size
				vital = vital || behind.needed
			}
		}
	}
	if s.Shades[cell] == Open && (vital || lost > c.spare) {
		c.cuts = append(c.cuts, cell)
	}
	return all
}

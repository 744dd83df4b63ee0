package nurikabe

import "github.com/gridproof/gridproof/gen/internal/v1/bitboard"

// claims holds, for each cell, the set of islands that have it in their reach.
type claims struct {
	words int
	sets  bitboard.Set
	count []int16
}

func (c *claims) reset(cells, islands int) {
	c.words = bitboard.Words(islands)
	c.sets = zeroed(c.sets, cells*c.words)
	c.count = zeroed(c.count, cells)
}

func (c *claims) copy(from *claims) {
	*c = claims{from.words, append(c.sets[:0], from.sets...), append(c.count[:0], from.count...)}
}

func (c *claims) bit(cell, island int) int { return cell*c.words*64 + island }

func (c *claims) has(cell, island int) bool { return c.sets.Has(c.bit(cell, island)) }

func (c *claims) add(cell, island int) {
	c.sets.Add(c.bit(cell, island))
	c.count[cell]++
}

func (c *claims) addAll(cells []int, island int) {
	for _, cell := range cells {
		c.add(cell, island)
	}
}

func (c *claims) remove(cell, island int) {
	c.sets.Remove(c.bit(cell, island))
	c.count[cell]--
}

func (c *claims) at(cell int) bitboard.Set { return c.sets[cell*c.words:][:c.words] }

// addTo adds the islands that claim a cell to a set.
func (c *claims) addTo(islands bitboard.Set, cell int) {
	for w := range islands {
		islands[w] |= c.sets[cell*c.words+w]
	}
}

// stake gives a first reach to each island that has none, and shades those of
// the cells that no island claims.
func (s *Solver) stake(cells []int) {
	if s.broken() {
		return
	}
	for i, isle := range s.islands {
		if isle.reach != nil || isle.isVacant() {
			continue
		}
		s.metStray = false
		reach := s.explore(i)
		s.keepReach(i, reach)
		s.claims.addAll(reach, i)
		if s.metStray || len(reach) <= isle.least && s.groupOf(isle.clue).exits.count > 0 {
			s.unsurveyed.Add(i)
		}
	}
	s.shadeUnclaimed(cells)
}

// keepReach makes a copy of the cells an island's first reach.
func (s *Solver) keepReach(i int, cells []int) {
	s.reaches = append(s.reaches, cells...)
	s.islands[i].reach = s.reaches[len(s.reaches)-len(cells):]
}

// explore returns the cells that an island can get to with the cells that it
// has left, its body first, and leaves just those visited.
func (s *Solver) explore(i int) []int {
	isle := &s.islands[i]
	cells, head, outposts, staked := s.body(isle.clue), 0, 0, isle.reach != nil
	// The island must take its outposts, so they are paid for first and free to cross.
	for _, cell := range isle.reach {
		if s.isOutpost(cell) && !s.visited.Has(cell) {
			outposts++
		}
	}
	for left := isle.most - len(cells) - outposts; left > 0 && head < len(cells); left-- {
		for layer := len(cells); head < layer; head++ {
			for _, next := range s.Sides(cells[head]) {
				if s.Shades[next]&(Open|Land) == 0 || s.visited.Has(next) || staked && !s.claims.has(next, i) {
					continue
				}
				if s.shadesBeside(next)&Land != 0 && !s.mayJoin(i, next) {
					continue
				}
				s.visited.Add(next)
				if cells = append(cells, next); outposts > 0 {
					cells = s.crossOutposts(cells, next)
				}
			}
		}
	}
	s.queue = cells
	s.workLeft -= int64(len(cells))
	return cells
}

// crossOutposts appends the unvisited outposts that join a cell.
func (s *Solver) crossOutposts(cells []int, cell int) []int {
	for _, next := range s.Sides(cell) {
		if s.isOutpost(next) {
			cells = s.Flood(cells, next, &s.visited)
		}
	}
	return cells
}

// mayJoin reports whether an island can have all the land beside a cell. Before
// the island has claims, only other islands are in its way.
func (s *Solver) mayJoin(i, cell int) bool {
	staked := s.islands[i].reach != nil
	for _, next := range s.Sides(cell) {
		if s.Shades[next] != Land || s.visited.Has(next) {
			continue
		}
		if staked && !s.claims.has(next, i) || !staked && s.owner(next) != noIsland {
			return false
		}
		s.metStray = true
	}
	return true
}

// survey brings an island's reach up to date.
func (s *Solver) survey(i int) {
	isle := &s.islands[i]
	room := len(s.explore(i))
	if room < isle.least {
		s.fail(cramped, isle.clue)
		return
	}
	s.trimToVisited(i)
	if room == isle.least {
		s.found = s.found[:0]
		for _, cell := range isle.reach {
			if s.Shades[cell] == Open {
				s.found = append(s.found, cell)
			}
		}
		s.conclude(exactRoom, isle.clue, Land, s.found...)
	}
}

// trimToVisited withdraws an island's claim to the cells that are not visited.
func (s *Solver) trimToVisited(i int) {
	reach := s.islands[i].reach
	kept := 0
	for k, cell := range reach {
		if s.visited.Has(cell) {
			reach[k], reach[kept] = reach[kept], cell
			kept++
			continue
		}
		s.claims.remove(cell, i)
		if s.Shades[cell] == Land {
			s.unsurveyed.Add(i) // the cells beside it are lost too
		}
	}
	if kept < len(reach) {
		s.trims = append(s.trims, trim{i, len(reach)})
		s.islands[i].reach = reach[:kept]
		s.shadeUnclaimed(reach[kept:])
	}
}

// shadeUnclaimed makes wall of those cells that no island claims.
func (s *Solver) shadeUnclaimed(cells []int) {
	s.found = s.found[:0]
	for _, cell := range cells {
		switch {
		case s.isOutpost(cell):
			s.claims.addTo(s.unsurveyed, cell)
		case s.claims.count[cell] > 0:
		case s.Shades[cell] == Open:
			s.found = append(s.found, cell)
		case s.Shades[cell] == Land:
			s.fail(stranded, cell)
		}
	}
	s.conclude(outOfReach, 0, Wall, s.found...)
}

// isOutpost reports whether a cell is land that only one island can reach.
func (s *Solver) isOutpost(cell int) bool { return s.Shades[cell] == Land && s.claims.count[cell] == 1 }

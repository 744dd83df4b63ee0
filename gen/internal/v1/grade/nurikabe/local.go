package nurikabe

// checkDecided applies the local rules around each newly decided cell.
func (s *Solver) checkDecided() {
	for ; s.checked < len(s.decided) && !s.broken(); s.checked++ {
		s.check(s.decided[s.checked])
	}
}

func (s *Solver) check(cell int) {
	shade := s.Shades[cell]
	s.claims.addTo(s.unsurveyed, cell)
	if shade == Wall {
		s.checkPools(cell)
	}
	s.checkGroup(cell)
	for _, next := range s.Sides(cell) {
		switch {
		case s.Shades[next] == shade.Opposite():
			s.checkGroup(next)
		case shade == Land && s.Shades[next] != Outside:
			s.claims.addTo(s.unsurveyed, next)
			s.checkGap(next)
		}
	}
}

// checkPools keeps the blocks around a wall cell from filling with wall.
func (s *Solver) checkPools(cell int) {
	for _, corner := range s.Blocks(cell) {
		a, b, c, d := s.Shades[corner], s.Shades[corner+1], s.Shades[corner+s.Stride], s.Shades[corner+s.Stride+1]
		switch {
		case a&b&c&d == Wall:
			s.fail(pooled, corner)
		case a|b|c|d == Wall|Open && a+b+c+d == 3*Wall+Open:
			for _, last := range s.Block(corner) {
				if s.Shades[last] == Open {
					s.conclude(noPool, corner, Land, last)
				}
			}
		}
	}
}

// checkGroup walls in a finished island, and leads a group that must grow
// through its only way out.
func (s *Solver) checkGroup(cell int) {
	g := s.groupOf(cell)
	size, way, stuck := int(g.size), strayExit, stranded
	switch {
	case s.Shades[cell] == Wall:
		if size >= max(s.walls, s.leastWall) {
			return
		}
		way, stuck = wallExit, severed
	case g.island != noIsland:
		isle := &s.islands[g.island]
		cell, way, stuck = isle.clue, islandExit, cramped
		if size > isle.most {
			s.fail(overgrown, cell)
		} else if size == isle.most && g.exits.count > 0 {
			s.conclude(finishedIsland, cell, Wall, s.openBeside(cell)...)
		}
		if size >= isle.least {
			return
		}
	}
	if g.exits.count == 0 {
		s.fail(stuck, cell)
	} else if exit, single := g.exits.only(); single {
		s.conclude(way, cell, s.Shades[cell], exit)
	}
}

// openBeside returns the open cells that touch a cell's group.
func (s *Solver) openBeside(cell int) []int {
	s.found = s.found[:0]
	for _, member := range s.body(cell) {
		for _, next := range s.Sides(member) {
			if s.Shades[next] == Open && s.visited.Add(next) {
				s.found = append(s.found, next)
			}
		}
	}
	return s.found
}

// checkGap shades a cell if it is open and touches two islands.
func (s *Solver) checkGap(cell int) {
	if s.Shades[cell] != Open {
		return
	}
	first := noIsland
	for _, next := range s.Sides(cell) {
		switch owner := s.owner(next); {
		case first == noIsland:
			first = owner
		case owner != noIsland && owner != first:
			s.conclude(betweenIslands, s.islands[first].clue, Wall, cell)
			return
		}
	}
}

// owner returns the island that a cell is joined to, if any.
func (s *Solver) owner(cell int) int {
	if s.Shades[cell] != Land {
		return noIsland
	}
	return int(s.groupOf(cell).island)
}

package nurikabe

// position is what is known of a [patch].
type position struct {
	// board holds the patch's cells, and rim those at which the board goes on.
	board, rim area
	land, wall area
	islands    []growing
	// Of the islands that are not listed, settled is the known land and contested what they may take.
	settled, contested area
	// shared is what several islands can reach.
	shared area
	broken bool
}

// growing is an island in a position.
type growing struct {
	size int
	// piece is the land that is joined to the clue, and own all that is known to be the island's.
	piece, own, reach area
	// listed is what its shapes depended on when a forecast last listed them.
	listed [2]area
}

func (p *position) open() area { return p.board.without(p.land).without(p.wall) }

// measureReach walls what no island can reach, and reports whether it gave land to the only one that can.
func (p *position) measureReach() (claimed bool) {
	taken := p.settled.grown()
	for i := range p.islands {
		is := &p.islands[i]
		is.own = is.own.or(is.piece).flooded(p.land)
		taken = taken.or(is.own.grown())
	}
	reached := p.contested
	p.shared = reached
	for i := range p.islands {
		is := &p.islands[i]
		allowed := is.reach.without(p.wall).without(taken.without(is.own.grown()))
		reach, apart := is.piece, is.own.without(is.piece)
		for range is.size - is.own.count() {
			if reach = reach.grown().and(allowed); !apart.empty() {
				reach = reach.flooded(apart)
			}
		}
		if room := reach.count(); room == is.size {
			p.land = p.land.or(reach)
		} else if room < is.size {
			p.broken = true
		}
		is.reach, p.shared, reached = reach, p.shared.or(reached.and(reach)), reached.or(reach)
	}
	p.wall = p.wall.or(p.board.without(reached).without(p.settled))
	for i := range p.islands {
		is := &p.islands[i]
		if sole := is.reach.and(p.land).without(p.shared).without(is.own); !sole.empty() {
			is.own, claimed = is.own.or(sole), true
		}
	}
	return claimed
}

// isCutBy reports whether a shape parts two cells of wall. Those with a route to the rim may meet beyond it.
func (p *position) isCutBy(s shape) bool {
	passable, wall := p.board.without(p.land).without(s.land), p.wall.or(s.wall)
	joined := wall.first().flooded(passable)
	if joined.meets(p.rim) {
		joined = joined.or(p.rim.and(passable)).flooded(passable)
	}
	return !wall.without(joined).empty()
}

// isHarmedBy reports whether a shape cuts the wall, leaves another island too
// little room, or leaves land or a 2x2 block that none can reach. It borrows some memory.
func (p *position) isHarmedBy(s shape, spare *[]growing) bool {
	next := *p
	next.land, next.wall, next.settled, next.islands = p.land.or(s.land), p.wall.or(s.wall), p.settled.or(s.land), (*spare)[:0]
	for i := range p.islands {
		if !p.islands[i].piece.meets(s.land) {
			next.islands = append(next.islands, p.islands[i])
		}
	}
	*spare = next.islands
	next.measureReach()
	return next.broken || next.land.meets(next.wall) || !next.wall.blocks().empty() || next.isCutBy(shape{})
}

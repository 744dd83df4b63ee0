package nurikabe

// maxMissing is the most cells that an island may lack if its shapes are to be listed.
const maxMissing = 24

// shape is one way to finish an island, with the wall that would follow: its
// border, and the cells left over that no other island can reach.
type shape struct{ land, wall area }

func (s shape) and(other shape) shape { return shape{s.land.and(other.land), s.wall.and(other.wall)} }

// position is what is known of a [patch].
type position struct {
	// board holds the patch's cells, and rim those at which the board goes on.
	board, rim area
	land, wall area
	// shared is what several islands can reach.
	shared area
}

func (p *position) open() area { return p.board.without(p.land).without(p.wall) }

// isCutBy reports whether a shape parts two cells of wall. Those with a route to the rim may meet beyond it.
func (p *position) isCutBy(s shape) bool {
	passable, wall := p.board.without(p.land).without(s.land), p.wall.or(s.wall)
	joined := wall.first().flooded(passable)
	if joined.meets(p.rim) {
		joined = joined.or(p.rim.and(passable)).flooded(passable)
	}
	return !wall.without(joined).empty()
}

// shapeSearch lists the shapes of an island that make no pool.
type shapeSearch struct {
	position
	size int
	// piece is the land that is joined to the clue, and own all that is known to be the island's.
	piece, own, reach area
	sole              area // the open cells that only this island can reach
	// within holds the cells within 0, 1, 2… steps of the farthest thing that the island must get to.
	within  [maxMissing]area
	growths int
	// pools is set if the rule against pools may have ruled a shape out.
	pools bool
}

// begin takes up an island that lacks some cells, and reports whether it has anything to get
// to: its own land, or a 2x2 block that would otherwise be a pool.
func (s *shapeSearch) begin(size int, home, own, reach area) bool {
	s.size, s.piece, s.own, s.reach = size, home.flooded(own), own, reach
	s.sole, s.pools = reach.without(s.shared).without(s.land), false
	// No route beyond the patch is shorter than one along its rim.
	passable, missing := s.reach.or(s.rim), s.size-s.piece.count()
	goal, near, blocks, apart := s.piece, s.piece, s.wall.or(s.sole).blocks(), s.own.without(s.piece)
	for steps := 0; steps < missing && !blocks.or(apart).empty(); steps++ {
		near = near.grown().and(passable)
		corners := near.or(near.movedLeft())
		corners = corners.or(corners.movedUp())
		if met := apart.and(near); !met.empty() {
			goal, s.pools = met.first(), false
		} else if met := blocks.and(corners); !met.empty() {
			goal = met.first().or(met.first().movedRight())
			goal, s.pools = goal.or(goal.movedDown()).and(s.reach), true
		}
		blocks, apart = blocks.without(corners), apart.without(near)
	}
	s.within[0] = goal
	for steps := 1; steps < missing; steps++ {
		s.within[steps] = s.within[steps-1].grown().and(passable)
	}
	return goal != s.piece
}

// list yields the shapes, and reports whether that was all of them. It gives up
// after trying some partial shapes, or at one that comes to the rim.
func (s *shapeSearch) list(growths int, yield func(shape) bool) bool {
	s.growths = growths
	return s.grow(s.piece, s.reach.without(s.piece), s.size-s.piece.count(), yield)
}

func (s *shapeSearch) grow(land, free area, missing int, yield func(shape) bool) bool {
	near := land.grown()
	if missing == 0 {
		wall := near.and(s.board).or(s.sole).without(land)
		if wall.meets(s.land) || !s.own.without(land).empty() {
			return true
		}
		if !wall.or(s.wall).blocks().empty() {
			s.pools = true
			return true
		}
		return yield(shape{land, wall})
	}
	s.growths--
	if s.growths < 0 || land.meets(s.rim) {
		return false
	}
	next := near.and(free)
	if joined := next.and(s.land); !joined.empty() {
		next = joined.first() // land beside the shape is part of it
	}
	for ; !next.empty() && (land.meets(s.within[0]) || near.and(free).meets(s.within[missing-1])); next = next.and(free) {
		cell := next.first()
		free = free.without(cell)
		if !s.grow(land.or(cell), free, missing-1, yield) {
			return false
		}
	}
	return true
}

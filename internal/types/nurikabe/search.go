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
	// lastCut spares a flood for most shapes that make a cut, since it is mostly the one that the shape before made.
	lastCut cut
}

// cut is some cells that a barrier of an island's own shuts off from all the others.
type cut struct{ side, barrier area }

func (p *position) open() area { return p.board.without(p.land).without(p.wall) }

// isCutBy reports whether a shape parts two cells of wall. Those with a route to the rim may meet beyond it.
func (p *position) isCutBy(s shape) bool {
	wall, last := p.wall.or(s.wall), &p.lastCut
	if last.barrier.without(s.land).empty() && wall.first().meets(last.side) && !wall.without(last.side).empty() {
		return true
	}
	passable := p.board.without(p.land).without(s.land)
	joined := wall.first().flooded(passable)
	beside := joined.grown()
	if joined.meets(p.rim) {
		joined = joined.or(p.rim.and(passable)).flooded(passable)
		beside = joined.grown().or(p.rim)
	}
	if wall.without(joined).empty() {
		return false
	}
	*last = cut{side: joined, barrier: beside.and(s.land)}
	return true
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
	missing := s.size - s.piece.count()
	if missing == 0 {
		return s.offer(s.piece, s.piece.grown(), yield)
	}
	return s.grow(s.piece, s.piece.grown(), s.reach.without(s.piece), missing, yield)
}

// grow adds the missing cells, from those that are free, to some land that has others near it.
func (s *shapeSearch) grow(land, near, free area, missing int, yield func(shape) bool) bool {
	s.growths--
	if s.growths < 0 || land.meets(s.rim) {
		return false
	}
	next, towardsGoal := near.and(free), near.and(s.within[missing-1])
	if joined := next.and(s.land); !joined.empty() {
		next = joined.first() // land beside the shape is part of it
	}
	for arrived := land.meets(s.within[0]); !next.empty() && (arrived || towardsGoal.meets(free)); next = next.and(free) {
		one := &singles[next.place()]
		free = free.without(one.cell)
		if missing == 1 {
			if !s.offer(land.or(one.cell), near.or(one.near), yield) {
				return false
			}
		} else if !s.grow(land.or(one.cell), near.or(one.near), free, missing-1, yield) {
			return false
		}
	}
	return true
}

// offer yields the shape of a finished island, unless it breaks a rule.
func (s *shapeSearch) offer(land, near area, yield func(shape) bool) bool {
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

// singles holds each cell of a patch as an area, and with the cells beside it.
var singles = func() (table [128]struct{ cell, near area }) {
	for place := range table {
		table[place].cell, table[place].near = areaOf(place), areaOf(place).grown()
	}
	return table
}()

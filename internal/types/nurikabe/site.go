package nurikabe

import "github.com/gridproof/gridproof/internal/logic"

// site is a patch that is being edited.
type site struct {
	patch
	// land and clues are the layout's.
	land, clues area
	// The islands that touch the rim are not solved here. Of them and their
	// walls, known is what the solver is taken to know, and contested what they may yet take.
	known, contested area
	// goal is what the edits are to get decided.
	goal area
	// depth is the [outlook.depth] that they are to reach.
	depth int
}

// siteAround returns a site whose islands at the rim are taken to be finished.
func (b *builder) siteAround(cell logic.Cell) site {
	s := site{patch: patchAround(b.Grid, b.Grid.At[cell].Row, b.Grid.At[cell].Col)}
	s.known, s.goal = s.board, s.board
	b.read(&s)
	return s
}

// siteOfStall returns a site round an open cell, with what the solver knows of the islands at its rim.
func (b *builder) siteOfStall(stall logic.Cell) site {
	s, solver := b.siteAround(b.nextTo(stall)), b.Solver
	open := s.where(s.board, solver.Open)
	s.known, s.goal = s.board.without(open), s.where(open, func(cell logic.Cell) bool { return b.Grid.Distance(cell, stall) <= stallRadius })
	owners := func(cell logic.Cell) logic.Values { return solver.Domain(solver.Cells + cell) }
	local := logic.Only(noIsland)
	for home := range s.cells(s.clues.without(s.foreign())) {
		local |= owners(home)
	}
	s.contested = s.where(s.board, func(cell logic.Cell) bool { return solver.May(cell, land) && owners(cell)&^local != 0 })
	return s
}

// read copies the layout to a site.
func (b *builder) read(s *site) {
	s.land, s.clues = s.where(s.board, b.isLand), s.where(s.board, b.clued)
}

// foreign returns the land of the islands that touch the rim.
func (s *site) foreign() area { return s.land.and(s.rim).flooded(s.land) }

// edited returns the site as the edit in progress leaves it.
func (b *builder) edited(s *site) site {
	next := *s
	for _, cell := range b.flipped {
		if a := s.area(cell); b.isLand(cell) {
			next.land = next.land.or(a)
		} else {
			next.land = next.land.without(a)
		}
	}
	for _, written := range b.overwritten {
		if a := s.area(written.cell); b.clued(written.cell) {
			next.clues = next.clues.or(a)
		} else {
			next.clues = next.clues.without(a)
		}
	}
	return next
}

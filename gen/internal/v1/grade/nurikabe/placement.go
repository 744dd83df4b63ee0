package nurikabe

import "github.com/gridproof/gridproof/gen/internal/v1/bitboard"

// placementSteps bounds the partial shapes tried for one island. An island with
// more freedom than that is one that a person would leave for later.
const placementSteps = 2000

// An estimate tries only hastySteps, and passes over an island that can reach
// hastyCells more cells.
const hastySteps, hastyCells = 200, 20

// placement is one way to finish an island, with the wall that follows from it.
type placement struct{ land, wall patch }

// placer lists the placements of one island.
type placer struct {
	plot
	stepsLeft  int
	placements []placement
}

// consensus is what a number of placements have in common.
type consensus struct {
	land, wall patch // in all of them
	guarded    patch // land or wall in each, so no other island's
	covered    patch // land in at least one
}

// unanimous is the consensus of no placements.
var unanimous = consensus{land: ^patch(0), wall: ^patch(0), guarded: ^patch(0)}

func (c consensus) with(p placement) consensus {
	return consensus{c.land & p.land, c.wall & p.wall, c.guarded & (p.land | p.wall), c.covered | p.land}
}

// placeIslands goes through an agenda of islands until the placements of one agree
// on a cell. Failing that for an island, it narrows the claims around it if it may,
// and otherwise notes that it could.
func (s *Solver) placeIslands(agenda bitboard.Set, mayNarrow bool) bool {
	p := &s.placer
	for i := range agenda.All() {
		s.unplaced.Remove(i)
		s.narrowable.Remove(i)
		if !s.listPlacements(i) {
			continue
		}
		common, clue, before := p.agree(), s.islands[i].clue, s.open
		if common == unanimous {
			s.fail(cramped, clue)
			return true
		}
		s.conclude(commonCells, clue, Land, s.cellsOf(common.land&^p.land)...)
		s.conclude(commonWall, clue, Wall, s.cellsOf(common.wall)...)
		if s.open < before {
			return true
		}
		if p.usable&^common.covered|common.guarded&^p.sole == 0 {
			continue
		}
		if mayNarrow {
			s.narrow(i, common)
			return true
		}
		s.narrowable.Add(i)
	}
	return false
}

// narrow withdraws an island's claim to the cells that none of its placements
// covers, and its rivals' claims to those that all of them cover or border.
func (s *Solver) narrow(i int, common consensus) {
	p, clue := &s.placer, s.islands[i].clue
	spare, contested := p.usable&^common.covered, common.guarded&^p.sole
	s.record(noPlacement, clue, Open, s.cellsOf(spare))
	s.withdraw(i, spare)
	s.noticeChanges()
	s.unplaced.Remove(i) // its own placements are the same as before
	s.record(guardedCells, clue, Open, s.cellsOf(contested))
	for rest := contested; rest != 0; rest &= rest - 1 {
		for rival := range s.claims.at(p.cells[rest.first()]).All() {
			if rival != i {
				s.withdraw(rival, contested)
				s.unsurveyed.Add(rival)
			}
		}
	}
}

// listPlacements runs the placer on an island, and reports whether it got
// through all placements. Those listed have yet to pass [placer.allows].
func (s *Solver) listPlacements(i int) bool {
	isle, p := &s.islands[i], &s.placer
	size := int(s.groupOf(isle.clue).size)
	steps, cells := placementSteps, patchCells
	if s.estimating {
		steps, cells = hastySteps, hastyCells
	}
	if size == isle.most || isle.least != isle.most || len(isle.reach)-size >= cells {
		return false
	}
	exits := s.drawPlot(i)
	p.stepsLeft, p.placements = steps, p.placements[:0]
	if p.grow(0, exits, exits, isle.most-size); p.stepsLeft <= 0 {
		return false
	}
	s.findPools()
	s.findOutlets()
	s.findRoutes()
	return true
}

// agree returns the consensus of the allowed placements.
func (p *placer) agree() consensus {
	common := unanimous
	for _, next := range p.placements {
		if wider := common.with(next); wider != common && p.allows(next) {
			common = wider
		}
	}
	return common
}

// grow extends a shape by left more cells in every way, each once (Redelmeier's
// method). It may take the cells on offer; touched holds all in or beside it.
func (p *placer) grow(shape, offer, touched patch, left int) {
	for offer != 0 && p.stepsLeft > 0 {
		p.stepsLeft--
		k := offer.first()
		if joined := offer & p.land; joined != 0 {
			k = joined.first()
		}
		bit := patch(1) << k
		offer &^= bit
		if fresh := p.sides[k] &^ touched; left > 1 {
			p.grow(shape|bit, offer|fresh&p.usable, touched|fresh, left-1)
		} else if wall := (touched | fresh | p.sole) &^ (shape | bit); wall&p.land == 0 {
			p.placements = append(p.placements, placement{shape | bit, wall})
		}
		if bit&p.land != 0 {
			return // land that touches the shape cannot be left out
		}
	}
}

// allows reports whether a placement leaves no pool, shuts in no other land and
// lets the wall connect.
func (p *placer) allows(next placement) bool {
	for _, needed := range p.notAllWall {
		if needed&^next.wall == 0 {
			return false
		}
	}
	closed, apart := next.land|p.land, next.wall&p.usable
	for rest := next.land; rest != 0; rest &= rest - 1 {
		apart |= p.routes[rest.first()] &^ closed
	}
	for front := apart & -apart; front != 0 && apart != 0; {
		k := front.first()
		closed |= 1 << k
		apart &^= 1 << k
		front = (front | p.routes[k]) &^ closed
	}
	return apart == 0
}

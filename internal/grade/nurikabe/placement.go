package nurikabe

import "math/bits"

// placementSteps bounds the partial shapes tried for one island. An island with
// more freedom than that is one that a person would leave for later.
var placementSteps = 600

// patch is a set of the cells around one island, as bits in a placer's numbering.
type patch uint64

const patchCells = 64

// placer lists the ways to finish one island. It numbers the cells that the
// island may still take, then the open cells on their rim.
type placer struct {
	cells  []int
	number []uint8 // by cell, for the visited ones
	sides  [patchCells]patch

	usable patch   // the island may take these
	land   patch   // it takes these if it touches them
	sole   patch   // no other island can take these
	blocks []patch // the open cells of 2x2 blocks that have no land yet
	// routes is where the wall can step. In it, the bits after the usable cells
	// stand for the areas around them.
	routes [patchCells]patch

	stepsLeft int
	// What the placements so far have in common.
	alwaysLand, alwaysWall, everLand patch
}

// placeIslands decides the cells on which all placements of some island agree.
func (s *Solver) placeIslands() bool {
	p := &s.placer
	for i := range s.unplaced.All() {
		s.unplaced.Remove(i)
		s.narrowable.Remove(i)
		if !s.listPlacements(i) {
			continue
		}
		clue, before := s.islands[i].clue, s.open
		if p.everLand == 0 {
			s.fail(cramped, clue)
			return true
		}
		if p.everLand != p.usable {
			s.narrowable.Add(i)
		}
		s.conclude(commonCells, clue, Land, s.cellsOf(p.alwaysLand&^p.land)...)
		s.conclude(commonWall, clue, Wall, s.cellsOf(p.alwaysWall)...)
		if s.open < before {
			return true
		}
	}
	return false
}

// narrowIslands withdraws some island's claim to cells that none of its
// placements covers. That decides no cell by itself, so it comes last.
func (s *Solver) narrowIslands() bool {
	for i := range s.narrowable.All() {
		s.narrowable.Remove(i)
		if !s.listPlacements(i) {
			continue
		}
		p, clue := &s.placer, s.islands[i].clue
		s.record(noPlacement, clue, Open, s.cellsOf(p.usable&^p.everLand))
		s.body(clue)
		for _, cell := range s.cellsOf(p.everLand) {
			s.visited.Add(cell)
		}
		s.trimToVisited(i)
		return true
	}
	return false
}

func (s *Solver) cellsOf(set patch) []int {
	s.found = s.found[:0]
	for ; set != 0; set &= set - 1 {
		s.found = append(s.found, s.placer.cells[set.first()])
	}
	return s.found
}

func (p patch) first() int { return bits.TrailingZeros64(uint64(p)) }

// listPlacements runs the placer on an island, and reports whether it got
// through all placements. It stops early if they can have nothing to tell.
func (s *Solver) listPlacements(i int) bool {
	isle, p := &s.islands[i], &s.placer
	size := int(s.groupOf(isle.clue).size)
	if size == isle.most || isle.least != isle.most || len(isle.reach)-size >= patchCells {
		return false
	}
	exits := s.numberPatch(i)
	s.findBlocks()
	s.findRoutes()
	p.stepsLeft, p.alwaysLand, p.alwaysWall, p.everLand = placementSteps, ^patch(0), ^patch(0), 0
	p.grow(0, exits, exits, isle.most-size)
	return p.stepsLeft > 0
}

// numberPatch sets the placer up for an island, and returns the cells beside its body.
func (s *Solver) numberPatch(i int) (exits patch) {
	isle, p := &s.islands[i], &s.placer
	if len(p.number) < len(s.Shades) {
		p.number = make([]uint8, len(s.Shades))
	}
	p.cells, p.usable, p.land, p.sole = p.cells[:0], 0, 0, 0
	s.visited.Clear(&s.Board)
	for _, cell := range isle.reach {
		if s.owner(cell) != i {
			s.enrol(cell)
		}
	}
	for k, cell := range p.cells {
		bit := patch(1) << k
		p.usable |= bit
		if s.Shades[cell] == Land {
			p.land |= bit
		}
		if s.claims.count[cell] == 1 {
			p.sole |= bit
		}
		p.sides[k] = 0
		for _, next := range s.Sides(cell) {
			if s.Shades[next] == Open && !s.visited.Has(next) && len(p.cells) < patchCells {
				s.enrol(next)
			}
			if s.visited.Has(next) {
				p.sides[k] |= 1 << p.number[next]
			} else if s.owner(next) == i {
				exits |= bit
			}
		}
	}
	return exits
}

func (s *Solver) enrol(cell int) {
	p := &s.placer
	s.visited.Add(cell)
	p.number[cell] = uint8(len(p.cells))
	p.cells = append(p.cells, cell)
}

// findBlocks lists the 2x2 blocks that a placement could leave all wall.
func (s *Solver) findBlocks() {
	p := &s.placer
	p.blocks = p.blocks[:0]
	for k, cell := range p.cells {
	blocks:
		for _, corner := range s.Blocks(cell) {
			var open patch
			for _, member := range s.Block(corner) {
				if s.Shades[member] == Open && s.visited.Has(member) {
					open |= 1 << p.number[member]
				} else if s.Shades[member] != Wall {
					continue blocks
				}
			}
			if open.first() == k {
				p.blocks = append(p.blocks, open)
			}
		}
	}
}

// grow extends a shape by left more cells in every way, each once (Redelmeier's
// method). It may take the cells on offer; touched holds all in or beside it.
func (p *placer) grow(shape, offer, touched patch, left int) {
	p.stepsLeft--
	if left == 0 {
		p.tally(shape, (touched|p.sole)&^shape)
		return
	}
	for offer != 0 && p.stepsLeft > 0 {
		k, forced := offer.first(), offer&p.land != 0
		if forced {
			k = (offer & p.land).first()
		}
		offer &^= 1 << k
		fresh := p.sides[k] &^ touched
		p.grow(shape|1<<k, offer|fresh&p.usable, touched|fresh, left-1)
		if forced {
			return
		}
	}
}

// tally counts a placement in, unless the wall that it implies breaks a rule.
func (p *placer) tally(shape, wall patch) {
	if wall&p.land != 0 || p.alwaysLand&^shape|p.alwaysWall&^wall|shape&^p.everLand == 0 {
		return
	}
	for _, open := range p.blocks {
		if open&^wall == 0 {
			return
		}
	}
	if p.seversWall(shape, wall) {
		return
	}
	p.alwaysLand &= shape
	p.alwaysWall &= wall
	p.everLand |= shape
	if p.alwaysLand&^p.land|p.alwaysWall == 0 && p.everLand == p.usable {
		p.stepsLeft = 0
	}
}

// vastArea is the size from which areas are taken to be one, which spares flooding them.
var vastArea = 64

// findRoutes works out how the wall can get around the usable cells.
func (s *Solver) findRoutes() {
	const vast = patchCells - 1
	p := &s.placer
	usable := p.cells[:bits.Len64(uint64(p.usable))]
	s.visited.Clear(&s.Board)
	for _, cell := range usable {
		s.visited.Add(cell)
	}
	clear(p.routes[:])
	areas := uint8(len(usable))
	for k, cell := range usable {
		for _, next := range s.Sides(cell) {
			if s.Shades[next]&(Open|Wall) == 0 {
				continue
			}
			if s.visited.Add(next) {
				area, head, whole := append(s.queue[:0], next), 0, true
				p.number[next] = areas
				for ; head < len(area) && whole; head++ {
					for _, beyond := range s.Sides(area[head]) {
						if s.Shades[beyond]&(Open|Wall) == 0 {
							continue
						}
						if s.visited.Add(beyond) {
							area, p.number[beyond] = append(area, beyond), areas
						} else if p.number[beyond] == vast {
							whole = false
						}
					}
					whole = whole && len(area) < vastArea
				}
				if s.queue = area; whole {
					areas = min(areas+1, vast)
				} else {
					for _, member := range area {
						p.number[member] = vast
					}
				}
			}
			p.routes[k] |= 1 << p.number[next]
			p.routes[p.number[next]] |= 1 << k
		}
	}
}

// seversWall reports whether a shape would leave wall on two sides that cannot meet.
func (p *placer) seversWall(shape, wall patch) bool {
	closed, apart := shape|p.land, wall&p.usable
	for rest := shape; rest != 0; rest &= rest - 1 {
		apart |= p.routes[rest.first()] &^ closed
	}
	for front := apart & -apart; front != 0 && apart != 0; {
		k := front.first()
		closed |= 1 << k
		apart &^= 1 << k
		front = (front | p.routes[k]) &^ closed
	}
	return apart != 0
}

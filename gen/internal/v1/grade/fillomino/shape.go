package fillomino

import "slices"

// maxShaped is the most missing cells for which a group's shapes are tried one
// by one. A group that lacks more is only asked to have enough room.
const maxShaped = 8

// shape is a trial block, grown over a board without changing it.
type shape struct {
	squares    []square
	neighbours [][4]int32

	number int
	cells  []int
	// rim lists the empty cells that allow the number, in the order in which the
	// shape came to touch them. It keeps those that the shape has since taken.
	rim []int
	// met equals visit for the cells in either list.
	met   []uint64
	visit uint64
}

// start makes the shape a cell and the groups of the number that it touches.
func (s *shape) start(cell, number int) { s.startWithout(cell, number, cell) }

// startWithout is start for a shape that must keep out of an empty cell.
func (s *shape) startWithout(cell, number, avoided int) {
	s.number, s.cells, s.rim = number, s.cells[:0], s.rim[:0]
	s.visit++
	s.met[cell], s.met[avoided] = s.visit, s.visit
	s.take(cell)
}

func (s *shape) missing() int { return s.number - len(s.cells) }

func (s *shape) holds(cell int) bool { return slices.Contains(s.cells, cell) }

// borders reports whether an empty cell that allows the number is beside the shape.
func (s *shape) borders(cell int) bool { return s.met[cell] == s.visit && !s.holds(cell) }

// take adds a cell of the rim, and the groups of the number that it touches.
func (s *shape) take(cell int) {
	number, bit := int32(s.number), only(s.number)
	s.cells = append(s.cells, cell)
	for _, next := range &s.neighbours[cell] {
		if s.met[next] == s.visit {
			continue
		}
		if there := &s.squares[next]; there.number == number {
			s.met[next] = s.visit
			s.take(int(next))
		} else if there.number == 0 && there.banned&bit == 0 {
			s.met[next] = s.visit
			s.rim = append(s.rim, int(next))
		}
	}
}

// shrink takes back a take, given the lengths of the lists before it.
func (s *shape) shrink(cells, rim int) {
	for _, cell := range s.cells[cells+1:] {
		s.met[cell] = 0
	}
	for _, cell := range s.rim[rim:] {
		s.met[cell] = 0
	}
	s.cells, s.rim = s.cells[:cells], s.rim[:rim]
}

// canTake reports whether the shape could take a cell without growing too large.
func (s *shape) canTake(cell int) bool {
	cells, rim := len(s.cells), len(s.rim)
	s.take(cell)
	fits := s.missing() >= 0
	s.shrink(cells, rim)
	return fits
}

// flood spreads a shape just started until it has the wanted cells, and reports
// whether there was room for them.
func (s *shape) flood(wanted int) bool {
	for i := 0; i < len(s.rim) && len(s.cells) < wanted; i++ {
		s.take(s.rim[i])
	}
	return len(s.cells) >= wanted
}

// complete grows a shape just started into a block, and reports whether it could.
func (s *shape) complete() bool {
	if s.missing() > maxShaped {
		return s.flood(s.number)
	}
	return s.extend(0)
}

// extend tries each way to finish the shape that leaves out the first few cells
// of the rim, unless it holds them already.
func (s *shape) extend(from int) bool {
	if s.missing() <= 0 {
		return s.missing() == 0
	}
	cells, rim := len(s.cells), len(s.rim)
	for i := from; i < rim; i++ {
		s.take(s.rim[i])
		if s.extend(i + 1) {
			return true
		}
		s.shrink(cells, rim)
	}
	return false
}

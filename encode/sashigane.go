package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	sashiganeRole     = &cnf.Group{Says: "a cell is a bend or points along an arm"}
	sashiganeOneRole  = &cnf.Group{Says: "a cell is not two of these"}
	sashiganeStraight = &cnf.Group{Says: "an arm runs straight on until its bend"}
	sashiganeArms     = &cnf.Group{Says: "a bend has an arm across and an arm up or down"}
	sashiganeTwoArms  = &cnf.Group{Says: "a bend has no arms on opposite sides"}
	sashiganeLong     = &cnf.Group{Says: "the arms of a numbered L are long enough"}
	sashiganeShort    = &cnf.Group{Says: "the arms of a numbered L are no longer"}
)

var (
	pointsAt  = &cnf.Meaning{Says: "{cell} is on an arm, and {cell} is next on the way to its bend"}
	isBend    = &cnf.Meaning{Says: "{cell} is the bend of an L"}
	armAcross = &cnf.Meaning{Says: "the arm across from the bend at {cell} has at least {number} cells beyond it"}
)

// sashigane has each cell be the bend of its L, or point along its arm to the bend.
type sashigane struct {
	*board
	points []Lit // for each cell, one for each heading
}

func encodeSashigane(b *board) rules {
	s := &sashigane{b, make([]Lit, b.Area()*int(headings))}
	for i := range s.points {
		s.points[i] = s.newPointer(i/int(headings), heading(i)%headings)
	}
	bend := b.newShading(isBend, func(cell int) bool { return b.Clues[cell] == puzzle.Blank || b.Clues[cell] == puzzle.Wild })
	for cell, clue := range b.Clues {
		if isCircle(clue) {
			bend[cell] = cnf.True
		}
	}
	for cell, clue := range b.Clues {
		roles := [...]Lit{s.pointing(cell, north), s.pointing(cell, south), s.pointing(cell, west), s.pointing(cell, east), bend[cell]}
		b.Add(sashiganeRole, roles[:]...)
		b.AtMostOne(sashiganeOneRole, roles[:])
		for h := range headings {
			if next, onBoard := s.beyond(cell, h, 1); onBoard {
				b.Add(sashiganeStraight, -roles[h], bend[next], s.pointing(next, h))
			}
		}
		for _, h := range [...]heading{north, west} {
			b.Add(sashiganeArms, -bend[cell], s.arm(cell, h, 1), s.arm(cell, h.opposite(), 1))
			b.Add(sashiganeTwoArms, -bend[cell], -s.arm(cell, h, 1), -s.arm(cell, h.opposite(), 1))
		}
		if clue > 0 {
			s.measure(cell, int(clue))
		}
	}
	return s
}

func isCircle(clue puzzle.Clue) bool { return clue > 0 || clue == puzzle.Circle }
func isArrow(clue puzzle.Clue) bool  { return slices.Contains(arrows[:], clue) }

// newPointer is true for an arrow's own heading. No other clue points, and
// nothing points at an arrow, which ends its arm.
func (s *sashigane) newPointer(cell int, h heading) Lit {
	next, onBoard := s.beyond(cell, h, 1)
	switch clue := s.Clues[cell]; {
	case !onBoard || isArrow(s.Clues[next]):
		return cnf.False
	case clue == arrows[h]:
		return cnf.True
	case isCircle(clue) || isArrow(clue):
		return cnf.False
	default:
		return s.NewVar(pointsAt, cell, next)
	}
}

func (s *sashigane) pointing(cell int, h heading) Lit { return s.points[cell*int(headings)+int(h)] }

// arm says that the cell at some distance from a bend points back at it.
func (s *sashigane) arm(bend int, h heading, distance int) Lit {
	if cell, onBoard := s.beyond(bend, h, distance); onBoard {
		return s.pointing(cell, h.opposite())
	}
	return cnf.False
}

// measure shares out the cells of a numbered L between its arms.
func (s *sashigane) measure(bend, size int) {
	if size < 3 || size >= s.Width+s.Height {
		s.Add(sashiganeLong)
		return
	}
	// Element n says that the arm has at least n cells. Each has from 1 to size-2.
	across, upright := make([]Lit, size), make([]Lit, size)
	across[1], across[size-1] = cnf.True, cnf.False
	for n := 2; n < size-1; n++ {
		across[n] = s.NewVar(armAcross, bend, n)
		s.Add(sashiganeLong, -across[n], across[n-1])
	}
	for n := 1; n < size; n++ {
		upright[n] = -across[size-n]
	}
	for h, atLeast := range [headings][]Lit{north: upright, south: upright, west: across, east: across} {
		taken := s.arm(bend, heading(h), 1)
		for n := 2; n < size; n++ {
			onArm := s.arm(bend, heading(h), n)
			s.Add(sashiganeLong, -taken, -atLeast[n], onArm)
			s.Add(sashiganeShort, -taken, -atLeast[n-1], atLeast[n], -onArm)
			if onArm == cnf.False {
				break
			}
		}
	}
}

func (s *sashigane) answer() answer {
	return answer{"each cell's way to its bend: cell by cell in reading order, up, down, left and right", s.points}
}

// cut has nothing to add: the formula states every rule.
func (s *sashigane) cut(Model) {}

// pointersAcross returns the literals for each cell of an edge pointing at the other.
func (s *sashigane) pointersAcross(edge int) (forth, back Lit) {
	e, h := s.edges[edge], east
	if e.b == e.a+s.Width {
		h = south
	}
	return s.pointing(e.a, h), s.pointing(e.b, h.opposite())
}

func (s *sashigane) decode(m Model) puzzle.Solution {
	return s.split(func(e int) bool {
		forth, back := s.pointersAcross(e)
		return m.Holds(forth) || m.Holds(back)
	}).of
}

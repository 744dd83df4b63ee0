package encode

import (
	"math/bits"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var (
	slitherCount   = &cnf.Group{Says: "a number counts the sides of its cell that part inside from outside"}
	slitherLoop    = &cnf.Group{Says: "some cell is inside the loop"}
	slitherInside  = &cnf.Group{Says: "cut: the inside of the loop is connected"}
	slitherOutside = &cnf.Group{Says: "cut: the outside of the loop reaches the rim"}
	slitherNoCross = &cnf.Group{Says: "the loop does not meet itself at a point", Redundant: true}
	slitherNoHole  = &cnf.Group{Says: "an outside cell off the rim has an outside neighbour", Redundant: true}
)

var isInside = &cnf.Meaning{Says: "{cell} is inside the loop"}

// slitherlink has one loop when its inside is in one piece, not empty, and without a hole.
type slitherlink struct {
	*board
	shading
	interior anchored
}

func encodeSlitherlink(b *board) rules {
	inside := b.newShading(isInside, anyCell)
	s := &slitherlink{b, inside, anchored{connection: connection{board: b, group: slitherInside, members: inside}}}
	for cell, clue := range b.Clues {
		if number, ok := clue.Number(); ok {
			s.countSides(cell, number)
		}
		if !b.onRim(cell) {
			b.needsNeighbour(slitherNoHole, -inside[cell], cell, func(next int) Lit { return -inside[next] })
		}
	}
	if len(s.interior.anchors) == 0 {
		b.Add(slitherLoop, inside...)
	}
	b.eachBlock(func(cell int) {
		w, x, y, z := inside[cell], inside[cell+1], inside[cell+b.Width], inside[cell+b.Width+1]
		b.Add(slitherNoCross, -w, x, y, -z)
		b.Add(slitherNoCross, w, -x, -y, z)
	})
	return s
}

// countSides says that number sides of a cell are on the loop: of any number+1
// sides one is not, and of any 5-number one is. Beyond the rim is outside.
func (s *slitherlink) countSides(cell, number int) {
	beyond := [4]Lit{cnf.False, cnf.False, cnf.False, cnf.False}
	cells := append(make([]int, 0, 5), cell)
	for i, next := range s.sides[cell] {
		beyond[i], cells = s.shading[next.cell], append(cells, next.cell)
	}
	if number > 0 {
		s.interior.anchors = append(s.interior.anchors, cells)
	}
	// someSide says that if the cell is inside, one of the sides leads to a cell
	// whose literal times the sign holds; and the reverse if it is outside.
	someSide := func(sides uint, sign Lit) {
		for _, inside := range [...]Lit{1, -1} {
			clause := append(make([]Lit, 0, 5), -inside*s.shading[cell])
			for i, other := range beyond {
				if sides>>i&1 == 1 {
					clause = append(clause, inside*sign*other)
				}
			}
			s.Add(slitherCount, clause...)
		}
	}
	const alike, unlike = 1, -1
	for sides := range uint(1 << len(beyond)) {
		if bits.OnesCount(sides) == number+1 {
			someSide(sides, alike)
		}
		if bits.OnesCount(sides) == 5-number {
			someSide(sides, unlike)
		}
	}
}

func (s *slitherlink) cut(m Model) {
	p := s.interior.piecesIn(m)
	s.interior.cut(m, p)
	connection{board: s.board, group: slitherOutside, members: s.opposite(), outside: true}.cut(m, p)
}

package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var hasWalk = &cnf.Meaning{Says: "{cell} has a walk inside its region to {cell}, of at most {number} steps", Tallies: true}

// region is the cells that may join a clue, nearest first, each with the
// literal that says it does. Its methods must come before the board's next flood.
type region struct {
	*board
	reach   area
	members []Lit
	given   int // how many cells, at the start of reach, are members for certain
}

// regionOf makes a region of the last flood, asking for its cells' literals in
// order. The cells that the flood started from are given.
func (b *board) regionOf(reach area, member func(cell int) Lit) region {
	r := region{board: b, reach: reach, members: make([]Lit, len(reach))}
	for i, v := range reach {
		if v.steps == 0 {
			r.members[i], r.given = cnf.True, i+1
		} else {
			r.members[i] = member(v.cell)
		}
	}
	return r
}

// ring is the cells at one distance from the given ones, as a range of the reach.
type ring struct{ start, end int }

// rings lists the rings from distance 1 outwards.
func (r region) rings() []ring {
	rings := make([]ring, r.reach[len(r.reach)-1].steps)
	start := r.given
	for i := r.given; i < len(r.reach); i++ {
		if r.reach[i].steps != r.reach[start].steps {
			start = i
		}
		rings[r.reach[i].steps-1] = ring{start, i + 1}
	}
	return rings
}

// fewMembers is the most cells that are counted with no further variables.
const fewMembers = 6

// sized gives the region so many cells. Many are counted by rings, of which none is empty before the last.
func (r region) sized(group *cnf.Group, size int) {
	if open := r.members[r.given:]; len(open) <= fewMembers {
		r.Exactly(group, size-r.given, open)
		return
	}
	rings := r.rings()
	layers := make([][]Lit, len(rings))
	for i, ring := range rings {
		layers[i] = r.members[ring.start:ring.end]
	}
	r.ExactlyInLayers(group, size-r.given, layers)
}

// tethered says that the way home from a member enters the next ring in, at a
// gate that the member can get to without entering that ring earlier. This is
// far short of connectivity, but takes one clause a cell and propagates much of it.
func (r region) tethered(group *cnf.Group) {
	type gate struct {
		from int
		lit  Lit
	}
	gates, clause := make([]gate, 0, 32), make([]Lit, 0, 32)
	outside := newDisjointSets(len(r.reach)) // joins the cells of the rings seen so far
	rings := r.rings()
	for n := len(rings) - 1; n > 0; n-- {
		ring := rings[n]
		gates = gates[:0]
		for i := ring.start; i < ring.end; i++ {
			for _, s := range r.sides[r.reach[i].cell] {
				switch next := r.place(s.cell); {
				case !r.flooded(s.cell):
				case next >= ring.start:
					outside.join(next, i)
				default:
					gates = append(gates, gate{i, r.members[next]})
				}
			}
		}
		for i := ring.start; i < ring.end; i++ {
			if slices.Contains(r.members[ring.start:i], r.members[i]) {
				continue // a galaxy's mirrored cells share a variable, and so a clause
			}
			clause = append(clause[:0], -r.members[i])
			for _, g := range gates {
				if outside.find(g.from) == outside.find(i) {
					clause = append(clause, g.lit)
				}
			}
			r.Add(group, clause...)
		}
	}
}

// connected requires a walk inside the region from each member to the one given
// cell, of at most so many steps. A cell has a variable for each length of walk,
// which needs a neighbour whose walk is one step shorter. The walks between two
// cells are all odd or all even, so every other length is left out.
func (r region) connected(group *cnf.Group, longest int) {
	shortest := make([]Lit, len(r.reach)) // the first of each cell's variables
	for i, v := range r.reach {
		shortest[i] = Lit(r.Variables() + 1)
		for steps := v.steps; v.steps > 1 && steps+2 <= longest; steps += 2 {
			r.Add(group, -r.NewVar(hasWalk, v.cell, r.reach[0].cell, steps), r.members[i])
		}
	}
	within := func(cell, steps int) Lit {
		switch i := r.place(cell); {
		case !r.flooded(cell) || steps < r.reach[i].steps:
			return cnf.False
		case r.reach[i].steps <= 1 || steps+2 > longest:
			return r.members[i]
		default:
			return shortest[i] + Lit((steps-r.reach[i].steps)/2)
		}
	}
	for _, v := range r.reach {
		for steps := v.steps; v.steps > 1 && steps <= longest; steps += 2 {
			r.needsNeighbour(group, within(v.cell, steps), v.cell, func(next int) Lit { return within(next, steps-1) })
		}
	}
}

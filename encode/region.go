package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

// region is the cells that may join a numbered clue, nearest first, each with
// the literal that says it does. It is usable until the board's next flood.
type region struct {
	*board
	reach   area
	members []Lit
	given   int // how many cells, at the start of reach, are members for certain
	size    int
}

// newRegion makes variables for a region of some size around its given cells.
func (b *board) newRegion(size int, may func(side) bool, given ...int) region {
	r := region{board: b, reach: b.flood(size-len(given), may, given...), given: len(given), size: size}
	r.members = make([]Lit, len(r.reach))
	for i := range r.members {
		if r.members[i] = cnf.True; i >= r.given {
			r.members[i] = b.NewVar()
		}
	}
	return r
}

// holds returns the literal for "the cell is in the region".
func (r region) holds(cell int) Lit {
	if !r.flooded(cell) {
		return cnf.False
	}
	return r.members[r.marks[cell].place]
}

// sized gives the region its number of cells.
func (r region) sized(group *cnf.Group) { r.Exactly(group, r.size-r.given, r.members[r.given:]) }

// connected requires a walk inside the region from each member to a given cell.
// A cell has a variable for "within so many steps" for each length that the
// size allows, which needs a neighbour that is one step nearer.
func (r region) connected(group *cnf.Group) {
	longest := r.size - r.given
	// Walks between two cells are all odd or all even, so from a single given
	// cell every other length can be left out.
	stride := 1
	if r.given == 1 {
		stride = 2
	}
	nearest := make([]Lit, len(r.reach))
	within := func(cell, steps int) Lit {
		if !r.flooded(cell) {
			return cnf.False
		}
		i := r.marks[cell].place
		switch least := r.reach[i].steps; {
		case steps < least:
			return cnf.False
		case least <= 1 || steps+stride > longest:
			return r.members[i]
		default:
			return nearest[i] + Lit((steps-least)/stride)
		}
	}
	for i, v := range r.reach {
		nearest[i] = Lit(r.Variables() + 1)
		for steps := v.steps; v.steps > 1 && steps+stride <= longest; steps += stride {
			r.Add(group, -r.NewVar(), r.members[i])
		}
	}
	for _, v := range r.reach {
		for steps := v.steps; v.steps > 1 && steps <= longest; steps += stride {
			clause := append(make([]Lit, 0, 5), -within(v.cell, steps))
			for _, s := range r.sides[v.cell] {
				clause = append(clause, within(s.cell, steps-1))
			}
			r.Add(group, clause...)
		}
	}
}

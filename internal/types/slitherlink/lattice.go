package slitherlink

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// lattice is the geometry of the sides, whose variables follow the cells'.
type lattice struct {
	size puzzle.Size
	// beyond is a variable that is always 0: any cell or side off the board.
	beyond logic.Var
	edges  []edge // by variable
	// sides and corners hold those of each cell, clockwise from the top and the top left.
	sides   [][4]logic.Var
	corners [][4]int
	// spokes holds the sides that meet at each point, by [logic.Side].
	spokes [][4]logic.Var
	// around holds the cells that have a point as each corner, or beyond.
	around [][4]logic.Cell
}

// edge is where a side lies.
type edge struct {
	// cells are those that it parts. The first is on the board, and has it as its side.
	cells  [2]logic.Var
	side   logic.Side
	points [2]int
}

func newLattice(g *logic.Grid) lattice {
	beyond, across := 3*g.Cells+logic.Var(g.Width+g.Height), g.Width+1
	l := lattice{size: g.Size, beyond: beyond, edges: make([]edge, g.Cells, beyond), sides: make([][4]logic.Var, g.Cells), corners: make([][4]int, g.Cells)}
	l.spokes = logic.Filled(nil, across*(g.Height+1), [4]logic.Var{beyond, beyond, beyond, beyond})
	l.around = slices.Clone(l.spokes)
	for cell := range g.Cells {
		first := g.At[cell].Row*across + g.At[cell].Col
		l.corners[cell] = [4]int{first, first + 1, first + across + 1, first + across}
		for side, next := range g.Beside[cell] {
			l.around[l.corners[cell][side]][side] = cell
			if next != logic.Outside && next < cell {
				l.sides[cell][side] = l.sides[next][side^2]
				continue
			}
			if next == logic.Outside {
				next = beyond
			}
			v, from, to := logic.Var(len(l.edges)), l.corners[cell][side], l.corners[cell][(side+1)%4]
			l.edges = append(l.edges, edge{[2]logic.Var{cell, next}, logic.Side(side), [2]int{from, to}})
			l.sides[cell][side], l.spokes[from][(side+1)%4], l.spokes[to][(side+3)%4] = v, v, v
		}
	}
	return l
}

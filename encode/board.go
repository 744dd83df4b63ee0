package encode

import (
	"math"
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

// board is what every encoder works on: the puzzle, its cells as a graph, and
// the formula being written.
type board struct {
	puzzle.Puzzle
	*cnf.Formula
	sides [][]side // for each cell, in reading order
	edges []edge   // in reading order of their first cell, then of their second

	floods int32
	marks  []mark  // for each cell
	spare  []visit // memory for the next floods
}

// edge lies between two cells, of which a comes first.
type edge struct{ a, b int }

// side is a step from a cell to a neighbour, across an edge.
type side struct{ cell, edge int }

func newBoard(p puzzle.Puzzle) *board {
	const clausesPerCell = 16 // only a first guess
	area := p.Area()
	b := &board{
		Puzzle:  p,
		Formula: cnf.New(clausesPerCell * area),
		sides:   make([][]side, area),
		edges:   make([]edge, 0, 2*area),
		marks:   make([]mark, area),
	}
	sides := make([]side, 4*area)
	for cell := range area {
		b.sides[cell] = sides[4*cell : 4*cell : 4*cell+4]
	}
	for cell := range area {
		if (cell+1)%p.Width != 0 {
			b.join(cell, cell+1)
		}
		if cell+p.Width < area {
			b.join(cell, cell+p.Width)
		}
	}
	return b
}

func (b *board) join(first, second int) {
	b.sides[first] = append(b.sides[first], side{second, len(b.edges)})
	b.sides[second] = append(b.sides[second], side{first, len(b.edges)})
	b.edges = append(b.edges, edge{first, second})
}

// rightOf and below return the edges after a cell, which must have them.
func (b *board) rightOf(cell int) int { return b.edgeBetween(cell, cell+1) }
func (b *board) below(cell int) int   { return b.edgeBetween(cell, cell+b.Width) }

func (b *board) edgeBetween(cell, neighbour int) int {
	sides := b.sides[cell]
	if last := sides[len(sides)-1]; last.cell == neighbour {
		return last.edge
	}
	return sides[len(sides)-2].edge
}

// eachBlock calls a function with the top left cell of every 2x2 block.
func (b *board) eachBlock(do func(cell int)) {
	for row := range b.Height - 1 {
		for col := range b.Width - 1 {
			do(row*b.Width + col)
		}
	}
}

// visit is a cell that a flood reached: after how many steps, and by which edge.
type visit struct{ cell, steps, edge int }

// area is the outcome of a flood, nearest cells first. Any prefix of it is
// connected to the cells that the flood started from.
type area []visit

// mark is a cell's place in the last flood that reached it.
type mark struct{ flood, place int32 }

const anyDistance = math.MaxInt

// flood spreads from some cells for at most so many steps, taking only the
// steps that may allows.
func (b *board) flood(steps int, may func(side) bool, from ...int) area {
	if cap(b.spare) < len(b.marks) {
		b.spare = make([]visit, 0, 2*len(b.marks))
	}
	b.floods++
	reached := b.spare
	for _, cell := range from {
		b.marks[cell] = mark{b.floods, int32(len(reached))}
		reached = append(reached, visit{cell: cell})
	}
	for head := 0; head < len(reached) && reached[head].steps < steps; head++ {
		for _, next := range b.sides[reached[head].cell] {
			if !b.flooded(next.cell) && may(next) {
				b.marks[next.cell] = mark{b.floods, int32(len(reached))}
				reached = append(reached, visit{next.cell, reached[head].steps + 1, next.edge})
			}
		}
	}
	b.spare = reached[len(reached):]
	return slices.Clip(reached)
}

// flooded reports whether the last flood reached a cell.
func (b *board) flooded(cell int) bool { return b.marks[cell].flood == b.floods }

// pieces is the board cut into connected areas.
type pieces struct {
	areas []area // in order of first appearance
	of    []int  // for each cell, the index of its area
}

// split cuts the board at every edge whose cells are not joined.
func (b *board) split(joined func(edge int) bool) pieces {
	p := pieces{of: make([]int, b.Area())}
	before := b.floods
	for cell := range p.of {
		if b.marks[cell].flood > before {
			continue
		}
		piece := b.flood(anyDistance, func(s side) bool { return joined(s.edge) }, cell)
		for _, v := range piece {
			p.of[v.cell] = len(p.areas)
		}
		p.areas = append(p.areas, piece)
	}
	return p
}

// exits returns the steps that lead out of a piece.
func (b *board) exits(p pieces, piece int) []side {
	exits := make([]side, 0, 2*len(p.areas[piece])+2)
	for _, v := range p.areas[piece] {
		for _, s := range b.sides[v.cell] {
			if p.of[s.cell] != piece {
				exits = append(exits, s)
			}
		}
	}
	return exits
}

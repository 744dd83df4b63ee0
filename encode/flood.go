package encode

import (
	"math"
	"slices"
)

// visit is a cell that a flood reached: after how many steps, and by which edge.
type visit struct{ cell, steps, edge int }

// area is the outcome of a flood, nearest cells first. Any prefix of it is
// connected to the cells that the flood started from.
type area []visit

// cells lists the cells, with room to append one more.
func (a area) cells() []int {
	cells := make([]int, len(a), len(a)+1)
	for i, v := range a {
		cells[i] = v.cell
	}
	return cells
}

// mark is a cell's place in the last flood that reached it.
type mark struct {
	flood int64
	place int
}

const anyDistance = math.MaxInt

// flood spreads from some cells for at most so many steps, taking only the
// steps that may allows.
func (b *board) flood(steps int, may func(side) bool, from ...int) area {
	reached := b.floodInSpare(steps, may, from...)
	b.spare = reached[len(reached):]
	return slices.Clip(reached)
}

// floodInSpare is flood, but its outcome lasts only until the next.
func (b *board) floodInSpare(steps int, may func(side) bool, from ...int) area {
	if cap(b.spare) < len(b.marks) {
		b.spare = make([]visit, 0, 2*len(b.marks))
	}
	b.floods++
	reached := b.spare
	for _, cell := range from {
		b.marks[cell] = mark{b.floods, len(reached)}
		reached = append(reached, visit{cell: cell})
	}
	for head := 0; head < len(reached) && reached[head].steps < steps; head++ {
		for _, next := range b.sides[reached[head].cell] {
			if !b.flooded(next.cell) && may(next) {
				b.marks[next.cell] = mark{b.floods, len(reached)}
				reached = append(reached, visit{next.cell, reached[head].steps + 1, next.edge})
			}
		}
	}
	return reached
}

// flooded reports whether the last flood reached a cell.
func (b *board) flooded(cell int) bool { return b.marks[cell].flood == b.floods }

// place returns where in the last flood a flooded cell is.
func (b *board) place(cell int) int { return b.marks[cell].place }

// pieces is the board cut into connected areas.
type pieces struct {
	areas []area // in order of first appearance
	of    []int  // for each cell, the index of its area
}

// split cuts the board at every edge whose cells are not joined. Each area is a flood from its first cell.
func (b *board) split(joined func(edge int) bool) pieces {
	const unseen = -1
	p := pieces{of: slices.Repeat([]int{unseen}, b.Area()), areas: make([]area, 0, b.Area()/3)}
	reached := make(area, 0, b.Area())
	for first := range p.of {
		if p.of[first] != unseen {
			continue
		}
		p.of[first], reached = len(p.areas), append(reached, visit{cell: first})
		for head := 0; head < len(reached); head++ {
			for _, next := range b.sides[reached[head].cell] {
				if p.of[next.cell] == unseen && joined(next.edge) {
					p.of[next.cell], reached = len(p.areas), append(reached, visit{next.cell, reached[head].steps + 1, next.edge})
				}
			}
		}
		p.areas, reached = append(p.areas, slices.Clip(reached)), reached[len(reached):]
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

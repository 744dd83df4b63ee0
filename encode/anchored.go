package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

// anchored keeps in one piece a set that the clues promise a cell in each of
// some places. A line with such a place on both sides must be crossed whatever
// the other cells are, which makes for fewer and stronger cuts.
type anchored struct {
	connection
	// anchors are sets of cells that each hold a member.
	anchors [][]int
}

// forbidLone states the commonest cut in advance: a member has a neighbour in
// the set if an anchor elsewhere holds another.
func (a anchored) forbidLone(group *cnf.Group) {
	for cell, member := range a.members {
		if slices.ContainsFunc(a.anchors, func(anchor []int) bool { return !slices.Contains(anchor, cell) }) {
			a.needsNeighbour(group, member, cell, func(next int) Lit { return a.members[next] })
		}
	}
}

// cut joins each piece of the model's set to the largest.
func (a anchored) cut(m Model, p pieces) {
	in := func(cell int) bool { return m.Holds(a.members[cell]) }
	largest := -1
	for piece, cells := range p.areas {
		if in(cells[0].cell) && (largest < 0 || len(cells) > len(p.areas[largest])) {
			largest = piece
		}
	}
	for piece, cells := range p.areas {
		if in(cells[0].cell) && piece != largest {
			a.cutBetween(p, piece, largest)
		}
	}
}

// cutBetween says that the set crosses the line between two pieces, or else
// leaves out a cell of each piece whose side of the line has no anchor.
func (a anchored) cutBetween(p pieces, piece, other int) {
	far := p.areas[other][0].cell
	line := a.appendLine(nil, a.beside(p, piece), far) // floods the far side
	onLine := func(cell int) bool { return slices.Contains(line, a.members[cell]) }
	nearSide := func(anchor []int) bool { return !slices.ContainsFunc(anchor, a.flooded) }
	farSide := func(anchor []int) bool {
		return !slices.ContainsFunc(anchor, func(cell int) bool { return !a.flooded(cell) && !onLine(cell) })
	}
	clause := slices.Clone(line)
	if !slices.ContainsFunc(a.anchors, farSide) {
		clause = append(clause, -a.members[far])
	}
	if !slices.ContainsFunc(a.anchors, nearSide) {
		clause = append(clause, -a.members[p.areas[piece][0].cell])
	}
	a.Add(a.group, clause...)
}

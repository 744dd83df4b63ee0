package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var fillominoStray = &cnf.Group{Says: "cut: a number over 1 has a way to a clue"}

func (f *fillomino) cut(m Model) {
	labels := f.read(m)
	blocks := f.blocks(m, labels)
	for block, cells := range blocks.areas {
		within := func(s side) bool { return blocks.of[s.cell] == block }
		clue := slices.IndexFunc(cells, func(v visit) bool { return f.clue(v.cell) > 0 })
		switch number := labels[cells[0].cell]; {
		case number == unlabelled: // not in a model of the formula
		case number == unclued:
			f.cutUnclued(m, labels, blocks, block)
		case number > 1 && clue < 0:
			f.cutStray(cells, number, within)
		case len(cells) != int(number):
			// Of a block that is too big, the cells nearest its clue are enough.
			group := f.flood(int(number), within, cells[max(clue, 0)].cell)
			f.explore(group[:min(len(group), int(number)+1)], number)
		}
	}
}

// cutStray cuts off each cell of a piece that has a number but not its clue. The
// way to a clue leaves the piece, by a cell from which it is not too long.
func (f *fillomino) cutStray(piece area, number label, within func(side) bool) {
	clause := make([]Lit, 0, 16)
	for _, start := range piece {
		clause = append(clause[:0], -f.has(start.cell, number))
		for _, v := range f.flood(int(number), within, start.cell) {
			for _, s := range f.sides[v.cell] {
				if !within(s) {
					clause = append(clause, f.towardsClue(s.cell, number, v.steps+1))
				}
			}
		}
		f.Add(fillominoStray, clause...)
	}
}

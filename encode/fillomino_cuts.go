package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var (
	fillominoTooSmall = &cnf.Group{Says: "cut: a group of too few cells has a neighbour in its block"}
	fillominoTooBig   = &cnf.Group{Says: "cut: a connected group of over n cells is not all n"}
	fillominoInside   = &cnf.Group{Says: "cut: there is no border between cells that a path without borders joins"}
	fillominoTwins    = &cnf.Group{Says: "cut: a large block without a clue touches no block of its size"}
)

// A clue's group with at most fewExits ways to grow is explored this many cells ahead.
const (
	fewExits  = 4
	lookahead = 4
)

func (f *fillomino) cut(m Model) {
	numbers, blocks := f.read(m), f.regions(f.borders, m)
	for block, cells := range blocks.areas {
		switch number := numbers[cells[0].cell]; {
		case number == large:
			f.cutLarge(m, numbers, blocks, block)
		case len(cells) != int(number):
			// Of a block that is too big, the cells nearest its clue are enough.
			group := f.flood(int(number), func(s side) bool { return blocks.of[s.cell] == block }, f.witness(cells))
			f.explore(group[:min(len(group), int(number)+1)].cells(), number, 0)
		}
	}
}

// witness picks a cell of a block, one with a clue if it can.
func (f *fillomino) witness(block area) int {
	for _, v := range block {
		if f.clue(v.cell) > 0 {
			return v.cell
		}
	}
	return block[0].cell
}

// explore cuts off a connected group of cells with one number, if it has the
// wrong size. Where a clue's group has few ways to grow, the next model would
// only take one of them, so those groups are explored at once, to some depth.
func (f *fillomino) explore(cells []int, number label, depth int) {
	// The group takes in the clues that it touches. Its exits are the other
	// neighbours that could have its number.
	exits := make([]int, 0, 16)
	group := f.flood(anyDistance, func(s side) bool {
		lit := f.has(s.cell, number)
		if lit != cnf.True && lit != cnf.False && !slices.Contains(exits, s.cell) {
			exits = append(exits, s.cell)
		}
		return lit == cnf.True
	}, cells...)
	key := keyOf(group, number)
	if depth > 0 && f.explored[key] {
		return
	}
	f.explored[key] = true
	clause := make([]Lit, 0, 16)
	switch {
	case len(group) > int(number):
		for _, v := range group {
			clause = append(clause, -f.has(v.cell, number))
		}
		f.Add(fillominoTooBig, clause...)
		return
	case len(group) < int(number):
		for _, cell := range exits {
			clause = append(clause, f.has(cell, number))
		}
		f.Add(fillominoTooSmall, append(clause, -f.has(cells[0], number))...)
	}
	if depth < lookahead && len(exits) <= fewExits && f.clue(cells[0]) > 0 {
		cells = group.cells()
		for _, exit := range exits {
			f.explore(append(cells, exit), number, depth+1)
		}
	}
}

// groupKey is a hash of a group's cells and number. A collision costs a cut
// that was only anticipated.
type groupKey uint64

func keyOf(group area, number label) groupKey {
	key := groupKey(number)
	for _, v := range group {
		mixed := groupKey(v.cell+1) * 0x9e3779b97f4a7c15
		key += (mixed ^ mixed>>29) * 0xbf58476d1ce4e5b9
	}
	return key
}

// cutLarge cuts off a block without a number label that is small after all, has a
// border inside it, or touches a block of its own size.
func (f *fillomino) cutLarge(m Model, numbers []label, blocks pieces, block int) {
	cells := blocks.areas[block]
	if len(cells) <= int(small) {
		clause := []Lit{-f.has(cells[0].cell, large)}
		for _, s := range f.exits(blocks, block) {
			clause = append(clause, -f.borders[s.edge])
		}
		f.Add(fillominoTooSmall, clause...)
		return
	}
	for _, v := range cells {
		for _, s := range f.sides[v.cell] {
			other := blocks.of[s.cell]
			switch {
			case other == block && s.cell > v.cell && m.Holds(f.borders[s.edge]):
				f.openUp(m, v.cell, s)
			case int(numbers[s.cell]) == len(cells):
				f.Add(fillominoTwins, append(f.reshaped(blocks, block), -f.has(s.cell, numbers[s.cell]), -f.borders[s.edge])...)
			case other > block && numbers[s.cell] == large && len(blocks.areas[other]) == len(cells):
				f.Add(fillominoTwins, append(f.reshaped(blocks, block), f.reshaped(blocks, other)...)...)
			}
		}
	}
}

// reshaped returns literals of which one holds unless the cells are a whole block:
// a border across a tree that spans them, or an opening in their outline.
func (f *fillomino) reshaped(blocks pieces, block int) []Lit {
	var lits []Lit
	for _, v := range blocks.areas[block][1:] {
		lits = append(lits, f.borders[v.edge])
	}
	for _, s := range f.exits(blocks, block) {
		lits = append(lits, -f.borders[s.edge])
	}
	return lits
}

// openUp cuts off a border with the same block on both sides, by the shortest way round it.
func (f *fillomino) openUp(m Model, cell int, across side) {
	block := f.flood(anyDistance, func(s side) bool { return !f.flooded(across.cell) && !m.Holds(f.borders[s.edge]) }, cell)
	clause := []Lit{-f.borders[across.edge]}
	for at := across.cell; at != cell; {
		e := block[f.place(at)].edge
		clause = append(clause, f.borders[e])
		at = f.edges[e].a + f.edges[e].b - at
	}
	f.Add(fillominoInside, clause...)
}

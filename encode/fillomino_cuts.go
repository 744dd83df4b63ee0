package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

var (
	fillominoTooSmall = &cnf.Group{Says: "cut: a group of too few cells has a neighbour in its block"}
	fillominoTooBig   = &cnf.Group{Says: "cut: a connected group of n+1 cells is not all n"}
	fillominoInside   = &cnf.Group{Says: "cut: there is no border between cells that a path without borders joins"}
	fillominoTwins    = &cnf.Group{Says: "cut: a large block without a clue touches no block of its size"}
)

func (f *fillomino) cut(m Model) {
	numbers, blocks := f.read(m), f.regions(f.borders, m)
	for block, cells := range blocks.areas {
		switch number := numbers[cells[0].cell]; {
		case number == large:
			f.cutLarge(m, numbers, blocks, block)
		case len(cells) < int(number):
			f.mustGrow(fillominoTooSmall, f.exits(blocks, block), f.witness(cells), number)
		case len(cells) > int(number):
			f.mustShrink(m, f.witness(cells), number)
		}
	}
}

// witness picks a cell of a block, one with a clue if it can.
func (f *fillomino) witness(block area) int {
	for _, v := range block {
		if f.Clues[v.cell] > 0 {
			return v.cell
		}
	}
	return block[0].cell
}

func (f *fillomino) mustShrink(m Model, from int, number label) {
	var clause []Lit
	block := f.flood(int(number), func(s side) bool { return !m.Holds(f.borders[s.edge]) }, from)
	for _, v := range block[:number+1] {
		clause = append(clause, -f.has(v.cell, number))
	}
	f.Add(fillominoTooBig, clause...)
}

func (f *fillomino) cutLarge(m Model, numbers []label, blocks pieces, block int) {
	cells := blocks.areas[block]
	if len(cells) <= int(anywhere) {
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

// reshaped returns literals of which one holds unless the cells are a whole block.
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
		e := block[f.marks[at].place].edge
		clause = append(clause, f.borders[e])
		at = f.edges[e].a + f.edges[e].b - at
	}
	f.Add(fillominoInside, clause...)
}

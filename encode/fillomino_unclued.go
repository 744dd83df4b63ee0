package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

// Unclued blocks share one label, so splits tell them apart and cuts compare their sizes.
var (
	fillominoLone   = &cnf.Group{Says: "cut: an unclued block has a second cell"}
	fillominoInside = &cnf.Group{Says: "cut: there is no border between cells that a path without borders joins"}
	fillominoTwins  = &cnf.Group{Says: "cut: an unclued block touches no block of its size"}
)

var (
	isUnclued = &cnf.Meaning{Says: "{cell} is in an unclued block: one of two cells or more without a clue"}
	isSplit   = &cnf.Meaning{Says: "{cell} and {cell} are in two different unclued blocks"}
)

// addSplits gives a variable to each edge in a space with room for two unclued blocks of different sizes.
// It is read only where both cells are unclued.
func (f *fillomino) addSplits() {
	const room = 2 + 3
	f.splits = make([]Lit, len(f.edges))
	for i, e := range f.edges {
		a, b := f.has(e.a, unclued), f.has(e.b, unclued)
		f.splits[i] = cnf.False
		if a != cnf.False && b != cnf.False && min(len(f.adjoined.areas[f.adjoined.of[e.a]]), f.spare) >= room {
			f.splits[i] = f.NewVar(isSplit, e.a, e.b)
		}
	}
}

// cutUnclued cuts off an unclued block that has one cell, has a border inside
// it, or touches a block of its own size.
func (f *fillomino) cutUnclued(m Model, labels []label, blocks pieces, block int) {
	cells := blocks.areas[block]
	if len(cells) == 1 {
		f.Add(fillominoLone, f.appendOpenings([]Lit{-f.has(cells[0].cell, unclued)}, m, blocks, block)...)
		return
	}
	for _, v := range cells {
		for _, s := range f.sides[v.cell] {
			other := blocks.of[s.cell]
			switch {
			case other == block && s.cell > v.cell && m.Holds(f.splits[s.edge]):
				f.openUp(m, blocks, v.cell, s)
			case int(labels[s.cell]) == len(cells):
				f.Add(fillominoTwins, append(f.reshaped(m, blocks, block), -f.has(s.cell, labels[s.cell]))...)
			case other > block && labels[s.cell] == unclued && len(blocks.areas[other]) == len(cells):
				f.Add(fillominoTwins, append(f.reshaped(m, blocks, block), f.reshaped(m, blocks, other)...)...)
			}
		}
	}
}

// appendOpenings appends literals that the model denies, of which one holds if an unclued block goes on past some cells.
func (f *fillomino) appendOpenings(lits []Lit, m Model, blocks pieces, block int) []Lit {
	for _, s := range f.exits(blocks, block) {
		if m.Holds(f.has(s.cell, unclued)) {
			lits = append(lits, -f.splits[s.edge])
		} else {
			lits = append(lits, f.has(s.cell, unclued))
		}
	}
	return lits
}

// reshaped returns literals of which one holds unless the cells are a whole unclued block:
// a cell that is not unclued, a split across a tree that spans them, or an opening.
func (f *fillomino) reshaped(m Model, blocks pieces, block int) []Lit {
	var lits []Lit
	for i, v := range blocks.areas[block] {
		lits = append(lits, -f.has(v.cell, unclued))
		if i > 0 {
			lits = append(lits, f.splits[v.edge])
		}
	}
	return f.appendOpenings(lits, m, blocks, block)
}

// openUp cuts off a split with the same block on both sides, by the shortest way round it.
func (f *fillomino) openUp(m Model, blocks pieces, cell int, across side) {
	block := f.flood(anyDistance, func(s side) bool {
		return !f.flooded(across.cell) && blocks.of[s.cell] == blocks.of[cell] && !m.Holds(f.splits[s.edge])
	}, cell)
	clause := []Lit{-f.splits[across.edge]}
	for at := across.cell; at != cell; {
		e := block[f.place(at)].edge
		clause = append(clause, -f.has(at, unclued), f.splits[e])
		at = f.edges[e].a + f.edges[e].b - at
	}
	f.Add(fillominoInside, clause...)
}

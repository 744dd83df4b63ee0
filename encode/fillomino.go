package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	fillominoCovers    = &cnf.Group{Says: "every cell has a number, or is in a large block without a clue"}
	fillominoOpen      = &cnf.Group{Says: "there is no border between equal numbers"}
	fillominoClosed    = &cnf.Group{Says: "there is a border between different numbers"}
	fillominoOnlyOne   = &cnf.Group{Says: "no cell has two numbers"}
	fillominoOnes      = &cnf.Group{Says: "a 1 has no 1 next to it", Redundant: true}
	fillominoNeighbour = &cnf.Group{Says: "a cell that is not a 1 has a neighbour in its block", Redundant: true}
	fillominoTwos      = &cnf.Group{Says: "a 2 has at most one 2 next to it", Redundant: true}
	fillominoCounted   = &cnf.Group{Says: "the block of a high number has that many cells", Redundant: true}
)

var (
	hasNumber = &cnf.Meaning{Says: "{cell} has the number {number}, in a block with a clue if that is over 3"}
	isLarge   = &cnf.Meaning{Says: "{cell} is in a block of over 3 cells without a clue"}
)

const (
	// small is the highest number that has a label away from its clues.
	small label = 3
	// large labels every block of more cells than that which has no clue.
	large label = 0
	// manyMissing is how far from its size a block is when cuts alone, which
	// try its shapes one by one, grow slower than counting its cells.
	manyMissing = 12
)

// fillomino labels cells with their numbers and leaves the sizes of blocks to cuts.
type fillomino struct {
	labelling
	borders
	explored map[groupKey]bool
}

func encodeFillomino(b *board) rules {
	f := &fillomino{labelling: newLabelling(b), explored: map[groupKey]bool{}}
	var clued [][]int // connected groups of equal clues
	for _, piece := range b.split(func(e int) bool { return f.clue(b.edges[e].a) == f.clue(b.edges[e].b) }).areas {
		cells := piece.cells()
		if number := f.clue(cells[0]); number > 0 {
			for _, cell := range cells {
				f.allow(cell, number, cnf.True)
			}
			clued = append(clued, cells)
		} else {
			f.allowClueless(cells)
		}
	}
	for _, cells := range clued {
		f.spread(cells)
	}
	f.oneEach(fillominoCovers, fillominoOnlyOne)
	f.borders = f.newBorders(f.defineBorder)
	f.addLocalRules()
	for _, cells := range clued {
		f.explore(cells, f.clue(cells[0]), 0)
	}
	return f
}

// clue is the number printed in a cell, or 0.
func (f *fillomino) clue(cell int) label { return label(max(f.Clues[cell], 0)) }

// printed counts the clues with a number.
func (f *fillomino) printed(number label) int {
	count := 0
	for cell := range f.Clues {
		if f.clue(cell) == number {
			count++
		}
	}
	return count
}

// allowClueless opens a connected space between the clues to the blocks without
// a clue that fit into it. Such a block cannot lie next to a clue of its size.
func (f *fillomino) allowClueless(space []int) {
	for _, cell := range space {
		if len(space) > int(small) {
			f.allow(cell, large, f.NewVar(isLarge, cell))
		}
		for number := label(1); number <= min(small, label(len(space))); number++ {
			if !slices.ContainsFunc(f.sides[cell], func(s side) bool { return f.clue(s.cell) == number }) {
				f.allow(cell, number, f.NewVar(hasNumber, cell, int(number)))
			}
		}
	}
}

// spread opens the number of a group of clues to the cells within its reach.
func (f *fillomino) spread(clues []int) {
	number := f.clue(clues[0])
	missing := int(number) - len(clues)
	reach := f.flood(missing, func(s side) bool { return f.clue(s.cell) == 0 || f.clue(s.cell) == number }, clues...)
	for _, v := range reach[len(clues):] {
		if f.has(v.cell, number) == cnf.False {
			f.allow(v.cell, number, f.NewVar(hasNumber, v.cell, int(number)))
		}
	}
	if missing >= manyMissing && f.printed(number) == len(clues) {
		// No other block has this label, so the cells that have it can be counted.
		block := f.regionOf(reach, func(cell int) Lit { return f.has(cell, number) })
		block.sized(fillominoCounted, int(number))
		block.tethered(fillominoCounted)
	}
}

func (f *fillomino) defineBorder(e edge, border Lit) {
	for _, o := range f.options[e.a] {
		across := f.has(e.b, o.label)
		f.Add(fillominoClosed, -o.lit, across, border)
		if o.label != large {
			f.Add(fillominoOpen, -o.lit, -across, -border)
		}
	}
	for _, o := range f.options[e.b] {
		f.Add(fillominoClosed, -o.lit, f.has(e.a, o.label), border)
	}
}

// addLocalRules states the commonest cuts about blocks without a clue in advance.
func (f *fillomino) addLocalRules() {
	for _, e := range f.edges {
		f.Add(fillominoOnes, -f.has(e.a, 1), -f.has(e.b, 1))
	}
	for cell, sides := range f.sides {
		joined := append(make([]Lit, 0, 5), f.has(cell, 1))
		for i, s := range sides {
			joined = append(joined, -f.borders[s.edge])
			for _, other := range sides[:i] {
				f.Add(fillominoTwos, -f.has(cell, 2), -f.has(s.cell, 2), -f.has(other.cell, 2))
			}
		}
		f.Add(fillominoNeighbour, joined...)
		for _, o := range f.options[cell] {
			if o.label != 1 {
				f.needsNeighbour(fillominoNeighbour, o.lit, cell, func(next int) Lit { return f.has(next, o.label) })
			}
		}
	}
}

func (f *fillomino) decode(m Model) puzzle.Solution {
	blocks := f.regions(f.borders, m)
	s := make(puzzle.Solution, f.Area())
	for cell, block := range blocks.of {
		s[cell] = len(blocks.areas[block])
	}
	return s
}

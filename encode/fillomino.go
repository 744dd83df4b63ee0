package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	fillominoCovers    = &cnf.Group{Says: "every cell has a number, or is in an unclued block"}
	fillominoOnlyOne   = &cnf.Group{Says: "no cell has two numbers"}
	fillominoFit       = &cnf.Group{Says: "one block of each printed number fits on the board", Redundant: true}
	fillominoOnes      = &cnf.Group{Says: "a 1 has no 1 next to it", Redundant: true}
	fillominoNeighbour = &cnf.Group{Says: "a cell that is not a 1 has a neighbour in its block", Redundant: true}
)

var hasNumber = &cnf.Meaning{Says: "{cell} has the number {number}, in a block with a clue unless that is 1"}

// unclued labels every block of two cells or more that has no clue, whatever its size.
const unclued label = 0

// fillomino labels cells with their numbers and leaves the sizes of blocks to cuts.
type fillomino struct {
	labelling
	// splits has, for each edge, the literal that says it parts two unclued blocks.
	splits []Lit
	// spare is how many cells are left by one block of each printed number.
	spare int
	// fewest has, for each literal of a number over 1, the fewest cells
	// that a block needs to hold both its cell and a clue.
	fewest   []int
	adjoined pieces // the groups of equal clues, and the spaces between them
	explorer
}

func encodeFillomino(b *board) rules {
	f := &fillomino{labelling: newLabelling(b, 6), spare: b.Area(), explorer: newExplorer(b.Area())}
	f.adjoined = b.split(func(e int) bool { return f.clue(b.edges[e].a) == f.clue(b.edges[e].b) })
	var clued, spaces []area
	groups := map[label]int{}
	for _, piece := range f.adjoined.areas {
		number := f.clue(piece[0].cell)
		if number == 0 {
			spaces = append(spaces, piece)
			continue
		}
		for _, v := range piece {
			f.allow(v.cell, number, cnf.True)
		}
		groups[number]++
		if groups[number] == 1 {
			f.spare -= int(number)
		}
		clued = append(clued, piece)
	}
	if f.spare < 0 {
		f.Add(fillominoFit)
	}
	f.allowWithoutClue(spaces)
	f.fewest = make([]int, f.Variables()+1, 8*b.Area())
	for _, clues := range clued {
		f.spread(clues)
	}
	f.addSplits()
	f.oneEach(fillominoCovers, fillominoOnlyOne)
	f.addLocalRules()
	for _, clues := range clued {
		f.explore(clues, f.clue(clues[0].cell))
	}
	f.countHighNumbers(clued, groups)
	return f
}

// clue is the number printed in a cell, or 0.
func (f *fillomino) clue(cell int) label { return label(max(f.Clues[cell], 0)) }

// allowWithoutClue opens the connected spaces between the clues to the blocks
// without a clue that fit into them.
func (f *fillomino) allowWithoutClue(spaces []area) {
	for _, space := range spaces {
		for i := 0; i < len(space) && min(len(space), f.spare) > 1; i++ {
			f.allow(space[i].cell, unclued, f.NewVar(isUnclued, space[i].cell))
		}
	}
	for _, space := range spaces {
		for _, v := range space {
			if f.spare > 0 && f.joins(v.cell, 1) == 0 {
				f.allow(v.cell, 1, f.NewVar(hasNumber, v.cell, 1))
			}
		}
	}
}

// spread opens the number of a group of clues to the cells within its reach.
func (f *fillomino) spread(clues area) {
	number := f.clue(clues[0].cell)
	if len(clues) >= int(number) {
		return
	}
	reach := f.flood(int(number)-len(clues), func(s side) bool { return f.clue(s.cell) == 0 && f.joins(s.cell, number) < int(number) }, clues.cells()...)
	for _, v := range reach[len(clues):] {
		lit, cells := f.has(v.cell, number), len(clues)+v.steps
		if lit == cnf.False {
			f.allow(v.cell, number, f.NewVar(hasNumber, v.cell, int(number)))
			f.fewest = append(f.fewest, cells)
		} else {
			f.fewest[lit] = min(f.fewest[lit], cells)
		}
	}
}

// joins counts the clues that would share a cell's block, at the least, if it had their number.
func (f *fillomino) joins(cell int, number label) (clues int) {
	sides, group := f.sides[cell], f.adjoined.of
	for i, s := range sides {
		if f.clue(s.cell) == number && !slices.ContainsFunc(sides[:i], func(t side) bool { return group[t.cell] == group[s.cell] }) {
			clues += len(f.adjoined.areas[group[s.cell]])
		}
	}
	return clues
}

// towardsClue returns the literal for a cell's having a number, unless its block
// would then be too big to take in so many more cells, off its way to a clue.
func (f *fillomino) towardsClue(cell int, number label, more int) Lit {
	lit := f.has(cell, number)
	if number > 1 && lit > cnf.True && f.fewest[lit]+more > int(number) {
		return cnf.False
	}
	return lit
}

// addLocalRules states the commonest cuts about blank cells in advance.
func (f *fillomino) addLocalRules() {
	for _, e := range f.edges {
		f.Add(fillominoOnes, -f.has(e.a, 1), -f.has(e.b, 1))
	}
	for cell, options := range f.options {
		for _, o := range options {
			if o.label != 1 && o.lit != cnf.True {
				f.needsNeighbour(fillominoNeighbour, o.lit, cell, func(next int) Lit { return f.towardsClue(next, o.label, 1) })
			}
		}
	}
}

// blocks cuts the board between different labels, and where a model splits unclued blocks.
func (f *fillomino) blocks(m Model, labels []label) pieces {
	return f.split(func(e int) bool {
		name := labels[f.edges[e].a]
		return name == labels[f.edges[e].b] && (name != unclued || !m.Holds(f.splits[e]))
	})
}

func (f *fillomino) answer() answer {
	return answer{"each cell's number, and the borders between unclued blocks", slices.Concat(f.labelling.answer().lits, f.splits)}
}

// differences leaves out the splits that the labels rule out.
func (f *fillomino) differences(m Model) []Lit {
	lits := f.labelling.differences(m)
	for i, e := range f.edges {
		if m.Holds(f.has(e.a, unclued)) && m.Holds(f.has(e.b, unclued)) {
			lits = append(lits, denial(m, f.splits[i]))
		}
	}
	return lits
}

func (f *fillomino) decode(m Model) puzzle.Solution {
	blocks := f.blocks(m, f.read(m))
	s := make(puzzle.Solution, f.Area())
	for cell, block := range blocks.of {
		s[cell] = len(blocks.areas[block])
	}
	return s
}

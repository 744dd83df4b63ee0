package encode

import (
	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	fillominoCovers    = &cnf.Group{Says: "every cell has a number, or is in a large block without a clue"}
	fillominoOnlyOne   = &cnf.Group{Says: "no cell has two numbers"}
	fillominoOpen      = &cnf.Group{Says: "there is no border between equal numbers"}
	fillominoClosed    = &cnf.Group{Says: "there is a border between different numbers"}
	fillominoOnes      = &cnf.Group{Says: "a 1 has no 1 next to it", Redundant: true}
	fillominoNeighbour = &cnf.Group{Says: "a cell that is not a 1 has a neighbour in its block", Redundant: true}
	fillominoTwos      = &cnf.Group{Says: "a 2 has at most one 2 next to it", Redundant: true}
	fillominoNoDeadEnd = &cnf.Group{Says: "a border does not end in mid-board", Redundant: true}
)

const (
	// anywhere is the largest number that every cell may have. A larger one is
	// open only to the cells that a clue with that number can reach.
	anywhere label = 3
	// large labels a block of more cells than that, without a clue.
	large label = 0
)

// fillomino labels cells with their numbers and leaves the sizes of blocks to cuts.
type fillomino struct {
	labelling
	borders
}

func encodeFillomino(b *board) rules {
	f := &fillomino{labelling: newLabelling(b)}
	for cell, clue := range b.Clues {
		if clue > 0 {
			f.allow(cell, label(clue), cnf.True)
			continue
		}
		for number := large; number <= anywhere; number++ {
			f.allow(cell, number, b.NewVar())
		}
	}
	for cell, clue := range b.Clues {
		if label(clue) > anywhere {
			f.spread(cell, clue)
		}
	}
	f.oneEach(fillominoCovers, fillominoOnlyOne)
	f.borders = f.newBorders(f.defineBorder)
	f.addLocalRules()
	return f
}

// spread opens a clue's number to the cells within its reach.
func (f *fillomino) spread(home int, clue puzzle.Clue) {
	fits := func(s side) bool { return f.Clues[s.cell] <= 0 || f.Clues[s.cell] == clue }
	for _, v := range f.flood(int(clue)-1, fits, home) {
		if f.has(v.cell, label(clue)) == cnf.False {
			f.allow(v.cell, label(clue), f.NewVar())
		}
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

// addLocalRules states the commonest cuts in advance.
func (f *fillomino) addLocalRules() {
	for _, e := range f.edges {
		f.Add(fillominoOnes, -f.has(e.a, 1), -f.has(e.b, 1))
	}
	for cell, sides := range f.sides {
		clause := append(make([]Lit, 0, 5), f.has(cell, 1))
		for i, s := range sides {
			clause = append(clause, -f.borders[s.edge])
			for _, other := range sides[:i] {
				f.Add(fillominoTwos, -f.has(cell, 2), -f.has(s.cell, 2), -f.has(other.cell, 2))
			}
		}
		f.Add(fillominoNeighbour, clause...)
		for _, o := range f.options[cell] {
			if o.label != 1 {
				f.needsNeighbour(fillominoNeighbour, cell, o)
			}
		}
	}
	f.eachBlock(func(cell int) {
		if max(f.Clues[cell], f.Clues[cell+1], f.Clues[cell+f.Width], f.Clues[cell+f.Width+1]) > 0 {
			return
		}
		for i := range 4 {
			arms := f.cross(f.borders, cell)
			arms[i] = -arms[i]
			f.Add(fillominoNoDeadEnd, arms[:]...)
		}
	})
}

func (f *fillomino) decode(m Model) puzzle.Solution {
	blocks := f.regions(f.borders, m)
	s := make(puzzle.Solution, f.Area())
	for cell, block := range blocks.of {
		s[cell] = len(blocks.areas[block])
	}
	return s
}

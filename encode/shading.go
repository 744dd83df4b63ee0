package encode

import (
	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var isShaded = &cnf.Meaning{Says: "{cell} is shaded"}

// shading is an answer of two values a cell. It has a literal for each cell, true where the solution has a 1.
type shading []Lit

// newShading gives a variable, whose subject is its cell, to each cell that is open. The others are 0.
func (b *board) newShading(meaning *cnf.Meaning, open func(cell int) bool) shading {
	s := make(shading, b.Area())
	for cell := range s {
		s[cell] = cnf.False
		if open(cell) {
			s[cell] = b.NewVar(meaning, cell)
		}
	}
	return s
}

// opposite returns the literals that hold where the solution has a 0.
func (s shading) opposite() []Lit {
	lits := make([]Lit, len(s))
	for cell, l := range s {
		lits[cell] = -l
	}
	return lits
}

func (s shading) answer() answer {
	return answer{"a 1 in each cell of the solution, in reading order", s}
}

func (s shading) decode(m Model) puzzle.Solution {
	solution := make(puzzle.Solution, len(s))
	for cell, l := range s {
		if m.Holds(l) {
			solution[cell] = 1
		}
	}
	return solution
}

// forbidBlocks says that no 2x2 block is all shaded.
func (b *board) forbidBlocks(group *cnf.Group, s shading) {
	b.eachBlock(func(cell int) { b.Add(group, -s[cell], -s[cell+1], -s[cell+b.Width], -s[cell+b.Width+1]) })
}

// at returns the literals of some cells, with room to append one more.
func (s shading) at(cells []int) []Lit {
	lits := make([]Lit, len(cells), len(cells)+1)
	for i, cell := range cells {
		lits[i] = s[cell]
	}
	return lits
}

// round returns the literals of a cell's neighbours, with room to append one more.
func (s shading) round(sides []side) []Lit {
	lits := make([]Lit, len(sides), 5)
	for i, next := range sides {
		lits[i] = s[next.cell]
	}
	return lits
}

package encode

import (
	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	galaxyDotsApart = &cnf.Group{Says: "no two dots touch the same cell"}
	galaxyCovers    = &cnf.Group{Says: "every cell is in a galaxy"}
	galaxyOnlyOne   = &cnf.Group{Says: "no cell is in two galaxies"}
	galaxyTether    = &cnf.Group{Says: "a galaxy's cell needs one that is a step nearer the dot", Redundant: true}
	galaxyStray     = &cnf.Group{Says: "cut: a piece of a galaxy without the dot has a neighbour in the galaxy"}
)

var inGalaxy = &cnf.Meaning{Says: "{cell} and {cell} are in the galaxy of the dot halfway between them"}

// galaxies labels each cell with its dot. A cell and its image under the half
// turn share one variable, so symmetry needs no clauses.
type galaxies struct {
	labelling
	homes []int // for each dot, a cell that it touches
}

func encodeGalaxies(b *board) rules {
	g := &galaxies{labelling: newLabelling(b, 3)}
	var dots []puzzle.Cell
	var cores [][]int
	touched := make([]bool, b.Area())
	lattice := b.Lattice()
	for position, clue := range b.Clues {
		if clue == puzzle.Blank {
			continue
		}
		core := b.Touched(position)
		for _, cell := range core {
			if touched[cell] {
				b.Add(galaxyDotsApart)
				continue
			}
			touched[cell] = true
			g.allow(cell, label(len(dots)), cnf.True)
		}
		dots, cores, g.homes = append(dots, lattice.Cell(position)), append(cores, core), append(g.homes, core[0])
	}
	for i, dot := range dots {
		g.spread(label(i), dot, cores[i], touched)
	}
	g.oneEach(galaxyCovers, galaxyOnlyOne)
	return g
}

// spread opens a galaxy to the cells that it can reach from its core, in
// mirrored pairs of which neither cell touches a dot.
func (g *galaxies) spread(name label, dot puzzle.Cell, core []int, touched []bool) {
	opposite := func(cell int) puzzle.Cell {
		c := g.Cell(cell)
		return puzzle.Cell{Row: dot.Row - c.Row, Col: dot.Col - c.Col}
	}
	reach := g.flood(anyDistance, func(s side) bool {
		if touched[s.cell] {
			return false
		}
		image := opposite(s.cell)
		return g.Contains(image) && !touched[g.Index(image)]
	}, core...)
	galaxy := g.regionOf(reach, func(cell int) Lit {
		pair := g.has(g.Index(opposite(cell)), name)
		if pair == cnf.False {
			pair = g.NewVar(inGalaxy, cell, g.Index(opposite(cell)))
		}
		return g.allow(cell, name, pair)
	})
	galaxy.tethered(galaxyTether)
}

func (g *galaxies) cut(m Model) { g.cutStrays(galaxyStray, m, g.homes) }

// decode numbers the galaxies in order of first appearance.
func (g *galaxies) decode(m Model) puzzle.Solution {
	s, numbers, seen := make(puzzle.Solution, g.Area()), make([]int, len(g.homes)+1), 0
	for cell, name := range g.read(m) {
		number := &numbers[name-unlabelled]
		if *number == 0 {
			seen++
			*number = seen
		}
		s[cell] = *number - 1
	}
	return s
}

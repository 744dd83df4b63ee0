package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	nurikabeNoPool    = &cnf.Group{Says: "the wall has no 2x2 block"}
	nurikabeCovers    = &cnf.Group{Says: "a cell is wall or in a clue's island"}
	nurikabeOnlyOne   = &cnf.Group{Says: "no cell is in two islands", Redundant: true}
	nurikabeUnshaded  = &cnf.Group{Says: "an island's cells are not wall"}
	nurikabeShore     = &cnf.Group{Says: "a cell next to an island is wall or in that island"}
	nurikabeSize      = &cnf.Group{Says: "an island has as many cells as its number"}
	nurikabeConnected = &cnf.Group{Says: "each cell of a numbered island has a walk to the number"}
	nurikabeLoneWall  = &cnf.Group{Says: "a wall cell has a wall neighbour, if there is wall elsewhere", Redundant: true}
	nurikabeStray     = &cnf.Group{Says: "cut: a piece of an island without the clue has a neighbour in the island"}
	nurikabeWallGap   = &cnf.Group{Says: "cut: the wall crosses any line that has wall on both sides"}
)

// nurikabe shades cells, and labels each unshaded one with its island's clue.
type nurikabe struct {
	labelling
	wall  []Lit
	homes []int // for each island, its clue's cell
}

func encodeNurikabe(b *board) rules {
	n := &nurikabe{labelling: newLabelling(b), wall: make([]Lit, b.Area())}
	cluesNear := make([]int, b.Area()) // on the cell or next to it
	for cell, clue := range b.Clues {
		if n.wall[cell] = cnf.True; clue != puzzle.Blank {
			n.wall[cell], n.homes = cnf.False, append(n.homes, cell)
			cluesNear[cell]++
			for _, s := range b.sides[cell] {
				cluesNear[s.cell]++
			}
		}
	}
	for name, home := range n.homes {
		n.addIsland(label(name), home, cluesNear)
	}
	var lits []Lit
	for cell, options := range n.options {
		lits = n.appendLits(append(lits[:0], n.wall[cell]), cell)
		b.Add(nurikabeCovers, lits...)
		b.AtMostOne(nurikabeOnlyOne, lits[1:])
		for _, o := range options {
			b.Add(nurikabeUnshaded, -o.lit, -n.wall[cell])
			for _, s := range b.sides[cell] {
				b.Add(nurikabeShore, -o.lit, n.wall[s.cell], n.has(s.cell, o.label))
			}
		}
	}
	b.eachBlock(func(cell int) {
		b.Add(nurikabeNoPool, -n.wall[cell], -n.wall[cell+1], -n.wall[cell+b.Width], -n.wall[cell+b.Width+1])
	})
	n.forbidLoneWalls()
	return n
}

// addIsland opens an island to the cells within its reach that touch no other
// clue. A cell that no island reaches stays wall.
func (n *nurikabe) addIsland(name label, home int, cluesNear []int) {
	size := int(n.Clues[home])
	if n.Clues[home] == puzzle.Wild {
		size = n.Area()
	}
	island := n.newRegion(size, func(s side) bool {
		others := cluesNear[s.cell]
		if e := n.edges[s.edge]; e.a == home || e.b == home {
			others--
		}
		return others == 0
	}, home)
	for i, v := range island.reach {
		n.allow(v.cell, name, island.members[i])
		if n.wall[v.cell] == cnf.True {
			n.wall[v.cell] = n.NewVar()
		}
	}
	if n.Clues[home] != puzzle.Wild {
		island.sized(nurikabeSize)
		island.connected(nurikabeConnected)
	}
}

// forbidLoneWalls states the commonest cut in advance.
func (n *nurikabe) forbidLoneWalls() {
	elsewhere := slices.Index(n.wall, cnf.True)
	for cell, wall := range n.wall {
		if elsewhere < 0 || cell == elsewhere {
			continue
		}
		clause := append(make([]Lit, 0, 5), -wall)
		for _, s := range n.sides[cell] {
			clause = append(clause, n.wall[s.cell])
		}
		n.Add(nurikabeLoneWall, clause...)
	}
}

func (n *nurikabe) answer() answer { return answer{"wall in each cell, in reading order", n.wall} }

func (n *nurikabe) cut(m Model) {
	if slices.Contains(n.Clues, puzzle.Wild) {
		n.cutStrays(nurikabeStray, m, n.homes)
	}
	p := n.split(func(e int) bool { return m.Holds(n.wall[n.edges[e].a]) == m.Holds(n.wall[n.edges[e].b]) })
	var walls []int
	for piece, cells := range p.areas {
		if m.Holds(n.wall[cells[0].cell]) {
			walls = append(walls, piece)
		}
	}
	if len(walls) < 2 {
		return
	}
	largest := slices.MaxFunc(walls, func(a, b int) int { return len(p.areas[a]) - len(p.areas[b]) })
	far := n.witness(p.areas[largest])
	for _, piece := range walls {
		if piece != largest {
			n.joinWall(p, piece, far)
		}
	}
}

// witness picks the cell of a piece of wall that the fewest islands can reach.
// The likelier it is to stay wall, the more a cut about it says.
func (n *nurikabe) witness(piece area) int {
	return slices.MinFunc(piece, func(a, b visit) int { return len(n.options[a.cell]) - len(n.options[b.cell]) }).cell
}

// joinWall cuts off a piece of wall that is apart from the wall cell far. The
// line between them is the cells next to the piece that far can get to.
func (n *nurikabe) joinWall(p pieces, piece, far int) {
	rim := make([]bool, n.Area())
	for _, s := range n.exits(p, piece) {
		rim[s.cell] = true
	}
	clause := []Lit{-n.wall[n.witness(p.areas[piece])], -n.wall[far]}
	n.flood(anyDistance, func(s side) bool {
		if rim[s.cell] {
			clause = append(clause, n.wall[s.cell])
		}
		return !rim[s.cell] && n.wall[s.cell] != cnf.False
	}, far)
	n.Add(nurikabeWallGap, clause...)
}

func (n *nurikabe) decode(m Model) puzzle.Solution {
	s := make(puzzle.Solution, len(n.wall))
	for cell, wall := range n.wall {
		if m.Holds(wall) {
			s[cell] = puzzle.Wall
		}
	}
	return s
}

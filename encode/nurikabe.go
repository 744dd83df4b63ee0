package encode

import (
	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	nurikabeNoPool    = &cnf.Group{Says: "the wall has no 2x2 block"}
	nurikabeCovers    = &cnf.Group{Says: "a cell is wall or in a clue's island"}
	nurikabeUnshaded  = &cnf.Group{Says: "an island's cells are not wall"}
	nurikabeShore     = &cnf.Group{Says: "a cell next to an island is wall or in that island"}
	nurikabeSize      = &cnf.Group{Says: "an island has as many cells as its number"}
	nurikabeConnected = &cnf.Group{Says: "each cell of a numbered island has a walk to the number"}
	nurikabeOnlyOne   = &cnf.Group{Says: "no cell is in two islands", Redundant: true}
	nurikabeApart     = &cnf.Group{Says: "two islands do not share an edge", Redundant: true}
	nurikabeTether    = &cnf.Group{Says: "an island's cell needs one that is a step nearer the clue", Redundant: true}
	nurikabeStray     = &cnf.Group{Says: "cut: a piece of an island without the clue has a neighbour in the island"}
)

var (
	isWall   = &cnf.Meaning{Says: "{cell} is wall"}
	inIsland = &cnf.Meaning{Says: "{cell} is in the island of {cell}"}
)

const (
	// longestWalk is the most steps that are spelt out in advance. Longer walks
	// would take too many variables, so cuts connect a larger island, or a "?".
	longestWalk = 100
	// mostPairs bounds the redundant clauses about the islands of two cells.
	mostPairs = 100
)

// nurikabe shades cells, and labels each unshaded one with its island's clue.
type nurikabe struct {
	labelling
	wall     shading
	homes    []int // for each island, its clue's cell
	mayStray bool  // whether some island is left to cuts
	contacts contacts
}

func encodeNurikabe(b *board) rules {
	n := &nurikabe{labelling: newLabelling(b, 4), wall: make([]Lit, b.Area())}
	cluesNear := make([]int, b.Area()) // on the cell or next to it
	for cell, clue := range b.Clues {
		n.wall[cell] = cnf.True // until an island reaches it
		if clue != puzzle.Blank {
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
	for _, e := range b.edges {
		n.eachRivalry(e.a, e.b, func(x, y option) { b.Add(nurikabeApart, -x.lit, -y.lit) })
	}
	b.forbidBlocks(nurikabeNoPool, n.wall)
	if cells, scarce := n.scarceWall(); scarce {
		n.limitScarceWall(cells)
	}
	n.stepTowardsRoot()
	n.forbidLoneWalls()
	n.forbidShortRings()
	return n
}

// addIsland opens an island to the cells within its reach that touch no other
// clue. A cell that no island reaches stays wall.
func (n *nurikabe) addIsland(name label, home int, cluesNear []int) {
	clue, steps := n.Clues[home], anyDistance
	if clue != puzzle.Wild {
		steps = int(clue) - 1
	}
	reach := n.flood(steps, func(s side) bool {
		others := cluesNear[s.cell]
		if e := n.edges[s.edge]; e.a == home || e.b == home {
			others-- // its own clue does not count
		}
		return others == 0
	}, home)
	n.allow(home, name, cnf.True)
	island := n.regionOf(reach, func(cell int) Lit {
		if n.wall[cell] == cnf.True {
			n.wall[cell] = n.NewVar(isWall, cell)
		}
		return n.allow(cell, name, n.NewVar(inIsland, cell, home))
	})
	if clue != puzzle.Wild {
		island.sized(nurikabeSize, int(clue))
	}
	if steps > 3 { // shorter walks say as much
		island.tethered(nurikabeTether)
	}
	if steps <= longestWalk {
		island.connected(nurikabeConnected, steps)
	} else {
		n.mayStray = true
	}
}

// eachRivalry goes through the ways for two cells to be in different islands,
// unless there are too many.
func (n *nurikabe) eachRivalry(a, b int, do func(x, y option)) {
	if len(n.options[a])*len(n.options[b]) > mostPairs {
		return
	}
	for _, x := range n.options[a] {
		for _, y := range n.options[b] {
			if x.label != y.label {
				do(x, y)
			}
		}
	}
}

func (n *nurikabe) answer() answer { return n.wall.answer() }

// differences is the wall's, which decides the islands.
func (n *nurikabe) differences(m Model) []Lit { return n.answer().differences(m) }

func (n *nurikabe) cut(m Model) {
	if n.mayStray {
		n.cutStrays(nurikabeStray, m, n.homes)
	}
	wall := n.wallConnection()
	if wall.cut(m, wall.piecesIn(m)) {
		n.cutRings(m)
	}
}

func (n *nurikabe) decode(m Model) puzzle.Solution { return n.wall.decode(m) }

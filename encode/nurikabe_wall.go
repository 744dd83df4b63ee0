package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var (
	nurikabeWallGap  = &cnf.Group{Says: "cut: the wall crosses any line that has wall on both sides"}
	nurikabeLoneWall = &cnf.Group{Says: "the wall goes on from any one or two cells, as there is wall elsewhere", Redundant: true}
)

// forbidLoneWalls states the commonest cuts in advance: the wall goes on from
// any one cell, and any two next to each other, to a cell in no island's reach.
func (n *nurikabe) forbidLoneWalls() {
	elsewhere := slices.Index(n.wall, cnf.True)
	if elsewhere < 0 {
		return
	}
	clause := make([]Lit, 0, 8)
	goesOn := func(cells ...int) {
		if slices.Contains(cells, elsewhere) {
			return
		}
		clause = append(clause[:0], -n.wall[cells[0]])
		for _, cell := range cells {
			for _, s := range n.sides[cell] {
				if !slices.Contains(cells, s.cell) {
					clause = append(clause, n.wall[s.cell])
				}
			}
		}
		n.Add(nurikabeLoneWall, clause...)
	}
	for cell := range n.wall {
		goesOn(cell)
	}
	for _, e := range n.edges {
		if n.wall[e.b] != cnf.False {
			goesOn(e.a, e.b)
		}
	}
}

// wallConnection doubts a cell the more, the more islands can reach it.
func (n *nurikabe) wallConnection() connection {
	return connection{board: n.board, group: nurikabeWallGap, members: n.wall, doubt: func(cell int) int { return len(n.options[cell]) }}
}

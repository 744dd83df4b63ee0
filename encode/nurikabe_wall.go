package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

// The wall is kept connected from two sides. Cuts about cells are enough. But a
// wall also falls apart wherever islands, touching corner to corner or reaching
// the rim, close a ring; and one clause about a ring covers every shape that its
// islands can take.
var (
	nurikabeWallGap   = &cnf.Group{Says: "cut: the wall crosses any line that has wall on both sides"}
	nurikabeLoneWall  = &cnf.Group{Says: "a wall cell has a wall neighbour, as there is wall elsewhere", Redundant: true}
	nurikabeContact   = &cnf.Group{Says: "islands that touch at a corner are in contact, as is one on the rim with the outside", Redundant: true}
	nurikabeShortRing = &cnf.Group{Says: "three contacts do not close a ring", Redundant: true}
	nurikabeRing      = &cnf.Group{Says: "cut: contacts do not close a ring", Redundant: true}
)

// forbidLoneWalls states the commonest cut in advance.
func (n *nurikabe) forbidLoneWalls() {
	elsewhere := slices.Index(n.wall, cnf.True)
	for cell, wall := range n.wall {
		if elsewhere >= 0 && cell != elsewhere {
			n.needsNeighbour(nurikabeLoneWall, wall, cell, func(next int) Lit { return n.wall[next] })
		}
	}
}

// cutWallPieces joins each piece of wall to the largest, and reports whether
// there were several.
func (n *nurikabe) cutWallPieces(m Model) bool {
	p := n.split(func(e int) bool { return m.Holds(n.wall[n.edges[e].a]) == m.Holds(n.wall[n.edges[e].b]) })
	var walls []int
	for piece, cells := range p.areas {
		if m.Holds(n.wall[cells[0].cell]) {
			walls = append(walls, piece)
		}
	}
	if len(walls) < 2 {
		return false
	}
	largest := slices.MaxFunc(walls, func(a, b int) int { return len(p.areas[a]) - len(p.areas[b]) })
	far := n.witness(p.areas[largest])
	for _, piece := range walls {
		if piece != largest {
			n.joinWall(p, piece, far)
		}
	}
	return true
}

// witness picks the cell of a piece of wall that the fewest islands can reach.
// The likelier it is to stay wall, the more a cut about it says.
func (n *nurikabe) witness(piece area) int {
	return slices.MinFunc(piece, func(a, b visit) int { return len(n.options[a.cell]) - len(n.options[b.cell]) }).cell
}

// joinWall cuts off a piece of wall that is apart from the wall cell far. The
// line between them is the cells next to the piece that far can get to.
func (n *nurikabe) joinWall(p pieces, piece, far int) {
	beside := make([]bool, n.Area())
	for _, s := range n.exits(p, piece) {
		beside[s.cell] = true
	}
	clause := []Lit{-n.wall[n.witness(p.areas[piece])], -n.wall[far]}
	n.flood(anyDistance, func(s side) bool {
		if beside[s.cell] {
			clause = append(clause, n.wall[s.cell])
		}
		return !beside[s.cell] && n.wall[s.cell] != cnf.False
	}, far)
	n.Add(nurikabeWallGap, clause...)
}

// contacts is a graph of the islands and, last, the outside of the board. Each
// has the others that it may touch, with the literal that says it does.
type contacts [][]option

// contact returns the literal for a contact, adding it to the graph if it is new.
func (n *nurikabe) contact(a, b label) Lit {
	lit := find(n.contacts[a], b)
	if lit == cnf.False {
		lit = n.NewVar()
		n.contacts[a] = append(n.contacts[a], option{b, lit})
		n.contacts[b] = append(n.contacts[b], option{a, lit})
	}
	return lit
}

// forbidShortRings builds the graph of contacts and rules out its triangles.
func (n *nurikabe) forbidShortRings() {
	outside := label(len(n.homes))
	n.contacts = newLists[option](int(outside)+1, 8)
	touch := func(x, y option) { n.Add(nurikabeContact, -x.lit, -y.lit, n.contact(x.label, y.label)) }
	n.eachBlock(func(cell int) {
		n.eachRivalry(cell, cell+n.Width+1, touch)
		n.eachRivalry(cell+1, cell+n.Width, touch)
	})
	for cell, sides := range n.sides {
		if onRim := len(sides) < 4; onRim {
			for _, o := range n.options[cell] {
				touch(o, option{outside, cnf.True})
			}
		}
	}
	for a, others := range n.contacts[:outside] {
		for _, b := range others {
			for _, c := range others {
				if label(a) < b.label && b.label < c.label {
					n.Add(nurikabeShortRing, -b.lit, -c.lit, -find(n.contacts[b.label], c.label))
				}
			}
		}
	}
}

// cutRings grows a forest over the model's contacts, breadth first, and cuts
// off the ring that each contact left over would close.
func (n *nurikabe) cutRings(m Model) {
	depth := make([]int, len(n.contacts)) // from 1, once reached
	parent := make([]option, len(n.contacts))
	cutRing := func(a, b label, closing Lit) {
		clause := []Lit{-closing}
		for ; a != b; a = parent[a].label {
			if depth[a] < depth[b] {
				a, b = b, a
			}
			clause = append(clause, -parent[a].lit)
		}
		n.Add(nurikabeRing, clause...)
	}
	for root := range slices.Backward(n.contacts) {
		if depth[root] > 0 {
			continue
		}
		depth[root] = 1
		for queue := []label{label(root)}; len(queue) > 0; queue = queue[1:] {
			a := queue[0]
			for _, b := range n.contacts[a] {
				switch {
				case !m.Holds(b.lit) || b == parent[a]:
				case depth[b.label] == 0:
					depth[b.label], parent[b.label] = depth[a]+1, option{a, b.lit}
					queue = append(queue, b.label)
				case a < b.label:
					cutRing(a, b.label, b.lit)
				}
			}
		}
	}
}

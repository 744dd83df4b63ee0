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
	nurikabeLoneWall  = &cnf.Group{Says: "the wall goes on from any one or two cells, as there is wall elsewhere", Redundant: true}
	nurikabeContact   = &cnf.Group{Says: "islands that touch at a corner are in contact, as is one on the rim with the outside", Redundant: true}
	nurikabeShortRing = &cnf.Group{Says: "three contacts do not close a ring", Redundant: true}
	nurikabeRing      = &cnf.Group{Says: "cut: contacts do not close a ring", Redundant: true}
)

var inContact = &cnf.Meaning{Says: "islands {number} and {number} are in contact, counting clues in reading order and then the outside"}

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

// contacts is a graph of the islands and, last, the outside of the board. Each
// has the others that it may touch, with the literal that says it does.
type contacts [][]option

// contact returns the literal for a contact, adding it to the graph if it is new.
func (n *nurikabe) contact(a, b label) Lit {
	lit := find(n.contacts[a], b)
	if lit == cnf.False {
		lit = n.NewVar(inContact, int(a)+1, int(b)+1)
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
	for cell := range n.sides {
		if n.onRim(cell) {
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

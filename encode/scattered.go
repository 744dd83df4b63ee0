package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

var (
	scatteredApart  = &cnf.Group{Says: "shaded cells share no edge"}
	scatteredNarrow = &cnf.Group{Says: "on a board one cell wide, only the ends may be shaded"}
	scatteredChain  = &cnf.Group{Says: "cut: shaded cells that touch at corners close no ring, even with the rim"}
	scatteredLone   = &cnf.Group{Says: "a cell has an unshaded neighbour", Redundant: true}
)

// scattered is a shading whose cells share no edge and leave the rest connected.
// Such cells can cut the board only as a chain, from corner to corner.
type scattered struct {
	*board
	shading
}

// newScattered lets only the open cells be shaded.
func newScattered(b *board, open func(cell int) bool) *scattered {
	s := &scattered{b, b.newShading(isShaded, open)}
	for _, e := range b.edges {
		b.Add(scatteredApart, -s.shading[e.a], -s.shading[e.b])
	}
	for cell, shaded := range s.shading {
		if min(b.Width, b.Height) > 1 {
			b.needsNeighbour(scatteredLone, cnf.True, cell, func(next int) Lit { return -s.shading[next] })
		} else if len(b.sides[cell]) == 2 {
			b.Add(scatteredNarrow, -shaded)
		}
	}
	return s
}

// cut grows a forest over the model's shaded cells, breadth first from the rim,
// and cuts off the ring that each contact left over would close.
func (s *scattered) cut(m Model) {
	rim := s.Area() // the parent of the cells on it
	depth := make([]int, rim+1)
	parent := make([]int, rim+1)
	queue := make([]int, 0, rim/2+1)
	grow := func() {
		for ; len(queue) > 0; queue = queue[1:] {
			a := queue[0]
			s.eachDiagonal(a, func(b int) {
				switch {
				case !m.Holds(s.shading[b]) || b == parent[a]:
				case depth[b] == 0:
					depth[b], parent[b], queue = depth[a]+1, a, append(queue, b)
				case a < b && parent[b] != a:
					s.cutRing(a, b, depth, parent)
				}
			})
		}
	}
	for cell, shaded := range s.shading {
		if s.onRim(cell) && m.Holds(shaded) {
			depth[cell], parent[cell], queue = 1, rim, append(queue, cell)
		}
	}
	grow()
	for cell, shaded := range s.shading {
		if depth[cell] == 0 && m.Holds(shaded) {
			depth[cell], parent[cell], queue = 1, rim, append(queue, cell)
			grow()
		}
	}
}

// cutRing forbids two cells of the forest together with their paths to where they meet.
func (s *scattered) cutRing(a, b int, depth, parent []int) {
	clause := make([]Lit, 0, 16)
	for ; a != b; a = parent[a] {
		if depth[a] < depth[b] {
			a, b = b, a
		}
		clause = append(clause, -s.shading[a])
	}
	if a < len(s.shading) {
		clause = append(clause, -s.shading[a])
	}
	s.Add(scatteredChain, clause...)
}

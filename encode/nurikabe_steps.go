package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

// Cuts come only once there is a model. Where large islands may wind anywhere, a
// solver can search very long for its first, among shapes that shut in a stretch of
// wall. So there each wall cell takes a step towards one root, which refutes a
// shut-in stretch of any length by propagation from its ends.
var nurikabeSteps = &cnf.Group{Says: "each wall cell but one steps to a wall neighbour, which does not step back", Redundant: true}

var stepsTo = &cnf.Meaning{Says: "{cell} is wall, and {cell} is next on its way along the wall to the root"}

// largeIsland is the size from which an island gives the wall its steps. Tests lower it, to reach these clauses on small boards.
var largeIsland puzzle.Clue = 16

// stepTowardsRoot needs a cell that is wall for certain, as the root. It takes the first from the middle of the board on.
func (n *nurikabe) stepTowardsRoot() {
	middle := n.Area() / 2
	root := slices.Index(slices.Concat(n.wall[middle:], n.wall[:middle]), cnf.True)
	if root < 0 || slices.Max(n.Clues) < largeIsland {
		return
	}
	root = (middle + root) % n.Area()
	earlier := make([]Lit, len(n.edges)) // the step across each edge from its first cell
	for cell, wall := range n.wall {
		clause := append(make([]Lit, 0, 5), -wall)
		for _, s := range n.sides[cell] {
			step := cnf.False
			if cell != root && wall != cnf.False && n.wall[s.cell] != cnf.False {
				step = n.NewVar(stepsTo, cell, s.cell)
			}
			n.Add(nurikabeSteps, -step, wall)
			n.Add(nurikabeSteps, -step, n.wall[s.cell])
			if s.cell > cell {
				earlier[s.edge] = step
			} else {
				n.Add(nurikabeSteps, -step, -earlier[s.edge])
			}
			clause = append(clause, step)
		}
		if cell != root {
			n.Add(nurikabeSteps, clause...)
		}
	}
}

package technique

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Connection is the rule that all the cells of one value are connected.
type Connection struct {
	Shading
	Value int
	// Noun is what those cells are called: "wall".
	Noun string
	// Least, if set, returns how many such cells there must be, by the clues
	// alone. A smaller group must grow even if no other is known.
	Least func() int

	pieces pieces
	cuts   cuts
}

// Load prepares for the solver's puzzle, once its cells are declared.
func (c *Connection) Load() {
	c.pieces.reset(c)
	c.cuts.makeRoom(c.Cells)
}

// WayOut extends a group through its only open neighbour, if it is not yet all there is.
func (c *Connection) WayOut() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "one way out", Tier: puzzle.Easy,
			Tip: fmt.Sprintf("A piece of %s that has just one open neighbour must go on through it to join the rest.", c.Noun)},
		Wake: func(v logic.Var, due *logic.Subjects) {
			switch {
			case v >= c.Cells:
			case c.Is(v, c.Value):
				due.Add(int(v))
			default:
				due.AddCells(c.Adjacent[v]...)
			}
		},
		Apply: func(subject int) { c.leave(logic.Cell(subject)) },
	}
}

func (c *Connection) leave(start logic.Cell) {
	if !c.Is(start, c.Value) {
		return
	}
	p := c.pieces.now()
	root := p.rootOf(start)
	exit, confined := p.soleExit(root)
	if !confined {
		return
	}
	alone := p.tally.pieces == 1
	if alone && (c.Least == nil || int(p.tally.cells) >= c.Least()) {
		c.LookAgain()
		return
	}
	need := func() string {
		if alone {
			return fmt.Sprintf("The %s at %v must grow, as the clues call for at least %d cells of it", c.Noun, c.At[start], c.Least())
		}
		return fmt.Sprintf("The %s at %v must join that at %v", c.Noun, c.At[start], c.At[c.nearestOther(start)])
	}
	if exit == logic.Outside {
		c.Fail(func() string { return need() + ", but it is shut in." })
		return
	}
	c.Set(exit, c.Value)
	c.Conclude(func() string { return fmt.Sprintf("%s, and its only way out is %v.", need(), c.At[exit]) })
}

// nearestOther returns the nearest cell of the value that is in another piece than a cell.
func (c *Connection) nearestOther(start logic.Cell) logic.Cell {
	nearest, root := logic.Outside, c.pieces.rootOf(start)
	for cell := range c.Cells {
		isOther := c.Is(cell, c.Value) && !c.pieces.has(root, cell)
		if isOther && (nearest == logic.Outside || c.Distance(start, cell) < c.Distance(start, nearest)) {
			nearest = cell
		}
	}
	return nearest
}

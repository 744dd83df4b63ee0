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

	flood flood
	cuts  cuts
}

// flood is the memory of [Connection.WayOut].
type flood struct {
	// done holds the cells of all groups looked at in one epoch, and group those of the latest.
	done, group logic.CellSet
	epoch       logic.Epoch
	queue       []logic.Cell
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
	exit, confined := c.soleExit(start)
	if !confined {
		return
	}
	other := c.otherThan(&c.flood.group)
	if other == logic.Outside && (c.Least == nil || len(c.flood.queue) >= c.Least()) {
		c.LookAgain()
		return
	}
	need := func() string {
		if other == logic.Outside {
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

// soleExit floods a cell's group. It reports false if the group has two open
// neighbours, or has had its look already.
func (c *Connection) soleExit(start logic.Cell) (exit logic.Cell, confined bool) {
	f := &c.flood
	if f.epoch != c.Epoch() {
		f.epoch = c.Epoch()
		f.done.Reset(c.Cells)
	}
	f.group.Reset(c.Cells)
	f.group.Add(start)
	exit, f.queue = logic.Outside, append(f.queue[:0], start)
	for head := 0; head < len(f.queue); head++ {
		if f.done.Has(f.queue[head]) {
			return exit, false
		}
		f.done.Add(f.queue[head])
		for _, next := range c.Adjacent[f.queue[head]] {
			switch {
			case !c.May(next, c.Value) || next == exit || f.group.Has(next):
			case !c.Open(next):
				f.group.Add(next)
				f.queue = append(f.queue, next)
			case exit != logic.Outside:
				return exit, false
			default:
				exit = next
			}
		}
	}
	return exit, true
}

// otherThan returns the first cell of the value that is not in a group, or [logic.Outside].
func (c *Connection) otherThan(group *logic.CellSet) logic.Cell {
	for cell := range c.Cells {
		if c.Is(cell, c.Value) && !group.Has(cell) {
			return cell
		}
	}
	return logic.Outside
}

func (c *Connection) nearestOther(start logic.Cell) logic.Cell {
	nearest := c.otherThan(&c.flood.group)
	for cell := range c.Cells {
		if c.Is(cell, c.Value) && !c.flood.group.Has(cell) && c.Distance(start, cell) < c.Distance(start, nearest) {
			nearest = cell
		}
	}
	return nearest
}

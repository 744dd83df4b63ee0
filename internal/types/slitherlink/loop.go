package slitherlink

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
)

// closer looks at the paths that could close, each once in an epoch.
type closer struct {
	*model
	// done holds the roots of those looked at in the epoch.
	done  logic.CellSet
	epoch logic.Epoch
}

// pathOf returns the root of the path through a line.
func (m *model) pathOf(side logic.Var) *pathPoint { return m.paths.through(m.edges[side].points[0]) }

// closingSide returns the open side between the ends of a path that is not closed, if there is one.
func (m *model) closingSide(path *pathPoint) (side logic.Var, found bool) {
	switch first, last := min(path.ends[0], path.ends[1]), max(path.ends[0], path.ends[1]); last - first {
	case 1:
		side = m.spokes[first][logic.Right]
	case m.Width + 1:
		side = m.spokes[first][logic.Down]
	default:
		return 0, false
	}
	return side, m.Open(side)
}

func (m *model) wakeLine(v logic.Var, due *logic.Subjects) {
	if m.isSide(v) && m.Is(v, line) {
		due.Add(int(v))
	}
}

// keepOpen keeps the path through a line from closing, unless it is the whole loop.
func (c *closer) keepOpen(subject int) {
	start := logic.Var(subject)
	if !c.isSide(start) || !c.Is(start, line) {
		return
	}
	if c.epoch != c.Epoch() {
		c.epoch = c.Epoch()
		c.done.Reset(logic.Cell(len(c.spokes)))
		c.CatchUp(&c.paths)
	}
	path := c.pathOf(start)
	if c.done.Has(logic.Cell(path.parent)) {
		return
	}
	c.done.Add(logic.Cell(path.parent))
	if path.ends == closed {
		c.finishLoop(start)
		return
	}
	side, found := c.closingSide(path)
	if !found {
		return
	}
	if !c.leavesOut(path, side) {
		c.LookAgain()
		return
	}
	c.mark(side, gap)
	c.conclude(func() string {
		return fmt.Sprintf("A line on %s would close the loop, and leave out other lines or a number.", c.sideName(side))
	})
}

func (c *closer) finishLoop(start logic.Var) {
	if c.leavesOut(c.pathOf(start), start) {
		c.Fail(func() string {
			return fmt.Sprintf("The loop through %s is closed, and leaves out other lines or a number.", c.sideName(start))
		})
		return
	}
	for v := c.Cells; v < c.beyond; v++ {
		if c.Open(v) {
			c.mark(v, gap)
		}
	}
	c.conclude(func() string { return "The loop is closed, so every other side is a gap." })
	c.LookAgain()
}

// leavesOut reports whether a number needs a line, or the board has one, that a path with one more side lacks.
func (c *closer) leavesOut(path *pathPoint, side logic.Var) bool {
	if len(c.paths.joins) > path.size { // there are more lines than it has points
		return true
	}
	for cell := range c.Cells {
		needed, _ := c.number(cell)
		for _, v := range &c.sides[cell] {
			if v == side || c.Is(v, line) && c.pathOf(v) == path {
				needed--
			} else if c.Is(v, line) {
				return true
			}
		}
		if needed > 0 {
			return true
		}
	}
	return false
}

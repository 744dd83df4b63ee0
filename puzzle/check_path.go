package puzzle

import "math/bits"

// Rules that types with a loop through the centres of cells share, besides
// [RuleLoopDrawn] and [RuleOneLoop].
const (
	RulePathValue Rule = "a cell holds lines to its neighbours, or the type's shading"
	RuleTwoExits  Rule = "the loop enters and leaves a cell once"
)

// pathValues returns a check that no value has parts but those allowed, and
// that no line leaves the board.
func pathValues(allowed int) func(*checker) {
	return func(c *checker) {
		for cell, value := range c.values {
			at := c.Cell(cell)
			leavesBoard := value&PathRight != 0 && at.Col == c.Width-1 || value&PathDown != 0 && at.Row == c.Height-1
			if value&^allowed != 0 || leavesBoard {
				c.fail(RulePathValue, cell)
				c.meaningless = true
			}
		}
	}
}

func (c *checker) exits(cell int) Exits { return c.values.Exits(c.Size, cell) }

func (c *checker) onLoop(cell int) bool { return c.exits(cell) != 0 }

// linked reports whether the loop runs between two neighbouring cells.
func (c *checker) linked(a, b int) bool {
	cell, side := c.side(a, b)
	if side == BorderBelow {
		return c.values[cell]&PathDown != 0
	}
	return c.values[cell]&PathRight != 0
}

func checkTwoExits(c *checker) {
	for cell := range c.values {
		if count := bits.OnesCount8(uint8(c.exits(cell))); count != 0 && count != 2 {
			c.fail(RuleTwoExits, cell)
		}
	}
}

func checkPathDrawn(c *checker) {
	for cell := range c.values {
		if c.onLoop(cell) {
			return
		}
	}
	c.fail(RuleLoopDrawn)
}

// checkOnePath reports each piece of line but the first.
func checkOnePath(c *checker) {
	seen := false
	for _, piece := range c.groups(c.linked) {
		if len(piece) == 1 {
			continue
		}
		if seen {
			c.fail(RuleOneLoop, piece...)
		}
		seen = true
	}
}

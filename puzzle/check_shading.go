package puzzle

import "iter"

// Rules that types with two values a cell share.
const (
	RuleZeroOrOne         Rule = "a cell holds 0 or 1"
	RuleClueUnshaded      Rule = "a cell with a clue is not shaded"
	RuleNoPool            Rule = "the wall has no 2x2 block"
	RuleWallConnected     Rule = "the wall is connected"
	RuleShadedApart       Rule = "shaded cells share no edge"
	RuleUnshadedConnected Rule = "the unshaded cells are connected"
	RuleSight             Rule = "a number counts the unshaded cells in sight, with its own"
)

const (
	unshaded = 0
	shaded   = 1
)

func checkZeroOrOne(c *checker) {
	for cell, value := range c.values {
		if value != 0 && value != 1 {
			c.fail(RuleZeroOrOne, cell)
			c.meaningless = true
		}
	}
}

// cluesHoldZero returns a check that no cell with a clue has the value 1.
func cluesHoldZero(rule Rule) func(*checker) {
	return func(c *checker) {
		for cell, clue := range c.Clues {
			if clue != Blank && c.values[cell] == 1 {
				c.fail(rule, cell)
			}
		}
	}
}

// noShadedBlock returns a check that no 2x2 block is all shaded.
func noShadedBlock(rule Rule) func(*checker) {
	return func(c *checker) {
		c.failBlocks(rule, func(a, b, c, d int) bool { return a+b+c+d == 4*shaded })
	}
}

func checkShadedApart(c *checker) {
	for _, group := range c.valueGroups() {
		if c.values[group[0]] == shaded && len(group) > 1 {
			c.fail(RuleShadedApart, group...)
		}
	}
}

// connected returns a check that the cells with a value, if any, are in one
// piece. It reports each piece but the largest.
func connected(value int, rule Rule) func(*checker) {
	return func(c *checker) {
		var largest []int
		for _, group := range c.valueGroups() {
			if c.values[group[0]] == value && len(group) > len(largest) {
				largest = group
			}
		}
		for _, group := range c.valueGroups() {
			if c.values[group[0]] == value && group[0] != largest[0] {
				c.fail(rule, group...)
			}
		}
	}
}

// checkSight checks that each number counts the unshaded cells in sight of its
// own, with its own.
func checkSight(c *checker) {
	others := make([]int, c.Area())
	for stretch := range c.stretches(func(cell int) bool { return c.values[cell] == unshaded }) {
		for _, cell := range stretch {
			others[cell] += len(stretch) - 1
		}
	}
	for cell, clue := range c.Clues {
		if number, ok := clue.Number(); ok && others[cell]+1 != number {
			c.fail(RuleSight, cell)
		}
	}
}

// neighboursWith counts the cells with a value that share an edge with a cell.
func (c *checker) neighboursWith(value, cell int) int {
	count := 0
	for next := range c.Neighbours(cell) {
		if c.values[next] == value {
			count++
		}
	}
	return count
}

// ones counts the cells with the value 1.
func (c *checker) ones(cells []int) int {
	count := 0
	for _, cell := range cells {
		count += c.values[cell]
	}
	return count
}

// stretches yields the longest straight runs of open cells, across and then
// down. The slice is reused.
func (c *checker) stretches(open func(cell int) bool) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for line := range c.lines() {
			start := 0
			for end := range len(line) + 1 {
				if end < len(line) && open(line[end]) {
					continue
				}
				if start < end && !yield(line[start:end]) {
					return
				}
				start = end + 1
			}
		}
	}
}

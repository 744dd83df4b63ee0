package puzzle

import "slices"

// The rules of Slitherlink, besides [RuleZeroOrOne].
const (
	RuleSideCount   Rule = "a number counts its cell's sides on the loop"
	RuleLoopDrawn   Rule = "there is a loop"
	RuleLoopNoTouch Rule = "the loop never touches or crosses itself"
	RuleOneLoop     Rule = "there is only one loop"
)

const (
	outside = 0
	inside  = 1
)

var slitherlink = definition{
	name:    Slitherlink,
	aliases: []string{"slither", "loopy"},
	title:   "Slitherlink",
	clues:   SideCountClues,
	answer:  LoopAnswer,
	aim:     "Draw one closed loop along the grid's lines.",
	rules: []string{
		"The loop never branches, crosses or touches itself.",
		"A number is how many of its cell's four sides the loop runs along.",
		"A cell without a number may have any number of sides on the loop.",
	},
	example: example{
		clues:  ". . . 3 . . / 2 0 . . . 3 / . 3 . 2 2 3",
		answer: "1 1 1 0 1 1 / 1 1 1 1 1 0 / 0 1 0 0 1 1",
	},
	checklist: []func(*checker){
		checkZeroOrOne, checkSideCounts, checkLoopDrawn, checkLoopNoTouch, connected(inside, RuleOneLoop), checkNoInnerLoop,
	},
}

func checkSideCounts(c *checker) {
	for cell, clue := range c.Clues {
		number, ok := clue.Number()
		if !ok {
			continue
		}
		sides := 0 // that face the inside; beyond the rim is outside
		for next := range c.Neighbours(cell) {
			sides += c.values[next]
		}
		if c.values[cell] == inside {
			sides = 4 - sides
		}
		if sides != number {
			c.fail(RuleSideCount, cell)
		}
	}
}

func checkLoopDrawn(c *checker) {
	if !slices.Contains(c.values, inside) {
		c.fail(RuleLoopDrawn)
	}
}

func checkLoopNoTouch(c *checker) {
	c.failBlocks(RuleLoopNoTouch, func(a, b, c, d int) bool { return a == d && b == c && a != b })
}

// checkNoInnerLoop reports outside cells that are cut off from the rim.
func checkNoInnerLoop(c *checker) {
	onRim := func(cell int) bool {
		at := c.Cell(cell)
		return at.Row == 0 || at.Col == 0 || at.Row == c.Height-1 || at.Col == c.Width-1
	}
	for _, group := range c.valueGroups() {
		if c.values[group[0]] == outside && !slices.ContainsFunc(group, onRim) {
			c.fail(RuleOneLoop, group...)
		}
	}
}

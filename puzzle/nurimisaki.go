package puzzle

// The rules of Nurimisaki, besides [RuleZeroOrOne], [RuleClueUnshaded],
// [RuleNoShadedBlock], [RuleSight] and [RuleUnshadedConnected].
const (
	RuleNoUnshadedBlock Rule = "no 2x2 block is all unshaded"
	RuleCircleIsDeadEnd Rule = "a circle has exactly one unshaded neighbour"
	RuleDeadEndCircled  Rule = "an unshaded cell with exactly one unshaded neighbour has a circle"
)

var nurimisaki = definition{
	name:   Nurimisaki,
	title:  "Nurimisaki",
	clues:  CircleClues,
	answer: ShadingAnswer,
	aim:    "Shade some of the empty cells, so that the circles mark all the dead ends.",
	rules: []string{
		"A dead end is an unshaded cell that shares a side with exactly one other unshaded cell. Every circle is a dead end, and no other cell is.",
		"A number is how many unshaded cells lie in a straight line from its circle, with its own. A circle without one may have any number.",
		"The unshaded cells are in one piece, joined side to side.",
		"No 2×2 block of cells is all shaded, and none is all unshaded.",
	},
	example: example{
		clues:  "3 . . . o . / . . o . . 2 / . . . . . .",
		answer: "0 1 1 1 0 1 / 0 1 0 1 0 0 / 0 0 0 0 0 1",
	},
	checklist: []func(*checker){
		checkZeroOrOne, cluesHoldZero(RuleClueUnshaded), noShadedBlock(RuleNoShadedBlock), checkNoUnshadedBlock,
		checkDeadEnds, checkSight, connected(unshaded, RuleUnshadedConnected),
	},
}

func checkNoUnshadedBlock(c *checker) {
	c.failBlocks(RuleNoUnshadedBlock, func(a, b, c, d int) bool { return a+b+c+d == 4*unshaded })
}

func checkDeadEnds(c *checker) {
	for cell, clue := range c.Clues {
		deadEnd := c.values[cell] == unshaded && c.neighboursWith(unshaded, cell) == 1
		if clue != Blank && !deadEnd {
			c.fail(RuleCircleIsDeadEnd, cell)
		}
		if clue == Blank && deadEnd {
			c.fail(RuleDeadEndCircled, cell)
		}
	}
}

package puzzle

// The clues of Masyu.
const (
	WhitePearl Clue = 1
	BlackPearl Clue = 2
)

// The rules of Masyu, besides [RulePathValue], [RuleTwoExits], [RuleLoopDrawn] and [RuleOneLoop].
const (
	RulePearlOnLoop Rule = "the loop passes through every pearl"
	RuleWhitePearl  Rule = "the loop goes straight through a white pearl, and turns just before or after it"
	RuleBlackPearl  Rule = "the loop turns on a black pearl, and goes straight just before and after it"
)

var masyu = definition{
	name:    Masyu,
	aliases: []string{"mashu", "pearl"},
	title:   "Masyu",
	clues:   PearlClues,
	answer:  PathAnswer,
	aim:     "Draw one closed loop through the centres of cells, passing through every pearl.",
	rules: []string{
		"The loop moves horizontally or vertically from cell to cell, and never visits a cell twice. It need not visit every cell.",
		"It goes straight through a white pearl, and turns in the cell before it, the cell after it, or both.",
		"It turns on a black pearl, and goes straight through both the cell before it and the cell after it.",
	},
	example: example{
		clues:  ". W . W . / . . . . . / B . W . .",
		answer: "3 1 1 1 2 / 2 0 0 3 0 / 1 1 1 0 0",
	},
	checklist: []func(*checker){pathValues(PathRight | PathDown), checkTwoExits, checkPearls, checkPathDrawn, checkOnePath},
}

func checkPearls(c *checker) {
	for cell, clue := range c.Clues {
		if clue == Blank {
			continue
		}
		straightNeighbours := 0
		for next := range c.Neighbours(cell) {
			if c.linked(cell, next) && c.goesStraight(next) {
				straightNeighbours++
			}
		}
		switch {
		case !c.onLoop(cell):
			c.fail(RulePearlOnLoop, cell)
		case clue == WhitePearl && (!c.goesStraight(cell) || straightNeighbours == 2):
			c.fail(RuleWhitePearl, cell)
		case clue == BlackPearl && (c.goesStraight(cell) || straightNeighbours != 2):
			c.fail(RuleBlackPearl, cell)
		}
	}
}

func (c *checker) goesStraight(cell int) bool {
	exits := c.exits(cell)
	return exits == ExitUp|ExitDown || exits == ExitLeft|ExitRight
}

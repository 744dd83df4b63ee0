package puzzle

// The rules of Yajilin, besides [RulePathValue], [RuleTwoExits], [RuleShadedApart] and [RuleOneLoop].
const (
	RuleClueLeftAlone Rule = "a cell with a clue is neither shaded nor on the loop"
	RuleLoopOrShaded  Rule = "a cell without a clue is either on the loop or shaded"
	RuleArrowCount    Rule = "a number counts the shaded cells that its arrow points at"
)

var yajilin = definition{
	name:    Yajilin,
	aliases: []string{"yajirin"},
	title:   "Yajilin",
	clues:   ArrowCountClues,
	answer:  ShadedPathAnswer,
	aim:     "Shade some of the empty cells, and draw one closed loop through the centres of all the other empty cells.",
	rules: []string{
		"The loop moves horizontally or vertically from cell to cell, and never visits a cell twice. Cells with clues are neither shaded nor on the loop.",
		"A number is how many shaded cells lie in the direction of its arrow, as far as the edge of the grid and past any other clue.",
		"Shaded cells may touch at corners, but never along a side.",
	},
	example: example{
		clues:  ". . . . . . / . . . . . 1^ / . . 0^ . . .",
		answer: "3 1 1 1 2 4 / 2 3 1 2 2 0 / 1 0 0 1 0 4",
	},
	checklist: []func(*checker){
		pathValues(PathRight | PathDown | PathShaded), checkTwoExits, checkLoopOrShaded, checkArrowCounts, checkOnePath,
	},
}

func (c *checker) shadedOffPath(cell int) bool { return c.values[cell]&PathShaded != 0 }

func checkLoopOrShaded(c *checker) {
	for cell, clue := range c.Clues {
		onLoop, isShaded := c.onLoop(cell), c.shadedOffPath(cell)
		if clue != Blank && (onLoop || isShaded) {
			c.fail(RuleClueLeftAlone, cell)
		}
		if clue == Blank && onLoop == isShaded {
			c.fail(RuleLoopOrShaded, cell)
		}
		for next := range c.Neighbours(cell) {
			if next > cell && isShaded && c.shadedOffPath(next) {
				c.fail(RuleShadedApart, cell, next)
			}
		}
	}
}

// checkArrowCounts also fails a number without an arrow, which no answer meets.
func checkArrowCounts(c *checker) {
	for cell, clue := range c.Clues {
		arrow, count := clue.ArrowCount()
		number, isNumber := count.Number()
		step, isArrow := arrow.Arrow()
		if isNumber && (!isArrow || c.shadedAhead(c.Cell(cell), step) != number) {
			c.fail(RuleArrowCount, cell)
		}
	}
}

func (c *checker) shadedAhead(from, step Cell) int {
	count := 0
	for {
		from = Cell{from.Row + step.Row, from.Col + step.Col}
		if !c.Contains(from) {
			return count
		}
		if c.shadedOffPath(c.Index(from)) {
			count++
		}
	}
}

package puzzle

// The rules of Fillomino.
const (
	RuleClueKept  Rule = "a cell with a clue keeps its number"
	RuleBlockSize Rule = "a connected group of equal numbers has that many cells"
)

var fillomino = definition{
	name:    Fillomino,
	aliases: []string{"number-block", "filling"},
	title:   "Fillomino",
	clues:   SizeClues,
	answer:  NumberAnswer,
	aim:     "Write a number in every empty cell, dividing the grid into blocks.",
	rules: []string{
		"Equal numbers that share a side belong to the same block.",
		"Every block has as many cells as its number: a 1 stands alone, 2s come in pairs, and so on.",
		"A block may hold one given number, several, or none at all.",
	},
	example: example{
		clues:  ". 3 . . . 4 / 3 2 . 4 . 2 / 5 . . . 5 1",
		answer: "3 3 1 4 4 4 / 3 2 2 4 2 2 / 5 5 5 5 5 1",
	},
	checklist: []func(*checker){checkCluesKept, checkBlockSizes},
}

func checkCluesKept(c *checker) {
	for cell, clue := range c.Clues {
		if number, ok := clue.Number(); ok && c.values[cell] != number {
			c.fail(RuleClueKept, cell)
		}
	}
}

func checkBlockSizes(c *checker) {
	for _, block := range c.valueGroups() {
		if c.values[block[0]] != len(block) {
			c.fail(RuleBlockSize, block...)
		}
	}
}

package puzzle

import "slices"

// The rules of Akari, besides [RuleZeroOrOne].
const (
	RuleBulbOnWhite Rule = "a bulb stands in a white cell"
	RuleBulbCount   Rule = "a number counts the bulbs beside it"
	RuleBulbsApart  Rule = "no bulb lights another"
	RuleLit         Rule = "every white cell is lit"
)

var akari = definition{
	name:    Akari,
	aliases: []string{"lightup", "bijutsukan"},
	title:   "Akari",
	clues:   BlackCellClues,
	answer:  BulbAnswer,
	aim:     "Put light bulbs in some of the white cells, so that every white cell is lit.",
	rules: []string{
		"A bulb lights its own cell, and its row and column as far as the nearest black cell.",
		"No bulb shines on another bulb.",
		"A number is how many bulbs share a side with its black cell. A black cell without one may have any number.",
	},
	example: example{
		clues:  ". 0 . . . . / . . 1 . 2 . / . . . . . #",
		answer: "0 0 0 0 0 1 / 1 0 0 1 0 0 / 0 0 0 0 1 0",
	},
	checklist: []func(*checker){checkZeroOrOne, cluesHoldZero(RuleBulbOnWhite), checkBulbCounts, checkLight},
}

func checkBulbCounts(c *checker) {
	for cell, clue := range c.Clues {
		number, ok := clue.Number()
		if !ok {
			continue
		}
		bulbs := 0
		for next := range c.Neighbours(cell) {
			bulbs += c.values[next]
		}
		if bulbs != number {
			c.fail(RuleBulbCount, cell)
		}
	}
}

func checkLight(c *checker) {
	white := func(cell int) bool { return c.Clues[cell] == Blank }
	lit := make([]bool, c.Area())
	for stretch := range c.stretches(white) {
		bulbs := c.ones(stretch)
		if bulbs > 1 {
			c.fail(RuleBulbsApart, slices.DeleteFunc(slices.Clone(stretch), func(cell int) bool { return c.values[cell] == 0 })...)
		}
		for _, cell := range stretch {
			lit[cell] = lit[cell] || bulbs > 0
		}
	}
	var dark []int
	for cell := range lit {
		if white(cell) && !lit[cell] {
			dark = append(dark, cell)
		}
	}
	if len(dark) > 0 {
		c.fail(RuleLit, dark...)
	}
}

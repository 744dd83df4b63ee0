package puzzle

import "fmt"

// The rules of Star Battle, besides [RuleZeroOrOne].
const (
	RuleStarsApart  Rule = "stars never touch, even at a corner"
	RuleStarsInLine Rule = "each row and column holds the given number of stars"
	RuleStarsInRoom Rule = "each room holds the given number of stars"
)

var starBattle = definition{
	name:    StarBattle,
	aliases: []string{"star-battle"},
	title:   "Star Battle",
	clues:   RoomClues,
	answer:  StarAnswer,
	aim:     "Put stars in some of the cells. Borders divide the grid into rooms.",
	rules: []string{
		"Every row, every column and every room holds the number of stars that is given with the puzzle.",
		"Two stars never touch, not even at a corner.",
	},
	example: example{
		rooms:  "0 0 1 1 / 0 1 1 1 / 2 2 3 1 / 2 3 3 3",
		answer: "0 1 0 0 / 0 0 0 1 / 1 0 0 0 / 0 0 1 0",
	},
	validate:  validateStars,
	checklist: []func(*checker){checkZeroOrOne, checkStarsApart, checkStarCounts},
}

// usualStars is the number of stars that publishers give a board of the size.
func usualStars(size Size) int {
	switch side := min(size.Width, size.Height); {
	case side <= 8:
		return 1
	case side <= 13:
		return 2
	default:
		return 3
	}
}

func validateStars(p Puzzle) error {
	if p.Stars < 1 || p.Stars > MaxSide {
		return fmt.Errorf("a Star Battle has from 1 to %d stars in each row, not %d", MaxSide, p.Stars)
	}
	return nil
}

func checkStarsApart(c *checker) {
	for cell, value := range c.values {
		at := c.Cell(cell)
		for _, step := range [...]Cell{{0, 1}, {1, -1}, {1, 0}, {1, 1}} {
			other := Cell{at.Row + step.Row, at.Col + step.Col}
			if value == 1 && c.Contains(other) && c.values[c.Index(other)] == 1 {
				c.fail(RuleStarsApart, cell, c.Index(other))
			}
		}
	}
}

func checkStarCounts(c *checker) {
	for line := range c.lines() {
		if c.ones(line) != c.Stars {
			c.fail(RuleStarsInLine, line...)
		}
	}
	for _, room := range c.Rooms() {
		if c.ones(room) != c.Stars {
			c.fail(RuleStarsInRoom, room...)
		}
	}
}

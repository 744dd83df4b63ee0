package puzzle

import (
	"fmt"
	"slices"
)

// The rules of Sudoku, besides [RuleClueKept].
const (
	RuleDigit       Rule = "a cell holds a digit from 1 to the board's side"
	RuleDigitInLine Rule = "no digit is twice in a row or a column"
	RuleDigitInBox  Rule = "no digit is twice in a box"
)

var sudoku = definition{
	name:    Sudoku,
	aliases: []string{"solo"},
	title:   "Sudoku",
	clues:   DigitClues,
	answer:  DigitAnswer,
	aim:     "Write a number in every empty cell, from 1 up to the number of cells in a row.",
	rules: []string{
		"Every row holds each number once, and so does every column.",
		"Every box holds each number once.",
	},
	example: example{
		clues:  "3 5 . 6 . 4 / . 2 4 . 5 . / 2 . 3 5 . 6 / 1 . 5 3 . 2 / . 1 . 2 3 . / 5 . 2 . 6 1",
		answer: "3 5 1 6 2 4 / 6 2 4 1 5 3 / 2 4 3 5 1 6 / 1 6 5 3 4 2 / 4 1 6 2 3 5 / 5 3 2 4 6 1",
	},
	usualSide: 9,
	validate:  validateSudoku,
	checklist: []func(*checker){checkDigits, checkDigitsInLines, checkDigitsInBoxes},
}

// sudokuBoxes has the size of a box for each size of board.
var sudokuBoxes = map[Size]Size{{4, 4}: {2, 2}, {6, 6}: {3, 2}, {9, 9}: {3, 3}, {16, 16}: {4, 4}}

// Box is the size of a Sudoku's boxes, and zero in the other types.
func (p Puzzle) Box() Size {
	if p.Type.ClueKind() != DigitClues {
		return Size{}
	}
	return sudokuBoxes[p.Size]
}

func validateSudoku(p Puzzle) error {
	if p.Box() == (Size{}) {
		return fmt.Errorf("a Sudoku is 4x4, 6x6, 9x9 or 16x16, not %v", p.Size)
	}
	for cell, clue := range p.Clues {
		if int(clue) > p.Width {
			return fmt.Errorf("%d at %v is above %d, the largest digit of a %v Sudoku", clue, p.Cell(cell), p.Width, p.Size)
		}
	}
	return nil
}

func checkDigits(c *checker) {
	for cell, value := range c.values {
		if value < 1 || value > c.Width {
			c.fail(RuleDigit, cell)
			c.meaningless = true
		} else if given, ok := c.Clues[cell].Number(); ok && value != given {
			c.fail(RuleClueKept, cell)
		}
	}
}

func checkDigitsInLines(c *checker) {
	for line := range c.lines() {
		c.failRepeats(RuleDigitInLine, line)
	}
}

func checkDigitsInBoxes(c *checker) {
	box := c.Box()
	sameBox := func(a, b int) bool {
		from, to := c.Cell(a), c.Cell(b)
		return from.Row/box.Height == to.Row/box.Height && from.Col/box.Width == to.Col/box.Width
	}
	for _, cells := range c.groups(sameBox) {
		c.failRepeats(RuleDigitInBox, cells)
	}
}

// failRepeats reports each digit that several of the cells hold.
func (c *checker) failRepeats(rule Rule, cells []int) {
	var seen, repeated uint32
	for _, cell := range cells {
		repeated |= seen & (1 << c.values[cell])
		seen |= 1 << c.values[cell]
	}
	for digit := 1; repeated>>digit != 0; digit++ {
		if repeated>>digit&1 == 1 {
			c.fail(rule, slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return c.values[cell] != digit })...)
		}
	}
}

package main

import (
	"fmt"
	"os"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/pipeline"
	"github.com/gridproof/gridproof/puzzle"
)

// readMask returns the mask of --mask, or none.
func (c *command) readMask() (gen.Mask, error) {
	if c.Mask == nil {
		return "", nil
	}
	file, err := os.Open(*c.Mask)
	if err != nil {
		return "", fmt.Errorf("--mask: %w", err)
	}
	defer file.Close()
	mask, err := gen.ReadMask(file)
	if err != nil {
		return "", fmt.Errorf("--mask %s: %w", *c.Mask, err)
	}
	return mask, nil
}

// maskAdvice says what to change in a mask that gives no puzzle.
var maskAdvice = map[puzzle.Type]string{
	puzzle.Slitherlink: "mark about two cells in five, and some in every part of the board",
	puzzle.Fillomino:   "mark about two cells in five, and leave no wide area without a mark",
	puzzle.Tapa:        "mark about one cell in six, all over the board, and leave gaps in long lines for the wall to pass",
	puzzle.Sudoku:      "mark from 24 to 36 cells of a 9x9, spread over the rows, columns and boxes",
	puzzle.Masyu:       "mark about one cell in four, all over the board and not in solid blocks",
	puzzle.Kurodoko:    "mark about one cell in five, and some in most rows and columns",
	puzzle.Akari:       "mark about one cell in five, and some in most rows and columns",
	puzzle.Galaxies:    "draw the picture larger, with broader shapes",
}

// whyGaveUp words a job's shortfall. With a mask, a larger size is no remedy.
func whyGaveUp(j pipeline.JobReport) string {
	recipe, _ := gen.ParseRecipe(j.Recipe)
	if recipe.Mask == "" || j.GaveUp != pipeline.Unreachable && j.GaveUp != pipeline.NoneInTime {
		return string(j.GaveUp)
	}
	advice := maskAdvice[j.Type]
	if recipe.Difficulty != 0 {
		advice = "leave out --difficulty, or " + advice
	}
	return "the seeds gave no puzzle on this mask: " + advice
}

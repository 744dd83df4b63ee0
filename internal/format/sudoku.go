package format

import (
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

// A Sudoku is most often kept as one line: a digit for each cell, and "." or "0" for an empty one.
const (
	sudokuSide       = 9
	sudokuLineLength = sudokuSide * sudokuSide
	sudokuCharacters = ".0123456789"
)

func isSudokuLine(word string) bool {
	return len(word) == sudokuLineLength && strings.Trim(word, sudokuCharacters) == ""
}

// isCutSudokuLine is true of a line that is within a row of being one.
func isCutSudokuLine(text string) bool {
	return len(text) > sudokuLineLength-sudokuSide && len(text) < sudokuLineLength+sudokuSide && strings.Trim(text, sudokuCharacters) == ""
}

func parseSudokuLine(word string) puzzle.Puzzle {
	p, _ := puzzle.New(puzzle.Sudoku, puzzle.Size{Width: sudokuSide, Height: sudokuSide}) // the size is valid
	for cell := range p.Clues {
		p.Clues[cell], _ = puzzle.DigitClues.Parse(word[cell : cell+1])
	}
	return p
}

// findSudokuLines picks them out of text. They count only where there is no
// link, since beside one they would be its solution.
func findSudokuLines(text string) []string {
	if len(text) < sudokuLineLength {
		return nil
	}
	return slices.DeleteFunc(strings.FieldsFunc(text, isAroundLinks), func(word string) bool { return !isSudokuLine(word) })
}

func isFilled(sudoku string) bool { return !strings.ContainsAny(sudoku, ".0") }

// readSudokuLines reads those on a line of text. A filled one after a puzzle is its solution.
func (f *file) readSudokuLines(l lines.Line) {
	f.amongJSON = false
	switch found := findSudokuLines(l.Text); {
	case len(found) == 2 && isFilled(found[1]):
		f.emitLinks(l, found[:1], record{{name: "solution", value: found[1]}})
	case namedClaim.MatchString(l.Text):
		f.emit(l, Entry{Text: l.Trimmed(), Err: errLooseClaim})
	default:
		f.readLinks(l, found)
	}
}

// sudokuLines returns those that are a record's puzzles: any that is not filled, or else the first.
func (r record) sudokuLines() []string {
	var found []string
	for _, f := range r {
		if !solutionName.MatchString(f.name) {
			found = append(found, findSudokuLines(f.value)...)
		}
	}
	if unfilled := slices.DeleteFunc(slices.Clone(found), isFilled); len(unfilled) > 0 {
		return unfilled
	}
	return found[:min(len(found), 1)]
}

package score

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/puzzle"
)

// attempt is a grid laid on the board, from the top left. The zero value is no grid.
type attempt struct {
	// values are those of a solution, but for a loop through cells, where they are those of [pathPieces].
	values []int
	filled []bool
	// asked counts the cells that are written as the prompt asks, and understood
	// also those in another common notation.
	asked, understood int
	// quotation is set for a single row of a higher board.
	quotation bool
	// misfit says how the grid's shape differs from the board's, if it does.
	misfit   string
	tooLarge bool
}

func isOpen(cell string) bool {
	return cell == "." || cell == "_" || cell == "?" || cell == "·" || cell == "null" || cell == ""
}

func attemptOf(g grid, p puzzle.Puzzle) attempt {
	a := attempt{values: make([]int, p.Area()), filled: make([]bool, p.Area()), quotation: len(g) == 1 && p.Height > 1}
	cells := make([]string, p.Area())
	if len(g) != p.Height {
		a.misfit = fmt.Sprintf("the grid's height is %d, not %d", len(g), p.Height)
	}
	a.tooLarge = len(g) > p.Height
	for row, written := range g[:min(len(g), p.Height)] {
		copy(cells[row*p.Width:][:p.Width], written)
		if len(written) != p.Width && a.misfit == "" {
			a.misfit = fmt.Sprintf("the width of row %d is %d, not %d", row+1, len(written), p.Width)
		}
		a.tooLarge = a.tooLarge || len(written) > p.Width
	}
	switch answer := descriptor.OfAnswer(p.Type.AnswerKind()); answer.Cells {
	case descriptor.Labels:
		a.readLabels(cells)
	case descriptor.Numbers:
		if p.Box().Area() > 9 {
			respellLetterDigits(cells)
		}
		a.readNumbers(cells)
	case descriptor.ZeroOrOne:
		a.readZerosAndOnes(cells, p, answer.Reply)
	case descriptor.PiecesOfLoop:
		a.readPath(cells, p, answer.Reply)
	}
	return a
}

func (a *attempt) set(cell, value int) { a.values[cell], a.filled[cell] = value, true }

// readLabels numbers the labels in order of first appearance.
func (a *attempt) readLabels(cells []string) {
	numbers := map[string]int{}
	for cell, label := range cells {
		if isOpen(label) {
			continue
		}
		if _, known := numbers[label]; !known {
			numbers[label] = len(numbers)
		}
		a.set(cell, numbers[label])
		a.asked++
	}
	a.understood = a.asked
}

// readNumbers takes any number, and leaves it to the checker to object.
func (a *attempt) readNumbers(cells []string) {
	for cell, text := range cells {
		if isOpen(text) {
			continue
		}
		// Data frames write whole numbers as 1.0.
		if value, err := strconv.Atoi(strings.TrimSuffix(text, ".0")); err == nil {
			a.set(cell, value)
			a.asked++
		}
	}
	a.understood = a.asked
}

// respellLetterDigits turns a large Sudoku's A to G into 10 to 16.
func respellLetterDigits(cells []string) {
	const base = 17 // in which G is the largest digit
	for cell, text := range cells {
		if digit, err := strconv.ParseInt(text, base, 0); len(text) == 1 && err == nil {
			cells[cell] = strconv.Itoa(int(digit))
		}
	}
}

// open lists the cells without a value.
func (a attempt) open(size puzzle.Size) (cells []puzzle.Cell) {
	for cell, filled := range a.filled {
		if !filled {
			cells = append(cells, size.Cell(cell))
		}
	}
	return cells
}

func (a attempt) isGrid() bool { return a.values != nil && !a.quotation }

func (a attempt) isWhole() bool { return a.misfit == "" && !slices.Contains(a.filled, false) }

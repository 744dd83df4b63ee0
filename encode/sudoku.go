package encode

import (
	"math"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	sudokuOneDigit = &cnf.Group{Says: "a cell has exactly one digit"}
	sudokuOnce     = &cnf.Group{Says: "a row, column or box has each digit exactly once"}
)

var hasDigit = &cnf.Meaning{Says: "{cell} has the digit {number}"}

// sudoku labels each cell with its digit. A house is a row, a column or a box.
type sudoku struct{ labelling }

func encodeSudoku(b *board) rules {
	s, side := sudoku{newLabelling(b, 5)}, b.Width
	// A house's digit is numbered house*side + digit-1.
	given := make([]bool, 3*side*side)
	for cell, clue := range b.Clues {
		if clue > 0 {
			s.allow(cell, label(clue), cnf.True)
			for _, house := range s.houses(cell) {
				given[house*side+int(clue)-1] = true
			}
		}
	}
	places, lits := newLists[Lit](len(given), 5), make([]Lit, 0, side)
	for cell, clue := range b.Clues {
		houses := s.houses(cell)
		for i := 0; i < side && clue <= 0; i++ {
			if !given[houses[0]*side+i] && !given[houses[1]*side+i] && !given[houses[2]*side+i] {
				s.allow(cell, label(i+1), b.NewVar(hasDigit, cell, i+1))
			}
		}
		b.Exactly(sudokuOneDigit, 1, s.appendLits(lits, cell))
		for _, o := range s.options[cell] {
			for _, house := range houses {
				at := house*side + int(o.label) - 1
				places[at] = append(places[at], o.lit)
			}
		}
	}
	for _, lits := range places {
		b.Exactly(sudokuOnce, 1, lits)
	}
	return s
}

// houses numbers a cell's row, column and box. A box is as near to square as can be, and never higher than wide.
func (s sudoku) houses(cell int) [3]int {
	at, side := s.Cell(cell), s.Width
	high := int(math.Sqrt(float64(side)))
	wide := side / high
	return [3]int{at.Row, side + at.Col, 2*side + at.Row/high*high + at.Col/wide}
}

func (s sudoku) answer() answer {
	return answer{"each digit that a cell may have, in reading order", s.labelling.answer().lits}
}

// cut has nothing to add: the formula states every rule.
func (sudoku) cut(Model) {}

func (s sudoku) decode(m Model) puzzle.Solution {
	solution := make(puzzle.Solution, s.Area())
	for cell, digit := range s.read(m) {
		solution[cell] = int(digit)
	}
	return solution
}

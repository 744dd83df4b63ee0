package draw

import (
	"fmt"
	"image"
	"iter"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// Card is a puzzle as it is published: with its answer, its grade, and the seed
// and recipe that rebuild it.
type Card struct {
	Puzzle   puzzle.Puzzle
	Solution puzzle.Solution
	// Seed is arbitrary text from the user. A puzzle that was not generated has no Recipe.
	Seed, Recipe string
	Grade        puzzle.Grade
}

// Unknown stands in an answer for a cell that is still to be decided.
const Unknown = -1

// beyond stands for any cell past the rim.
const beyond = -1

// board is a puzzle, as much of its answer as is to be shown, and their styles.
type board struct {
	puzzle.Puzzle
	answer puzzle.Solution
	// partial is set while the puzzle is being solved.
	partial bool
	clue    clueStyle
	style   answerStyle
}

func newBoard(p puzzle.Puzzle, answer puzzle.Solution) (board, error) {
	if err := p.Validate(); err != nil {
		return board{}, err
	}
	if answer != nil && len(answer) != p.Area() {
		return board{}, fmt.Errorf("the answer to a %v has %d cells, not %d", p, len(answer), p.Area())
	}
	return board{p, answer, slices.Contains(answer, Unknown), clueStyles[p.Type.ClueKind()], answerStyles[p.Type.AnswerKind()]}, nil
}

// value is [Unknown] wherever the answer says nothing.
func (b board) value(cell int) int {
	switch {
	case b.answer == nil, cell == beyond && !b.style.loop:
		return Unknown
	case cell == beyond:
		return 0
	default:
		return b.answer[cell]
	}
}

// parted reports whether the answer has a line between two cells.
func (b board) parted(one, other int) bool {
	first, second := b.value(one), b.value(other)
	return b.style.lines != pen{} && first != Unknown && second != Unknown && first != second
}

// bordered reports whether the puzzle has a border between two cells.
func (b board) bordered(one, other int) bool {
	return one != beyond && other != beyond && b.Bordered(one, other)
}

// framed reports whether two cells have the board's frame between them.
func (b board) framed(one, other int) bool {
	return !b.style.loop && (one == beyond) != (other == beyond)
}

// dotted reports whether a cell needs a mark to show that it is known to stay empty.
func (b board) dotted(cell int) bool {
	return b.partial && b.style.binary && b.answer[cell] == 0 && (b.Clues[cell] == puzzle.Blank || b.clue.undecided)
}

func (b board) cellAt(row, col int) int {
	if at := (puzzle.Cell{Row: row, Col: col}); b.Contains(at) {
		return b.Index(at)
	}
	return beyond
}

// edge is the side that cells a and b share.
type edge struct {
	a, b     int
	from, to image.Point
}

// edges yields the edges of the cells, rim included, one grid line after another.
func (b board) edges() iter.Seq[edge] {
	return func(yield func(edge) bool) {
		for row := range b.Height + 1 {
			for col := range b.Width {
				if !yield(edge{b.cellAt(row-1, col), b.cellAt(row, col), corner(row, col), corner(row, col+1)}) {
					return
				}
			}
		}
		for col := range b.Width + 1 {
			for row := range b.Height {
				if !yield(edge{b.cellAt(row, col-1), b.cellAt(row, col), corner(row, col), corner(row+1, col)}) {
					return
				}
			}
		}
	}
}

// cluePoint is where the clue at a position of the lattice stands.
func (b board) cluePoint(position int) image.Point {
	lattice := b.Lattice()
	at := lattice.Cell(position)
	if lattice == b.Size {
		return centre(at)
	}
	return image.Pt(at.Col+1, at.Row+1).Mul(Cell / 2)
}

func corner(row, col int) image.Point { return image.Pt(col*Cell, row*Cell) }

func cellBox(c puzzle.Cell) image.Rectangle {
	return image.Rectangle{corner(c.Row, c.Col), corner(c.Row+1, c.Col+1)}
}

func centre(c puzzle.Cell) image.Point { return corner(c.Row, c.Col).Add(image.Pt(Cell/2, Cell/2)) }

// leavesRoom reports whether a clue's cell still needs a number: that of a "?" does.
func (b board) leavesRoom(clue puzzle.Clue) bool {
	return clue == puzzle.Wild && b.Type.AnswerKind() == puzzle.NumberAnswer
}

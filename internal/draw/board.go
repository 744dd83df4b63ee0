package draw

import (
	"fmt"
	"image"
	"iter"
	"slices"

	"github.com/gridproof/gridproof/internal/descriptor"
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
	// Title and Author are text from the user's own list, and may be empty.
	Title, Author string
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
	clue    *descriptor.Clue
	style   answerStyle
	// dark holds the values of the regions that have a black dot.
	dark map[int]bool
}

func newBoard(p puzzle.Puzzle, answer puzzle.Solution) (board, error) {
	if err := p.Validate(); err != nil {
		return board{}, err
	}
	if answer != nil && len(answer) != p.Area() {
		return board{}, fmt.Errorf("the answer to a %v has %d cells, not %d", p, len(answer), p.Area())
	}
	return board{
		Puzzle:  p,
		answer:  answer,
		partial: slices.Contains(answer, Unknown),
		clue:    descriptor.OfClue(p.Type.ClueKind()),
		style:   styleOf(descriptor.OfAnswer(p.Type.AnswerKind())),
		dark:    DarkRegions(p, answer),
	}, nil
}

// DarkRegions gives the regions of an answer that are shaded to make a picture:
// those of the black dots. The answer must be nil or fill the board.
func DarkRegions(p puzzle.Puzzle, answer puzzle.Solution) map[int]bool {
	darkening := descriptor.OfClue(p.Type.ClueKind()).Picture.Darkening
	if darkening == puzzle.Blank || answer == nil {
		return nil
	}
	dark := map[int]bool{}
	for position, clue := range p.Clues {
		if clue == darkening {
			dark[answer[p.Touched(position)[0]]] = true
		}
	}
	return dark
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

// parted reports whether the answer has a line along the edge between two cells.
func (b board) parted(one, other int) bool {
	first, second := b.value(one), b.value(other)
	return b.style.lines != pen{} && first != Unknown && second != Unknown && first != second
}

// linked reports whether the answer has a path from a cell to the next one, at its right or below it.
func (b board) linked(cell, next int) bool {
	if !b.style.path || next == beyond || b.value(cell) == Unknown {
		return false
	}
	if next == cell+b.Width {
		return b.answer[cell]&puzzle.PathDown != 0
	}
	return b.answer[cell]&puzzle.PathRight != 0
}

// lined reports whether the answer has a line along or across the edge between two cells.
func (b board) lined(one, other int) bool { return b.parted(one, other) || b.linked(one, other) }

// bordered reports whether the puzzle has the border of a room or of a box between two cells.
func (b board) bordered(one, other int) bool {
	if one == beyond || other == beyond {
		return false
	}
	if box := b.Box(); box != (puzzle.Size{}) {
		from, to := b.Cell(one), b.Cell(other)
		return from.Row/box.Height != to.Row/box.Height || from.Col/box.Width != to.Col/box.Width
	}
	return b.Bordered(one, other)
}

// framed reports whether two cells have the board's frame between them.
func (b board) framed(one, other int) bool {
	return !b.style.loop && (one == beyond) != (other == beyond)
}

// dotted reports whether a cell needs a mark to show that it is known to stay empty.
func (b board) dotted(cell int) bool {
	return b.partial && b.style.binary && b.answer[cell] == 0 && b.open(cell)
}

// open reports whether it is left to the solver to find what a cell holds.
func (b board) open(cell int) bool {
	return b.Type.Labelled() || b.clue.Undecided || b.Clues[cell] == puzzle.Blank || b.leavesRoom(b.Clues[cell])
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

func (e edge) middle() Place {
	return Place{(e.from.X + e.to.X) / Cell, (e.from.Y + e.to.Y) / Cell}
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
	return clue == puzzle.Wild && b.style.numbers
}

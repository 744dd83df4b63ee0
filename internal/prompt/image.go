package prompt

import (
	"slices"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/puzzle"
)

// LeastImage is equal for solutions that are turns or mirrorings of each other,
// or a Sudoku's with the digits renamed, so that one would give the other away.
// It holds a width, then the cells.
func LeastImage(p puzzle.Puzzle, solution puzzle.Solution) (least []int) {
	size, cells := p.Size, solution
	if descriptor.OfAnswer(p.Type.AnswerKind()).Cells == descriptor.PiecesOfLoop {
		size, cells = withLinesAsCells(size, solution)
	}
	for step := range 8 {
		// Transposing and mirroring in turn goes through all eight images.
		if step%2 == 0 {
			size, cells = transposed(size, cells)
		} else {
			cells = mirrored(size, cells)
		}
		if p.Type.Labelled() || p.Type.AnswerKind() == puzzle.DigitAnswer {
			cells = cells.Renumbered()
		}
		if image := append([]int{size.Width}, cells...); least == nil || slices.Compare(image, least) < 0 {
			least = image
		}
	}
	return least
}

// withLinesAsCells gives each line between two cells a place of its own, so that a loop turns as a picture does.
func withLinesAsCells(size puzzle.Size, s puzzle.Solution) (puzzle.Size, puzzle.Solution) {
	fine := puzzle.Size{Width: 2*size.Width - 1, Height: 2*size.Height - 1}
	picture := make(puzzle.Solution, fine.Area())
	for place := range picture {
		at := fine.Cell(place)
		shown := [2][2]int{{puzzle.PathShaded, puzzle.PathRight}, {puzzle.PathDown, 0}}[at.Row%2][at.Col%2]
		picture[place] = min(s[at.Row/2*size.Width+at.Col/2]&shown, 1)
	}
	return fine, picture
}

func transposed(size puzzle.Size, s puzzle.Solution) (puzzle.Size, puzzle.Solution) {
	image := make(puzzle.Solution, len(s))
	for cell, value := range s {
		at := size.Cell(cell)
		image[at.Col*size.Height+at.Row] = value
	}
	return puzzle.Size{Width: size.Height, Height: size.Width}, image
}

func mirrored(size puzzle.Size, s puzzle.Solution) puzzle.Solution {
	image := slices.Clone(s)
	for _, row := range image.Rows(size) {
		slices.Reverse(row)
	}
	return image
}

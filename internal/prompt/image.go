package prompt

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// LeastImage is equal for solutions that are turns or mirrorings of each other,
// so that one would give the other away. It holds a width, then the cells.
func LeastImage(p puzzle.Puzzle, solution puzzle.Solution) (least []int) {
	size := p.Size
	for step := range 8 {
		// Transposing and mirroring in turn goes through all eight images.
		if step%2 == 0 {
			size, solution = transposed(size, solution)
		} else {
			solution = mirrored(size, solution)
		}
		if p.Type.Labelled() {
			solution = solution.Renumbered()
		}
		if image := append([]int{size.Width}, solution...); least == nil || slices.Compare(image, least) < 0 {
			least = image
		}
	}
	return least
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

package audit

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// Differences returns the cells in which the two solutions of a puzzle with
// several differ: in their value or, for regions, in the clue that owns them.
func (f *Finding) Differences() []int {
	one, other := f.Solution, f.Other
	if f.Puzzle.Type.Labelled() {
		one, other = owners(f.Puzzle, one), owners(f.Puzzle, other)
	}
	var cells []int
	for cell := range one {
		if one[cell] != other[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
}

// owners relabels each region with the position of its first clue or, in one
// without a clue, with a number past those for its first cell.
func owners(p puzzle.Puzzle, s puzzle.Solution) puzzle.Solution {
	owner := map[int]int{}
	for cell, label := range slices.Backward(s) {
		owner[label] = len(p.Clues) + cell
	}
	for position, clue := range slices.Backward(p.Clues) {
		if clue != puzzle.Blank {
			owner[s[p.Touched(position)[0]]] = position
		}
	}
	relabelled := make(puzzle.Solution, len(s))
	for cell, label := range s {
		relabelled[cell] = owner[label]
	}
	return relabelled
}

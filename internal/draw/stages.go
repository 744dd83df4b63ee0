package draw

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// Stages cuts an answer into one drawing for each list of cells, to be laid
// over the bare puzzle in turn. A border appears only when the cells on both its
// sides are known, so that no stage gives away a later one. The puzzle and the
// answer must suit [Of], and the cells must lie on the board.
func Stages(p puzzle.Puzzle, answer puzzle.Solution, decided [][]int) []Drawing {
	never := len(decided)
	knownAt := slices.Repeat([]int{never}, p.Area())
	for position, clue := range p.Clues {
		if clue != puzzle.Blank {
			for _, cell := range p.Touched(position) {
				knownAt[cell] = 0
			}
		}
	}
	stages, look := make([]Drawing, never), styles[p.Type]
	for stage, cells := range decided {
		for _, cell := range cells {
			knownAt[cell] = stage
			look.value(&stages[stage], p, cell, answer[cell])
		}
	}
	if look.bordered {
		for e := range edges(p.Size) {
			if stage := max(knownAt[e.a], knownAt[e.b]); stage < never && answer[e.a] != answer[e.b] {
				stages[stage].extend(line{e.from, e.to, borderPen})
			}
		}
	}
	return stages
}

package draw

import (
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// Layers cuts an answer into one drawing for each list of cells, to be shown
// with the bare puzzle in turn. A line appears only when the cells on both its
// sides are known, so that no stage gives away a later one. The cells must lie
// on the board. A puzzle or answer that does not suit [Of] has no stages.
func Layers(p puzzle.Puzzle, answer puzzle.Solution, decided [][]int) []Drawing {
	b, err := newBoard(p, answer)
	if err != nil || answer == nil {
		return nil
	}
	b.partial = true
	never := len(decided)
	knownAt := slices.Repeat([]int{never}, p.Area())
	for position, clue := range p.Clues {
		if clue != puzzle.Blank && !b.clue.undecided && !b.leavesRoom(clue) {
			for _, cell := range p.Touched(position) {
				knownAt[cell] = 0
			}
		}
	}
	stages := make([]Drawing, never)
	for stage, cells := range decided {
		for _, cell := range cells {
			knownAt[cell] = stage
			stages[stage].drawValue(b, cell)
		}
	}
	for e := range b.edges() {
		stage := 0
		for _, cell := range []int{e.a, e.b} {
			if cell != beyond {
				stage = max(stage, knownAt[cell])
			}
		}
		if stage < never && b.lined(e.a, e.b) {
			stages[stage].drawLine(b, e.middle())
		}
	}
	return stages
}

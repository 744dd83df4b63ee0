package encode

import (
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func oneRoom(width, height, shaded int) puzzle.Puzzle {
	p, _ := puzzle.New(puzzle.Heyawake, puzzle.Size{Width: width, Height: height})
	p.Clues[0] = puzzle.NumberClue(shaded)
	return p
}

// The bound is an equation, so every solution of a board with one room is a tight case.
func TestTheBoundOnWasteLosesNoSolution(t *testing.T) {
	defer func(usual int) { cellsPerWaste = usual }(cellsPerWaste)
	cellsPerWaste = 0
	boards := slices.DeleteFunc(slices.Clone(examples()), func(x example) bool { return x.Type != puzzle.Heyawake })
	for width := 1; width <= 5; width++ {
		for height := 1; height <= 4; height++ {
			for shaded := width * height / 3; shaded <= width*height/2+1; shaded++ {
				p := oneRoom(width, height, shaded)
				boards = append(boards, example{p, oracle.Solutions(p)})
			}
		}
	}
	for _, p := range []puzzle.Puzzle{oneRoom(5, 5, 8), oneRoom(5, 5, 9), oneRoom(6, 6, 12), oneRoom(7, 5, 13)} {
		boards = append(boards, example{p, search(t, p, essentials, 1000)})
	}
	for _, x := range boards {
		if !x.solvedWith(t, everything) {
			t.Errorf("%s has other solutions with the bound", puzzlink.Format(x.Puzzle))
		}
	}
}

// Without the bound, these take many seconds.
func TestTheMostShadedCellsThatFit(t *testing.T) {
	for shaded, want := range map[int]int{33: 1, 34: 0} {
		if got := len(search(t, oneRoom(10, 10, shaded), everything, 1)); got != want {
			t.Errorf("%d shaded cells: %d solutions, want %d", shaded, got, want)
		}
	}
}

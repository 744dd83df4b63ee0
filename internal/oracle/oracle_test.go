package oracle

import (
	"slices"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
)

func TestEmptyFillominoBoards(t *testing.T) {
	for size, want := range map[puzzle.Size]int{{Width: 2, Height: 2}: 5, {Width: 3, Height: 2}: 33, {Width: 4, Height: 2}: 138, {Width: 3, Height: 3}: 445} {
		p, _ := puzzle.New(puzzle.Fillomino, size)
		if got := len(Solutions(p)); got != want {
			t.Errorf("%v has %d solutions, want %d", size, got, want)
		}
	}
}

func TestCandidatesOfEmptyBoards(t *testing.T) {
	for kind, want := range map[puzzle.Type]int{puzzle.Sudoku: 288, puzzle.Masyu: 213} {
		p, _ := puzzle.New(kind, puzzle.Size{Width: 4, Height: 4})
		if got := len(Solutions(p)); got != want {
			t.Errorf("%v has %d solutions, want %d", p, got, want)
		}
	}
	p, _ := puzzle.New(puzzle.StarBattle, puzzle.Size{Width: 6, Height: 6})
	if got := len(slices.Collect(starPatterns(p))); got != 90 {
		t.Errorf("%v has %d patterns of stars, want 90", p, got)
	}
}

func TestBruteForceAgreesWithTheListedVerdicts(t *testing.T) {
	for _, kind := range puzzle.Types() {
		tried := 0
		for _, board := range Boards(kind) {
			if !Fits(board.Puzzle) || board.Puzzle.Area() > 16 && kind != puzzle.StarBattle {
				continue
			}
			tried++
			if got := min(len(Solutions(board.Puzzle)), 2); got != board.Solutions {
				t.Errorf("%s: %d solutions, want %d", board.URL, got, board.Solutions)
			}
		}
		if tried < 10 {
			t.Errorf("only %d %s boards were small enough", tried, kind)
		}
	}
}

func TestRandomBoardsHaveEveryVerdict(t *testing.T) {
	for _, kind := range puzzle.Types() {
		var seen [3]int
		for _, p := range Random(kind, 60) {
			seen[min(len(Solutions(p)), 2)]++
		}
		t.Log(kind, seen)
		if min(seen[0], seen[1], seen[2]) == 0 {
			t.Errorf("%s: boards with none, one and more solutions: %v", kind, seen)
		}
	}
}

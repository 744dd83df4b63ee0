package puzzle_test

import (
	"math"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestEveryClueSurvivesTextAndURL(t *testing.T) {
	counts := map[puzzle.Type]int{
		puzzle.Tatamibari: 4, puzzle.Fillomino: 8192, puzzle.Galaxies: 2, puzzle.Nurikabe: 8192,
		puzzle.Shikaku: 8192, puzzle.Sashigane: 8197, puzzle.Slitherlink: 6, puzzle.Akari: 6,
		puzzle.Hitori: 1297, puzzle.Heyawake: 8193, puzzle.LITS: 0, puzzle.Tapa: 10 + 6*6 + 4*4*4 + 2*2*2*2,
		puzzle.Sudoku: 5, puzzle.Kurodoko: 8193, puzzle.Nurimisaki: 8193, puzzle.Masyu: 2, puzzle.Yajilin: 5*4097 + 1, puzzle.CountryRoad: 8193,
	}
	for _, kind := range puzzle.Types() {
		p, err := puzzle.New(kind, puzzle.Size{Width: 1, Height: 1})
		if err != nil {
			p, _ = puzzle.New(kind, puzzle.Size{Width: 4, Height: 4})
		}
		count := 0
		for value := math.MinInt16; value <= math.MaxInt16; value++ {
			clue := puzzle.Clue(value)
			text := kind.ClueKind().Text(clue)
			if kind == puzzle.Sudoku && value > p.Width {
				text = ""
			}
			if text == "" && value%97 != 0 && max(value, -value) > 1400 {
				continue // refusing them all is slow
			}
			p.Clues[0] = clue
			if clue != puzzle.Blank && (p.Validate() == nil) != (text != "") {
				t.Fatalf("%s: %d is written %q, but Validate says %v", kind, clue, text, p.Validate())
			}
			if text == "" {
				continue
			}
			count++
			if read, ok := kind.ClueKind().Parse(text); !ok || read != clue {
				t.Fatalf("%s: %d is written %q and read as %d", kind, clue, text, read)
			}
			if read := parse(t, puzzlink.Format(p)); read.Clues[0] != clue {
				t.Fatalf("%s: %d is read as %d", puzzlink.Format(p), clue, read.Clues[0])
			}
		}
		if count != counts[kind] {
			t.Errorf("%s has %d clues, want %d", kind, count, counts[kind])
		}
	}
}

func TestRunsKeepTheirOrder(t *testing.T) {
	for text, runs := range map[string][]puzzle.Clue{
		"0": {puzzle.Zero}, "8": {8}, "?": {puzzle.Wild}, "51": {5, 1}, "1?3": {1, puzzle.Wild, 3}, "1111": {1, 1, 1, 1},
	} {
		if clue := puzzle.RunsClue(runs...); !slices.Equal(clue.Runs(), runs) || puzzle.RunClues.Text(clue) != text {
			t.Errorf("%v became %v, written %q", runs, clue.Runs(), puzzle.RunClues.Text(clue))
		}
	}
}

func TestValuesThatNoClueHoldsAreRefused(t *testing.T) {
	for i, clue := range []puzzle.Clue{
		puzzle.NumberClue(-1), puzzle.NumberClue(1<<16 + 1), puzzle.RunsClue(), puzzle.RunsClue(9), puzzle.RunsClue(puzzle.Blank),
		puzzle.RunsClue(1, puzzle.Zero), puzzle.RunsClue(6, 1), puzzle.RunsClue(1, 1, 1, 1, 1),
	} {
		for _, kind := range puzzle.Types() {
			p, _ := puzzle.New(kind, kind.UsualSize())
			p.Clues[0] = clue
			if p.Validate() == nil {
				t.Errorf("%s takes clue %d", kind, i)
			}
		}
	}
}

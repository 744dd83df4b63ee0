package tatamibari_test

import (
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types/tatamibari"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestType(t *testing.T) { typetest.Run(t, &tatamibari.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &tatamibari.Type, []typetest.Hint{{
		Technique: "only fit", URL: "https://puzz.link/p?tatamibari/5/4/33g3g3h3h3g3k1", Filled: "r1c3",
		Why:     "The only rectangle that fits the + in r1c2 runs from r1c2 to r2c3.",
		Because: "r1c2 and r1c3",
	}, {
		Technique: "only clue in reach", URL: "https://puzz.link/p?tatamibari/5/4/g333j3g13h1g2g3g",
		Why:     "No other symbol can reach r1c5, r2c5 or r4c5, which must belong to the | in r3c5.",
		Because: "r3c5",
	}, {
		Technique: "squaring off", URL: "https://puzz.link/p?tatamibari/5/4/l3n13h1", Filled: "r1c2 r1c5 r2c5 r3c5 r4c4",
		Why:     "To join up its cells, the rectangle of the | in r4c5 must also cover r1c4, r2c4 and r3c4.",
		Because: "r1c5, r2c5, r3c5, r4c4 and r4c5",
	}, {
		Technique: "common cells", URL: "https://puzz.link/p?tatamibari/5/4/o2i331g12g", Filled: "r1c5 r3c1 r4c5",
		Why:     "Every rectangle that fits the - in r2c5 covers r1c3, r1c4, r2c3 and r2c4.",
		Because: "r1c5 and r2c5",
	}})
}

// Four corners decides no cell, so it shows only as a premise.
func TestFourCorners(t *testing.T) {
	p, err := puzzlink.Parse("https://puzz.link/p?tatamibari/5/4/2h333j3i2312g3")
	if err != nil {
		t.Fatal(err)
	}
	x, err := typetest.Explain(&tatamibari.Type, p, puzzle.Solution{0, 0, 0, 1, 2, 3, 4, 5, 5, 5, 6, 4, 5, 5, 5, 7, 4, 8, 8, 9})
	if err != nil {
		t.Fatal(err)
	}
	const want = "As the + in r4c1 has its top right corner in r4c1, a bottom left corner in r3c2 would make four meet."
	if !slices.ContainsFunc(x.Steps, func(step logic.Step) bool {
		return len(step.Premises) == 1 && step.Premises[0].Name == "four corners" && step.Premises[0].Why == want
	}) {
		t.Errorf("no step rests on %q: %+v", want, x.Steps)
	}
}

func TestRefusesBoardsPastItsLimits(t *testing.T) {
	p, _ := puzzle.New(puzzle.Tatamibari, puzzle.Size{Width: 100, Height: 100})
	p.Clues[5050] = puzzle.Wild
	if err := tatamibari.Type.Solve(p, func(*logic.Solver) error { return nil }); err == nil {
		t.Error("loaded a clue with millions of placements")
	}
}

// A clue with more placements than a word has bits needs several batches.
func TestManyPlacements(t *testing.T) {
	p, _ := puzzle.New(puzzle.Tatamibari, puzzle.Size{Width: 12, Height: 9})
	p.Clues[p.Index(puzzle.Cell{Row: 4, Col: 3})], p.Clues[p.Index(puzzle.Cell{Row: 4, Col: 8})] = puzzle.Tall, puzzle.Wild
	// The border between them may follow any of the five columns from the fourth.
	err := tatamibari.Type.Solve(p, func(s *logic.Solver) error {
		if found := len(s.Solutions(10)); found != 5 {
			t.Errorf("found %d solutions, want 5", found)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

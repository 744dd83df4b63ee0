package hitori_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types/hitori"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &hitori.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &hitori.Type, []typetest.Hint{
		{Technique: "shaded apart", URL: "hitori/5/4/15432411343452122412", Filled: "r4c5",
			Why: "Shaded cells never share a side, so r4c5 leaves r3c5 and r4c4 unshaded.", Because: "r4c5"},
		{Technique: "no repeat", URL: "hitori/5/4/13412452333514422135", Filled: "r3c4",
			Why: "Since the 4 in r3c4 is unshaded, the 4 in r3c5 must be shaded.", Because: "r3c4"},
		{Technique: "sandwich", URL: "hitori/5/4/32213315522325454522",
			Why: "One of the 2s in r1c3 and r3c3 must be shaded, so r2c3 between them is unshaded.", Because: "r1c3 and r3c3"},
		{Technique: "pair", URL: "hitori/5/4/15432411343452122412",
			Why: "One of the 2s in r4c1 and r4c2 must stay unshaded, which shades r4c5.", Because: "r4c1 and r4c2"},
		{Technique: "no cut", URL: "hitori/5/4/55233154421255124311", Filled: "r3c2 r2c1 r3c1 r4c1",
			Why: "Shading r4c2 would cut the unshaded cells in two, with a diagonal chain that touches the edge of the grid twice, so it is unshaded.", Because: "r3c1"},
		{Technique: "offset twins", URL: "hitori/5/4/55233154421255124311",
			Why:     "Shading r3c2 would leave the 1 in r3c1 and the 5 in r3c3 unshaded, and so shade the equal numbers in r3c5 and r3c4, which are side by side.",
			Because: "r3c1, r3c3, r3c4 and r3c5"},
		{Technique: "twin cut", URL: "hitori/5/4/53342514323451442513",
			Why: "Shading r1c2 would leave the 5 in r1c1 unshaded and so shade the 5 in r2c1. Together they would cut the unshaded cells in two, so r1c2 is unshaded.", Because: "r1c1 and r2c1"},
		{Technique: "two twins", URL: "hitori/5/4/45145345525242432314", Filled: "r3c1 r3c3 r3c4 r4c2 r3c5 r3c2 r2c2 r2c5 r4c5 r4c4 r1c3",
			Why: "Shading both of the 3s in r2c1 and r4c3 would cut the unshaded cells in two. So one of them stays, and the 3 in r4c1 is shaded.", Because: "r2c1, r3c2 and r4c3"},
	})
}

func TestACellWithoutTwinsMayBeShaded(t *testing.T) {
	for _, clues := range [][]puzzle.Clue{{1, 2, 2, 1}, {puzzle.Wild, puzzle.Wild, puzzle.Blank, puzzle.Blank}} {
		p := puzzle.Puzzle{Type: puzzle.Hitori, Size: puzzle.Size{Width: 2, Height: 2}, Clues: clues}
		found := 0
		err := hitori.Type.Solve(p, func(s *logic.Solver) error {
			found = len(s.Solutions(10))
			return nil
		})
		if err != nil || found != 5 { // no cell, or any one
			t.Errorf("%v: %d solutions, %v", clues, found, err)
		}
	}
}

// Tatham's game IDs hold no other numbers.
func TestNumbersRunFromOneToTheLongerSide(t *testing.T) {
	for _, size := range []puzzle.Size{{Width: 4, Height: 4}, {Width: 9, Height: 5}, {Width: 4, Height: 12}} {
		for seed := range 30 {
			made, _ := hitori.Type.Generate(construct.Spec{Size: size, Symmetry: construct.None}, fmt.Sprint(seed))
			if clues := made.Puzzle.Clues; slices.Min(clues) < 1 || int(slices.Max(clues)) > max(size.Width, size.Height) {
				t.Errorf("%v, seed %d: %v", size, seed, clues)
			}
		}
	}
}

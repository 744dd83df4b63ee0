package tapa_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types/tapa"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &tapa.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &tapa.Type, []typetest.Hint{
		{Technique: "fitting runs", URL: "tapa/5/4/i3la9n3",
			Why: "Every way to fit the 3 in r1c4 shades r2c4.", Because: "r1c4"},
		{Technique: "no pool", URL: "tapa/5/4/g4n4hbql", Filled: "r2c1 r2c2 r2c3 r3c2 r4c2 r4c1",
			Why: "Shading r3c3 would complete a 2×2 block, so it is unshaded.", Because: "r2c2, r2c3 and r3c2"},
		{Technique: "one way out", URL: "tapa/5/4/lagha9p", Filled: "r1c5 r2c4 r3c5",
			Why: "The wall at r1c5 must join that at r2c4, and its only way out is r1c4.", Because: "r1c5, r2c4 and r2c5"},
		{Technique: "runs and wall", URL: "tapa/5/4/j1iaahagn", Filled: "r3c3",
			Why: "Every way to fit the 1-4 in r2c4 without a 2×2 block or a cut in the wall shades r1c3 and r3c5.", Because: "r1c5 and r2c4"},
		{Technique: "neighbouring clues", URL: "tapa/5/5/l7g7m3gafl",
			Why: "Every way to fit the 7 in r2c2 without a 2×2 block or a cut in the wall, and with a way left for the 3 in r4c2, shades r3c2.", Because: "r2c2 and r4c2"},
		{Technique: "bottleneck", URL: "tapa/5/4/ga9kalr", Filled: "r1c1 r1c3 r2c1 r2c2 r1c4 r2c4 r3c2 r3c3 r3c4 r3c1",
			Why: "The wall at r1c4 can join that at r1c1 only through r2c5.", Because: "r1c1, r1c2, r1c4, r2c3, r2c4, r3c3 and r3c4"},
	})
}

func TestTheWallFillsTheBoard(t *testing.T) {
	spec := construct.Spec{Size: puzzle.Size{Width: 5, Height: 15}, Symmetry: construct.None}
	for seed := range 50 {
		made, _ := tapa.Type.Generate(spec, fmt.Sprint(seed))
		for row, cells := range made.Solution.Rows(spec.Size) {
			if row > 0 && !slices.Contains(cells, 1) && !slices.Contains(made.Solution[(row-1)*5:row*5], 1) {
				t.Fatalf("seed %d: no wall in rows %d and %d", seed, row, row+1)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	typetest.CheckLimits(t, &tapa.Type, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 12}, Difficulty: puzzle.Expert},
	}, []construct.Spec{
		{Size: puzzle.Size{Width: 5, Height: 9}, Difficulty: puzzle.Expert},
		{Size: puzzle.Size{Width: 6, Height: 12}, Difficulty: puzzle.Expert, Symmetry: construct.Rotational},
	})
}

func TestALoneQuestionMarkMayBeZero(t *testing.T) {
	p, _ := puzzle.New(puzzle.Tapa, puzzle.Size{Width: 3, Height: 3})
	p.Clues[4] = puzzle.RunsClue(puzzle.Wild)
	err := tapa.Type.Solve(p, func(s *logic.Solver) error {
		if !slices.ContainsFunc(s.Solutions(100), func(s puzzle.Solution) bool { return !slices.Contains(s, 1) }) {
			t.Error("the board without wall is not found")
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

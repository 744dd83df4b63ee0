package starbattle_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types/starbattle"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &starbattle.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &starbattle.Type, []typetest.Hint{
		{Technique: "no touching", URL: "starbattle/6/6/1/8o6483g6ojgd", Filled: "r6c6",
			Why: "No star may touch the one in r6c6, so r5c5, r5c6 and r6c5 are empty.", Because: "r6c6"},
		{Technique: "counting", URL: "starbattle/6/6/1/12ga801f7s6f",
			Why: "The room at r3c1 needs 1 star and has only 1 place left, so r3c1 is a star."},
		{Technique: "tight fit", URL: "starbattle/6/6/1/24on9d261mk6", Filled: "r5c5",
			Why: "The room at r6c4 needs 1 star, in r6c4 or r6c5. Wherever it goes, with no two stars touching, r5c4 is empty.", Because: "r6c4 and r6c5"},
		{Technique: "pointing", URL: "starbattle/6/6/1/13h4ggu7n5u0", Filled: "r2c5",
			Why: "The room at r1c1 needs 1 star, and all its places for that are in row 1. That is all that row 1 can take, so r1c6 is empty.", Because: "r1c1 and r2c5"},
		{Technique: "undercounting", URL: "starbattle/6/6/1/1ac4k47dp1h0", Filled: "r1c5 r3c4",
			Why: "The rooms at r1c1 and r1c6 must still put 2 stars in rows 1 and 2, where there is space for no more, so r2c3 and r2c4 are empty.", Because: "r1c1 and r1c6"},
		{Technique: "overcounting", URL: "starbattle/6/6/1/6i4m82cf3eoc", Filled: "r2c2 r1c3 r4c2 r1c5 r1c6 r2c5 r2c6 r4c5 r4c3 r4c6",
			Why: "Columns 5 and 6 must still get 2 stars, and only the rooms at r1c5 and r4c5 can give any. That leaves none for elsewhere, so r3c4, r4c4, r5c3 and r5c4 are empty.", Because: "r1c5 and r4c5"},
		{Technique: "squeeze", URL: "starbattle/9/9/2/0i39576s389bg00g8v05pg44uopuc0", Filled: "r2c8 r4c1 r4c3 r8c2 r8c3 r8c6 r8c7 r8c8 r8c9 r7c1 r7c2 r7c4 r7c5 r8c1 r9c1 r9c2 r9c4 r9c5",
			Why: "Rows 7 and 8 must still get 3 stars, among r7c3, r7c6, r7c7, r7c8, r7c9, r8c4 and r8c5. However they go, with no two touching, r6c8 is empty.", Because: "r7c3, r7c6, r7c7, r7c8, r7c9, r8c4, r8c5, r8c7, r8c8 and r8c9"},
	})
}

func TestLimits(t *testing.T) {
	spec := func(side, stars int, d puzzle.Difficulty) construct.Spec {
		return construct.Spec{Size: puzzle.Size{Width: side, Height: side}, Stars: stars, Difficulty: d}
	}
	typetest.CheckLimits(t, &starbattle.Type, []construct.Spec{
		spec(5, 1, puzzle.Hard), spec(8, 2, puzzle.Hard), spec(9, 2, puzzle.Expert), spec(12, 3, 0), spec(14, 1, puzzle.Easy), spec(14, 3, 0),
	}, []construct.Spec{
		spec(4, 1, 0), spec(15, 3, 0), spec(7, 2, 0), spec(11, 3, 0), spec(14, 4, 0), spec(8, 2, puzzle.Expert), spec(10, 1, puzzle.Expert),
		{Size: puzzle.Size{Width: 10, Height: 9}, Stars: 2},
	})
}

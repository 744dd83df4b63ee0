package sashigane_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types/sashigane"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &sashigane.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &sashigane.Type, []typetest.Hint{
		{Technique: "joining the bend", URL: "sashigane/5/4/n5ngljpg",
			Why: "The arrow in r2c5 points at the 5 in r1c5, whose L takes r2c5.", Because: "r1c5"},
		{Technique: "following an arm", URL: "sashigane/5/4/l3mgr6n",
			Why: "The arrow in r2c2 can go no further up than r1c2, which is its bend.", Because: ""},
		{Technique: "two arms", URL: "sashigane/5/4/o3sjl4g",
			Why: "The 3 in r2c1 needs an arm in its row, and only r2c2 is free for it.", Because: "r2c1"},
		{Technique: "only way to cover", URL: "sashigane/5/4/ljm4kipgmi",
			Why: "An arm through r1c1 could reach no bend, so it is a bend itself.", Because: "r1c2, r1c3, r2c1, r2c2 and r4c1"},
		{Technique: "only fit", URL: "sashigane/5/4/lht5kgn",
			Why: "The only L that fits the 5 in r3c4 covers r1c4, r2c4, r3c2 and r3c3.", Because: "r3c1, r3c4 and r4c1"},
		{Technique: "common cells", URL: "sashigane/5/4/l5ohpjn", Filled: "r2c3",
			Why: "Every L that fits the 5 in r1c3 covers r3c3.", Because: "r1c3"},
		{Technique: "stranded cell", URL: "sashigane/5/4/jmiqipg", Filled: "r1c3 r2c3",
			Why: "There is an L to cover each of r2c4 and r2c5 only if r1c4 has its bend to its left.", Because: "r1c3, r1c5, r2c4, r2c5 and r4c5"},
	})
}

func TestLimits(t *testing.T) {
	typetest.CheckLimits(t, &sashigane.Type, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 4}, MaxRegion: 4},
		{Size: puzzle.Size{Width: 20, Height: 20}, MaxRegion: 4, Difficulty: puzzle.Medium, ClueEveryRegion: true},
		{Size: puzzle.Size{Width: 12, Height: 10}, Difficulty: puzzle.Hard, ClueEveryRegion: true},
	}, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 4}, MaxRegion: 3},
		{Size: puzzle.Size{Width: 40, Height: 40}, MaxRegion: 4, Difficulty: puzzle.Medium, ClueEveryRegion: true},
		{Size: puzzle.Size{Width: 11, Height: 11}, Difficulty: puzzle.Hard, ClueEveryRegion: true},
		{Size: puzzle.Size{Width: 8, Height: 8}, Difficulty: puzzle.Hard, ClueEveryRegion: true, Symmetry: construct.Rotational},
		{Size: puzzle.Size{Width: 8, Height: 8}, Difficulty: puzzle.Expert, ClueEveryRegion: true},
	})
}

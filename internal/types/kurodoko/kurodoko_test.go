package kurodoko_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types/kurodoko"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &kurodoko.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &kurodoko.Type, []typetest.Hint{
		{Technique: "shaded apart", URL: "kurodoko/5/5/g6g2m5m83j", Filled: "r1c3",
			Why:     "Shaded cells never share a side, so r1c3 leaves r2c3 unshaded.",
			Because: "r1c3"},
		{Technique: "full view", URL: "kurodoko/5/5/6j2m68l5g5g",
			Why:     "Counting its own cell, the 2 in r2c1 already sees 2, which shades r2c2 and r3c1.",
			Because: "r1c1 and r2c1"},
		{Technique: "too far", URL: "kurodoko/5/5/g6g2m5m83j",
			Why:     "With r1c3 unshaded, the 2 in r1c4 would see at least 3 cells, so r1c3 is shaded.",
			Because: "r1c2 and r1c4"},
		{Technique: "must reach", URL: "kurodoko/5/5/j49k7g9n8h",
			Why:     "Counting its own cell, the 9 in r2c1 can see at most 8 without looking upwards, so it must see at least 1 that way, which leaves r1c1 unshaded.",
			Because: "r2c1"},
		{Technique: "no cut", URL: "kurodoko/5/5/g2i4i3j75o", Filled: "r3c3 r3c4 r2c3 r2c4 r1c4 r1c3",
			Why:     "Shading r1c5 would cut the unshaded cells in two, with a diagonal chain that touches the edge of the grid twice, so it is unshaded.",
			Because: "r1c3 and r2c4"},
		{Technique: "corner", URL: "kurodoko/5/5/k3i4g6i3l2h",
			Why:     "Shading r4c4 would leave r4c3 and r5c4 beside it unshaded, and the 2 in r5c3 would then see at least 3 cells. So r4c4 is unshaded.",
			Because: "r4c3, r5c3 and r5c4"},
		{Technique: "exact count", URL: "kurodoko/5/5/j36m4k4k", Filled: "r2c2",
			Why:     "Besides its own cell, the 3 in r1c5 needs 2, and can see: 0 or 1 downwards; 0–2 to the left. That adds up only with 1 or 2 to the left, which leaves r1c4 unshaded.",
			Because: "r1c5 and r4c5"},
		{Technique: "no stop", URL: "kurodoko/5/5/h5j6h5i4g2i5j", Filled: "r3c3 r5c3",
			Why:     "Shading r1c1 would leave r2c1 beside it unshaded, so that the 5 in r3c1 saw just 1 upwards. Its other directions cannot then make it exactly 5, so r1c1 is unshaded.",
			Because: "r2c1, r3c1, r3c3, r3c5 and r5c1"},
		{Technique: "smaller number", URL: "kurodoko/5/5/j36m4k4k", Filled: "r2c2 r1c4",
			Why:     "If the 4 in r4c5 saw more than 1 upwards, the 3 in r1c5 would see too many. Besides its own cell, the 4 in r4c5 needs 3, and can see: 0 or 1 upwards; 0 or 1 downwards; 0–3 to the left. That adds up only with 1–3 to the left, which leaves r4c4 unshaded.",
			Because: "r1c5 and r4c5"},
	})
}

func TestLimits(t *testing.T) {
	typetest.CheckLimits(t, &kurodoko.Type, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 4}, Difficulty: puzzle.Hard},
		{Size: puzzle.Size{Width: 5, Height: 5}, Difficulty: puzzle.Expert},
	}, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 6}, Difficulty: puzzle.Expert},
	})
}

// A line is kept in one word, so the longest must still end at the edge, and a longer one is refused.
func TestLongestLines(t *testing.T) {
	for _, size := range []puzzle.Size{{Width: 63, Height: 1}, {Width: 1, Height: 63}, {Width: 64, Height: 1}} {
		p, _ := puzzle.New(puzzle.Kurodoko, size)
		p.Clues[size.Area()-1] = puzzle.NumberClue(size.Area())
		var found []puzzle.Solution
		err := kurodoko.Type.Solve(p, func(s *logic.Solver) error {
			found = s.Solutions(2)
			return nil
		})
		if tooLong := size.Area() > 63; tooLong != (err != nil) || !tooLong && len(found) != 1 {
			t.Errorf("%v: %d solutions, %v", size, len(found), err)
		}
	}
}

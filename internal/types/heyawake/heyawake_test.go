package heyawake_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types/heyawake"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &heyawake.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &heyawake.Type, []typetest.Hint{
		{Technique: "shaded apart", URL: "heyawake/5/4/2h00vovg1i3", Filled: "r1c5",
			Why: "Shaded cells never share a side, so r1c5 leaves r1c4 and r2c5 unshaded.", Because: "r1c5"},
		{Technique: "counting", URL: "heyawake/5/4/2h00vovg1i3",
			Why: "The room with the 1 in r1c5 needs 1 shaded cell and has only 1 place left, so r1c5 is shaded.", Because: ""},
		{Technique: "two borders", URL: "heyawake/5/4/48h0ss023g2", Filled: "r1c1 r1c2 r1c3 r2c1 r1c4 r2c3 r2c2",
			Why: "An unshaded run from r1c2 to r3c2 would cross two borders, so r3c2 is shaded.", Because: "r1c2 and r2c2"},
		{Technique: "no cut", URL: "heyawake/5/4/alag0op23j", Filled: "r1c1 r1c2 r2c1 r2c2 r2c3 r3c2",
			Why: "Shading r1c3 would cut the unshaded cells in two, with a diagonal chain that touches the edge of the grid twice, so it is unshaded.", Because: "r1c1 and r2c2"},
		{Technique: "tight room", URL: "heyawake/5/4/8gh0vv012h22",
			Why: "The only way to keep the shaded cells apart in the room with the 2 in r1c3 shades r1c3 and r1c5, and leaves r1c4 unshaded.", Because: ""},
		{Technique: "trying the room", URL: "heyawake/5/4/cpj00303g2g",
			Why: "Every way to shade the room with the 3 in r1c1, without cutting the unshaded cells in two or letting a run of them cross two borders, leaves r2c1 and r3c1 unshaded.", Because: "r1c1"},
	})
}

// Setters seldom draw a long strip, or put a 0 in a large room.
func TestRoomsAreMostlyCompact(t *testing.T) {
	size, odd, all := puzzle.Size{Width: 20, Height: 20}, 0, 0
	for _, seed := range []string{"1", "2", "3", "4", "5"} {
		made, _ := heyawake.Type.Generate(construct.Spec{Size: size, Symmetry: construct.None}, seed)
		for _, room := range made.Puzzle.Rooms() {
			first, last := size.Cell(slices.Min(room)), size.Cell(slices.Max(room))
			strip := first.Row == last.Row || first.Col == last.Col
			all++
			if strip && len(room) > 5 || len(room) > 6 && made.Puzzle.Clues[size.Index(first)] == puzzle.Zero {
				odd++
			}
		}
	}
	if odd*10 > all {
		t.Errorf("%d of %d rooms are long strips or large with a 0", odd, all)
	}
}

func TestSolutionsDoNotRecur(t *testing.T) {
	spec := construct.Spec{Size: puzzle.Size{Width: 10, Height: 10}, Symmetry: construct.None}
	seeds := map[string]int{}
	for seed := range 400 {
		made, _ := heyawake.Type.Generate(spec, fmt.Sprint(seed))
		solution := fmt.Sprint(made.Solution)
		if earlier, seen := seeds[solution]; seen {
			t.Errorf("seeds %d and %d have one solution", earlier, seed)
		}
		seeds[solution] = seed
	}
}

func TestLimits(t *testing.T) {
	typetest.CheckLimits(t, &heyawake.Type, []construct.Spec{
		{Size: puzzle.Size{Width: 10, Height: 10}, Difficulty: puzzle.Medium, MaxRegion: 4},
		{Size: puzzle.Size{Width: 15, Height: 15}, Difficulty: puzzle.Medium, MaxRegion: 9},
		{Size: puzzle.Size{Width: 5, Height: 6}, Difficulty: puzzle.Expert},
	}, []construct.Spec{
		{Size: puzzle.Size{Width: 10, Height: 10}, MaxRegion: 3},
		{Size: puzzle.Size{Width: 15, Height: 15}, Difficulty: puzzle.Medium, MaxRegion: 8},
		{Size: puzzle.Size{Width: 5, Height: 5}, Difficulty: puzzle.Expert},
	})
}

// The top row of one room has two borders, so its only shaded cell lies there.
func TestBordersInARoomCount(t *testing.T) {
	p, _ := puzzle.New(puzzle.Heyawake, puzzle.Size{Width: 3, Height: 2})
	p.Clues[0] = puzzle.NumberClue(1)
	p.SetBorder(0, 1, true)
	p.SetBorder(1, 2, true)
	if err := heyawake.Type.Solve(p, func(s *logic.Solver) error {
		s.Propagate(puzzle.Medium)
		if s.Open(3) || s.Open(4) || s.Open(5) || len(s.Solutions(20)) != 3 {
			t.Error("want the bottom row settled, and 3 solutions")
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
}

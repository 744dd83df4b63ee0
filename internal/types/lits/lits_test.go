package lits_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types/lits"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &lits.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &lits.Type, []typetest.Hint{
		{Technique: "fitting shapes", URL: "lits/5/5/0ur0u89r",
			Why: "Every piece that fits the room at r1c1 shades r1c4.", Because: "r1c1"},
		{Technique: "no pool", URL: "lits/5/5/9b0gb4mu", Filled: "r1c1 r1c2 r2c1 r3c1",
			Why: "Shading r2c2 would complete a 2×2 block, so it is unshaded.", Because: "r1c1, r1c2 and r2c1"},
		{Technique: "clashing shapes", URL: "lits/5/5/19cicm8e", Filled: "r4c2 r4c3",
			Why: "The only piece that fits the room at r2c2 without completing a 2×2 block is the S that shades r2c2, r2c3, r3c1 and r3c2, and leaves r4c1, r5c1, r5c2 and r5c3 unshaded.", Because: "r4c2"},
		{Technique: "one way out", URL: "lits/5/5/3g88emuf", Filled: "r1c1 r1c2 r1c3 r3c2 r3c3 r5c2 r5c3 r5c4 r5c5 r2c4 r2c5 r4c1 r4c2 r4c3 r4c4 r5c1",
			Why: "The shading at r5c2 must join that at r3c2, and its only way out is r4c5.", Because: "r3c2, r4c2, r4c3, r4c4, r5c1, r5c2, r5c3, r5c4 and r5c5"},
		{Technique: "neighbouring rooms", URL: "lits/5/5/hue15a6e", Filled: "r1c3 r1c4 r3c2 r3c3 r4c5",
			Why: "Every piece that fits the room at r1c2 without completing a 2×2 block, touching the same shape or leaving the room at r2c3 with no piece shades r1c5, and leaves r2c2 unshaded.", Because: "r1c2 and r2c3"},
		{Technique: "bottleneck", URL: "lits/5/5/2i5h6n2c", Filled: "r1c5 r2c3 r2c4 r2c5 r5c2 r1c4 r1c3 r2c2 r3c2 r3c3 r3c4 r3c5 r4c3 r4c5 r5c5 r3c1 r5c3",
			Why: "The shading at r5c2 can join that at r1c5 only through r4c2.", Because: "r1c5, r3c1, r3c2, r3c4, r4c3, r4c5, r5c2 and r5c3"},
		{Technique: "joining up", URL: "lits/5/5/g7ioeaie", Filled: "r3c2 r4c1 r4c2 r5c1 r3c1 r5c2 r2c3 r2c1 r2c2 r3c3 r4c3 r4c4 r1c2 r1c3",
			Why: "The only piece that fits the room at r1c1, and keeps the room at r1c2 joined to the rest, is the I that shades r2c4, and leaves r1c1 unshaded.", Because: "r1c2, r1c3, r3c3 and r5c2"},
	})
}

// One room is bent round a border into a path of eight cells, with an I and an L on each side.
func TestNoTetrominoCrossesABorderInItsRoom(t *testing.T) {
	p, _ := puzzle.New(puzzle.LITS, puzzle.Size{Width: 4, Height: 2})
	for col := range 3 {
		p.SetBorder(col, col+4, true)
	}
	if err := lits.Type.Solve(p, func(s *logic.Solver) error {
		if found := s.Solutions(20); len(found) != 4 {
			t.Errorf("got %v, want 4 solutions", found)
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
}

// The placements of a large room fill several batches.
func TestALargeRoomHasEveryPlacement(t *testing.T) {
	p, _ := puzzle.New(puzzle.LITS, puzzle.Size{Width: 5, Height: 5})
	if err := lits.Type.Solve(p, func(s *logic.Solver) error {
		// The two ways of the I have 10 places each, and the 16 of the others 12.
		if found := s.Solutions(300); len(found) != 2*10+16*12 {
			t.Errorf("got %d solutions", len(found))
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
}

func TestLimits(t *testing.T) {
	typetest.CheckLimits(t, &lits.Type, []construct.Spec{
		{Size: puzzle.Size{Width: 6, Height: 6}, Difficulty: puzzle.Expert, MaxRegion: 8},
		{Size: puzzle.Size{Width: 5, Height: 5}, Difficulty: puzzle.Hard, MaxRegion: 8},
		{Size: puzzle.Size{Width: 21, Height: 12}, Difficulty: puzzle.Hard},
	}, []construct.Spec{
		{Size: puzzle.Size{Width: 5, Height: 6}, Difficulty: puzzle.Expert},
		{Size: puzzle.Size{Width: 6, Height: 6}, MaxRegion: 7},
		{Size: puzzle.Size{Width: 4, Height: 6}, Difficulty: puzzle.Hard, MaxRegion: 8},
	})
}

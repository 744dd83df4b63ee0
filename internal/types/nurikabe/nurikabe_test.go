package nurikabe_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types/nurikabe"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestType(t *testing.T) { typetest.Run(t, &nurikabe.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &nurikabe.Type, []typetest.Hint{
		{Technique: "finished island", URL: "nurikabe/5/4/1k4o1i",
			Why: "The island of the 1 in r1c1 is complete, which shades r1c2 and r2c1.", Because: "r1c1"},
		{Technique: "between islands", URL: "nurikabe/5/4/6g2w",
			Why: "Leaving r1c2 unshaded would join the islands of the 6 in r1c1 and the 2 in r1c3, so it is shaded.", Because: "r1c1 and r1c3"},
		{Technique: "island exit", URL: "nurikabe/5/4/6g2w", Filled: "r1c2",
			Why: "The island of the 6 in r1c1 must grow, and its only way out is r2c1.", Because: "r1c1 and r1c2"},
		{Technique: "island exit", URL: "nurikabe/5/4/4u4i", Filled: "r1c4 r1c5 r2c4 r2c5 r3c5",
			Why: "The island at r1c4 needs a number, and its only way out is r1c3.", Because: "r1c4, r1c5 and r2c4"},
		{Technique: "no pool", URL: "nurikabe/5/4/k4p3i", Filled: "r1c4 r1c5 r2c5",
			Why: "Shading r2c4 would complete a 2×2 block, so it is unshaded.", Because: "r1c4, r1c5 and r2c5"},
		{Technique: "one way out", URL: "nurikabe/5/4/h2g1k5o", Filled: "r1c4 r2c5",
			Why: "The wall at r1c4 must join that at r2c5, and its only way out is r2c4.", Because: "r1c3, r1c4, r1c5 and r2c5"},
		{Technique: "one way out", URL: "nurikabe/5/4/g2g3q2j", Filled: "r1c3",
			Why: "The wall at r1c3 must grow, as the clues call for at least 13 cells of it, and its only way out is r2c3.", Because: "r1c2, r1c3 and r1c4"},
		{Technique: "exact room", URL: "nurikabe/5/5/k4l1n4g5g", Filled: "r2c3 r3c2 r3c4 r4c3 r5c3",
			Why: "There is just enough room for the 4 in r5c2, so it takes r4c1, r4c2 and r5c1.", Because: "r5c2"},
		{Technique: "out of reach", URL: "nurikabe/5/4/l4n2j", Filled: "r1c5 r3c4 r3c5 r4c4 r4c5",
			Why: "No island can reach r1c4, so it is shaded: the 4 in r2c2 is near enough, but is shut out.", Because: "r2c2 and r3c4"},
		{Technique: "island shapes", URL: "nurikabe/5/5/g2h2m3h7o",
			Why: "Every way to finish the 2 in r1c5 has wall beside it at r2c4.", Because: "r1c5"},
		{Technique: "island shapes", URL: "nurikabe/5/5/h2n6n3j",
			Why: "Every way to finish the 6 in r3c2 without making a 2×2 block of wall leaves r1c1 and r1c5 to the wall, as no other island can get there.", Because: "r3c2"},
		{Technique: "bottleneck", URL: "nurikabe/5/5/g2h2m3h7o", Filled: "r2c4 r4c3 r5c2 r5c3",
			Why: "The wall at r2c4 has no route to r5c1, so it is unshaded.", Because: "r2c4, r4c1, r4c3 and r5c2"},
		{Technique: "shapes and wall", URL: "nurikabe/5/4/h6s2h5", Filled: "r3c1",
			Why: "Every way to finish the 5 in r4c5 without cutting the wall in two takes r2c5 and r3c5, and has wall beside it at r2c4.", Because: "r1c3, r4c2 and r4c5"},
	})
}

func generate(t *testing.T, spec construct.Spec, seed int) construct.Result {
	t.Helper()
	made, ok := nurikabe.Type.Generate(spec, fmt.Sprint(seed))
	if err := nurikabe.Type.Validate(spec); !ok || err != nil {
		t.Fatalf("%#v, seed %d: no puzzle, or refused: %v", spec, seed, err)
	}
	return made
}

// The wall is said to join other wall only if that is on the board, apart from it.
// Otherwise all the wall so far is one piece, and less than the clues call for.
func TestWhyTheWallGoesOn(t *testing.T) {
	joining := regexp.MustCompile(`^The wall at (\w+) must join that at (\w+),`)
	joins, growths := 0, 0
	for seed := range 200 {
		made := generate(t, construct.Spec{Size: puzzle.Size{Width: 6, Height: 6}, Symmetry: construct.None}, seed)
		p := made.Puzzle
		x, err := typetest.Explain(&nurikabe.Type, p, made.Solution)
		if err != nil {
			t.Fatal(err)
		}
		known := make(puzzle.Solution, p.Area())
		for _, step := range x.Steps {
			walls := slices.DeleteFunc(known.Groups(p.Size), func(group []int) bool { return known[group[0]] != puzzle.Wall })
			pieceOf := func(name string) int {
				return slices.IndexFunc(walls, func(piece []int) bool {
					return slices.ContainsFunc(piece, func(cell int) bool { return p.Cell(cell).String() == name })
				})
			}
			holds := true
			if names := joining.FindStringSubmatch(step.Why); names != nil {
				one, other := pieceOf(names[1]), pieceOf(names[2])
				joins, holds = joins+1, one >= 0 && other >= 0 && one != other
			} else if step.Name == "one way out" {
				needed := len(slices.DeleteFunc(slices.Clone(made.Solution), func(shade int) bool { return shade != puzzle.Wall }))
				growths++
				holds = len(walls) == 1 && len(walls[0]) < needed && strings.Contains(step.Why, fmt.Sprintf("at least %d cells", needed))
			}
			if !holds {
				t.Errorf("%s: %q, where the wall is %v", puzzlink.Format(p), step.Why, walls)
			}
			for _, d := range step.Decided {
				known[d.Cell] = d.Value
			}
		}
	}
	if joins == 0 || growths == 0 {
		t.Errorf("the wall joined up %d times and grew %d times, want some of each", joins, growths)
	}
}

func TestTheLeastSettingsWork(t *testing.T) {
	board := func(width, height int) puzzle.Size { return puzzle.Size{Width: width, Height: height} }
	for _, c := range []struct {
		least  construct.Spec
		lessen func(*construct.Spec)
	}{
		{construct.Spec{Size: board(4, 4), MaxRegion: 3, Difficulty: puzzle.Hard, Symmetry: construct.None}, func(s *construct.Spec) { s.MaxRegion-- }},
		{construct.Spec{Size: board(4, 5), Difficulty: puzzle.Medium, Symmetry: construct.Mirror}, func(s *construct.Spec) { s.Height-- }},
		{construct.Spec{Size: board(6, 6), Difficulty: puzzle.Hard, Symmetry: construct.Rotational}, func(s *construct.Spec) { s.Height-- }},
		{construct.Spec{Size: board(20, 20), MaxRegion: 4, Symmetry: construct.Mirror}, func(s *construct.Spec) { s.Height++ }},
		{construct.Spec{Size: board(8, 8), MaxRegion: 5, Difficulty: puzzle.Expert, Symmetry: construct.None}, func(s *construct.Spec) { s.Height-- }},
	} {
		made, less := generate(t, c.least, 1), c.least
		if err := made.Puzzle.Check(made.Solution); err != nil {
			t.Errorf("%#v: %v", c.least, err)
		}
		c.lessen(&less)
		if nurikabe.Type.Validate(less) == nil {
			t.Errorf("%#v is not refused", less)
		}
	}
}

// A large board is steered part by part, and the engine puts back what did not help.
func TestALargeBoardIsHardThroughout(t *testing.T) {
	made := generate(t, construct.Spec{Size: puzzle.Size{Width: 16, Height: 16}, Difficulty: puzzle.Hard, Symmetry: construct.None}, 1)
	x, err := typetest.Explain(&nurikabe.Type, made.Puzzle, made.Solution)
	err = errors.Join(err, made.Puzzle.Check(made.Solution))
	if err != nil || x.Count(puzzle.Hard) < 16*16/40 || x.Count(puzzle.Expert) > 0 {
		t.Errorf("%s is %v with %d hard steps: %v", puzzlink.Format(made.Puzzle), x.Grade, x.Count(puzzle.Hard), err)
	}
}

// Even where the clues alone keep every island from a cell, the hint points to some.
func TestACellOutOfReachHasCauses(t *testing.T) {
	seen := 0
	for seed := range 40 {
		made := generate(t, construct.Spec{Size: puzzle.Size{Width: 7, Height: 7}, Symmetry: construct.None}, seed)
		x, err := typetest.Explain(&nurikabe.Type, made.Puzzle, made.Solution)
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range x.Steps {
			if step.Name != "out of reach" {
				continue
			}
			seen++
			if !slices.ContainsFunc(step.Because, func(cell logic.Cell) bool { return made.Puzzle.Clues[cell] != puzzle.Blank }) {
				t.Errorf("%s: %q rests on no clue", puzzlink.Format(made.Puzzle), step.Why)
			}
		}
	}
	if seen == 0 {
		t.Error("no cell was out of reach")
	}
}

package galaxies_test

import (
	"fmt"
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types/galaxies"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &galaxies.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &galaxies.Type, []typetest.Hint{{
		Technique: "only clue in reach", URL: "https://puzz.link/p?tentaisho/5/4/jet26ejej8e", Filled: "r1c1 r1c2 r1c4 r1c5",
		Why:     "No other dot can reach r4c1, which must belong to the dot at r4c2.",
		Because: "r1c2 and r4c2",
	}, {
		Technique: "mirror image", URL: "https://puzz.link/p?tentaisho/5/4/g8et64eue", Filled: "r4c1 r4c2",
		Why:     "As r4c2 and r4c1 belong to the dot at r4c3, so do their mirror images r4c4 and r4c5.",
		Because: "r4c1, r4c2 and r4c3",
	}, {
		Technique: "cut cell", URL: "https://puzz.link/p?tentaisho/5/4/jet26ejej8e", Filled: "r1c1 r1c5",
		Why:     "Every path from the dot at r1c3 to its cell r1c5 crosses r1c4 or its mirror image r1c2, so both belong to it.",
		Because: "r1c3 and r1c5",
	}})
}

// A galaxy meets its own image in another way for each parity of the sides.
func TestSymmetryOnOddAndEvenSides(t *testing.T) {
	for _, symmetry := range []construct.Symmetry{construct.Rotational, construct.Mirror, construct.Diagonal} {
		for seed := range 400 {
			spec := construct.Spec{Size: puzzle.Size{Width: 6 + seed%2, Height: 6 + seed/2%2}, Symmetry: symmetry}
			if galaxies.Type.Validate(spec) != nil {
				continue
			}
			if made, ok := galaxies.Type.Generate(spec, fmt.Sprint(seed)); !ok || made.Puzzle.Check(made.Solution) != nil {
				t.Fatalf("%v with %s symmetry: seed %d gave no valid puzzle", spec.Size, symmetry, seed)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	square := func(side int) puzzle.Size { return puzzle.Size{Width: side, Height: side} }
	typetest.CheckLimits(t, &galaxies.Type, []construct.Spec{
		{Size: square(5), Difficulty: puzzle.Hard, Symmetry: construct.Diagonal},
		{Size: square(10), Difficulty: puzzle.Medium, MaxRegion: 5},
	}, []construct.Spec{
		{Size: square(4), Difficulty: puzzle.Hard, Symmetry: construct.Diagonal},
		{Size: square(5), Difficulty: puzzle.Medium, Symmetry: construct.Diagonal},
		{Size: square(20), Difficulty: puzzle.Medium, MaxRegion: 5},
		{Size: square(40), Difficulty: puzzle.Medium, MaxRegion: 5, Symmetry: construct.Mirror},
	})
}

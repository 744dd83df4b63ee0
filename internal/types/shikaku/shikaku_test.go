package shikaku_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types/shikaku"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &shikaku.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &shikaku.Type, []typetest.Hint{{
		Technique: "only fit", URL: "https://puzz.link/p?shikaku/5/4/j36h2i4i2g3g",
		Why:     "The only rectangle that fits the 3 in r4c4 runs from r4c3 to r4c5.",
		Because: "r4c4",
	}, {
		Technique: "only clue in reach", URL: "https://puzz.link/p?shikaku/5/4/h8p8k4",
		Why:     "No other number can reach r1c1, r1c2 or r1c4, which must belong to the 8 in r1c3.",
		Because: "r1c3",
	}, {
		Technique: "only clue in reach", URL: "https://puzz.link/p?shikaku/5/4/h3g4g4k22g3h2g", Filled: "r1c2",
		Why:     "No other number can reach r1c1, which must belong to the 3 in r1c3.",
		Because: "r1c2 and r1c3",
	}, {
		Technique: "squaring off", URL: "https://puzz.link/p?shikaku/5/4/i4i2i6h4h4h", Filled: "r2c1 r3c1",
		Why:     "To join up its cells, the rectangle of the 6 in r3c2 must also cover r2c2.",
		Because: "r2c1 and r3c2",
	}, {
		Technique: "common cells", URL: "https://puzz.link/p?shikaku/5/4/h4i4g232l32g", Filled: "r3c5",
		Why:     "Every rectangle that fits the 4 in r1c3 covers r1c2 and r1c4.",
		Because: "r1c3",
	}})
}

func TestLimits(t *testing.T) {
	typetest.CheckLimits(t, &shikaku.Type, []construct.Spec{
		{Size: puzzle.Size{Width: 5, Height: 4}, Difficulty: puzzle.Hard, Symmetry: construct.Mirror},
		{Size: puzzle.Size{Width: 40, Height: 40}, MaxRegion: 3, Symmetry: construct.None},
	}, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 5}, Difficulty: puzzle.Hard, Symmetry: construct.Mirror},
		{Size: puzzle.Size{Width: 40, Height: 40}, MaxRegion: 3},
	})
}

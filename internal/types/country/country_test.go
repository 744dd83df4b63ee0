package country_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types/country"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &country.Type) }

func TestLimits(t *testing.T) {
	typetest.CheckLimits(t, &country.Type, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 4}, Difficulty: puzzle.Hard},
		{Size: puzzle.Size{Width: 5, Height: 6}, Difficulty: puzzle.Expert},
	}, []construct.Spec{
		{Size: puzzle.Size{Width: 5, Height: 5}, Difficulty: puzzle.Expert},
	})
}

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &country.Type, []typetest.Hint{{
		Technique: "no branch", URL: "https://puzz.link/p?country/5/5/juu8685fj2g", Filled: "r1c3 r1c5",
		Why:     "The loop runs from r1c3 through r1c4 to r1c5, and cannot branch there.",
		Because: "r1c3 and r1c5",
	}, {
		Technique: "counting", URL: "https://puzz.link/p?country/5/5/ne9h0essh13h",
		Why:     "The room at r1c4 already has its 1 cell on the loop, so r2c4 is off the loop.",
		Because: "r1c4 and r1c5",
	}, {
		Technique: "one way on", URL: "https://puzz.link/p?country/5/5/0colu1u624h3g",
		Why:     "The line that ends in r5c5 can go on only to r4c5.",
		Because: "r4c5, r5c3 and r5c4",
	}, {
		Technique: "dead end", URL: "https://puzz.link/p?country/5/5/lb6p04f62g5g1g", Filled: "r5c3 r5c2",
		Why:     "A line into r5c1 would have no way out, so it is off the loop.",
		Because: "",
	}, {
		Technique: "small room", URL: "https://puzz.link/p?country/6/6/69bi545gnlm633i5h",
		Why:     "On every route from one room to another through the room at r1c5, lines join r1c5 to r1c6 and r1c6 to r2c6.",
		Because: "r1c5 and r2c6",
	}, {
		Technique: "routes through a room", URL: "https://puzz.link/p?country/5/5/55b0u96r3h5g3", Filled: "r1c1 r1c2",
		Why:     "On every route from one room to another through the room at r2c1, a line joins r2c1 to r3c1.",
		Because: "r1c1, r3c1, r4c1 and r5c1",
	}, {
		Technique: "parity", URL: "https://puzz.link/p?country/5/5/bml2gecg2g5h4", Filled: "r3c1 r3c2 r1c1 r2c1 r1c2 r2c2 r5c4 r5c5 r5c1 r4c1 r4c2 r5c2 r5c3",
		Why:     "The only open way out of the area of 6 cells round r3c3 is from r3c3 to r2c3. Its 2 loose ends must pair up, so no line goes that way. The room at r3c2 needs 2 lines over its border and has only 2 places left, so lines join r3c3 to r3c4 and r3c3 to r4c3. The loop runs from r3c4 through r3c3 to r4c3, and cannot branch there.",
		Because: "r1c2, r1c5, r2c2, r2c3, r2c4, r2c5, r3c1, r3c2, r3c4, r3c5, r4c3, r4c4, r4c5 and r5c4",
	}, {
		Technique: "assumption", URL: "https://puzz.link/p?country/7/7/8isendl4g730oeods055g6h23h", Filled: "r1c6 r1c7",
		Why:     "Suppose that no line joins r6c1 to r7c1. The room at r7c1 needs 2 lines over its border and has only 2 places left, so lines join r6c2 to r7c2 and r7c2 to r7c3. The loop must visit r6c1, which has just two open sides, so it runs from r5c1 through r6c1 to r6c2. There is no route from one room to another through the room at r5c2 that takes exactly 2 of its cells. That cannot be, so a line joins r6c1 to r7c1. The line that ends in r7c1 can go on only to r7c2.",
		Because: "r5c1, r5c2, r6c1, r6c2, r7c2 and r7c3",
	}})
}

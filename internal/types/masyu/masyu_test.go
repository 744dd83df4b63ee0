package masyu_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types/masyu"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &masyu.Type) }

func TestLimits(t *testing.T) {
	typetest.CheckLimits(t, &masyu.Type, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 6}, Difficulty: puzzle.Medium},
		{Size: puzzle.Size{Width: 4, Height: 5}, Difficulty: puzzle.Hard},
		{Size: puzzle.Size{Width: 4, Height: 6}, Difficulty: puzzle.Expert},
	}, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 5}, Difficulty: puzzle.Medium},
		{Size: puzzle.Size{Width: 5, Height: 5}, Difficulty: puzzle.Medium, Symmetry: construct.Rotational},
	})
}

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &masyu.Type, []typetest.Hint{{
		Technique: "no branch", URL: "https://puzz.link/p?mashu/5/5/0a0000k00", Filled: "r3c4 r4c3",
		Why:     "The loop runs from r3c4 through r4c4 to r4c3, and cannot branch there.",
		Because: "r3c4 and r4c3",
	}, {
		Technique: "black pearl", URL: "https://puzz.link/p?mashu/5/5/0a0000k00",
		Why:     "The black pearl in r4c4 has no room to go two cells down, so a line goes up from it to r2c4.",
		Because: "r2c4 and r4c4",
	}, {
		Technique: "white pearl", URL: "https://puzz.link/p?mashu/6/6/0001230j0010",
		Why:     "The white pearl in r2c6 has no way right, so the loop runs from r1c6 through r2c6 to r3c6.",
		Because: "r1c6 and r3c6",
	}, {
		Technique: "white pearls in a row", URL: "https://puzz.link/p?mashu/6/6/i00049004c00", Filled: "r1c2 r2c1 r1c1",
		Why:     "The white pearl in r3c3 needs a turn beside it, and the loop could not turn in r3c2 or r3c4 on its way through, so the loop runs from r2c3 through r3c3 to r4c3.",
		Because: "r2c3, r3c2, r3c4 and r4c3",
	}, {
		Technique: "black beside whites", URL: "https://puzz.link/p?mashu/6/6/i20020390022", Filled: "r1c2 r2c1 r2c6 r1c5 r5c3 r5c6 r6c5 r1c1 r1c6 r6c6",
		Why:     "No line goes down from the black pearl in r3c3, as the lines through the white pearls in r4c2 and r4c4 would run beside it, and leave no room for its other leg. The black pearl in r3c3 has no room to go two cells down, so a line goes up from it to r1c3.",
		Because: "r1c2, r3c3, r4c2 and r4c4",
	}, {
		Technique: "between the ends", URL: "https://puzz.link/p?mashu/6/6/i20020i90030", Filled: "r1c2 r2c1 r2c6 r1c5 r4c2 r1c1 r1c6 r1c3 r2c3 r6c2 r1c4 r6c1 r2c2",
		Why:     "A line that runs from r3c1 through r3c2 to r3c3 would close the loop too early. There is no other way through r3c2, so it is off the loop.",
		Because: "r1c1, r1c2, r1c3, r2c1, r2c2, r2c3, r3c1, r3c3 and r4c2",
	}, {
		Technique: "pearl closes the loop", URL: "https://puzz.link/p?mashu/6/6/03012i009022", Filled: "r3c2 r3c5 r5c3 r5c6 r6c5 r6c6 r1c5 r2c6 r3c6 r5c1 r1c6 r4c6 r6c1 r2c5",
		Why:     "No line goes up from the black pearl in r3c4, as two cells that way it would close the loop too early. The black pearl in r3c4 has no room to go two cells up, so a line goes down from it to r5c4.",
		Because: "r1c4, r1c5, r1c6, r2c4, r2c6, r3c3, r3c5 and r5c4",
	}, {
		Technique: "cut off", URL: "https://puzz.link/p?mashu/6/6/0b00i9a0a002", Filled: "r2c6 r1c5 r3c2 r5c6 r6c5 r1c6 r6c6 r1c4 r3c1 r4c1 r5c1 r1c3 r6c1",
		Why:     "The loop through r1c3 could not reach the area of r1c1, r1c2, r2c1 and r2c2 and come back another way, so r1c1, r1c2, r2c1 and r2c2 are off the loop.",
		Because: "r1c3 and r3c2",
	}})
}

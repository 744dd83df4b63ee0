package yajilin_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/internal/types/yajilin"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &yajilin.Type) }

func TestLimits(t *testing.T) {
	typetest.CheckLimits(t, &yajilin.Type, []construct.Spec{
		{Size: puzzle.Size{Width: 5, Height: 5}, Difficulty: puzzle.Hard},
		{Size: puzzle.Size{Width: 6, Height: 6}, Difficulty: puzzle.Expert},
	}, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 6}, Difficulty: puzzle.Hard},
		{Size: puzzle.Size{Width: 5, Height: 7}, Difficulty: puzzle.Expert},
	})
}

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &yajilin.Type, []typetest.Hint{{
		Technique: "no branch", URL: "https://puzz.link/p?yajilin/6/6/j31a20b22t", Filled: "r4c1 r6c1",
		Why:     "The loop runs from r4c1 through r5c1 to r6c1, and cannot branch there.",
		Because: "r4c1 and r6c1",
	}, {
		Technique: "counting", URL: "https://puzz.link/p?yajilin/5/5/m41b11h",
		Why:     "The 1 in r3c4 needs 1 shaded cell, and there is no cell to spare, so r3c5 is shaded.",
		Because: "r3c4",
	}, {
		Technique: "one way on", URL: "https://puzz.link/p?yajilin/5/5/g30h41h", Filled: "r5c1",
		Why:     "The line that ends in r4c1 can go on only to r3c1.",
		Because: "r3c1",
	}, {
		Technique: "dead end", URL: "https://puzz.link/p?yajilin/6/6/a41l42k41i",
		Why:     "A line into r1c1 would have no way out, so it is shaded.",
		Because: "",
	}, {
		Technique: "spacing", URL: "https://puzz.link/p?yajilin/5/5/m32k",
		Why:     "The 2 in r3c4 needs 2 shaded cells, among r3c1, r3c2 and r3c3. With no two side by side they only just fit, so r3c1 and r3c3 are shaded.",
		Because: "r3c2 and r3c4",
	}, {
		Technique: "corner cell", URL: "https://puzz.link/p?yajilin/6/6/h41j214141n",
		Why:     "If r6c2 were shaded, r6c1 would have just one open side and be shaded too. Shaded cells never share a side, so r6c2 is on the loop. The 1 in r4c2 needs 1 shaded cell, and there is no cell to spare, so r5c2 is shaded.",
		Because: "r4c2, r6c1 and r6c2",
	}, {
		Technique: "arrows in a line", URL: "https://puzz.link/p?yajilin/6/6/n1031a31j31g", Filled: "r2c6 r1c6 r1c5 r5c6 r4c6 r6c6 r6c5",
		Why:     "The 1 in r3c6 and the 1 in r3c4 point the same way. The stretch between them needs no shaded cell, so r3c5 is on the loop. The loop must visit r3c5, which has just two open sides, so it runs from r2c5 through r3c5 to r4c5.",
		Because: "r3c4 and r3c6",
	}, {
		Technique: "between the ends", URL: "https://puzz.link/p?yajilin/6/6/j31g10a4110n", Filled: "r1c1 r3c1 r2c1 r1c6 r1c5 r2c6 r6c1 r5c1 r6c2",
		Why:     "A line that runs from r1c2 through r2c2 to r3c2 would close the loop too early. There is no other way through r2c2, so it is shaded.",
		Because: "r1c1, r1c2, r1c4, r2c1, r2c3, r2c4, r2c5, r3c1, r3c2, r3c4 and r4c4",
	}, {
		Technique: "parity", URL: "https://puzz.link/p?yajilin/5/5/f41j30g", Filled: "r1c2 r1c1 r2c1 r1c3 r2c3 r3c3",
		Why:     "The only open way out of the area of 6 cells round r5c2 is from r5c2 to r5c3. Its 2 loose ends must pair up, so no line goes that way. The loop must visit r5c2, which has just two open sides, so it runs from r4c2 through r5c2 to r5c1.",
		Because: "r2c1, r2c2, r3c1, r3c2, r4c1, r4c2, r5c1 and r5c3",
	}, {
		Technique: "assumption", URL: "https://puzz.link/p?yajilin/5/5/h31h40g", Filled: "r1c5 r1c4 r2c5",
		Why:     "Suppose that no line joins r1c2 to r1c3. The loop must visit r1c2, which has just two open sides, so it runs from r1c1 through r1c2 to r2c2. The line that ends in r1c3 can go on only to r2c3. The 1 in r2c4 needs 1 shaded cell, but too few cells are left. That cannot be, so a line joins r1c2 to r1c3. The loop runs from r1c2 through r1c3 to r1c4, and cannot branch there.",
		Because: "r1c1, r1c2, r1c4, r2c1, r2c2, r2c3 and r2c4",
	}})
}

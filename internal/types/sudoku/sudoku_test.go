package sudoku_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types/sudoku"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &sudoku.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &sudoku.Type, []typetest.Hint{
		{Technique: "naked single", URL: "sudoku/4/4/2j3h3h1h4g",
			Why:     "Every other digit is already in the row, column or box of r3c3, so it is 2.",
			Because: "r3c1, r3c4 and r4c3"},
		{Technique: "hidden single", URL: "sudoku/6/6/16h2i2h1g4h1i1h6i1g5g15g3g",
			Why:     "The 5s in r5c6 and r6c3 leave only r1c4 for the 5 of row 1.",
			Because: "r1c1, r1c2, r1c3, r1c5, r1c6, r5c6 and r6c3"},
		{Technique: "pointing", URL: "sudoku/6/6/42g6l422g3h4h42h1h42h42h5",
			Why:     "The 3 in r3c3 leaves only r2c1 and r2c2 for the 3 of the box from r1c1 to r2c3. Those cells are in row 2, so r2c4 cannot be 3. With 3 ruled out of r2c4, the 3 in r3c3 leaves only r6c4 for the 3 of column 4.",
			Because: "r1c1, r1c2, r1c3, r1c4, r2c1, r2c2, r2c3, r2c4, r3c3, r3c4, r4c4 and r5c4"},
		{Technique: "claiming", URL: "sudoku/9/9/857936h2i2h8g6g2g8g4h329g4g37j4g8h29g7h92g3j34928h83g25i9g21g83h",
			Why:     "The 6 in r2c9 leaves only r7c1, r7c2 and r7c3 for the 6 of row 7. Those cells are in the box from r7c1 to r9c3, so r8c1 and r9c2 cannot be 6. With 6 ruled out of r9c2, and every other digit already in its row, column or box, it is 4.",
			Because: "r1c2, r2c9, r3c2, r4c2, r6c2, r7c1, r7c2, r7c3, r7c4, r7c5, r7c6, r7c7, r7c8, r7c9, r8c1, r8c2, r8c3, r9c3 and r9c4"},
		{Technique: "naked pair", URL: "sudoku/6/6/g3i5l31k243i43g2g2g14h",
			Why:     "In column 6, r4c6 and r5c6 can only be 1 or 6. They use those digits up, so r2c6, r3c6 and r6c6 cannot be 1 or 6. With 6 ruled out of r6c6, and every other digit already in its row, column or box, it is 3.",
			Because: "r1c6, r2c6, r3c6, r4c2, r4c3, r4c4, r4c6, r5c2, r5c3, r5c5, r5c6, r6c3 and r6c4"},
		{Technique: "hidden pair", URL: "sudoku/9/9/i6g85j95i63n8h4829g3j1632g432g754h94i1i6g134869i682i4g",
			Why:     "In row 1, 3 and 4 can go only in r1c2 and r1c5, so those cells hold no other digit. With 9 ruled out of r1c5, the 9s in r2c3 and r6c9 leave only r1c8 for the 9 of row 1.",
			Because: "r1c1, r1c2, r1c3, r1c4, r1c5, r1c6, r1c7, r1c9, r2c3, r2c9, r4c3, r5c9, r6c1, r6c9, r7c1, r8c3 and r9c8"},
		{Technique: "naked triple", URL: "sudoku/9/9/j5h8i7g69h515g3l7h9g54l1h7i2h8i2g9h1h7j8h4365g1h98",
			Why:     "In column 6, r1c6, r3c6 and r9c6 can only be 2, 4 or 7. They use those digits up, so r6c6 cannot be 2, 4 or 7. With 7 ruled out of r6c6, the 7s in r4c2 and r5c9 leave only r6c5 for the 7 of the box from r4c4 to r6c6.",
			Because: "r1c5, r1c6, r1c8, r2c5, r2c6, r3c1, r3c4, r3c6, r4c2, r4c4, r4c5, r4c6, r5c4, r5c5, r5c6, r5c9, r6c4, r6c6, r8c6, r9c1, r9c2, r9c3 and r9c6"},
		{Technique: "hidden triple", URL: "sudoku/9/9/g1g9i3g9362g14h2h367l17i8g7g5m9i3i9g8i4i8h27i5g79i1",
			Why:     "In row 6, 1, 5 and 7 can go only in r6c1, r6c8 and r6c9, so those cells hold no other digit. With 4 ruled out of r6c9, the 4s in r2c7 and r7c8 leave only r5c9 for the 4 of the box from r4c7 to r6c9.",
			Because: "r1c2, r2c6, r2c7, r3c6, r4c4, r4c5, r4c7, r4c8, r4c9, r5c2, r5c4, r5c7, r5c8, r6c1, r6c2, r6c3, r6c4, r6c5, r6c6, r6c7, r6c8, r6c9, r7c8 and r9c2"},
		{Technique: "X-wing", URL: "sudoku/6/6/l6h4j5g32g2g5g45h2h2g1g45",
			Why:     "In rows 3 and 6, 6 can go only in columns 2 and 4. They use up the 6s of those columns, so r1c4 and r5c2 cannot be 6. With 6 ruled out of r1c4 and r1c5, the 6 in r2c1 leaves only r1c6 for the 6 of the box from r1c4 to r2c6.",
			Because: "r1c4, r1c5, r2c1, r2c4, r2c5, r2c6, r3c1, r3c3, r3c5, r3c6, r4c4, r4c5, r4c6, r5c1, r5c2, r5c4, r5c5, r6c1, r6c3, r6c5 and r6c6"},
		{Technique: "swordfish", URL: "sudoku/9/9/g2h5g1h1754g832g83i1h75h139762792685431361h4895213h69h6i1i3g57j1g",
			Why:     "In rows 3, 4 and 8, 4 can go only in columns 2, 3 and 8. They use up the 4s of those columns, so r1c3, r1c8 and r7c8 cannot be 4. With 4 ruled out of r1c8, and every other digit already in its row, column or box, it is 8.",
			Because: "r1c2, r1c3, r1c5, r1c7, r2c1, r2c4, r2c5, r2c7, r2c9, r3c1, r3c5, r3c9, r4c1, r4c5, r4c8, r4c9, r5c1, r5c5, r5c9, r6c1, r6c5, r6c6, r6c8, r6c9, r7c8, r8c1, r8c5 and r8c9"},
		{Technique: "XY-wing", URL: "sudoku/6/6/16g52h52h1546g1i1456i1g5g15g3g",
			Why:     "Here r2c1 is 3 or 4, r2c4 is 3 or 6, and r6c1 is 4 or 6. If r2c1 is 3 then r2c4 is 6, and if it is 4 then r6c1 is 6. So r6c4 cannot be 6, for sharing a row, column or box with both. With 6 ruled out of r6c4, and every other digit already in its row, column or box, it is 2.",
			Because: "r1c1, r1c2, r1c4, r1c5, r2c1, r2c2, r2c3, r2c4, r2c6, r3c1, r4c4, r5c4, r5c5, r5c6, r6c1, r6c5 and r6c6"},
		{Technique: "turbot fish", URL: "sudoku/6/6/h4g3131g42h4316g16h43i314431g5g",
			Why:     "The 5 of the box from r3c1 to r4c3 is in r3c1 or r4c3, and that of row 2 in r2c3 or r2c6. Since r4c3 and r2c3 cannot both be 5, r3c1 or r2c6 is. So r3c6 cannot be 5, for sharing a row, column or box with both. With 5 ruled out of r3c6, and every other digit already in its row, column or box, it is 2.",
			Because: "r1c6, r2c1, r2c2, r2c3, r2c4, r2c5, r2c6, r3c1, r3c2, r3c3, r3c5, r4c1, r4c2, r4c3, r4c5 and r4c6"},
	})
}

func TestLimits(t *testing.T) {
	typetest.CheckLimits(t, &sudoku.Type, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 4}},
		{Size: puzzle.Size{Width: 6, Height: 6}, Difficulty: puzzle.Medium},
		{Size: puzzle.Size{Width: 6, Height: 6}, Difficulty: puzzle.Hard},
		{Size: puzzle.Size{Width: 16, Height: 16}},
	}, []construct.Spec{
		{Size: puzzle.Size{Width: 7, Height: 7}},
		{Size: puzzle.Size{Width: 9, Height: 6}},
		{Size: puzzle.Size{Width: 4, Height: 4}, Difficulty: puzzle.Medium},
		{Size: puzzle.Size{Width: 6, Height: 6}, Difficulty: puzzle.Expert},
	})
}

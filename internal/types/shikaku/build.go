package shikaku

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Shikaku.
var Type = construct.Type{
	Name: puzzle.Shikaku, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.Rotational, Regions: true,
	Fourfold: construct.FourfoldLimits{Least: construct.Least{puzzle.Medium: {Area: 25}, puzzle.Hard: {Area: 25}}},
	Refuse: construct.Refusals(
		construct.Least{
			0:             {Cap: 3},
			puzzle.Medium: {Area: 20},
			puzzle.Expert: {Area: 49},
		}.Refuse,
		construct.TooSymmetric{Grade: puzzle.Hard, Symmetries: []construct.Symmetry{construct.Mirror},
			Sizes: []puzzle.Size{{Width: 4, Height: 4}, {Width: 4, Height: 5}}}.Refuse,
		construct.TooCapped{Grades: []puzzle.Difficulty{0, puzzle.Easy, puzzle.Medium},
			Symmetries: []construct.Symmetry{construct.Rotational, construct.Mirror, construct.Diagonal}, Side: 40, Cap: 3}.Refuse,
	),
}

// weights brings the shapes near their shares in published puzzles. Large ones
// seldom fit, so they need more weight than their share. A 1 would be no puzzle.
var weights = [construct.LongestSide + 1][construct.LongestSide + 1]int{
	1: {2: 18, 3: 36, 4: 55, 5: 22, 6: 36, 7: 10, 8: 20, 9: 8, 10: 8},
	2: {2: 100, 3: 90, 4: 70, 5: 36, 6: 36, 7: 5, 8: 6},
	3: {3: 60, 4: 36, 5: 14, 6: 6},
	4: {4: 20, 5: 6},
}

func newBuilder(d *construct.Draft) func() bool {
	area := func(size puzzle.Size) puzzle.Clue { return puzzle.NumberClue(size.Area()) }
	return (&construct.Tiling{Draft: d, Weights: &weights, ClueFor: area, CluePercent: 18}).Attempt
}

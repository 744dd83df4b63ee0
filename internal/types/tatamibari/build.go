package tatamibari

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Tatamibari.
var Type = construct.Type{
	Name: puzzle.Tatamibari, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, Regions: true,
	Fourfold: construct.FourfoldLimits{Least: construct.Least{puzzle.Medium: {Area: 25}, puzzle.Hard: {Area: 25}, puzzle.Expert: {Area: 81}}, MostArea: 400},
	Refuse: construct.Least{
		0:             {Cap: 4},
		puzzle.Expert: {Area: 36, Cap: 6},
	}.Refuse,
}

// weights brings the shapes near their shares in published puzzles. Large ones
// seldom fit, so they need more weight than their share, and the two smallest,
// which fill every gap, need less. Squares have the most: no side of one can move
// alone, so they hold their neighbours in place.
var weights = [construct.LongestSide + 1][construct.LongestSide + 1]int{
	1: {1: 8, 2: 19, 3: 55, 4: 55, 5: 32, 6: 12, 7: 4},
	2: {2: 170, 3: 100, 4: 60, 5: 10, 6: 4},
	3: {3: 130, 4: 45, 5: 5},
	4: {4: 70},
}

func newBuilder(d *construct.Draft) func() bool {
	return (&construct.Tiling{Draft: d, Weights: &weights, ClueFor: puzzle.Size.Shape, CluePercent: 33, NoFourCorners: true, Slides: true}).Attempt
}

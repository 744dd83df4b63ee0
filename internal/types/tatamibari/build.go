package tatamibari

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Tatamibari.
var Type = construct.Type{
	Name: puzzle.Tatamibari, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, Regions: true, EasyPercent: 10,
}

// weights brings the shapes near their shares in published puzzles. Large ones
// seldom fit, so they need more weight than their share. Squares have more still:
// no side of one can move alone, so they hold their neighbours in place.
var weights = [construct.LongestSide + 1][construct.LongestSide + 1]int{
	1: {1: 20, 2: 52, 3: 45, 4: 32, 5: 18, 6: 6, 7: 2},
	2: {2: 220, 3: 110, 4: 50, 5: 8, 6: 3},
	3: {3: 140, 4: 40, 5: 4},
	4: {4: 60},
}

func newBuilder(d *construct.Draft) func() bool {
	return (&construct.Tiling{Draft: d, Weights: &weights, ClueFor: puzzle.Size.Shape, CluePercent: 33, NoFourCorners: true}).Attempt
}

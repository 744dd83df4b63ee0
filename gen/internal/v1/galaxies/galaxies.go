// Package galaxies generates Spiral Galaxies puzzles.
package galaxies

import (
	"github.com/gridproof/gridproof/gen/internal/v1/grade/galaxies"
	"github.com/gridproof/gridproof/gen/internal/v1/territory"
	"github.com/gridproof/gridproof/puzzle"
)

// Generator makes and solves Galaxies puzzles.
var Generator = territory.Kind{
	Type:       puzzle.Galaxies,
	NewBoard:   galaxies.NewBoard,
	NewBuilder: func(l *territory.Layout) territory.Builder { return &carver{Layout: l} },
	LeastCap:   3,
	Needs: map[puzzle.Difficulty]territory.Need{
		// A cut cell lies between a dot and a cell two steps away, and both have mirror images.
		puzzle.Medium: {Area: 20, Cap: 5},
		puzzle.Hard:   {Cap: 4},
		puzzle.Expert: {Area: 25, Cap: 6},
	},
}.Generator()

// Package tatamibari generates Tatamibari puzzles.
package tatamibari

import (
	"github.com/gridproof/gridproof/gen/internal/v1/grade/tatamibari"
	"github.com/gridproof/gridproof/gen/internal/v1/territory"
	"github.com/gridproof/gridproof/puzzle"
)

// Generator makes and solves Tatamibari puzzles.
var Generator = territory.Kind{
	Type:       puzzle.Tatamibari,
	NewBoard:   tatamibari.NewBoard,
	NewBuilder: func(l *territory.Layout) territory.Builder { return &tiler{Layout: l} },
	LeastCap:   4,
	Needs: map[puzzle.Difficulty]territory.Need{
		puzzle.Expert: {Area: 24},
	},
}.Generator()

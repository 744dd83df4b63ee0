// Package galaxies generates Spiral Galaxies puzzles.
package galaxies

import (
	"github.com/gridproof/gridproof/gen/internal/craft"
	"github.com/gridproof/gridproof/gen/internal/territory"
	"github.com/gridproof/gridproof/internal/grade/galaxies"
	"github.com/gridproof/gridproof/puzzle"
)

// Generator makes and solves Galaxies puzzles.
var Generator = territory.Kind{
	Type:       puzzle.Galaxies,
	NewBoard:   galaxies.NewBoard,
	NewBuilder: func(l *territory.Layout) territory.Builder { return &carver{Layout: l} },
	Refuse:     refuse,
}.Generator()

func refuse(craft.Spec) error { return nil }

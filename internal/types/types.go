// Package types lists the puzzle types. Each has a folder here,
// with its techniques and its way of building puzzles.
package types

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types/akari"
	"github.com/gridproof/gridproof/internal/types/country"
	"github.com/gridproof/gridproof/internal/types/fillomino"
	"github.com/gridproof/gridproof/internal/types/galaxies"
	"github.com/gridproof/gridproof/internal/types/heyawake"
	"github.com/gridproof/gridproof/internal/types/hitori"
	"github.com/gridproof/gridproof/internal/types/kurodoko"
	"github.com/gridproof/gridproof/internal/types/lits"
	"github.com/gridproof/gridproof/internal/types/masyu"
	"github.com/gridproof/gridproof/internal/types/norinori"
	"github.com/gridproof/gridproof/internal/types/nurikabe"
	"github.com/gridproof/gridproof/internal/types/nurimisaki"
	"github.com/gridproof/gridproof/internal/types/sashigane"
	"github.com/gridproof/gridproof/internal/types/shikaku"
	"github.com/gridproof/gridproof/internal/types/slitherlink"
	"github.com/gridproof/gridproof/internal/types/starbattle"
	"github.com/gridproof/gridproof/internal/types/sudoku"
	"github.com/gridproof/gridproof/internal/types/tapa"
	"github.com/gridproof/gridproof/internal/types/tatamibari"
	"github.com/gridproof/gridproof/internal/types/yajilin"
	"github.com/gridproof/gridproof/puzzle"
)

var all = []*construct.Type{
	&tatamibari.Type,
	&fillomino.Type,
	&galaxies.Type,
	&nurikabe.Type,
	&shikaku.Type,
	&sashigane.Type,
	&slitherlink.Type,
	&akari.Type,
	&hitori.Type,
	&heyawake.Type,
	&lits.Type,
	&tapa.Type,
	&sudoku.Type,
	&starbattle.Type,
	&norinori.Type,
	&kurodoko.Type,
	&nurimisaki.Type,
	&masyu.Type,
	&yajilin.Type,
	&country.Type,
}

// Of returns a type's techniques and builder, or nil for an unknown type.
func Of(name puzzle.Type) *construct.Type {
	for _, t := range all {
		if t.Name == name {
			return t
		}
	}
	return nil
}

// Techniques lists all that the solve paths of a type can name, from the easiest.
func Techniques(name puzzle.Type) []logic.Named {
	if t := Of(name); t != nil {
		return logic.NewSolver(t.NewModel).Techniques()
	}
	return nil
}

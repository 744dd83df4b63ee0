package gen

import (
	"context"
	"errors"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	"github.com/gridproof/gridproof/gen/internal/v1/fillomino"
	"github.com/gridproof/gridproof/gen/internal/v1/galaxies"
	"github.com/gridproof/gridproof/gen/internal/v1/nurikabe"
	"github.com/gridproof/gridproof/gen/internal/v1/tatamibari"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

// sealed holds version 1, whose puzzles and scores depend on every detail of its code.
var sealed = map[puzzle.Type]craft.Generator{
	puzzle.Tatamibari: tatamibari.Generator,
	puzzle.Fillomino:  fillomino.Generator,
	puzzle.Galaxies:   galaxies.Generator,
	puzzle.Nurikabe:   nurikabe.Generator,
}

func version1(t puzzle.Type) (generator, bool) {
	g, known := sealed[t]
	spec := func(size puzzle.Size, r Recipe) craft.Spec {
		return craft.Spec{Size: size, MaxRegion: r.MaxRegion, ClueEveryRegion: r.ClueEveryRegion, Difficulty: r.Difficulty}
	}
	return generator{
		meaningful: func(r Recipe) Recipe {
			r.ClueEveryRegion = r.ClueEveryRegion && t == puzzle.Fillomino
			return r
		},
		refuse: func(size puzzle.Size, r Recipe) error {
			if r.Symmetry != "" {
				return errors.New("a choice of symmetry needs version 2")
			}
			return g.Refuse(spec(size, r))
		},
		build: func(size puzzle.Size, r Recipe, text string) (Result, error) {
			piece, err := g.Make(spec(size, r), craft.NewRand(text))
			if err != nil {
				return Result{}, err
			}
			// A puzzle past the engine's limits is still good; its workload stays unknown.
			_, workload, _ := types.Measure(context.Background(), piece.Puzzle, piece.Solution)
			return Result{piece.Puzzle, piece.Solution, piece.Grade, workload}, nil
		},
		solve: func(p puzzle.Puzzle) ([]puzzle.Solution, error) { return g.Solve(p, 2), nil },
	}, known
}

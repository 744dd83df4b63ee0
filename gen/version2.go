package gen

import (
	"cmp"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

func version2(t puzzle.Type) (generator, bool) {
	kind := types.Of(t)
	spec := func(size puzzle.Size, r Recipe) construct.Spec {
		return construct.Spec{Size: size, MaxRegion: r.MaxRegion, ClueEveryRegion: r.ClueEveryRegion, Difficulty: r.Difficulty,
			Symmetry: cmp.Or(construct.Symmetry(r.Symmetry), kind.DefaultSymmetry())}
	}
	return generator{
		meaningful: func(r Recipe) Recipe {
			r.ClueEveryRegion = r.ClueEveryRegion && kind.CluelessRegions
			if !kind.Regions {
				r.MaxRegion = 0
			}
			if construct.Symmetry(r.Symmetry) == kind.DefaultSymmetry() {
				r.Symmetry = ""
			}
			return r
		},
		refuse: func(size puzzle.Size, r Recipe) error { return kind.Validate(spec(size, r)) },
		build: func(size puzzle.Size, r Recipe, text string) (Result, error) {
			if made, ok := kind.Generate(spec(size, r), text); ok {
				return Result(made), nil
			}
			return Result{}, ErrExhausted
		},
		solve: func(p puzzle.Puzzle) (found []puzzle.Solution, err error) {
			err = kind.Solve(p, func(s *logic.Solver) error {
				found = s.Solutions(2)
				return nil
			})
			return found, err
		},
	}, kind != nil
}

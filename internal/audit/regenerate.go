package audit

import (
	"context"
	"errors"
	"fmt"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/puzzlink"
)

var errNoSeed = errors.New("--regenerate cannot check this record without both its seed and its recipe")

// HasSeed reports whether the claim says how its puzzle was built.
func (c Claim) HasSeed() bool { return c.Claims.Seed.Given && c.Claims.Recipe.Given }

// lacksSeed reports whether a claim is of a generated puzzle, yet does not say how to rebuild it.
func (c Claim) lacksSeed() bool {
	return !c.HasSeed() && (c.Claims.Seed.Given || c.Claims.Recipe.Given || c.HasGrade())
}

// regenerate rebuilds the puzzle from its seed and recipe.
func (f *Finding) regenerate(ctx context.Context) {
	if version := f.version(); version != 0 && !f.HasPresentRecipe() {
		refusal := gen.Request{Type: f.Puzzle.Type, Size: f.Puzzle.Size, Recipe: gen.Recipe{Version: version}}.Validate()
		f.NotRebuilt = true
		f.Unchecked = append(f.Unchecked, fmt.Sprint("not rebuilt: ", refusal))
		return
	}
	var made gen.Result
	recipe, err := gen.ParseRecipe(f.Claims.Recipe.Value)
	if err == nil {
		made, err = gen.GenerateContext(ctx, gen.Request{Type: f.Puzzle.Type, Size: f.Puzzle.Size, Seed: f.Claims.Seed.Value, Recipe: recipe})
	}
	if err != nil {
		f.problem("its seed cannot be regenerated: %v", err)
	} else if url := puzzlink.Format(made.Puzzle); url != puzzlink.Format(f.Puzzle) {
		f.problem("its seed gives another puzzle, %s", url)
	}
}

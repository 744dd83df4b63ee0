package audit

import (
	"errors"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

var errNoSeed = errors.New("--regenerate cannot check this record without both its seed and its recipe")

// regenerate rebuilds the puzzle from its seed and recipe.
func (f *Finding) regenerate() {
	c := f.Claims
	var made gen.Result
	recipe, err := gen.ParseRecipe(c.Recipe.Value)
	if err == nil {
		made, err = gen.Generate(gen.Request{Type: f.Puzzle.Type, Size: f.Puzzle.Size, Seed: c.Seed.Value, Recipe: recipe})
	}
	switch grade := made.Grade; {
	case err != nil:
		f.problem("its seed cannot be regenerated: %v", err)
	case puzzlink.Format(made.Puzzle) != puzzlink.Format(f.Puzzle):
		f.problem("its seed gives another puzzle, %s", puzzlink.Format(made.Puzzle))
	case differs(c.Difficulty, grade.Difficulty) || differs(c.Score, grade.Score):
		f.problem("its seed gives the grade %v and the score %d, not the %s %v %d", grade.Difficulty, grade.Score, f.claimed(), c.Difficulty.Value, c.Score.Value)
	case recipe.Version > 1: // the workload of version 1 is not fixed by its seed
		f.compareWorkload(made.Workload)
	}
}

func (f *Finding) compareWorkload(w puzzle.Workload) {
	c := f.Claims
	if differs(c.StepCount, w.Steps) || differs(c.Effort, w.Effort) || c.Techniques.Given && !slices.Equal(c.Techniques.Value, w.Techniques) {
		f.problem("its seed gives another workload: %d steps, effort %d, and the techniques %s", w.Steps, w.Effort, strings.Join(w.Techniques, ", "))
	}
}

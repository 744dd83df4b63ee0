package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/puzzle"
)

// jobs returns a request, without its seed, for each type, size and grade asked.
func (c *command) jobs() ([]gen.Request, error) {
	recipes, err := c.recipes()
	if err != nil {
		return nil, err
	}
	var jobs []gen.Request
	var leftOut []error
	for _, kind := range c.types(recipes[0]) {
		var own []gen.Request
		for _, size := range c.Size.Or(cli.DefaultSize) {
			for _, recipe := range recipes {
				own = append(own, gen.Request{Type: kind, Size: size, Recipe: recipe})
			}
		}
		refused := slices.IndexFunc(own, func(job gen.Request) bool { return job.Validate() != nil })
		switch {
		case refused < 0:
			jobs = append(jobs, own...)
		case !slices.Contains(c.Type.List, kind) && !slices.ContainsFunc(own, suitsItsOptions):
			leftOut = append(leftOut, own[refused].Validate())
		default:
			return nil, own[refused].Validate()
		}
	}
	if len(jobs) == 0 {
		return nil, cmp.Or(cmp.Or(leftOut...), fmt.Errorf("this release has no generators of version %d", recipes[0].Version))
	}
	for _, reason := range leftOut {
		cli.Notice("left out: %v", reason)
	}
	return jobs, nil
}

// suitsItsOptions is false if the options alone rule a job out, as a symmetry
// does for a type with a clue in every cell. Version 1 refuses all or nothing.
func suitsItsOptions(job gen.Request) bool {
	plain := job
	plain.Recipe = gen.Recipe{Version: job.Recipe.For(job.Type).Version, Difficulty: job.Recipe.Difficulty}
	return job.Validate() == nil || plain.Validate() != nil || plain.Recipe.Version == 1
}

// types takes "all", or no type, for those of the version that --recipe names,
// or else of version 1, so that old commands give old puzzles.
func (c *command) types(recipe gen.Recipe) []puzzle.Type {
	if len(c.Type.List) > 0 && !c.Type.All {
		return c.Type.List
	}
	all := gen.Types(cmp.Or(recipe.Version, 1))
	return append(all, slices.DeleteFunc(slices.Clone(c.Type.List), func(t puzzle.Type) bool { return slices.Contains(all, t) })...)
}

// recipes returns one for each grade to aim at. Its version is 0 unless --recipe names one.
func (c *command) recipes() (recipes []gen.Recipe, err error) {
	recipe := gen.Recipe{MaxRegion: int(c.MaxRegion), ClueEveryRegion: c.ClueEveryRegion, Symmetry: c.Symmetry}
	if c.Recipe != "" {
		named, err := gen.ParseRecipe(c.Recipe)
		switch {
		case err != nil:
			return nil, err
		case named == gen.Recipe{Version: named.Version}:
			recipe.Version = named.Version
		case recipe != gen.Recipe{} || len(c.Difficulty.List) > 0:
			return nil, errors.New("a --recipe with options stands for --difficulty, --symmetry, --max-region and --clue-every-region; give it, or them with a bare version such as --recipe v2")
		default:
			return []gen.Recipe{named}, nil
		}
	}
	for _, recipe.Difficulty = range c.Difficulty.Or(0) {
		recipes = append(recipes, recipe)
	}
	return recipes, nil
}

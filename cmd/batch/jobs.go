package main

import (
	"cmp"
	"errors"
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
	for _, kind := range c.types(recipes[0]) {
		for _, size := range c.Size.Or(cli.DefaultSize) {
			for _, recipe := range recipes {
				job := gen.Request{Type: kind, Size: size, Recipe: recipe}
				if err := job.Validate(); err != nil {
					return nil, err
				}
				jobs = append(jobs, job)
			}
		}
	}
	return jobs, nil
}

// types takes "all", or no type, for those of the recipe's version, so that old
// commands give old puzzles.
func (c *command) types(recipe gen.Recipe) []puzzle.Type {
	if len(c.Type.List) > 0 && !c.Type.All {
		return c.Type.List
	}
	return slices.Concat(c.Type.List, puzzle.Types()[:4*cmp.Or(recipe.Version, 1)])
}

// recipes returns one for each grade to aim at. Its version is 0 unless --recipe names one.
func (c *command) recipes() (recipes []gen.Recipe, err error) {
	recipe := gen.Recipe{MaxRegion: int(c.MaxRegion), ClueEveryRegion: c.ClueEveryRegion}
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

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
// One that cannot be met is an error if its type and grade were named, and is
// otherwise left out with a notice.
func (c *command) jobs() ([]gen.Request, error) {
	asked, err := c.asked()
	if err != nil {
		return nil, err
	}
	var possible []gen.Request
	refusals := make([]error, len(asked))
	for i, job := range asked {
		refusals[i] = job.Validate()
		if refusals[i] == nil {
			possible = append(possible, job)
		}
	}
	var leftOut []string
	for i, refusal := range refusals {
		if refusal == nil {
			continue
		}
		if !c.canSpare(asked[i], possible) {
			return nil, refusal
		}
		leftOut = append(leftOut, refusal.Error())
	}
	for _, reason := range slices.Compact(leftOut) {
		cli.Notice("left out: %s", reason)
	}
	return possible, nil
}

// canSpare reports whether the other jobs still give all that was named: the
// job's size, and its type and its grade if they were named.
func (c *command) canSpare(job gen.Request, others []gen.Request) bool {
	typeNamed := slices.Contains(c.Type.List, job.Type)
	gradeNamed := !c.Difficulty.All
	return slices.ContainsFunc(others, func(other gen.Request) bool {
		return (other.Size == job.Size || len(c.Size.List) == 0) &&
			(other.Type == job.Type || !typeNamed) &&
			(other.Recipe.Difficulty == job.Recipe.Difficulty || !gradeNamed)
	})
}

// asked lists every combination of the flags' values.
func (c *command) asked() (jobs []gen.Request, err error) {
	recipes, err := c.recipes()
	if err != nil {
		return nil, err
	}
	kinds := c.Type.List
	if c.Type.All || len(kinds) == 0 {
		kinds = puzzle.Types()
	}
	for _, kind := range kinds {
		for _, size := range c.Size.Or(cmp.Or(recipes[0].Mask.Size(), kind.UsualSize())) {
			for _, recipe := range recipes {
				jobs = append(jobs, gen.Request{Type: kind, Size: size, Recipe: recipe})
			}
		}
	}
	return jobs, nil
}

// recipes returns one for each grade to aim at.
func (c *command) recipes() (recipes []gen.Recipe, err error) {
	recipe := gen.Recipe{MaxRegion: int(c.MaxRegion), ClueEveryRegion: c.ClueEveryRegion, Symmetry: c.Symmetry, Stars: int(c.Stars)}
	recipe.Mask, err = c.readMask()
	if err != nil {
		return nil, err
	}
	if c.Recipe != "" {
		named, err := gen.ParseRecipe(c.Recipe)
		switch {
		case err != nil:
			return nil, err
		case named == gen.Recipe{Version: named.Version}:
			recipe.Version = named.Version
		case recipe != gen.Recipe{} || len(c.Difficulty.List) > 0:
			return nil, errors.New("a --recipe with options stands for flags such as --difficulty and --symmetry: give it or them, not both")
		default:
			return []gen.Recipe{named}, nil
		}
	}
	for _, grade := range c.Difficulty.Or(0) {
		recipe.Difficulty = grade
		recipes = append(recipes, recipe)
	}
	return recipes, nil
}

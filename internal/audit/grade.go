package audit

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

var recipeVersion = regexp.MustCompile(`^\s*[vV](\d{1,4})\b`)

// version is the generator version that a claim's recipe names, or 0. It is read
// loosely, so that a flaw in the rest of the recipe lets no grade go unchecked.
func (c Claim) version() int {
	match := recipeVersion.FindStringSubmatch(c.Claims.Recipe.Value)
	if match == nil {
		return 0
	}
	version, _ := strconv.Atoi(match[1])
	return version
}

// HasPresentRecipe reports whether the claim names a version of the generators that this release has.
// Other versions grade in ways of their own.
func (c Claim) HasPresentRecipe() bool {
	return len(gen.Types(c.version())) > 0 && types.Of(c.Puzzle.Type) != nil
}

// HasGrade reports whether a grade or a workload is claimed, by a field or by the recipe.
func (c Claim) HasGrade() bool {
	s := c.Claims
	return s.Difficulty.Given || s.Score.Given || s.StepCount.Given || s.Techniques.Given || s.Effort.Given || c.aimedAt() != 0
}

// aimedAt is the difficulty that the recipe asks for, or 0.
func (c Claim) aimedAt() puzzle.Difficulty {
	_, options, _ := strings.Cut(c.Claims.Recipe.Value, "difficulty=")
	name, _, _ := strings.Cut(options, ",")
	difficulty, _ := puzzle.ParseDifficulty(name)
	return difficulty
}

// regrade walks the solve path of a unique puzzle, which follows from its clues alone.
func (f *Finding) regrade(ctx context.Context, timeout time.Duration) {
	ctx, release := context.WithTimeout(ctx, timeout)
	defer release()
	grade, workload, err := types.Measure(ctx, f.Puzzle, f.Solution)
	switch {
	case err == nil:
		f.compareGrade(grade, workload)
	case ctx.Err() != nil:
		f.Unchecked = append(f.Unchecked, fmt.Sprintf("its grade was not checked: grading ran out of time after %v", timeout))
	default:
		f.Unchecked = append(f.Unchecked, fmt.Sprintf("its grade was not checked: %v", err))
	}
}

func (f *Finding) compareGrade(grade puzzle.Grade, w puzzle.Workload) {
	c := f.Claims
	otherTechniques := c.Techniques.Given && !slices.Equal(slices.Sorted(slices.Values(c.Techniques.Value)), w.Techniques)
	switch aim := f.aimedAt(); {
	case differs(c.Difficulty, grade.Difficulty):
		f.problem("the %s difficulty is %v, but the puzzle is %v, with the score %d", f.claimed(), c.Difficulty.Value, grade.Difficulty, grade.Score)
	case differs(c.Score, grade.Score):
		f.problem("the %s score is %d, but the puzzle's is %d", f.claimed(), c.Score.Value, grade.Score)
	case aim != 0 && aim != grade.Difficulty:
		f.problem("the recipe gives only %v puzzles, but this one is %v", aim, grade.Difficulty)
	case differs(c.StepCount, w.Steps) || differs(c.Effort, w.Effort) || otherTechniques:
		f.problem("the %s workload is not the puzzle's: %d steps, effort %d, and the techniques %s", f.claimed(), w.Steps, w.Effort, strings.Join(w.Techniques, ", "))
	}
}

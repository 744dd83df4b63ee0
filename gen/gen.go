// Package gen builds puzzles from seeds.
//
// A type, a size, a seed and a [Recipe] give one puzzle, on every machine and in
// every release. Each puzzle is graded, and shown to have one solution by a
// native solver. The second, independent proof by a SAT solver is the work of
// package proof, and of the batch and verify commands.
//
// Everything here is safe for concurrent use.
package gen

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	"github.com/gridproof/gridproof/puzzle"
)

// The range of widths and heights that can be generated.
const (
	MinSide = 4
	MaxSide = 40
)

// ErrExhausted means that a seed used up its budget of steps without a puzzle.
// It always will; another seed may do.
var ErrExhausted = craft.ErrExhausted

// generator is one version's way of building one type. A released one never
// changes: a better one is added beside it under the next version.
type generator struct {
	// meaningful returns a recipe without the options that change nothing.
	meaningful func(Recipe) Recipe
	// refuse says why no seed can meet a request, or returns nil.
	refuse func(puzzle.Size, Recipe) error
	// build makes the puzzle that a text stands for.
	build func(size puzzle.Size, r Recipe, text string) (Result, error)
	solve func(puzzle.Puzzle) ([]puzzle.Solution, error)
}

// versions finds each version's generator for a type, if it has one.
var versions = [...]func(puzzle.Type) (generator, bool){1: version1, 2: version2}

func generatorOf(t puzzle.Type, version int) (generator, bool) {
	if version < 1 || version >= len(versions) {
		return generator{}, false
	}
	return versions[version](t)
}

// Types lists the types that a version of the generators can build.
func Types(version int) []puzzle.Type {
	return slices.DeleteFunc(puzzle.Types(), func(t puzzle.Type) bool {
		_, known := generatorOf(t, version)
		return !known
	})
}

// Request names one puzzle.
type Request struct {
	Type puzzle.Type
	Size puzzle.Size
	// Seed is any text. Texts that are equal in Unicode NFC are one seed.
	Seed   string
	Recipe Recipe
}

// Result is a puzzle with its one solution and its grade.
type Result struct {
	Puzzle   puzzle.Puzzle
	Solution puzzle.Solution
	Grade    puzzle.Grade
	// Workload describes today's solve path. In version 1, which has graders of
	// its own, it may change from one release to the next.
	Workload puzzle.Workload
}

// Validate says why no seed could meet the request, or returns nil.
func (r Request) Validate() error {
	recipe := r.Recipe.For(r.Type)
	g, known := generatorOf(r.Type, recipe.Version)
	switch size := r.Size; {
	case !known:
		return fmt.Errorf("this release has no version %d generator for %.40q", recipe.Version, r.Type)
	case min(size.Width, size.Height) < MinSide || max(size.Width, size.Height) > MaxSide:
		return fmt.Errorf("cannot generate size %v: width and height go from %d to %d", size, MinSide, MaxSide)
	case r.Recipe.MaxRegion < 0:
		return fmt.Errorf("cannot cap regions at %d cells", r.Recipe.MaxRegion)
	case recipe.Difficulty < 0 || recipe.Difficulty > puzzle.Expert:
		return fmt.Errorf("there is no difficulty %d", recipe.Difficulty)
	case recipe.Symmetry != "" && !slices.Contains(symmetries, recipe.Symmetry):
		return fmt.Errorf("there is no symmetry %.40q", recipe.Symmetry)
	}
	if err := g.refuse(r.Size, recipe); err != nil {
		return fmt.Errorf("cannot generate %s %v: %w", r.Type, r.Size, err)
	}
	return nil
}

// Generate builds the puzzle that a request names. Its work is bounded: it
// returns the error of [Request.Validate], a puzzle, or [ErrExhausted].
func Generate(r Request) (Result, error) {
	if err := r.Validate(); err != nil {
		return Result{}, err
	}
	recipe := r.Recipe.For(r.Type)
	g, _ := generatorOf(r.Type, recipe.Version)
	return g.build(r.Size, recipe, strings.Join([]string{string(r.Type), r.Size.String(), recipe.String(), norm.NFC.String(r.Seed)}, "\n"))
}

// Solve runs the native backtracker on a puzzle's clues and returns no
// solution, the only one, or two of several. It has no time limit, and a large
// board with few clues can take very long; package proof has one.
func Solve(p puzzle.Puzzle) ([]puzzle.Solution, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	g, _ := generatorOf(p.Type, Recipe{}.For(p.Type).Version)
	return g.solve(p)
}

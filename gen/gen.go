// Package gen builds puzzles from seeds.
//
// A type, a size, a seed and a [Recipe] give one puzzle, on every machine and in
// every release. Each puzzle is graded, and shown to have one solution by its
// type's own backtracker. The second, independent proof by a SAT solver is the
// work of the batch and verify commands.
//
// Everything here is safe for concurrent use.
package gen

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridproof/gridproof/gen/internal/craft"
	"github.com/gridproof/gridproof/gen/internal/fillomino"
	"github.com/gridproof/gridproof/gen/internal/galaxies"
	"github.com/gridproof/gridproof/gen/internal/nurikabe"
	"github.com/gridproof/gridproof/gen/internal/tatamibari"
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

// lineage names one generator. A released one never changes: a better one is
// added beside it under the next version.
type lineage struct {
	kind    puzzle.Type
	version int
}

type generator struct {
	craft.Generator
	// cluelessRegions is set if the type's rules allow a region without a clue.
	cluelessRegions bool
}

var generators = map[lineage]generator{
	{puzzle.Tatamibari, 1}: {Generator: tatamibari.Generator},
	{puzzle.Fillomino, 1}:  {Generator: fillomino.Generator, cluelessRegions: true},
	{puzzle.Galaxies, 1}:   {Generator: galaxies.Generator},
	{puzzle.Nurikabe, 1}:   {Generator: nurikabe.Generator},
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
}

// Validate says why no seed could meet the request, or returns nil.
func (r Request) Validate() error {
	g, known := generators[lineage{r.Type, r.Recipe.version()}]
	switch size := r.Size; {
	case !known:
		return fmt.Errorf("this release has no version %d generator for %.40q", r.Recipe.version(), r.Type)
	case min(size.Width, size.Height) < MinSide || max(size.Width, size.Height) > MaxSide:
		return fmt.Errorf("cannot generate size %v: width and height go from %d to %d", size, MinSide, MaxSide)
	case r.Recipe.MaxRegion < 0:
		return fmt.Errorf("cannot cap regions at %d cells", r.Recipe.MaxRegion)
	case r.Recipe.Difficulty < 0 || r.Recipe.Difficulty > puzzle.Expert:
		return fmt.Errorf("there is no difficulty %d", r.Recipe.Difficulty)
	}
	if err := g.Refuse(r.spec()); err != nil {
		return fmt.Errorf("cannot generate %s %v: %w", r.Type, r.Size, err)
	}
	return nil
}

func (r Request) spec() craft.Spec {
	recipe := r.Recipe.For(r.Type)
	return craft.Spec{Size: r.Size, MaxRegion: recipe.MaxRegion, ClueEveryRegion: recipe.ClueEveryRegion, Difficulty: recipe.Difficulty}
}

// Generate builds the puzzle that a request names. Its work is bounded: it
// returns the error of [Request.Validate], a puzzle, or [ErrExhausted].
func Generate(r Request) (Result, error) {
	if err := r.Validate(); err != nil {
		return Result{}, err
	}
	recipe := r.Recipe.For(r.Type)
	name := strings.Join([]string{string(r.Type), r.Size.String(), recipe.String(), norm.NFC.String(r.Seed)}, "\n")
	piece, err := generators[lineage{r.Type, recipe.Version}].Make(r.spec(), craft.NewRand(name))
	return Result(piece), err
}

// Solve runs the native backtracker on a puzzle's clues and returns no
// solution, the only one, or two of several. It has no time limit, and a large
// board with few clues can take very long; the verify command has one.
func Solve(p puzzle.Puzzle) ([]puzzle.Solution, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	return generators[lineage{p.Type, 1}].Solve(p, 2), nil
}

// Package gen builds puzzles from seeds.
//
// A type, a size, a seed and a [Recipe] give one puzzle, on every machine and in
// every release that has the recipe's version. Each puzzle is graded, and shown to have one solution by a
// native solver. The second, independent proof by a SAT solver is the work of
// package proof, and of the batch and verify commands.
//
// Everything here is safe for concurrent use.
package gen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

// The range of widths and heights that can be generated.
const (
	MinSide = 4
	MaxSide = 40
)

// ErrExhausted means that a seed used up its budget of steps without a puzzle.
// It always will; another seed may do.
var ErrExhausted = errors.New("no puzzle within the generator's step budget")

// Types lists the types that a version of the generators can build. It is empty
// for a version that this release does not have.
func Types(version int) []puzzle.Type {
	if version != currentVersion {
		return nil
	}
	return puzzle.Types()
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
	Workload puzzle.Workload
}

// Validate says why no seed, or hardly any, could meet the request, or returns nil.
func (r Request) Validate() error {
	if err := r.Recipe.validate(); err != nil {
		return err
	}
	kind := types.Of(r.Type)
	if kind == nil {
		return fmt.Errorf("this release has no generator for %.40q", r.Type)
	}
	if min(r.Size.Width, r.Size.Height) < MinSide || max(r.Size.Width, r.Size.Height) > MaxSide {
		return fmt.Errorf("cannot generate size %v: width and height go from %d to %d", r.Size, MinSide, MaxSide)
	}
	if mask := r.Recipe.Mask; mask != "" && mask.Size() != r.Size {
		return fmt.Errorf("cannot generate size %v: the mask is %v", r.Size, mask.Size())
	}
	_, err := puzzle.New(r.Type, r.Size)
	if err == nil {
		err = kind.Validate(r.spec())
	}
	if err != nil {
		return fmt.Errorf("cannot generate %s %v: %w", r.Type, r.Size, err)
	}
	return nil
}

// Canonical returns the request with the recipe under which a corpus stores its
// puzzle: that of [Recipe.For], without a number of stars that is the usual one.
func (r Request) Canonical() Request {
	r.Recipe = r.Recipe.For(r.Type)
	if r.Recipe.Stars == r.usualStars() {
		r.Recipe.Stars = 0
	}
	return r
}

func (r Request) usualStars() int {
	if r.Type.AnswerKind() != puzzle.StarAnswer {
		return 0
	}
	empty, _ := puzzle.New(r.Type, r.Size)
	return empty.Stars
}

// spec fills in the type's defaults.
func (r Request) spec() construct.Spec {
	recipe := r.Recipe.For(r.Type)
	return construct.Spec{
		Size:            r.Size,
		MaxRegion:       recipe.MaxRegion,
		ClueEveryRegion: recipe.ClueEveryRegion,
		Stars:           cmp.Or(recipe.Stars, r.usualStars()),
		Symmetry:        cmp.Or(construct.Symmetry(recipe.Symmetry), recipe.defaultSymmetry(types.Of(r.Type))),
		Mask:            recipe.Mask.cells(),
		Difficulty:      recipe.Difficulty,
	}
}

// key is the text from which all of a puzzle's random choices follow.
func (r Request) key() string {
	return strings.Join([]string{string(r.Type), r.Size.String(), r.Canonical().Recipe.String(), norm.NFC.String(r.Seed)}, "\n")
}

// Generate builds the puzzle that a request names. Its work is bounded: it
// returns the error of [Request.Validate], a puzzle, or [ErrExhausted]. A request
// that hardly any seed can meet is still tried, so that a stored key keeps its puzzle.
func Generate(r Request) (Result, error) { return GenerateContext(context.Background(), r) }

// GenerateContext is [Generate], but returns the context's error soon after it
// ends. The context has no effect on which puzzle a request gives.
func GenerateContext(ctx context.Context, r Request) (Result, error) {
	if err := r.Validate(); err != nil && !errors.Is(err, construct.ErrUnlikely) {
		return Result{}, err
	}
	made, ok, err := types.Of(r.Type).GenerateContext(ctx, r.spec(), r.key())
	if err != nil {
		return Result{}, err
	}
	if !ok {
		return Result{}, ErrExhausted
	}
	return Result(made), nil
}

// Solve runs the native backtracker on a puzzle's clues and returns no
// solution, the only one, or two of several. It has no time limit, and a large
// board with few clues can take very long; package proof has one.
func Solve(p puzzle.Puzzle) (found []puzzle.Solution, err error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	err = types.Of(p.Type).Solve(p, func(s *logic.Solver) error {
		found = s.Solutions(2)
		return nil
	})
	return found, err
}

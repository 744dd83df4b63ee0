// Package proof decides whether a puzzle has exactly one solution, from its
// clues alone, as the verify command does.
//
// The SAT solver allows one search at a time in a process and cannot be stopped.
// So proofs run in child processes, which are the calling program started again.
// That needs no setup: in a child this package takes over as it is initialised,
// and main never runs, though packages that are initialised earlier do run their
// init functions there. The program must be an executable, not a plugin or a
// shared library.
//
// There are at most GOMAXPROCS children, each held to 1 GiB. One ends when it has
// been idle for some seconds, and with the program.
package proof

import (
	"context"
	"errors"
	"fmt"

	"github.com/gridproof/gridproof/internal/verifier"
	"github.com/gridproof/gridproof/puzzle"
)

func init() { verifier.ServeIfChild() }

// Verdict is how many solutions a puzzle has.
type Verdict string

// The verdicts.
const (
	Unique   Verdict = "unique"
	Multiple Verdict = "multiple"
	None     Verdict = "none"
)

// Result is a verdict with the solutions that show it, which have passed the rule checker.
type Result struct {
	Verdict Verdict
	// Solution is set for [Unique] and [Multiple], Other for [Multiple].
	Solution, Other puzzle.Solution
}

// ErrTooLarge is wrapped by the error for a puzzle whose proof does not fit in memory.
var ErrTooLarge = errors.New("the puzzle is too large to prove")

var verifiers = verifier.NewPool(1024)

// Prove counts a puzzle's solutions, as far as two. The solver's word is not
// taken: a verdict of [Unique] or [None] has passed an independent proof checker.
//
// It may be called from many goroutines. There is no time limit but the context's:
// when that ends, so does the work, and the error is the context's.
func Prove(ctx context.Context, p puzzle.Puzzle) (Result, error) {
	if err := p.Validate(); err != nil {
		return Result{}, err
	}
	switch r, err := verifiers.Prove(ctx, p); {
	case err != nil:
		return Result{}, err
	case r.Cause == verifier.Memory:
		return Result{}, fmt.Errorf("%w: %s", ErrTooLarge, r.Reason)
	case r.Cause != "":
		return Result{}, errors.New(r.Reason)
	default:
		return Result{Verdict(r.Verdict), r.Solution, r.Other}, nil
	}
}

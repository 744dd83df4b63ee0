// Package prove decides how many solutions a puzzle has, from its clues alone,
// with the SAT solver gophersat.
//
// It finds a solution, runs it through the rule checker, blocks it and solves
// again: the puzzle is unique only if that fails. So that a fault in the solver
// cannot pass for uniqueness, the solver's refutation can be replayed through an
// independent checker, or handed out as a certificate.
package prove

import (
	"fmt"
	"slices"
	"sync"

	"github.com/gridproof/gridproof/encode"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// ErrTooLarge is wrapped by the error for a puzzle whose formula would not fit in memory.
var ErrTooLarge = encode.ErrTooLarge

// EncoderVersion names the encodings that proofs rest on.
func EncoderVersion() string { return encode.Version }

// SolverVersion names the SAT solver.
func SolverVersion() string { return "gophersat 1.4.0" }

// oneSolver guards gophersat's package-level buffer. Two solvers at once corrupt
// each other's learnt clauses, and report satisfiable formulas unsatisfiable.
var oneSolver sync.Mutex

// Prove returns the verdict Unique, Multiple or None. It cannot be cancelled,
// and calls take turns: limits and parallelism need separate processes. An error
// is a malformed puzzle, [ErrTooLarge], or a fault in an encoder or the solver.
func Prove(p puzzle.Puzzle, opts Options) (Result, error) {
	oneSolver.Lock()
	defer oneSolver.Unlock()

	s, err := newSearch(p, opts.CheckProof || opts.Certify)
	if err != nil {
		return Result{}, err
	}
	defer s.solver.close()
	if opts.Certify {
		s.models = &modelLog{}
	}

	var r Result
	r.Solution, err = s.next()
	if r.Solution != nil {
		r.Other, err = s.next()
	}
	if err != nil {
		return Result{}, err
	}
	r.Variables, r.Clauses, r.Rounds = s.encoding.Variables(), s.encoding.Clauses(), s.rounds
	switch {
	case r.Solution == nil:
		r.Verdict = None
	case r.Other == nil:
		r.Verdict = Unique
	case slices.Equal(r.Solution, r.Other):
		return Result{}, fmt.Errorf("%v: a blocked solution was found again", p)
	default:
		r.Verdict = Multiple
		return r, nil
	}

	refutation := s.solver.refutation()
	if opts.CheckProof {
		if err := s.checkRefutation(refutation); err != nil {
			return Result{}, err
		}
		r.ProofChecked = true
	}
	if opts.Certify && r.Verdict == Unique {
		r.Certificate = Certificate{CNF: certificateText(puzzlink.Format(p), p.Size, r.Solution, s.models.text, s.encoding), DRAT: appendLits(nil, refutation)}
	}
	return r, nil
}

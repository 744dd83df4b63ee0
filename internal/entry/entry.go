// Package entry turns puzzles that batch did not prove into records that may be
// published: those of a list, and those that another program has stored. It
// decides which of the grades that come with them are kept.
package entry

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/internal/verifier"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// Entry is a proved and graded puzzle, from a corpus or a list.
type Entry struct {
	store.Record
	// Title and Author are what a list gives, if anything.
	Title, Author string
	// Supplied is set if the puzzle was proved only now, so that nothing shows where it came from.
	Supplied bool
}

// FromList makes an entry of a unique puzzle. It keeps what the list says of the
// puzzle, so that a list prints as its corpus did, whichever release reads it.
// A puzzle without a score is graded, until the context ends.
func FromList(ctx context.Context, f audit.Finding) (e Entry, err error) {
	listed := f.Claims
	grade := puzzle.Grade{Difficulty: puzzle.DifficultyOf(listed.Score.Value), Score: listed.Score.Value}
	e = Entry{Record: store.NewRecord("", "", f.Puzzle, f.Solution, grade, proofOf(f.Result)), Supplied: true}
	e.Title, e.Author = listed.Title, listed.Author
	if f.HasSeed() {
		e.Seed, e.Recipe = listed.Seed.Value, listed.Recipe.Value
	}
	if listed.Score.Given && grade.Difficulty != 0 {
		e.Workload = puzzle.Workload{Steps: listed.StepCount.Value, Techniques: listed.Techniques.Value, Effort: listed.Effort.Value}
		return e, nil
	}
	e.Grade, e.Workload, err = types.Measure(ctx, f.Puzzle, f.Solution)
	return e, err
}

// FromCorpus makes an entry of a row that has just been proved unique. Another
// program stored it, so it is graded afresh, until the context ends.
func FromCorpus(ctx context.Context, r store.Record, proved verifier.Result) (e Entry, err error) {
	e = Entry{Record: r, Supplied: true}
	e.Proof = proofOf(proved)
	e.Grade, e.Workload, err = types.Measure(ctx, r.Puzzle, r.Solution)
	return e, err
}

func proofOf(r verifier.Result) store.Proof {
	return store.Proof{Variables: r.Variables, Clauses: r.Clauses, Time: r.Elapsed, Checked: r.ProofChecked}
}

// ProofTest returns a function that tells whether gophersat is known to have proved
// a row of a corpus with these runs. A program may store rows without a proof, or
// with that of another solver.
func ProofTest(runs []store.PastRun) func(store.Record) bool {
	ourSolver, _, _ := strings.Cut(prove.SolverVersion(), " ")
	foreign := slices.ContainsFunc(runs, func(r store.PastRun) bool { return !strings.HasPrefix(r.Solver, ourSolver) })
	return func(r store.Record) bool { return !foreign && r.Proof.Variables+r.Proof.Clauses > 0 }
}

// Objection says why a puzzle cannot be used.
func Objection(f audit.Finding) string {
	var reasons []string
	switch f.Verdict {
	case prove.Unique:
	case prove.Multiple:
		reasons = []string{"not unique: it has multiple solutions"}
	case prove.None:
		reasons = []string{"not unique: it has no solution"}
	default:
		reasons = []string{fmt.Sprintf("%s: %s", f.Verdict, f.Reason)}
	}
	return strings.Join(slices.Concat(reasons, f.Problems, f.Notes), "; ")
}

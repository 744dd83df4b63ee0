package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/format"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

var errEnough = errors.New("no more records are wanted")

// readList proves the puzzles of files and arguments, and hands use the sound ones in order.
func (s source) readList(ctx context.Context, n need, use func(records) error) error {
	entries, err := s.entries()
	if err != nil {
		return err
	}
	var options audit.Options
	options.Workers, options.Verifier, err = s.Resolve()
	if err != nil {
		return err
	}
	status, firstPlaces := cli.OK, map[puzzle.Fingerprint]string{}
	found, stop := unlessEmpty(func(yield func(store.Record, error) bool) {
		err := audit.Run(ctx, audit.Entries(entries), options, func(f audit.Finding) error {
			if outcome := cli.StatusOf(f); outcome != cli.OK {
				status.Raise(outcome)
				cli.Notice("%s: %s", f.Source, objection(f))
				return nil
			}
			record, err := s.listedRecord(ctx, f)
			if err != nil {
				status.Raise(cli.Unfinished)
				cli.Notice("%s: cannot be graded within --timeout: %v", f.Source, err)
				return ctx.Err()
			}
			if first, repeated := firstPlaces[record.Fingerprint]; repeated {
				cli.Notice("%s repeats the puzzle of %s", f.Source, first)
			} else if n.whole {
				firstPlaces[record.Fingerprint] = f.Source
			}
			if !yield(record, nil) {
				return errEnough
			}
			return nil
		})
		if err == nil && n.whole && status != cli.OK {
			cli.Notice("nothing was written to %s: mend or remove the entries above", n.out)
			err = status
		}
		if err != nil && !errors.Is(err, errEnough) {
			yield(store.Record{}, err)
		}
	})
	defer stop()
	switch {
	case found != nil:
		err = use(found)
	case status == cli.OK:
		err = errors.New("the input holds no puzzles, or none that the filters admit")
	}
	return status.With(err)
}

// entries reads the list, without the puzzles that --type and --exclude leave out.
func (s source) entries() (iter.Seq[format.Entry], error) {
	others := s.Filters
	others.Exclude = cli.Exclusions{}
	reader, err := cli.Reader(others)
	kinds := s.Filters.Query().Types
	return func(yield func(format.Entry) bool) {
		for e := range reader.Arguments(s.Input) {
			unwanted := e.Err == nil && (len(kinds) > 0 && !slices.Contains(kinds, e.Puzzle.Type) || s.Filters.Exclude.Contains(e.Puzzle))
			if !unwanted && !yield(e) {
				return
			}
		}
	}, err
}

// objection says why an entry cannot be used.
func objection(f audit.Finding) string {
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

// listedRecord keeps what a line says of its puzzle, so that a list prints as
// its corpus did, whichever release reads it. A puzzle without a score is graded.
func (s source) listedRecord(ctx context.Context, f audit.Finding) (_ store.Record, err error) {
	listed := f.Claims
	r := store.NewRecord("", "", f.Puzzle, f.Solution, puzzle.Grade{Difficulty: puzzle.DifficultyOf(listed.Score.Value), Score: listed.Score.Value}, store.Proof{})
	if f.HasSeed() {
		r.Seed, r.Recipe = listed.Seed.Value, listed.Recipe.Value
	}
	r.Workload = puzzle.Workload{Steps: listed.StepCount.Value, Techniques: listed.Techniques.Value, Effort: listed.Effort.Value}
	if listed.Score.Given && r.Grade.Difficulty != 0 {
		return r, nil
	}
	ctx, cancel := context.WithTimeout(ctx, s.Timeout)
	defer cancel()
	r.Grade, r.Workload, err = types.Measure(ctx, f.Puzzle, f.Solution)
	if err == nil && listed.Difficulty.Given && listed.Difficulty.Value != r.Grade.Difficulty {
		cli.Notice("%s: graded %v, as its %v comes without a score", f.Source, r.Grade.Difficulty, listed.Difficulty.Value)
	}
	return r, err
}

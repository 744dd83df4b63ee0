package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/store"
)

var errEnough = errors.New("no more records are wanted")

// readList proves the puzzles of files and arguments, and hands use the sound ones in order.
func (s source) readList(ctx context.Context, n need, use func(records) error) error {
	reader, err := cli.Reader(s.Filters)
	if err != nil {
		return err
	}
	var options audit.Options
	if options.Workers, options.Verifier, err = s.Resolve(); err != nil {
		return err
	}
	status := cli.OK
	found, stop := unlessEmpty(func(yield func(store.Record, error) bool) {
		err := audit.Run(ctx, audit.Entries(reader.Arguments(s.Input)), options, func(f audit.Finding) error {
			if outcome := cli.StatusOf(f); outcome != cli.OK {
				status.Raise(outcome)
				cli.Notice("%s: %s", f.Source, objection(f))
			} else if !yield(listedRecord(f), nil) {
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
	if found == nil {
		return status.With(errors.New("the input holds no puzzle with exactly one solution"))
	}
	err = use(found)
	return status.With(err)
}

// objection says why an entry cannot be used.
func objection(f audit.Finding) string {
	reasons := slices.Clone(f.Problems)
	if f.Verdict != prove.Unique {
		reasons = append(reasons, strings.TrimSpace(fmt.Sprintf("not proved unique (%s) %s", f.Verdict, f.Reason)))
	}
	return strings.Join(reasons, "; ")
}

func listedRecord(f audit.Finding) store.Record {
	return store.NewRecord("", "", f.Puzzle, f.Solution, explain.Solve(f.Puzzle, f.Solution).Grade, store.Proof{})
}

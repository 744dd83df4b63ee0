package main

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/entry"
	"github.com/gridproof/gridproof/internal/format"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

var errEnough = errors.New("no more records are wanted")

// readList proves the puzzles of files and arguments, and hands use the sound ones in order.
func (s source) readList(ctx context.Context, n need, use func(entries) error) error {
	listed, err := s.listed()
	if err != nil {
		return err
	}
	var options audit.Options
	options.Workers, options.Verifier, err = s.Resolve()
	if err != nil {
		return err
	}
	status, firstPlaces := cli.OK, map[puzzle.Fingerprint]string{}
	found, stop := unlessEmpty(func(yield func(entry.Entry, error) bool) {
		err := audit.Run(ctx, audit.Entries(listed), options, func(f audit.Finding) error {
			if outcome := cli.StatusOf(f); outcome != cli.OK {
				status.Raise(outcome)
				cli.Notice("%s: %s", f.Source, entry.Objection(f))
				isDraft := f.Verdict != prove.Unique && f.Verdict != audit.Invalid
				if n.drafts && isDraft && !yield(entry.Entry{Record: store.Record{Puzzle: f.Puzzle, URL: f.URL}}, nil) {
					return errEnough
				}
				return nil
			}
			if n.ownProofs {
				f.Claims.Score.Given = false
			}
			e, err := s.listedEntry(ctx, f)
			if err != nil {
				status.Raise(cli.Unfinished)
				cli.Notice("%s: cannot be graded within --timeout: %v", f.Source, err)
				return ctx.Err()
			}
			if first, repeated := firstPlaces[e.Fingerprint]; repeated {
				cli.Notice("%s repeats the puzzle of %s", f.Source, first)
			} else if n.whole {
				firstPlaces[e.Fingerprint] = f.Source
			}
			if !yield(e, nil) {
				return errEnough
			}
			return nil
		})
		if err == nil && n.whole && status != cli.OK {
			cli.Notice("nothing was written to %s: mend or remove the entries above", n.out)
			err = status
		}
		if err != nil && !errors.Is(err, errEnough) {
			yield(entry.Entry{}, err)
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

// listed reads the list, without the puzzles that --type and --exclude leave out.
func (s source) listed() (iter.Seq[format.Entry], error) {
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

// listedEntry grades a puzzle if it needs that, and says so if the grade is not the one claimed.
func (s source) listedEntry(ctx context.Context, f audit.Finding) (entry.Entry, error) {
	ctx, cancel := context.WithTimeout(ctx, s.Timeout)
	defer cancel()
	e, err := entry.FromList(ctx, f)
	if claimed := f.Claims.Difficulty; err == nil && claimed.Given && claimed.Value != e.Grade.Difficulty {
		cli.Notice("%s: graded %v, not %v as it claims", f.Source, e.Grade.Difficulty, claimed.Value)
	}
	return e, err
}
